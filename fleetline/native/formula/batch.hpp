// Partial fleets that have the same ships left, gathered so that they can be finished together, one in each lane.
#pragma once

#include <vector>

#include "formula/lanes.hpp"

namespace fleetline {

// Work is charged for whole blocks of this many partial fleets, so it does not depend on the vectors' width.
constexpr size_t BLOCK = 512;

struct Batch {
    // A larger batch would spread the cost of preparing it further, but have fewer cells in `common`.
    static constexpr size_t CAPACITY = 32 * BLOCK;

    std::vector<Cells> claims;  // the cells that each partial fleet denies to other ships
    std::vector<Cells> bodies;  // the cells that it covers; empty unless the rule on touching makes these differ

    size_t size() const { return claims.size(); }

    // Returns the cells that all of them deny.
    Cells common() const {
        Cells cells = ~Cells{};
        for (const Cells& claim : claims) cells &= claim;
        return cells;
    }
};

// Gives each of the first LANES sets a lane, and writes to `rows`, for each cell, the lanes whose set has it.
inline void spread_over_lanes(std::span<const Cells> sets, Lanes* __restrict rows) {
    if (sets.size() < LANES) {
        Cells padded[LANES];
        std::copy(sets.begin(), sets.end(), padded);
        return spread_over_lanes(padded, rows);
    }
    for (int i = 0; i < 64; ++i)
        UNROLLED for (int w = 0; w < 4; ++w) {
            Lanes words;
            UNROLLED for (int n = 0; n < LANE_WORDS; ++n) words[n] = sets[i * LANE_WORDS + n].w[w];
            rows[64 * w + i] = words;
        }
    for (int w = 0; w < 4; ++w) transpose(rows + 64 * w);
}

// Returns the lanes that `spread_over_lanes` gives to this many sets.
inline Lanes first_lanes(size_t count) {
    Lanes lanes{};
    for (int n = 0; n < LANE_WORDS; ++n) {
        const size_t sets = (count + LANE_WORDS - 1 - n) / LANE_WORDS;
        lanes[n] = sets >= 64 ? ~u64{0} : bit(sets) - 1;
    }
    return lanes;
}

}  // namespace fleetline
