// The problem that both puzzles reduce to: place every piece on open cells, without overlap, so that all hits
// are covered. A jigsaw is the case in which every open cell is a hit.
#pragma once

#include <functional>
#include <stdexcept>
#include <utility>

#include "model/pieces.hpp"

namespace fleetline {

// How pieces may touch one another.
enum class Touch { ANY, CORNERS, NONE };

struct Placement {
    u32 head;  // its first four cells, as in `Shape`
    std::uint16_t shape : 12;
    std::uint16_t weight : 4;  // how many symmetric placements this one stands for
    u8 anchor, group;
};

// Pieces that the search treats as interchangeable: the copies of a kind, or one pinned piece. A set of
// pieces is a bitmask with one bit for each piece. A group's bits are adjacent, and placing one of its pieces
// clears the highest that is still set.
struct Group {
    int kind, size;
    u64 bits;
};

// Indices into Problem::placements.
using Solution = std::span<const u32>;
// Called with each solution. Returns whether the search should go on.
using Visitor = std::function<bool(Solution)>;

// Restricts one piece to some placements, given as (index in the unpinned problem, weight).
using Pin = std::vector<std::pair<u32, u32>>;

// Returns the set `pieces` with one piece of the given group removed.
constexpr u64 without_one(u64 pieces, u64 group_bits) {
    const u64 left = pieces & group_bits;
    return pieces ^ (left & ~(left >> 1));
}

class Problem {
  public:
    const Pieces* pieces = nullptr;
    Cells open, hits;
    Touch touch = Touch::ANY;
    std::vector<Placement> placements;
    std::vector<Group> groups;
    u64 all_pieces = 0;
    int area = 0;

    // Sets up a new problem and finds its placements. There are none if the areas alone rule out a solution.
    void reset(const Pieces& set, const Cells& open_cells, const Cells& hit_cells, Touch touching) {
        pieces = &set, open = open_cells, hits = hit_cells, touch = touching;
        groups.clear();
        all_pieces = 0, area = 0;
        for (int k = 0; k < int(set.kinds.size()); ++k) add_group(k, set.kinds[k].copies);
        if (hits.count() > area || open.count() < area) return placements.clear();
        find_placements();
        // Drop each placement that has a hit beside it: the piece on that hit would touch it.
        if (touch != Touch::ANY)
            std::erase_if(placements, [&](Placement p) { return ((claim(p) - body(p)) & hits).any(); });
    }

    // Restricts the problem to one part of a split. Each pinned piece gets a group of its own, so it is no
    // longer interchangeable with its copies.
    void pin(const std::vector<Pin>& pins) {
        const std::vector<Placement> original = placements;
        std::vector<Kind> kinds = pieces->kinds;
        for (size_t i = 0; i < pins.size(); ++i) {
            if (pins[i].empty()) throw std::invalid_argument("a pin needs a placement");
            const int kind = original.at(pins[i][0].first).group;
            if (kinds[kind].copies-- == 0) throw std::invalid_argument("more pins than pieces");
            for (auto [index, weight] : pins[i]) {
                Placement p = original.at(index);
                if (p.group != kind || weight < 1 || weight > 8) throw std::invalid_argument("a malformed pin");
                p.group = u8(kinds.size() + i), p.weight = weight;
                placements.push_back(p);
            }
        }
        groups.clear();
        all_pieces = 0, area = 0;
        for (int k = 0; k < int(kinds.size()); ++k) add_group(k, kinds[k].copies);
        for (const Pin& pin : pins) {
            const size_t group = groups.size();
            add_group(original[pin[0].first].group, 1);
            Cells taken = open;  // wherever the pinned piece lies
            for (auto [index, weight] : pin) taken &= claim(original[index]);
            std::erase_if(placements, [&](Placement p) { return p.group != group && (body(p) & taken).any(); });
        }
        std::erase_if(placements, [&](Placement p) { return !groups[p.group].bits; });
    }

    Cells body(Placement p) const { return pieces->shapes[p.shape].body << p.anchor; }

    // Returns the cells that the placement denies to other pieces: its own, and any neighbours that the rule
    // on touching keeps empty.
    Cells claim(Placement p) const {
        return touch == Touch::ANY ? body(p) : pieces->around(body(p), touch == Touch::NONE) & open;
    }

    template <class Visit>
    void each_cell(Placement p, Visit visit, int first = 0) const {
        const Shape& shape = pieces->shapes[p.shape];
        const u8* const offsets = pieces->offsets.data() + shape.first;
        for (int n = first, size = shape.size; n < size; ++n) visit(p.anchor + offsets[n]);
    }

    // Like `each_cell`, but may visit a cell twice. It is quicker, since a tetromino's cells need no looking up.
    template <class Visit>
    void touch_cells(Placement p, Visit visit) const {
        for (int n = 0; n < 4; ++n) visit(u8(p.head >> 8 * n));
        if (pieces->largest > 4) each_cell(p, visit, 4);
    }

    Cells pattern(Solution solution) const {
        Cells cells;
        for (u32 id : solution) touch_cells(placements[id], [&](int cell) { cells |= ONLY[cell]; });
        return cells;
    }

    // Turns a count for each placement into a count for each cell.
    template <class Count>
    std::vector<Count> heat(const std::vector<Count>& tally) const {
        std::vector<Count> result(MAX_CELLS);
        for (size_t i = 0; i < tally.size(); ++i)
            if (tally[i] != 0) each_cell(placements[i], [&](int cell) { result[cell] += tally[i]; });
        return result;
    }

    // Returns the heat map of a problem in which every open cell is a hit, so that all have the same count.
    template <class Count>
    std::vector<Count> even_heat(Count count) const {
        std::vector<Count> result(MAX_CELLS);
        open.each([&](int cell) { result[cell] = count; });
        return result;
    }

  private:
    Cells shifted_[MAX_CELLS];  // working space of `find_placements`

    // Fills `placements`. It first collects the 64-bit words that hold any anchor, because a branch on each
    // word would often be mispredicted.
    void find_placements() {
        // A placement is handled as one number, to which STEP is added to move it on by one cell.
        const auto number = [](Placement p) { return std::bit_cast<u64>(p); };
        const u64 STEP = number({0x01010101, 0, 0, 1, 0});
        struct Word {
            u64 anchors, base;
        } words[4 * MAX_SHAPES + 1];
        pieces->all_bodies.each([&](int offset) { shifted_[offset] = open >> offset; });
        int used = 0, total = 0;
        for (int k = 0; k < int(pieces->kinds.size()); ++k)
            for (int s = pieces->kinds[k].first; s < pieces->kinds[k].first + pieces->kinds[k].count; ++s) {
                const Cells anchors = pieces->anchors(pieces->shapes[s], shifted_);
                const u64 base = number({pieces->shapes[s].head, std::uint16_t(s), 1, 0, u8(k)});
                total += anchors.count();
                for (int i = 0; i < 4; ++i) {
                    words[used] = {anchors.w[i], base + 64 * i * STEP};
                    used += anchors.w[i] != 0;
                }
            }
        constexpr int AT_ONCE = 4;
        placements.resize(total + AT_ONCE);
        Placement* out = placements.data();
        for (auto [anchors, base] : std::span(words, used)) {
            Placement* const end = out + std::popcount(anchors);
            do
                for (int n = 0; n < AT_ONCE; ++n, anchors &= anchors - 1)
                    *out++ = std::bit_cast<Placement>(base + std::countr_zero(anchors) * STEP);
            while (anchors);
            out = end;
        }
        placements.resize(total);
    }

    void add_group(int kind, int copies) {
        const int size = pieces->kinds[kind].size;
        groups.push_back({kind, size, (bit(copies) - 1) << std::popcount(all_pieces)});
        all_pieces |= groups.back().bits;
        area += copies * size;
    }
};

}  // namespace fleetline
