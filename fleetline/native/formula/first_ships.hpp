// Lists the ships that come before the formula, until three are left: first ships that cover hits, and then others.
//
// The formula tells the copies of a ship apart, so here they are told apart too: a partial fleet's weight includes
// the number of ways to name its copies. A set of hits is a bitmask, as in `Relaxation`.
#pragma once

#include <map>

#include "formula/overlaps.hpp"
#include "search/relaxation.hpp"

namespace fleetline {

// What a partial fleet leaves to the other ships.
struct Rest {
    u64 pieces, hits;
    auto operator<=>(const Rest&) const = default;
};

struct PartialFleet {
    Cells claim, body;
    Rest rest;
    u64 weight;
    u32 latest;  // the placement that was added last
    u32 copies;  // how many copies of its ship lie on no hit
};

class FirstShips {
  public:
    FirstShips(const Problem& problem, Meter& meter) : problem_(problem), meter_(meter), by_hits_(problem.groups.size()) {
        relaxation_.reset(problem, meter);
        on_hit_.resize(problem.hits.count());
        for (u32 id = 0; id < problem.placements.size(); ++id) {
            const Placement p = problem.placements[id];
            bodies_.push_back(problem.body(p)), claims_.push_back(problem.claim(p));
            by_hits_[p.group][relaxation_.covered_by(id)].push_back(id);
            for (u64 hits = relaxation_.covered_by(id); hits; hits &= hits - 1) on_hit_[std::countr_zero(hits)].ids.push_back(id);
            if (p.weight != 1) weighted_ |= problem.groups[p.group].bits;
        }
        meter.spend(10 * problem.placements.size());

        // The hits and the ships with the fewest placements are listed, and the others left to the formula. It
        // cannot weigh placements, so a ship with weights is always listed.
        for (size_t n = 0; n < on_hit_.size(); ++n) on_hit_[n].hit = bit(n);
        std::stable_sort(on_hit_.begin(), on_hit_.end(), [](auto& a, auto& b) { return a.ids.size() < b.ids.size(); });
        for (size_t g = 0; g < problem.groups.size(); ++g) order_.push_back(g);
        const auto rank = [&](int g) { return std::pair(!(problem.groups[g].bits & weighted_), by_hits_[g][0].size()); };
        std::stable_sort(order_.begin(), order_.end(), [&](int g, int h) { return rank(g) < rank(h); });
    }

    PartialFleet root() const { return {{}, {}, {problem_.all_pieces, relaxation_.pack(problem_.hits)}, 1, 0, 0}; }

    // Returns whether the formula can count the rest of a partial fleet.
    bool is_ready(const PartialFleet& fleet) const {
        return size_t(std::popcount(fleet.rest.pieces)) <= MAX_LAST_SHIPS && !(fleet.rest.pieces & weighted_);
    }

    // Calls `visit` with each way to add one ship to a partial fleet that is not ready.
    template <class Visit>
    void each_child(const PartialFleet& fleet, Visit visit) {
        if (fleet.rest.hits) cover_a_hit(fleet, visit);
        else add_a_free_ship(fleet, visit);
    }

    // Returns each way to share out the remaining hits among the remaining ships. A way gives, for each ship, its
    // placements that cover exactly its share, and the ships with the fewest come first.
    std::vector<LastPlacements> ways_to_share(Rest rest) const {
        if (!rest.pieces) return std::vector<LastPlacements>(rest.hits ? 0 : 1);
        const int g = next_group(rest.pieces);
        std::vector<LastPlacements> ways;
        for (const auto& [hits, ids] : by_hits_[g]) {
            if (hits & ~rest.hits || ids.empty()) continue;
            for (LastPlacements& way : ways_to_share({without_one(rest.pieces, problem_.groups[g].bits), rest.hits ^ hits})) {
                const auto is_smaller = [size = ids.size()](std::span<const u32> other) { return other.size() < size; };
                way.insert(std::partition_point(way.begin(), way.end(), is_smaller), ids);
                ways.push_back(std::move(way));
            }
        }
        return ways;
    }

  private:
    struct OnHit {
        u64 hit;
        std::vector<u32> ids;
    };

    const Problem& problem_;
    Meter& meter_;
    Relaxation relaxation_;
    std::vector<Cells> bodies_, claims_;
    std::vector<OnHit> on_hit_;                             // the placements on each hit, in the order of listing
    std::vector<std::map<u64, std::vector<u32>>> by_hits_;  // each group's placements, by the hits that they cover
    std::vector<int> order_;                                // of the groups, for ships that cover no hit
    u64 weighted_ = 0;                                      // the pieces whose placements have weights

    int next_group(u64 pieces) const {
        return *std::find_if(order_.begin(), order_.end(), [&](int g) { return pieces & problem_.groups[g].bits; });
    }

    PartialFleet with(const PartialFleet& fleet, u32 id, Rest rest, u64 namings, u32 copies) const {
        const u64 weight = fleet.weight * problem_.placements[id].weight * namings;
        return {fleet.claim | claims_[id], fleet.body | bodies_[id], rest, weight, id, copies};
    }

    template <class Visit>
    void cover_a_hit(const PartialFleet& fleet, Visit visit) {
        const OnHit& next = *std::find_if(on_hit_.begin(), on_hit_.end(), [&](const OnHit& on) { return on.hit & fleet.rest.hits; });
        meter_.spend(4 + next.ids.size() / 2);
        for (u32 id : next.ids) {
            const u64 group = problem_.groups[problem_.placements[id].group].bits;
            if (!(fleet.rest.pieces & group) || (bodies_[id] & fleet.claim).any()) continue;
            const Rest rest{without_one(fleet.rest.pieces, group), fleet.rest.hits ^ relaxation_.covered_by(id)};
            const bool must_share = std::popcount(rest.hits) > std::popcount(rest.pieces);
            if (!must_share || relaxation_.possible(rest.hits, rest.pieces))
                visit(with(fleet, id, rest, std::popcount(fleet.rest.pieces & group), 0));
        }
    }

    // Copies of a ship are added in the order of their placements.
    template <class Visit>
    void add_a_free_ship(const PartialFleet& fleet, Visit visit) {
        const int g = next_group(fleet.rest.pieces);
        const u32 copies = fleet.copies && problem_.placements[fleet.latest].group == g ? fleet.copies + 1 : 1;
        const Rest rest{without_one(fleet.rest.pieces, problem_.groups[g].bits), 0};
        const std::vector<u32>& ids = by_hits_[g][0];
        const std::span<const u32> options(copies > 1 ? std::upper_bound(ids.begin(), ids.end(), fleet.latest) : ids.begin(), ids.end());
        meter_.spend(4 + options.size() / 2);
        for (u32 id : options)
            if (!(bodies_[id] & fleet.claim).any()) visit(with(fleet, id, rest, copies, copies));
    }
};

}  // namespace fleetline
