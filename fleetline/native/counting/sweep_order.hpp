// The order in which a sweep visits the cells, and the tables that can be computed before it starts.
#pragma once

#include <cmath>

#include "model/problem.hpp"

namespace fleetline {

struct SweepOrder {
    std::vector<int> cells;                // in order: the hits, and the cells that a placement covers
    std::array<int, MAX_CELLS> position{};  // each cell's index in `cells`
    std::vector<std::vector<u32>> starts;  // for each position, the placements whose first cell it is
    int window = 1;                        // the most positions that one placement's claim spans
    double cost = 0;

    // Returns the order by rows or by columns, whichever has fewer placements that cross the boundary between
    // visited and unvisited cells.
    static SweepOrder best(const Problem& problem) {
        SweepOrder rows(problem, false), columns(problem, true);
        return columns.cost < rows.cost ? columns : rows;
    }

    SweepOrder(const Problem& problem, bool by_column) : used_(problem.hits) {
        for (Placement p : problem.placements) used_ |= problem.body(p);
        used_.each([&](int cell) { cells.push_back(cell); });
        const int stride = problem.pieces->stride;
        if (by_column) std::stable_sort(cells.begin(), cells.end(), [=](int a, int b) { return a % stride < b % stride; });
        for (size_t i = 0; i < cells.size(); ++i) position[cells[i]] = int(i);
        starts.resize(cells.size());
        std::vector<double> astride(cells.size());
        for (u32 id = 0; id < problem.placements.size(); ++id) {
            int first = MAX_CELLS, last = 0;
            problem.each_cell(problem.placements[id], [&](int cell) { first = std::min(first, position[cell]); });
            claim(problem, id).each([&](int cell) { last = std::max(last, position[cell]); });
            starts[first].push_back(id);
            window = std::max(window, last - first + 1);
            for (int at = first; at < last; ++at) ++astride[at];
        }
        for (double n : astride) cost += n * n * n;
    }

    // Guesses the number of states in all layers, from how many placements of each piece lie across each boundary.
    // The constants are fitted to tetrominoes on open boards, where it is right to within a factor of about three.
    double guess_states(const Problem& problem) const {
        std::vector<std::vector<int>> astride(cells.size(), std::vector<int>(problem.groups.size()));
        for (size_t first = 0; first < starts.size(); ++first)
            for (u32 id : starts[first]) {
                const Placement p = problem.placements[id];
                int last = 0;
                problem.each_cell(p, [&](int cell) { last = std::max(last, position[cell]); });
                for (int at = int(first); at < last; ++at) ++astride[at][p.group];
            }
        double total = 0;
        for (const std::vector<int>& placements : astride) {
            double states = 0.0235 * double(cells.size() * cells.size());
            for (size_t g = 0; g < placements.size(); ++g)
                for (int copy = 1; copy <= std::popcount(problem.groups[g].bits); ++copy) states *= 1 + 0.1 * placements[g] / copy;
            total += states;
        }
        problem.hits.each([&](int) { total *= 0.8; });
        return total;
    }

    Cells claim(const Problem& problem, u32 id) const { return problem.claim(problem.placements[id]) & used_; }

    // Returns a table, by position and set of unplaced pieces, that is 0 where those pieces certainly cannot
    // complete a solution from that position.
    std::vector<std::vector<u8>> viable_sets(const Problem& problem) const {
        std::vector<std::vector<u8>> viable(cells.size() + 1, std::vector<u8>(problem.all_pieces + 1));
        std::vector<int> area(problem.all_pieces + 1);
        for (u64 set = 0; set <= problem.all_pieces; ++set)
            for (const Group& group : problem.groups) area[set] += group.size * std::popcount(set & group.bits);

        std::vector<Cells> reach(MAX_CELLS);
        std::vector<int> first_start(MAX_CELLS, MAX_CELLS);
        for (int at = int(cells.size()) - 1; at >= 0; --at)
            for (u32 id : starts[at]) {
                const Cells body = problem.body(problem.placements[id]);
                body.each([&](int cell) { reach[cell] |= body, first_start[cell] = at; });
            }
        u64 placeable = 0;
        for (int at = int(cells.size()); at >= 0; --at) {
            if (at < int(cells.size()))
                for (u32 id : starts[at]) placeable |= problem.groups[problem.placements[id].group].bits;
            // Count hits that each need a piece of their own: no earlier placement reaches them, and no
            // placement covers two of them.
            int apart = 0;
            Cells shared;
            for (int i = int(cells.size()) - 1; i >= at; --i)
                if (const int cell = cells[i]; problem.hits.has(cell) && first_start[cell] >= at && !shared.has(cell))
                    ++apart, shared |= reach[cell];
            for (u64 set = 0; set <= problem.all_pieces; ++set)
                viable[at][set] = !(set & ~placeable) && std::popcount(set) >= apart && area[set] <= int(cells.size()) - at;
        }
        return viable;
    }

  private:
    Cells used_;
};

}  // namespace fleetline
