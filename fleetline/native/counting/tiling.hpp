// Counts the ways to fill a board by always covering its first free cell. On a narrow board this takes more
// steps than `Search`, but a step is a few table look-ups, and twenty times cheaper.
#pragma once

#include "model/meter.hpp"
#include "counting/sweep_order.hpp"

namespace fleetline {

class Tiling {
  public:
    Meter meter;

    explicit Tiling(const Problem& problem) : pieces_(problem.all_pieces), shift_(std::popcount(pieces_)) {
        if (problem.placements.empty() || problem.hits != problem.open || problem.touch != Touch::ANY) return;
        const SweepOrder order = SweepOrder::best(problem);
        if (order.window + shift_ > 64) return;
        bytes_ = (order.window + shift_ + 7) / 8;
        positions_.resize(order.cells.size());
        u64 placeable = 0;
        for (int at = int(order.cells.size()) - 1; at >= 0; --at) {
            for (u32 id : order.starts[at]) {
                const Placement p = problem.placements[id];
                Move move{0, problem.groups[p.group].bits, p.weight};
                problem.each_cell(p, [&](int cell) { move.cells |= bit(order.position[cell] - at); });
                add(positions_[at], move);
                placeable |= move.group_bits;
            }
            positions_[at].too_late = pieces_ & ~placeable;
        }
    }

    // Returns whether tiling can be used: every cell must be covered, pieces may touch, and a state must fit
    // in 64 bits.
    bool applies() const { return !positions_.empty(); }

    // Counts the solutions. The count is incomplete if `meter` is exhausted afterwards.
    u64 count(u64 limit) {
        meter.start(limit);
        return count({0, 0, pieces_});
    }

    // Estimates the work of `count` by random walks.
    double expected_work(int walks, u64 seed) const {
        double total = 0;
        for (int n = 0; n < walks; ++n) {
            std::vector<State> next{{0, 0, pieces_}};
            for (double nodes = 1; !next.empty(); nodes *= double(next.size())) {
                const State state = next[mix(seed += 0x9e3779b97f4a7c15) % next.size()];
                total += nodes * WORK_PER_STEP;
                next.clear();
                if (state.pieces) each_move(state, [&](State child, u32) { next.push_back(child); });
            }
        }
        return total / walks;
    }

  private:
    static constexpr u64 WORK_PER_STEP = 2;

    struct State {
        int at;       // the first free cell
        u64 covered;  // which cells are covered, with bit 0 for `at`
        u64 pieces;
    };
    struct Move {
        u64 cells, group_bits;
        u32 weight;
    };
    // Up to 64 moves, with a lookup table: `clashes[i][value]` is the set of moves that are ruled out when
    // byte i of a state's key has that value.
    struct Bank {
        std::vector<Move> moves;
        std::vector<std::array<u64, 256>> clashes;
        u64 all = 0;
    };
    struct Position {
        std::vector<Bank> banks;
        u64 too_late = 0;  // pieces with no placement from here on
    };

    const u64 pieces_;
    const int shift_;
    int bytes_ = 0;
    std::vector<Position> positions_;

    void add(Position& position, Move move) const {
        if (position.banks.empty() || position.banks.back().moves.size() == 64) position.banks.emplace_back().clashes.resize(bytes_);
        Bank& bank = position.banks.back();
        const u64 needs = move.cells << shift_ | (move.group_bits & -move.group_bits), own = bit(int(bank.moves.size()));
        for (int i = 0; i < bytes_; ++i)
            for (u64 value = 0; value < 256; ++value) bank.clashes[i][value] |= value & needs >> 8 * i ? own : 0;
        bank.moves.push_back(move);
        bank.all |= own;
    }

    template <class Visit>
    void each_move(State state, Visit visit) const {
        const Position& position = positions_[state.at];
        if (state.pieces & position.too_late) return;
        const u64 key = state.covered << shift_ | (pieces_ ^ state.pieces);
        for (const Bank& bank : position.banks) {
            u64 free = bank.all;
            for (int i = 0; i < bytes_; ++i) free &= ~bank.clashes[i][u8(key >> 8 * i)];
            for (; free; free &= free - 1) {
                const Move& move = bank.moves[std::countr_zero(free)];
                const int step = std::countr_one(state.covered | move.cells);
                visit(State{state.at + step, (state.covered | move.cells) >> step, without_one(state.pieces, move.group_bits)}, move.weight);
            }
        }
    }

    u64 count(State state) {
        meter.spend(WORK_PER_STEP);
        u64 total = 0;
        if (!meter.exhausted()) each_move(state, [&](State child, u32 weight) { total += weight * (child.pieces ? count(child) : 1); });
        return total;
    }
};

}  // namespace fleetline
