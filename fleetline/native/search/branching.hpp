// One step of the search: choosing what to branch on, and finding the placements that remain after a choice.
//
// An item is a cell or a group of pieces. A placement is alive if the choices so far still allow it. The
// template parameter W is the table's width in words, or 0 where it is known only at run time.
#pragma once

#include <climits>

#include "model/meter.hpp"
#include "search/room.hpp"
#include "search/table.hpp"

namespace fleetline {

// A partial solution: one node of the search tree.
struct Node {
    Cells hits;     // not covered yet
    Cells blocked;  // cells that the choices so far deny to the remaining pieces
    u64 pieces;     // not placed yet
    int area;       // of those pieces
    u64 weight;  // the product of the chosen placements' weights

    static Node root(const Problem& problem) { return {problem.hits, {}, problem.all_pieces, problem.area, 1}; }

    Node after(const Problem& problem, Placement p) const {
        const Cells claim = problem.claim(p);
        const Group& group = problem.groups[p.group];
        return {hits - claim, blocked | claim, without_one(pieces, group.bits), area - group.size, weight * p.weight};
    }
};

// The item to branch on, and its number of alive placements. No options means a dead end.
struct Branch {
    int item = 0, options = INT_MAX;
    bool surveyed = false;  // whether `live` was computed, in which case the choice may depend on it
    Cells live;             // the cells that some placement can still cover
};

// The orders in which plain searches branch. They are used to measure how slow such a program would be.
enum class Plain { NO, BY_PIECES, BY_HITS };

// For each hit, how many dead ends have left it uncovered.
using Troubles = std::array<u64, MAX_CELLS>;

template <int W>
struct Step {
    const Problem& problem;
    const Table& table;
    const Room& room;

    static constexpr int CHUNK = W ? W : 4;  // the words of one unrolled step

    int words() const { return W ? W : table.words; }

    u64 placing_work() const { return 3 + words() / 8; }
    u64 finishing_work(u64 solutions) const { return 2 + words() / 8 + solutions / 6; }

    // Returns the number of alive placements that use the item.
    int count(int item, const u64* alive) const {
        const u64* row = table.row(item);
        int total = 0;
        for (int at = 0; at < words(); at += CHUNK)
            for (int i = 0; i < CHUNK; ++i) total += std::popcount(row[at + i] & alive[at + i]);
        return total;
    }

    void remove(int item, u64* __restrict alive) const {
        const u64* row = table.row(item);
        for (int i = 0; i < words(); ++i) alive[i] &= ~row[i];
    }

    // Writes to `next` the placements that are still alive at `child`, the node reached by placing `p`.
    void place(Placement p, const Node& child, const u64* alive, u64* __restrict next) const {
        const u64* rows[MAX_CELLS + 1];
        int count = 0;
        const auto drop = [&](int item) { rows[count++] = table.row(item); };
        if (problem.touch == Touch::ANY) problem.each_cell(p, drop);
        else problem.claim(p).each(drop);
        if (!(child.pieces & problem.groups[p.group].bits)) drop(table.group_item(p.group));
        for (int at = 0; at < words(); at += CHUNK) {
            std::array<u64, CHUNK> gone{};
            for (int n = 0; n < count; ++n)
                for (int i = 0; i < CHUNK; ++i) gone[i] |= rows[n][at + i];
            for (int i = 0; i < CHUNK; ++i) next[at + i] = alive[at + i] & ~gone[i];
        }
    }

    // Chooses the hit or piece with the fewest placements. If every cell that can still be covered must be,
    // it may choose one of those cells instead. The choice depends on the node alone, so that a listing can
    // be resumed. `roomy` says that the board is unlikely to be short of room.
    Branch choose(const Node& node, const u64* alive, bool roomy, Meter& meter) const {
        Branch best;
        int looked = 0;
        const auto done = [&] {
            meter.spend(5 + looked * (words() + 2) / 16);
            return best;
        };
        for (int i = 0; i < 4; ++i)
            for (u64 rest = node.hits.w[i]; rest; rest &= rest - 1) {
                const int cell = 64 * i + std::countr_zero(rest), options = count(cell, alive);
                ++looked;
                if (options < best.options) best.item = cell, best.options = options;
                if (options <= 1) return done();
            }
        int total = 0;
        for (int g = 0; g < int(problem.groups.size()); ++g) {
            if (!(node.pieces & problem.groups[g].bits)) continue;
            const int options = count(table.group_item(g), alive);
            ++looked, total += options;
            if (options < best.options) best.item = table.group_item(g), best.options = options;
        }
        const Cells spare = problem.open - node.blocked - node.hits;
        if (best.options > 2 && total <= (roomy ? CROWDED / 8 : CROWDED) && (spare.any() || std::popcount(node.pieces) > FEW_PIECES)) {
            looked += spare.count();
            survey(node, spare, alive, best, meter);
        }
        return done();
    }

    // Chooses the first piece that is left, or with BY_HITS the first uncovered hit while there is one.
    Branch choose_plainly(const Node& node, const u64* alive, Plain order, Meter& meter) const {
        int group = 0;
        while (!(node.pieces & problem.groups[group].bits)) ++group;
        Branch first;
        first.item = order == Plain::BY_HITS && node.hits.any() ? node.hits.first() : table.group_item(group);
        first.options = count(first.item, alive);
        meter.spend(5);
        return first;
    }

    // If `best` is a hit, switches it to a hit that more dead ends have left uncovered, provided that this
    // hit has fewer placements per dead end.
    void prefer_troubled(Branch& best, const Node& node, const u64* alive, const Troubles& troubles, Meter& meter) const {
        if (best.options < 2 || best.item >= table.cells || !node.hits.has(best.item)) return;
        node.hits.each([&](int cell) {
            if (troubles[cell] <= troubles[best.item]) return;
            const int options = count(cell, alive);
            if (options * (troubles[best.item] + 1) < best.options * (troubles[cell] + 1)) best.item = cell, best.options = options;
        });
        meter.spend(2 + node.hits.count() * (words() + 2) / 32);
    }

  private:
    // With more alive placements than this, the board is not short of room, so `survey` is skipped.
    static constexpr int CROWDED = 512;
    // With this many pieces left or fewer, trying them is quicker than checking whether they have room.
    static constexpr int FEW_PIECES = 3;

    // Finds the cells that can still be covered, and marks a dead end if the remaining pieces cannot fit in
    // them. If no cell is to spare, it branches on the one that is hardest to cover, where that has fewer
    // options.
    void survey(const Node& node, const Cells& spare, const u64* alive, Branch& best, Meter& meter) const {
        best.surveyed = true;
        best.live = node.hits;
        int tightest = 0, fewest = INT_MAX;
        spare.each([&](int cell) {
            const int options = count(cell, alive);
            if (!options) return;
            best.live.add(cell);
            if (options < fewest) tightest = cell, fewest = options;
        });
        const int slack = best.live.count() - node.area;
        const bool worth_a_look = slack >= 0 && std::popcount(node.pieces) > FEW_PIECES;
        meter.spend(worth_a_look * 16);
        if (slack < 0 || (worth_a_look && !room.suffices(best.live, node.hits, node.pieces, node.area))) best.options = 0;
        else if (!slack && fewest < best.options) best.item = tightest, best.options = fewest;
    }
};

}  // namespace fleetline
