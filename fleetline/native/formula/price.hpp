// The work that the formula is charged. It is worked out from the numbers of placements rather than counted, so
// that an estimate can charge the same, and it is the same for every width of vector.
#pragma once

#include <cmath>

#include "formula/batch.hpp"
#include "formula/overlaps.hpp"

namespace fleetline {

// Returns about how many placements of ship `b` overlap one of ship `a`.
inline double typical_overlaps(const Problem& problem, std::span<const u32> a, std::span<const u32> b) {
    const Cells claim = problem.claim(problem.placements[a[a.size() / 2]]), body = problem.body(problem.placements[b[0]]);
    const double side = std::sqrt(claim.count()) + std::sqrt(body.count()) - 0.5;  // of the area in which `b` would
    return double(b.size()) * std::min(1.0, side * side / problem.open.count());
}

// Returns the work of counting these last ships for one block of partial fleets.
inline double block_work(const Problem& problem, const LastPlacements& ships, bool with_heat) {
    constexpr double INSTRUCTIONS_PER_UNIT = 29;  // of 512 bits
    const int count = int(ships.size()), turns = with_heat ? count : std::min(count, 1);
    const auto near = [&](int a, int b) { return typical_overlaps(problem, ships[a], ships[b]); };
    double instructions = 0, places = 0;
    for (std::span<const u32> ship : ships) places += double(ship.size());
    for (int a = 0; a < turns; ++a) {
        instructions += 8000 + 20 * places;
        if (count == 2) instructions += double(ships[a].size()) * (120 + 4 * near(a, 1 - a));
        if (count == 3) {
            const auto [b, c] = other_ships(a);
            instructions += double(ships[c].size()) * (60 + 4 * near(c, b));
            instructions += double(ships[a].size()) * (800 + 4 * near(a, b) + 22 * near(a, c) + 1.8 * near(a, b) * near(b, c));
        }
    }
    return instructions / INSTRUCTIONS_PER_UNIT;
}

// Returns the work of gathering this many partial fleets into batches, and counting them.
inline double batches_work(double fleets, double block_work) {
    constexpr double PREPARING = 1.5;  // a batch takes as long to prepare as this many blocks to count
    return 2 * fleets + block_work * (std::ceil(fleets / BLOCK) + PREPARING * std::ceil(fleets / Batch::CAPACITY));
}

}  // namespace fleetline
