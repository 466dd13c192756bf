// Solves a Ships board: unpacks it, and finds its verdict and the proof.
//
// A packed board is its width and height, then two bytes of hits and two of water for each row.
#pragma once

#include <charconv>
#include <tuple>

#include "model/answer.hpp"
#include "kinds/game.hpp"
#include "search/search.hpp"

namespace fleetline {

constexpr int MAX_SIDE = 16;

// Writes a cell as two letters, its row from 'A' and its column from 'a', and returns where they end.
inline char* write_cell(char* out, u8 cell) {
    *out++ = char('A' + cell / MAX_SIDE), *out++ = char('a' + cell % MAX_SIDE);
    return out;
}

struct ShipsRules {
    // Each ship's cells, its number of copies, and whether it may be turned and flipped.
    using Ship = std::tuple<std::vector<std::pair<int, int>>, int, bool, bool>;
    static constexpr int MAX_SHIPS = 16;

    Pieces pieces;
    Touch touch;

    ShipsRules(const std::vector<Ship>& ships, int touching) : touch(Touch(std::clamp(touching, 0, 2))) {
        pieces.reset(MAX_SIDE, MAX_SIDE);
        int total = 0;
        for (const auto& [cells, copies, turn, flip] : ships) {
            if (cells.empty() || copies < 1 || copies > MAX_SHIPS || (total += copies) > MAX_SHIPS)
                throw std::invalid_argument("a fleet has 1 to 16 ships, each with a cell");
            std::vector<Point> points;
            Cells seen;
            for (auto [row, col] : cells) {
                if (row < 0 || col < 0 || row >= MAX_SIDE || col >= MAX_SIDE || seen.has(row * MAX_SIDE + col))
                    throw std::invalid_argument("a ship's cells are distinct and within 16 by 16");
                seen.add(row * MAX_SIDE + col);
                points.push_back({row, col});
            }
            pieces.add(points, copies, turn, flip);
        }
        if (!total) throw std::invalid_argument("a fleet needs a ship");
    }
};

class Ships {
  public:
    using Rules = ShipsRules;
    Problem problem;
    Search search;

    explicit Ships(const Rules& rules) : rules_(rules) {}

    // Takes the next board off `packed`.
    void unpack(std::string_view& packed) {
        const u8* size = take(packed, 2);
        width_ = size[0], height_ = size[1];
        if (width_ < 1 || height_ < 1 || width_ > MAX_SIDE || height_ > MAX_SIDE)
            throw std::invalid_argument("a packed board has a bad size");
        const u8* row = take(packed, 4 * height_);
        hits_ = open_ = {};
        for (int r = 0; r < height_; ++r, row += 4) {
            const u64 open = (bit(width_) - 1) & ~u64(row[2] | row[3] << 8);
            open_.w[r / 4] |= open << r % 4 * MAX_SIDE;
            hits_.w[r / 4] |= (open & (row[0] | row[1] << 8)) << r % 4 * MAX_SIDE;
        }
    }

    // Builds `problem` from the unpacked board.
    void pose() { problem.reset(rules_.pieces, open_, hits_, rules_.touch); }

    // Writes the board as text: its rows, joined by slashes.
    void describe(std::string& text) const {
        char marks[(MAX_SIDE + 1) * MAX_SIDE], *row = marks;
        for (int r = 0; r < height_; ++r, row += width_ + 1) {
            const auto open = std::uint16_t(open_.w[r / 4] >> r % 4 * MAX_SIDE), hits = std::uint16_t(hits_.w[r / 4] >> r % 4 * MAX_SIDE);
            // Writing every row at full width lets the compiler do it in one step.
            for (int c = 0; c < MAX_SIDE; ++c) row[c] = hits & COLUMNS[c] ? 'x' : open & COLUMNS[c] ? '.' : 'o';
            row[width_] = '/';
        }
        text.assign(marks, row - 1);
    }

    // Appends a fleet as text: the cells of each ship, in the order of the rules.
    void append_solution(std::string& text, Solution fleet) const {
        const auto rank = [&](u32 id) { return problem.placements[id].shape << 8 | problem.placements[id].anchor; };
        std::array<u32, Rules::MAX_SHIPS> ordered;
        for (u32 id : fleet) {  // a sort without a branch to mispredict
            size_t before = 0;
            for (u32 other : fleet) before += rank(other) < rank(id);
            ordered[before] = id;
        }
        char letters[2 * MAX_CELLS], *out = letters;
        for (u32 id : std::span(ordered).first(fleet.size()))
            problem.each_cell(problem.placements[id], [&](int cell) { out = write_cell(out, cell); });
        text.append(letters, out);
    }

    // Finds the verdict of the posed board, and its proof.
    void solve(u64 limit, Answer& answer) {
        answer.outcome = find_outcome(limit);
        answer.width = width_, answer.height = height_;
        answer.hits = hits_.count(), answer.water = width_ * height_ - open_.count();
        answer.pieces = std::popcount(problem.all_pieces);
        answer.work = search.meter.spent();
        answer.found = 0;
        answer.proof.clear(), answer.plan.clear();
        if (answer.outcome != UNDECIDED) prove(answer.outcome == AMBIGUOUS, answer);
    }

    // Finds only what the judge output needs of the unpacked board: its outcome.
    void decide(u64 limit, Answer& answer) { pose(), answer.outcome = find_outcome(limit); }

    // Appends one case's lines of a judge output.
    static void append_answer(std::string& text, u64 number, Outcome outcome, std::string_view) {
        static constexpr std::string_view ENDINGS[] = {"\nyes.\n\n", "\nno.\n\n", "\nundecided.\n\n", "\nfailed.\n\n"};
        char line[32] = "Game #";
        text.append(line, std::to_chars(line + 6, std::end(line), number).ptr);
        text += ENDINGS[(outcome > WINNABLE) + (outcome >= UNDECIDED) + (outcome == FAILED)];
    }

  private:
    // `find_outcome` switches to `run_by_pattern` once this many fleets have repeated a known pattern, and it has
    // spent more work than `price_by_pattern`.
    static constexpr int REPEATS = 4;
    static constexpr std::uint16_t COLUMNS[] = {1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};

    const Rules& rules_;
    int width_ = 0, height_ = 0;
    Cells open_, hits_;
    Game game_;
    std::vector<u32> fleets_;  // one fleet for each pattern, concatenated

    // Lists fleets until their patterns are stuck (no shot is safe), or there are no more, or the work passes
    // `limit`.
    Outcome find_outcome(u64 limit) {
        game_.patterns.clear();
        fleets_.clear();
        bool stuck = false;
        bool may_switch = false, switched = false;
        int repeats = 0;
        const auto visit = [&](Solution fleet) {
            if (!game_.add(problem.pattern(fleet))) {
                switched = may_switch && ++repeats >= REPEATS && search.meter.spent() > price_by_pattern();
                return !switched;
            }
            fleets_.insert(fleets_.end(), fleet.begin(), fleet.end());
            // One shot always tells two patterns apart.
            stuck = game_.patterns.size() > 2 && game_.is_stuck_now();
            return !stuck;
        };
        bool complete = search.run_soon(problem, limit, std::cref(visit), [&] { may_switch = problem.touch == Touch::ANY; });
        if (switched) may_switch = false, complete = search.run_by_pattern(problem, visit);
        const size_t patterns = game_.patterns.size();
        return stuck ? AMBIGUOUS : !complete ? UNDECIDED : !patterns ? IMPOSSIBLE : patterns > 1 ? WINNABLE : ONE_PATTERN;
    }

    // Estimates the work of `run_by_pattern`. It needs one search for each unknown cell of each pattern, and
    // a search takes longer the more spare room the board has.
    u64 price_by_pattern() const {
        return 100 * game_.patterns.size() * (problem.area - hits_.count()) * std::min(open_.count() - problem.area, 8);
    }

    // Writes the proof: the stuck fleets for a `no`, or a fleet for every pattern and the shots for a `yes`.
    void prove(bool stuck, Answer& answer) {
        game_.play();
        const size_t ships = answer.pieces;
        for (size_t i = stuck ? game_.shots.size() : 0; i < game_.order.size(); ++i, ++answer.found)
            append_solution(answer.proof, Solution(fleets_).subspan(game_.order[i] * ships, ships));
        answer.plan.resize(stuck ? 0 : 2 * game_.shots.size());
        for (size_t n = 0; 2 * n < answer.plan.size(); ++n) write_cell(&answer.plan[2 * n], game_.shots[n]);
    }
};

}  // namespace fleetline
