// Prunes the search with an easier problem: can these pieces cover these hits, if they may overlap on other
// cells? If not, the real problem has no solution either.
//
// A placement matters here only for the set of hits that it covers, called a share. Thousands of placements
// thus become a few hundred shares, and the answers can be cached.
#pragma once

#include "model/meter.hpp"
#include "model/problem.hpp"

namespace fleetline {

class Relaxation {
  public:
    static constexpr int MAX_HITS = 64;

    void reset(const Problem& problem, Meter& meter) {
        problem_ = &problem, meter_ = &meter;
        if (memo_.empty()) memo_.resize(SLOTS);
        ++generation_;
        int hit_count = 0;
        hit_bits_.fill(0);
        problem.hits.each([&](int cell) { hit_bits_[cell] = bit(hit_count++); });

        std::vector<Share> all;
        covered_.clear();
        bound_ = problem.all_pieces;
        for (Placement p : problem.placements) {
            u64 hits = 0;
            problem.each_cell(p, [&](int cell) { hits |= hit_bits_[cell]; });
            covered_.push_back(hits);
            const u64 bits = problem.groups[p.group].bits;
            if (hits) all.push_back({hits, bits & -bits});
            else bound_ &= ~bits;
        }
        for (const Group& group : problem.groups)
            if (group.bits) group_at_[std::countr_zero(group.bits)] = group.bits;
        index(all, hit_count);
        meter.spend(problem.placements.size() + 4 * all.size());
    }

    // Returns a set of hits as a bitmask with one bit for each of the problem's hits.
    u64 pack(const Cells& hits) const {
        u64 packed = 0;
        hits.each([&](int cell) { packed |= hit_bits_[cell]; });
        return packed;
    }

    u64 covered_by(u32 placement) const { return covered_[placement]; }

    // Returns false only if `pieces` cannot cover `hits`. Once the work limit is passed, it may return true
    // without checking.
    bool possible(u64 hits, u64 pieces) {
        if (!hits) return !(pieces & bound_);
        return remembered(hits, pieces, [&] {
            const int count = std::popcount(pieces);
            if (!enough(hits, count)) return false;
            for (const Share& share : shares_of_loneliest(hits)) {
                if (share.hits & ~hits || !(share.pieces & pieces) || !enough(hits ^ share.hits, count - 1)) continue;
                for (u64 rest = share.pieces & pieces; rest; rest &= rest - 1)
                    if (possible(hits ^ share.hits, without_one(pieces, group_at_[std::countr_zero(rest)]))) return true;
            }
            return false;
        });
    }

  private:
    static constexpr size_t SLOTS = 1 << 15;
    static constexpr u64 ANY_PIECES = bit(63);

    // Some hits, and the first bit of each group that can cover exactly those.
    struct Share {
        u64 hits, pieces;
    };
    struct Memo {
        u64 hits = 0, pieces = 0, stamp = 0;  // stamp: twice the generation, plus the answer
    };

    const Problem* problem_ = nullptr;
    Meter* meter_ = nullptr;
    std::array<u64, MAX_CELLS> hit_bits_{};
    std::array<u64, MAX_HITS> neighbours_{};
    std::array<u64, MAX_PIECES> group_at_{};
    std::array<std::vector<Share>, MAX_HITS> shares_;
    std::vector<u64> covered_;
    std::vector<Memo> memo_;
    u64 bound_ = 0;  // pieces whose every placement covers a hit
    u64 generation_ = 0;
    int largest_ = 0;

    // Files each share under every hit in it, largest first, and notes which hits can share a piece.
    void index(std::vector<Share>& all, int hit_count) {
        std::sort(all.begin(), all.end(), [](const Share& a, const Share& b) {
            return std::pair(std::popcount(a.hits), a.hits) > std::pair(std::popcount(b.hits), b.hits);
        });
        largest_ = all.empty() ? 0 : std::popcount(all[0].hits);
        for (int hit = 0; hit < hit_count; ++hit) shares_[hit].clear(), neighbours_[hit] = bit(hit);
        for (const Share& share : all)
            for (u64 rest = share.hits; rest; rest &= rest - 1) {
                const int hit = std::countr_zero(rest);
                auto& list = shares_[hit];
                if (list.empty() || list.back().hits != share.hits) list.push_back(share);
                list.back().pieces |= share.pieces;
                neighbours_[hit] |= share.hits;
            }
    }

    // Returns the cached answer for these hits and pieces, or else computes and caches it.
    template <class Compute>
    bool remembered(u64 hits, u64 pieces, Compute compute) {
        Memo& memo = memo_[mix(hits + mix(pieces)) % SLOTS];
        meter_->spend(1);
        if (memo.stamp / 2 == generation_ && memo.hits == hits && memo.pieces == pieces) return memo.stamp & 1;
        if (meter_->exhausted()) return true;
        const bool answer = compute();
        memo = {hits, pieces, 2 * generation_ + answer};
        return answer;
    }

    // Returns the hit that can share a piece with the fewest of the other `hits`.
    int loneliest(u64 hits) const {
        int best = MAX_HITS * MAX_HITS * 2;
        for (u64 rest = hits; rest; rest &= rest - 1) {
            const int hit = std::countr_zero(rest);
            best = std::min(best, std::popcount(neighbours_[hit] & hits) * MAX_HITS + hit);
        }
        return best % MAX_HITS;
    }

    const std::vector<Share>& shares_of_loneliest(u64 hits) {
        const auto& list = shares_[loneliest(hits)];
        meter_->spend(4 + list.size() / 8);
        return list;
    }

    // Returns whether `count` pieces could cover the hits, if each could be of any kind.
    bool enough(u64 hits, int count) {
        if (!hits) return true;
        if (std::popcount(hits) > count * largest_) return false;
        return remembered(hits, ANY_PIECES | count, [&] {
            int apart = 0;  // hits of which no two can share a piece
            for (u64 rest = hits; rest; rest &= ~neighbours_[loneliest(rest)])
                if (++apart > count) return false;
            for (const Share& share : shares_of_loneliest(hits))
                if (!(share.hits & ~hits) && enough(hits ^ share.hits, count - 1)) return true;
            return false;
        });
    }
};

}  // namespace fleetline
