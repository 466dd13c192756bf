// The placements of the last ships, and which of them overlap. Here "overlap" includes touching where the
// rules forbid it.
#pragma once

#include "search/table.hpp"

namespace fleetline {

constexpr size_t MAX_LAST_SHIPS = 3;
constexpr int MAX_PLACE_BITS = 11;  // a ship has at most 8 * 210 placements

// For each of the last ships, the placements that it may take, as indices into Problem::placements.
using LastPlacements = std::vector<std::span<const u32>>;

// Returns the other two of three ships, the later one first.
constexpr std::pair<int, int> other_ships(int a) { return {a == 2 ? 1 : 2, a == 0 ? 1 : 0}; }

// A placement's index among those of its own ship.
using Place = std::uint16_t;

// A list of lists, stored end to end.
template <class Item>
class Lists {
  public:
    void clear() { ends_.assign(1, 0); }
    size_t items() const { return ends_.back(); }
    std::span<const Item> operator[](size_t n) const { return {items_.data() + ends_[n], items_.data() + ends_[n + 1]}; }

    // Starts another list, and returns where to write its items, which are at most `most`.
    Item* open(size_t most) {
        if (items_.size() < items() + most) items_.resize(items() + most);
        return items_.data() + items();
    }

    // Ends that list before `end`.
    void close(const Item* end) { ends_.push_back(end - items_.data()); }

  private:
    std::vector<Item> items_;
    std::vector<size_t> ends_{0};
};

// Calls `visit` with each column of the table whose placement has one of these cells.
template <class Visit>
void each_column_on(const Table& table, const Cells& cells, Visit visit) {
    u64 columns[bit(MAX_PLACE_BITS) / 64];
    std::fill_n(columns, table.words, 0);
    cells.each([&](int cell) {
        for (int w = 0; w < table.words; ++w) columns[w] |= table.row(cell)[w];
    });
    for (int w = 0; w < table.words; ++w)
        for (u64 rest = columns[w]; rest; rest &= rest - 1) visit(Place(64 * w + std::countr_zero(rest)));
}

// The ships are numbered from 0. Two of them may be copies, with the same placements.
class Overlaps {
  public:
    size_t ships = 0;
    size_t most_places = 0, most_overlaps = 0;  // of one ship, and of one placement with one ship

    // Starts again with these ships, without their placements on `blocked` cells.
    void reset(const Problem& problem, const LastPlacements& last_ships, const Cells& blocked) {
        ships = last_ships.size(), most_places = most_overlaps = 0;
        for (size_t a = 0; a < ships; ++a) {
            tables_[a].ids.clear(), cells_[a].clear();
            for (u32 id : last_ships[a]) {
                const Placement p = problem.placements[id];
                if ((problem.body(p) & blocked).any()) continue;
                tables_[a].ids.push_back(id);
                u8* out = cells_[a].open(problem.groups[p.group].size);
                problem.each_cell(p, [&](int cell) { *out++ = u8(cell); });
                cells_[a].close(out);
            }
            if (ships > 1) tables_[a].build(problem);
            most_places = std::max(most_places, places(a));
        }
        for (size_t a = 0; a < ships; ++a)
            for (size_t b = 0; b < ships; ++b)
                if (a != b) find(problem, a, b);
    }

    size_t places(int ship) const { return tables_[ship].ids.size(); }
    std::span<const u8> cells(int ship, size_t p) const { return cells_[ship][p]; }

    // Returns the placements of ship `b` that overlap placement `p` of ship `a`.
    std::span<const Place> of(int a, size_t p, int b) const { return lists_[a][b][p]; }

  private:
    Table tables_[MAX_LAST_SHIPS];
    Lists<u8> cells_[MAX_LAST_SHIPS];
    Lists<Place> lists_[MAX_LAST_SHIPS][MAX_LAST_SHIPS];

    void find(const Problem& problem, int a, int b) {
        Lists<Place>& lists = lists_[a][b];
        lists.clear();
        for (u32 id : tables_[a].ids) {
            Place *const begin = lists.open(places(b)), *out = begin;
            each_column_on(tables_[b], problem.claim(problem.placements[id]), [&](Place q) { *out++ = q; });
            lists.close(out);
            most_overlaps = std::max(most_overlaps, size_t(out - begin));
        }
    }
};

// For some placements p of ship `a`, the *chains*: each pair of a placement q of ship `b` and a placement r of
// ship `c`, in which p overlaps q and q overlaps r, but p does not overlap r.
class Chains {
  public:
    struct Chain {
        Place q, r;
    };

    // Each placement's chains are padded to a multiple of RUN, with a `q` that is one past the last.
    static constexpr int RUN_BITS = 5, RUN = (1 << RUN_BITS) - 1;

    // Finds the chains of the placements from `first` on, until they fill a few megabytes. Returns the first
    // placement that is left.
    size_t find(const Overlaps& overlaps, int a, int b, int c, size_t first) {
        std::vector<u8> apart(overlaps.places(c), 1);
        lists_.clear(), first_ = first;
        size_t p = first;
        for (; p < overlaps.places(a) && lists_.items() < ENOUGH; ++p) {
            for (Place r : overlaps.of(a, p, c)) apart[r] = 0;
            Chain *const begin = lists_.open(overlaps.of(a, p, b).size() * overlaps.most_overlaps + RUN), *out = begin;
            for (Place q : overlaps.of(a, p, b))
                for (Place r : overlaps.of(b, q, c)) *out = {q, r}, out += apart[r];
            lists_.close(std::fill_n(out, (RUN - (out - begin) % RUN) % RUN, Chain{Place(overlaps.places(b)), 0}));
            for (Place r : overlaps.of(a, p, c)) apart[r] = 1;
        }
        return p;
    }

    std::span<const Chain> of(size_t p) const { return lists_[p - first_]; }

  private:
    static constexpr size_t ENOUGH = 1 << 20;
    Lists<Chain> lists_;
    size_t first_ = 0;
};

}  // namespace fleetline
