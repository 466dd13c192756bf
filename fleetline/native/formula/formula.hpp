// Counts fleets by listing their first ships and counting the last three by formula. It also estimates the work
// that this would take.
#pragma once

#include "formula/first_ships.hpp"
#include "formula/last_ships.hpp"
#include "formula/price.hpp"

namespace fleetline {

class Formula {
  public:
    Meter meter;
    u128 fleets = 0;  // a count that passed 128 bits would take years
    std::vector<u128> heat = std::vector<u128>(MAX_CELLS);

    // Returns whether the formula can count this problem. It is of no use if every open cell is a hit.
    static bool applies(const Problem& problem) {
        std::vector<size_t> places(problem.groups.size());
        for (Placement p : problem.placements)
            if (++places[p.group] == bit(MAX_PLACE_BITS)) return false;
        return problem.hits != problem.open && problem.hits.count() <= Relaxation::MAX_HITS;
    }

    Formula(const Problem& problem, bool with_heat) : problem_(problem), with_heat_(with_heat), first_ships_(problem, meter) {}

    // Sets `fleets` and `heat`. Returns false if that would take more work than `limit`.
    bool count(u64 limit) {
        meter.allow(limit);
        list(first_ships_.root());
        finish_all();
        // So far the copies of a ship were told apart.
        for (const Group& group : problem_.groups)
            for (int copy = 2; copy <= std::popcount(group.bits); ++copy) {
                fleets /= copy;
                for (u128& cell : heat) cell /= copy;
            }
        return !meter.exhausted();
    }

    // Estimates the work of `count` by random walks through the first ships, as `Sampler` does for listing.
    double expected_work(int walks, u64 seed) {
        double work = double(meter.spent());
        std::map<Rest, double> ready;  // how many partial fleets leave each rest
        for (int walk = 0; walk < walks; ++walk) {
            PartialFleet fleet = first_ships_.root();
            double nodes = 1.0 / walks;  // how many at this depth the present one stands for
            while (nodes && !first_ships_.is_ready(fleet)) {
                const u64 before = meter.spent();
                const double one_in = extend_at_random(fleet, mix(seed += 0x9e3779b97f4a7c15));
                work += nodes * double(meter.spent() - before);
                nodes *= one_in;
            }
            if (nodes) ready[fleet.rest] += nodes;
        }
        for (auto [rest, size] : ready) work += batches_work(size, ending(rest).block_work);
        return work;
    }

  private:
    using Key = std::pair<Rest, u64>;  // what the partial fleets of a batch leave, and their weight

    // The ways to finish partial fleets that leave the same rest.
    struct Ending {
        std::vector<LastPlacements> ways;
        double block_work = 0;
    };

    static constexpr size_t MAX_WAITING = 1 << 19;  // partial fleets in all batches, at 32 or 64 bytes each

    const Problem& problem_;
    const bool with_heat_;
    FirstShips first_ships_;
    std::map<Rest, Ending> endings_;
    std::map<Key, Batch> batches_;
    std::pair<const Key, Batch>* latest_ = nullptr;  // the next partial fleet most often goes there too
    size_t waiting_ = 0;
    Overlaps overlaps_;
    Chains chains_;

    void list(const PartialFleet& fleet) {
        if (first_ships_.is_ready(fleet)) keep(fleet);
        else if (!meter.exhausted()) first_ships_.each_child(fleet, [&](const PartialFleet& child) { list(child); });
    }

    // Adds a partial fleet to its batch. Counts the batch once it is full, and all of them if they hold too many.
    void keep(const PartialFleet& fleet) {
        const Key key{fleet.rest, fleet.weight};
        if (!latest_ || latest_->first != key) latest_ = &*batches_.try_emplace(key).first;
        Batch& batch = latest_->second;
        batch.claims.push_back(fleet.claim);
        if (problem_.touch != Touch::ANY) batch.bodies.push_back(fleet.body);
        ++waiting_;
        if (batch.size() == Batch::CAPACITY) finish(key);
        if (waiting_ == MAX_WAITING) finish_all();
    }

    void finish_all() {
        while (!batches_.empty()) finish(batches_.begin()->first);
    }

    // Counts the fleets of a batch, and removes it.
    void finish(const Key key) {
        const Batch batch = std::move(batches_.extract(key).mapped());
        latest_ = nullptr, waiting_ -= batch.size();
        const auto [rest, weight] = key;
        meter.spend(u64(batches_work(double(batch.size()), ending(rest).block_work)));
        if (meter.exhausted()) return;
        const Cells common = batch.common();
        for (const LastPlacements& way : ending(rest).ways) {
            overlaps_.reset(problem_, way, common);
            const BatchCount counted = count_last_ships(problem_, batch, overlaps_, chains_, with_heat_);
            fleets += u128{weight} * counted.fleets;
            for (int cell = 0; cell < MAX_CELLS; ++cell) heat[cell] += u128{weight} * counted.heat[cell];
        }
    }

    const Ending& ending(Rest rest) {
        const auto [found, is_new] = endings_.try_emplace(rest);
        Ending& ending = found->second;
        if (is_new) {
            ending.ways = first_ships_.ways_to_share(rest);
            for (const LastPlacements& way : ending.ways) ending.block_work += block_work(problem_, way, with_heat_);
        }
        return ending;
    }

    // Adds a ship to `fleet`, and returns the inverse of that choice's probability, or 0 if no ship can be added. A
    // ship on more hits leaves more ships free, and so far more work, which is why it gets a higher chance.
    double extend_at_random(PartialFleet& fleet, u64 random) {
        std::vector<PartialFleet> children;
        std::vector<u64> chances{0};  // running totals
        first_ships_.each_child(fleet, [&](const PartialFleet& child) {
            const int hits = std::popcount(fleet.rest.hits ^ child.rest.hits);
            children.push_back(child), chances.push_back(chances.back() + bit(3 * std::min(hits, 4)));
        });
        if (children.empty()) return 0;
        const auto drawn = std::upper_bound(chances.begin(), chances.end(), random % chances.back());
        fleet = children[drawn - chances.begin() - 1];
        return double(chances.back()) / double(*drawn - drawn[-1]);
    }
};

}  // namespace fleetline
