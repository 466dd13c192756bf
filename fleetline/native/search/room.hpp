// Quick counting arguments that show when the remaining pieces cannot fit in the remaining cells.
#pragma once

#include <numeric>

#include "model/problem.hpp"

namespace fleetline {

class Room {
  public:
    void reset(const Problem& problem) {
        problem_ = &problem;
        const Pieces& set = *problem.pieces;
        connected_ = true;
        for (size_t k = 0; k < set.kinds.size(); ++k) {
            if (!set.kinds[k].count) continue;
            const Cells& body = set.shapes[set.kinds[k].first].body;
            black_[k] = (body & set.black).count();
            connected_ &= region(body) == body;
        }
    }

    // Returns false only if `pieces`, whose total area is `area`, cannot lie within `live` and cover `hits`.
    bool suffices(const Cells& live, const Cells& hits, u64 pieces, int area) const {
        // Colour the board like a chessboard. Wherever a piece lies, it covers a fixed number of cells of one
        // colour, and the rest of the other.
        Cells totals{{1}};  // used as a set of numbers: how many black cells the pieces can cover in all
        int unit = 0;       // every piece's size is a multiple of it
        for (const Group& group : problem_->groups)
            for (u64 rest = pieces & group.bits; rest; rest &= rest - 1) {
                totals = totals << black_[group.kind] | totals << (group.size - black_[group.kind]);
                if (unit != group.size) unit = std::gcd(unit, group.size);
            }
        const Cells& black = problem_->pieces->black;
        const int least = std::max((hits & black).count(), area - (live - black).count());
        const int most = std::min((live & black).count(), area - (hits - black).count());
        if (least > most) return false;
        totals = totals >> least;
        if (!totals.any() || totals.first() > most - least) return false;
        if (!connected_ || unit == 1) return true;

        // A connected piece lies within one region, so count each region's room in whole units.
        int holds = 0, needs = 0;
        for (Cells rest = live; rest.any();) {
            const Cells cells = region(rest);
            const int can = cells.count() / unit, must = ((cells & hits).count() + unit - 1) / unit;
            if (must > can) return false;
            holds += can, needs += must, rest = rest - cells;
        }
        return needs * unit <= area && area <= holds * unit;
    }

  private:
    const Problem* problem_ = nullptr;
    std::array<int, MAX_PIECES> black_{};
    bool connected_ = true;

    // Returns the connected region of `cells` that holds the first of them. Diagonal neighbours do not count.
    Cells region(const Cells& cells) const {
        Cells reached, next;
        for (next.add(cells.first()); next != reached; next = problem_->pieces->around(reached, false) & cells) reached = next;
        return reached;
    }
};

}  // namespace fleetline
