// Plays the Ships game on a set of patterns, to see whether safe shots can narrow them down to one. A shot is
// safe if its cell is water in exactly one of the remaining patterns.
#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "model/cells.hpp"

namespace fleetline {

class Game {
  public:
    std::vector<Cells> patterns;
    // After play(): the patterns in the order that the shots rule them out, then those that are left.
    std::vector<int> order;
    std::vector<int> shots;

    // Adds a pattern unless it is already known. Returns whether it was new.
    bool add(const Cells& pattern) {
        for (const Cells& known : patterns)
            if (known == pattern) return false;
        patterns.push_back(pattern);
        return true;
    }

    // Returns whether the patterns are stuck, given that they were not without the newest.
    bool is_stuck_now() {
        Cells in_all_others = patterns[0];
        for (size_t n = 1; n + 1 < patterns.size(); ++n) in_all_others &= patterns[n];
        // A shot at such a cell that the newest lacks is safe, and leaves just the others.
        return in_all_others.within(patterns.back()) && !play();
    }

    // Fires safe shots while there are any. Returns whether at most one pattern is left.
    bool play() {
        order.resize(patterns.size());
        std::iota(order.begin(), order.end(), 0);
        shots.clear();
        for (auto rest = order.begin(); order.end() - rest > 1; ++rest) {
            Cells once, twice;  // water in at least one, and in at least two, of the rest
            for (auto it = rest; it != order.end(); ++it) {
                twice |= once - patterns[*it];
                once |= ~patterns[*it];
            }
            const Cells safe = once - twice;
            if (!safe.any()) return false;
            shots.push_back(safe.first());
            auto revealed = rest;
            while (patterns[*revealed].has(shots.back())) ++revealed;
            std::rotate(rest, revealed, revealed + 1);
        }
        return true;
    }
};

}  // namespace fleetline
