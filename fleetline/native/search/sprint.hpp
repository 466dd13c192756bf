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
        if (words > MAX_WORDS || problem.touch != Touch::ANY || problem.hits.count() > NO_HIT) return GAVE_UP;
        problem_ = &problem, visit_ = &visit;
        const bool done = words == 1 ? start<1>() : words == 2 ? start<2>() : words == 3 ? start<3>()
                        : words == 4 ? start<4>() : start<MAX_WORDS>();
        return done ? DONE : spent_ > limit_ && spent_ <= limit ? GAVE_UP : STOPPED;
    }

    u64 spent() const { return spent_; }

  private:
    // The hits are numbered from 0, and a set of them is a bitmask. NO_HIT is the number of every other cell.
    static constexpr int MAX_WORDS = 6, NO_HIT = 63;
    static constexpr u64 MAX_WORK = 4000;

    template <int W>
    using Set = std::array<u64, W>;  // of placements

    const Problem* problem_ = nullptr;
    const Visitor* visit_ = nullptr;
    Table table_;
    const u64* rows_ = nullptr;
    u64 on_hit_[NO_HIT][8];  // the placements that cover each hit; 8 words, since that is quick to multiply by
    u8 hit_at_[MAX_CELLS];
    u32 path_[MAX_PIECES];
    u64 spent_ = 0, limit_ = 0;

    template <int W>
    bool start() {
        const Problem& problem = *problem_;
        table_.build_whole(problem);
        rows_ = table_.row(0);
        std::memset(hit_at_, NO_HIT, sizeof hit_at_);
        int hits = 0;
        problem.hits.each([&](int cell) {
            std::copy_n(rows_ + cell * W, W, on_hit_[hits]);
            hit_at_[cell] = u8(hits++);
        });
        spent_ = problem.placements.size();
        Set<W> alive;
        table_.fill(alive.data());
        return explore<W>(alive, bit(hits) - 1, 0, problem.all_pieces, problem.area, 0);
    }

    template <int W>
    const u64* group_row(int group) const { return rows_ + table_.group_item(group) * W; }

    template <int W>
    static void remove(const u64* row, Set<W>& alive) {
        for (int i = 0; i < W; ++i) alive[i] &= ~row[i];
    }

    template <int W>
    static u32 count(const u64* row, const Set<W>& alive) {
        u32 options = 0;
        for (int i = 0; i < W; ++i) options += std::popcount(row[i] & alive[i]);
        return options;
    }

    // Returns false if the hits need more pieces than are left. It picks hits of which no two share a placement,
    // so that each needs a piece of its own. If that takes every piece, no other placement stays alive.
    template <int W>
    bool has_enough_pieces(Set<W>& alive, u64 hits, int pieces) const {
        Set<W> on_picked{};
        int picked = 0;
        for (; hits; hits &= hits - 1) {  // written without a branch to mispredict
            const u64* const row = on_hit_[std::countr_zero(hits)];
            u64 shared = 0;
            for (int i = 0; i < W; ++i) shared |= row[i] & on_picked[i];
            picked += !shared;
            for (int i = 0; i < W; ++i) on_picked[i] |= row[i] & alive[i] & -u64(!shared);
        }
        for (int i = 0; i < W; ++i) alive[i] &= on_picked[i] | -u64(picked < pieces);
        return picked <= pieces;
    }

    // Returns the row of the hit with the fewest placements, and adds the hits that have only one to `forced`.
    template <int W>
    const u64* tightest_hit(const Set<W>& alive, u64 hits, u64& forced) const {
        u32 best = ~u32{0};  // the fewest options, times 64, plus their hit
        for (; hits; hits &= hits - 1) {
            const int hit = std::countr_zero(hits);
            const u32 options = count<W>(on_hit_[hit], alive);
            forced |= u64(options == 1) << hit;
            best = std::min(best, options * 64 + hit);
        }
        return on_hit_[best % 64];
    }

    // Returns the row of the remaining piece with the fewest placements.
    template <int W>
    const u64* tightest_piece(const Set<W>& alive, u64 pieces) const {
        u32 best = ~u32{0};
        for (int g = 0; g < int(problem_->groups.size()); ++g)
            if (pieces & problem_->groups[g].bits) best = std::min(best, count<W>(group_row<W>(g), alive) * 64 + g);
        return group_row<W>(best % 64);
    }

    // Searches below a node, and returns false if it was stopped. `area` is that of the remaining pieces. Hits
    // that are `forced` have one placement at most, and so are covered first, without another look at the rest.
    template <int W>
    [[gnu::noinline]] bool explore(const Set<W>& given, u64 hits, u64 forced, u64 pieces, int area, int depth) {
        const Problem& problem = *problem_;
        if ((spent_ += 3 + W) > limit_) return false;
        Set<W> alive = given;
        if (std::has_single_bit(pieces)) return finish<W>(alive, hits, depth);
        const u64* row;
        if (forced &= hits) row = on_hit_[std::countr_zero(forced)];
        else if (!hits) row = tightest_piece<W>(alive, pieces);
        else if (has_enough_pieces<W>(alive, hits, std::popcount(pieces))) row = tightest_hit<W>(alive, hits, forced);
        else return true;

        Set<W> options;
        u32 words = 0;  // those that still hold an option
        for (int i = 0; i < W; ++i) words |= u32((options[i] = row[i] & alive[i]) != 0) << i;
        while (words) {
            const int word = std::countr_zero(words), column = std::countr_zero(options[word]);
            words ^= u32(!(options[word] &= options[word] - 1)) << word;
            // Copies of a piece are placed in order, so that each solution is found once.
            if (!hits) alive[word] ^= bit(column);
            const Placement p = problem.placements[path_[depth] = 64 * word + column];
            Set<W> next = alive;
            u64 uncovered = hits;
            problem.touch_cells(p, [&](int cell) { remove<W>(rows_ + cell * W, next), uncovered &= ~bit(hit_at_[cell]); });
            const Group& group = problem.groups[p.group];
            const u64 others = without_one(pieces, group.bits);
            if (std::popcount(uncovered) > area - group.size) continue;
            if (!(others & group.bits)) remove<W>(group_row<W>(p.group), next);
            if (!explore<W>(next, uncovered, forced, others, area - group.size, depth + 1)) return false;
        }
        return true;
    }

    // Visits the placements of the last piece, which must cover every remaining hit.
    template <int W>
    bool finish(Set<W> alive, u64 hits, int depth) {
        for (; hits; hits &= hits - 1)
            for (int i = 0; i < W; ++i) alive[i] &= on_hit_[std::countr_zero(hits)][i];
        for (int i = 0; i < W; ++i)
            for (u64 rest = alive[i]; rest; rest &= rest - 1) {
                path_[depth] = 64 * i + std::countr_zero(rest);
                if ((spent_ += 2) > limit_ || !(*visit_)(Solution(path_, depth + 1))) return false;
            }
        return true;
    }
};

}  // namespace fleetline
