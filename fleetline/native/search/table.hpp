// For each item (a cell, or a group of pieces), the placements that use it, as a bitset.
#pragma once

#include <numeric>

#include "model/problem.hpp"

namespace fleetline {

class Table {
  public:
    std::vector<u32> ids;  // the placement behind each column
    int words = 0, cells = 0;

    // Returns the width in words of a row with this many columns. It is rounded up to 1, 2, 3, 4, 6 or a
    // multiple of 4, so that the search is compiled for few widths and wide rows fill whole SIMD vectors.
    static int words_for(size_t columns) {
        const int least = std::max(1, int(columns + 63) / 64);
        return least <= 4 ? least : least <= 6 ? 6 : (least + 3) / 4 * 4;
    }

    // Fills the rows for the placements in `ids`.
    void build(const Problem& problem, int multiple = 1) {
        words = (words_for(ids.size()) + multiple - 1) / multiple * multiple;
        cells = problem.pieces->stride * problem.pieces->height;
        rows_.assign((cells + problem.groups.size()) * words, 0);
        const size_t step = words, count = ids.size();
        const Placement* const placements = problem.placements.data();
        for (size_t first = 0; first < count; first += 64) {
            u64* const word = rows_.data() + first / 64;
            u64 mask = 1;
            for (u32 id : std::span(ids).subspan(first, std::min<size_t>(64, count - first))) {
                const Placement p = placements[id];
                problem.touch_cells(p, [=](int cell) { word[cell * step] |= mask; });
                word[group_item(p.group) * step] |= mask;
                mask <<= 1;
            }
        }
    }

    // Builds the table for all of the problem's placements.
    void build_whole(const Problem& problem, int multiple = 1) {
        ids.resize(problem.placements.size());
        std::iota(ids.begin(), ids.end(), 0);
        build(problem, multiple);
    }

    int group_item(int group) const { return cells + group; }
    const u64* row(int item) const { return rows_.data() + size_t(item) * words; }

    // Sets `alive` to all the columns.
    void fill(u64* alive) const {
        std::fill_n(alive, words, 0);
        std::fill_n(alive, ids.size() / 64, ~u64{0});
        if (ids.size() % 64) alive[ids.size() / 64] = bit(ids.size() % 64) - 1;
    }

  private:
    std::vector<u64> rows_;
};

}  // namespace fleetline
