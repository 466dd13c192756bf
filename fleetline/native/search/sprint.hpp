// A simple search for small problems, such as the end of a game. It caches nothing and keeps a node in a few
// machine words, so a step costs a fraction of a step of `Search`. If it takes too long it gives up, and
// `Search` starts again from the beginning.
#pragma once

#include "search/table.hpp"

namespace fleetline {

class Sprint {
  public:
    enum Status { DONE, STOPPED, GAVE_UP };

    // Calls `visit` with each solution. Returns STOPPED if `visit` returns false or the work passes `limit`,
    // and GAVE_UP if the problem does not suit this search or takes more than MAX_WORK.
    Status run(const Problem& problem, u64 limit, const Visitor& visit) {
        const int words = Table::words_for(problem.placements.size());
        spent_ = 0, limit_ = std::min(limit, MAX_WORK);
        if (problem.placements.empty()) return DONE;
        if (words > MAX_WORDS || problem.touch != Touch::ANY || problem.hits.count() + problem.groups.size() >= 64) return GAVE_UP;
        problem_ = &problem;
        const bool done = words == 1 ? start<1>(visit) : words == 2 ? start<2>(visit) : words == 3 ? start<3>(visit)
                        : words == 4 ? start<4>(visit) : start<MAX_WORDS>(visit);
        return done ? DONE : spent_ > limit_ && spent_ <= limit ? GAVE_UP : STOPPED;
    }

    u64 spent() const { return spent_; }

  private:
    // `wasteful_` prunes placements only while the slack is less than THRIFT. NO_ITEM is the item number of a
    // cell that is not a hit.
    static constexpr int MAX_WORDS = 6, THRIFT = 4, NO_ITEM = 63;
    static constexpr u64 MAX_WORK = 4000;

    template <int W>
    using Set = std::array<u64, W>;

    const Problem* problem_ = nullptr;
    Table table_;
    const u64* rows_ = nullptr;
    u64 item_rows_[64][MAX_WORDS];         // the placements of each item to cover: the hits, then the groups
    u64 wasteful_[THRIFT + 1][MAX_WORDS];  // [n]: the placements with more than n cells that are not hits
    u8 item_of_[MAX_CELLS];
    u32 path_[MAX_PIECES];
    int hit_count_ = 0;
    u64 spent_ = 0, limit_ = 0;

    template <int W>
    bool start(const Visitor& visit) {
        const Problem& problem = *problem_;
        table_.build_whole(problem);
        rows_ = table_.row(0);
        std::memset(item_of_, NO_ITEM, sizeof item_of_);
        int count = 0;
        problem.hits.each([&](int cell) {
            std::copy_n(rows_ + cell * W, W, item_rows_[count]);
            item_of_[cell] = u8(count++);
        });
        hit_count_ = count;
        u64 items = bit(count) - 1;
        Set<W> alive{};
        for (int g = 0; g < int(problem.groups.size()); ++g, ++count) {
            for (int i = 0; i < W; ++i) alive[i] |= item_rows_[count][i] = table_.row(table_.group_item(g))[i];
            items |= u64(problem.groups[g].bits != 0) << count;
        }
        std::array<Set<W>, THRIFT + 1> over{};
        (problem.open - problem.hits).each([&](int cell) {
            for (int n = THRIFT - 1; n >= 0; --n)
                for (int i = 0; i < W; ++i) over[n][i] |= rows_[cell * W + i] & (n ? over[n - 1][i] : ~u64{0});
        });
        for (int n = 0; n <= THRIFT; ++n) std::copy_n(over[n].data(), W, wasteful_[n]);
        spent_ = problem.placements.size();
        return explore<W>(alive, items, problem.all_pieces, problem.area - hit_count_, 0, visit);
    }

    template <int W>
    static void remove(const u64* row, Set<W>& alive) {
        for (int i = 0; i < W; ++i) alive[i] &= ~row[i];
    }

    // Searches below a node, and returns false if it was stopped. `slack` is the number of cells other than
    // hits that the remaining pieces will cover.
    template <int W>
    bool explore(Set<W> alive, u64 items, u64 pieces, int slack, int depth, const Visitor& visit) {
        const Problem& problem = *problem_;
        if ((spent_ += 3 + W) > limit_) return false;
        remove<W>(wasteful_[std::min(slack, THRIFT)], alive);
        u32 best = ~u32{0};  // the fewest options, times 64, plus their item
        for (u64 rest = items; rest; rest &= rest - 1) {
            const int item = std::countr_zero(rest);
            u32 options = 0;
            for (int i = 0; i < W; ++i) options += std::popcount(item_rows_[item][i] & alive[i]);
            best = std::min(best, options * 64 + item);
        }
        const u64* const options = item_rows_[best % 64];
        for (u32 left = best / 64; left; --left) {
            u32 words = 0;
            for (int i = 0; i < W; ++i) words |= u32((options[i] & alive[i]) != 0) << i;
            const int word = std::countr_zero(words), column = std::countr_zero(options[word] & alive[word]);
            // Exclude this placement from later branches too, so that copies are placed in order and each
            // solution is found once.
            alive[word] ^= bit(column);
            const Placement p = problem.placements[path_[depth] = 64 * word + column];
            Set<W> next = alive;
            u64 covered = 0;
            problem.each_cell(p, [&](int cell) { remove<W>(rows_ + cell * W, next), covered |= bit(item_of_[cell]); });
            const Group& group = problem.groups[p.group];
            const int spare = slack - group.size + std::popcount(covered & ~bit(NO_ITEM));
            const u64 others = without_one(pieces, group.bits);
            if (spare < 0) continue;
            if (!(others & group.bits)) remove<W>(item_rows_[hit_count_ + p.group], next), covered |= bit(hit_count_ + p.group);
            if (!(others ? explore<W>(next, items & ~covered, others, spare, depth + 1, visit) : visit(Solution(path_, depth + 1))))
                return false;
        }
        return true;
    }
};

}  // namespace fleetline
