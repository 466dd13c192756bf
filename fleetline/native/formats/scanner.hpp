// Turns judge input, already decoded and cut at a line end, into packed puzzles.
// It reports where it stopped and why; `fleetline/formats/scan_errors.py` puts that into words.
#pragma once

#include <cstring>

#include "kinds/jigsaw.hpp"
#include "kinds/ships.hpp"

namespace fleetline {

enum class Stop : int {
    MORE,  // the text ends between puzzles
    TERMINATOR,
    CUT,   // the text ends inside a puzzle
    HEADER, SIZE, ROW, COUNT, EMPTY_PIECE, AREA,
};

// Returns the number of line ends. Counting into one byte at a time lets the compiler take many bytes in a step.
inline size_t count_lines(std::string_view text) {
    size_t lines = 0;
    for (size_t at = 0; at < text.size(); at += 192) {
        u8 some = 0;
        for (char c : text.substr(at, 192)) some += c == '\n';
        lines += some;
    }
    return lines;
}

class Scanner {
  public:
    std::string packed;
    Stop stop = Stop::MORE;
    size_t puzzles = 0, rows_first = 0, cols_first = 0;
    size_t consumed = 0;  // the bytes before the unfinished puzzle, or up to the end of the terminator
    size_t header_at = 0, line_at = 0;  // the offsets of the last header, and of the last line read
    int piece = 0, row = 0;             // how far into the puzzle that line was

    explicit Scanner(std::string_view text) : text_(text) {}

    void scan_ships() {
        scan([&] { return board(); });
    }

    void scan_jigsaw(int max_pieces, int max_side, int max_area) {
        max_pieces = std::min(max_pieces, MAX_PIECES), max_side = std::min(max_side, MAX_PIECE_SIDE);
        scan([&] { return puzzle(max_pieces, max_side, max_area); });
    }

  private:
    struct Row {
        u32 first = 0, second = 0;  // bitmasks of the cells with each mark: x and o, or 1 for a jigsaw
        int length = 0;             // 0 if the text has ended, and -1 if the row has an unknown character
    };

    std::string_view text_, line_;
    size_t at_ = 0;

    static bool is_space(char c) { return c == ' ' || c == '\t' || c == '\f' || c == '\v'; }

    // Calls `one` to pack each puzzle, until the text ends or it returns a reason to stop.
    template <class One>
    void scan(One one) {
        while (next_line()) {
            consumed = header_at = line_at;
            piece = row = 0;
            if ((stop = one()) != Stop::MORE) {
                if (stop == Stop::TERMINATOR) consumed = at_;
                return;
            }
            ++puzzles;
        }
        consumed = text_.size();
    }

    // Moves to the next line that is not blank.
    bool next_line() {
        while (at_ < text_.size() && (is_space(text_[at_]) || text_[at_] == '\n')) ++at_;
        if (at_ == text_.size()) return false;
        line_at = at_;
        while (at_ < text_.size() && text_[at_] != '\n') ++at_;
        line_ = text_.substr(line_at, at_ - line_at);
        return true;
    }

    // Reads the line as exactly `count` numbers.
    bool numbers(int count, int* values) const {
        int seen = 0;
        bool inside = false;
        for (char c : line_) {
            if (is_space(c)) {
                inside = false;
                continue;
            }
            if (c < '0' || c > '9' || (!inside && seen == count)) return false;
            if (!inside) values[seen++] = 0, inside = true;
            values[seen - 1] = std::min(values[seen - 1] * 10 + c - '0', 9999);
        }
        return seen == count;
    }

    // Reads the next line as a row of cells, with these two marks and this character for a plain cell.
    [[gnu::always_inline]] Row next_row(char first, char second, char plain) {
        Row result = clean_row(first, second, plain);
        if (result.length || !next_line()) return result;
        for (char c : line_) {
            if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
            if (is_space(c)) continue;
            if (c != first && c != second && c != plain) return Row{0, 0, -1};
            result.first |= u32(c == first) << (result.length & 31);
            result.second |= u32(c == second) << (result.length & 31);
            ++result.length;
        }
        return result;
    }

    // Does the same in one step, if the very next line has 1 to 16 of these characters and nothing else.
    [[gnu::always_inline]] Row clean_row(char first, char second, char plain) {
        using Bytes [[gnu::vector_size(16)]] = signed char;
        if (std::endian::native != std::endian::little || text_.size() - at_ < sizeof(Bytes) + 2) return {};
        Bytes bytes;
        std::memcpy(&bytes, text_.data() + at_ + 1, sizeof bytes);
        const auto where = [](Bytes matches) {  // returns a bit for each byte
            const auto [low, high] = std::bit_cast<std::array<u64, 2>>(matches);
            const auto gather = [](u64 eight) { return (eight & 0x8040201008040201) * 0x0101010101010101 >> 56; };
            return gather(low) | gather(high) << 8;
        };
        const Bytes firsts = bytes == (signed char)first, seconds = bytes == (signed char)second;
        const int length = std::countr_one(where(firsts | seconds | (bytes == (signed char)plain)));
        if (!length || text_[at_ + 1 + length] != '\n') return {};
        line_at = at_ + 1, at_ = line_at + length;
        return {u32(where(firsts) & (bit(length) - 1)), u32(where(seconds) & (bit(length) - 1)), length};
    }

    Stop board() {
        int size[2];
        if (!numbers(2, size)) return Stop::HEADER;
        if (!size[0] && !size[1]) return Stop::TERMINATOR;
        if (!size[0] || !size[1] || size[0] > MAX_SIDE || size[1] > MAX_SIDE) return Stop::SIZE;
        char bytes[2 + 4 * MAX_SIDE], *out = bytes + 2;
        int width = size[0], height = size[1];
        for (; row < height; ++row) {
            const Row found = next_row('x', 'o', '.');
            if (!found.length) return Stop::CUT;
            // Judges disagree on the header's order, and the first row settles it.
            if (row == 0 && found.length == height) std::swap(width, height);
            if (found.length != width) return Stop::ROW;
            for (u32 part : {found.first, found.first >> 8, found.second, found.second >> 8}) *out++ = char(part);
        }
        if (width != height) ++(width == size[0] ? cols_first : rows_first);
        bytes[0] = char(width), bytes[1] = char(height);
        packed.append(bytes, out);
        return Stop::MORE;
    }

    Stop puzzle(int max_pieces, int max_side, int max_area) {
        int count, area = 0;
        if (!numbers(1, &count) || count > max_pieces) return Stop::COUNT;
        if (!count) return Stop::TERMINATOR;
        // Each row's cells are written as a whole word, and then `out` moves past the bytes that they filled.
        char bytes[1 + MAX_PIECES * (2 + MAX_PIECE_SIDE * MAX_PIECE_SIDE / 8) + 8], *out = bytes;
        *out++ = char(count);
        for (piece = 1; piece <= count; ++piece) {
            int size[2];
            row = -1;
            if (!next_line()) return Stop::CUT;
            header_at = line_at;
            if (!numbers(2, size)) return Stop::HEADER;
            if (!size[0] || !size[1] || size[0] > max_side || size[1] > max_side) return Stop::SIZE;
            *out++ = char(size[0]), *out++ = char(size[1]);
            u64 bits = 0;
            int held = 0;
            const int before = area;
            for (row = 0; row < size[0]; ++row) {
                const Row found = next_row('1', '1', '0');
                if (!found.length) return Stop::CUT;
                if (found.length != size[1]) return Stop::ROW;
                area += std::popcount(found.first);
                bits |= u64{found.first} << held, held += size[1];
                for (int n = 0; n < 8; ++n) out[n] = char(bits >> 8 * n);
                out += held / 8, bits >>= held / 8 * 8, held %= 8;
            }
            out += held > 0;
            if (area == before) return Stop::EMPTY_PIECE;
        }
        if (area > max_area) return Stop::AREA;
        packed.append(bytes, out);
        return Stop::MORE;
    }
};

}  // namespace fleetline
