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
        u64 first = 0, second = 0;  // bitmasks of the cells with each mark: x and o, or 1 for a jigsaw
        int length = 0;             // -1 if the row has an unknown character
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
            const size_t size = packed.size();
            if ((stop = one()) != Stop::MORE) {
                packed.resize(size);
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

    // Reads the line as a row of cells. `marks` maps a byte to 1 (the first mark), 2 (the second), 4 (a plain
    // cell), 8 (space) or 0 (unknown).
    Row cells(const std::array<u8, 256>& marks) const {
        Row result;
        for (u8 c : line_) {
            const u64 mark = marks[c];
            if (!mark) return {0, 0, -1};
            result.first |= (mark & 1) << (result.length & 63);
            result.second |= (mark >> 1 & 1) << (result.length & 63);
            result.length += mark != 8;
        }
        return result;
    }

    static constexpr std::array<u8, 256> marks(std::string_view first, std::string_view second, char plain) {
        std::array<u8, 256> table{};
        for (u8 c : first) table[c] = 1;
        for (u8 c : second) table[c] = 2;
        for (u8 c : {' ', '\t', '\f', '\v'}) table[c] = 8;
        table[u8(plain)] = 4;
        return table;
    }

    Stop board() {
        static constexpr auto MARKS = marks("xX", "oO", '.');
        int size[2];
        if (!numbers(2, size)) return Stop::HEADER;
        if (!size[0] && !size[1]) return Stop::TERMINATOR;
        if (!size[0] || !size[1] || size[0] > MAX_SIDE || size[1] > MAX_SIDE) return Stop::SIZE;
        char bytes[2 + 4 * MAX_SIDE], *out = bytes + 2;
        int width = size[0], height = size[1];
        for (; row < height; ++row) {
            if (!next_line()) return Stop::CUT;
            const Row found = cells(MARKS);
            // Judges disagree on the header's order, and the first row settles it.
            if (row == 0 && found.length == height) std::swap(width, height);
            if (found.length != width) return Stop::ROW;
            for (u64 part : {found.first, found.first >> 8, found.second, found.second >> 8}) *out++ = char(part);
        }
        if (width != height) ++(width == size[0] ? cols_first : rows_first);
        bytes[0] = char(width), bytes[1] = char(height);
        packed.append(bytes, out);
        return Stop::MORE;
    }

    Stop puzzle(int max_pieces, int max_side, int max_area) {
        static constexpr auto MARKS = marks("1", "", '0');
        int count, area = 0;
        if (!numbers(1, &count) || count > max_pieces) return Stop::COUNT;
        if (!count) return Stop::TERMINATOR;
        packed += char(count);
        for (piece = 1; piece <= count; ++piece) {
            int size[2];
            row = -1;
            if (!next_line()) return Stop::CUT;
            header_at = line_at;
            if (!numbers(2, size)) return Stop::HEADER;
            if (!size[0] || !size[1] || size[0] > max_side || size[1] > max_side) return Stop::SIZE;
            packed += char(size[0]), packed += char(size[1]);
            u64 bits = 0;
            int held = 0;
            const int before = area;
            for (row = 0; row < size[0]; ++row) {
                if (!next_line()) return Stop::CUT;
                const Row found = cells(MARKS);
                if (found.length != size[1]) return Stop::ROW;
                area += std::popcount(found.first);
                bits |= found.first << held;
                for (held += size[1]; held >= 8; held -= 8, bits >>= 8) packed += char(bits);
            }
            if (held) packed += char(bits);
            if (area == before) return Stop::EMPTY_PIECE;
        }
        return area > max_area ? Stop::AREA : Stop::MORE;
    }
};

}  // namespace fleetline
