// The result of solving one puzzle. `fleetline/model/row.py` names the outcomes, and databases store their
// numbers.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "model/cells.hpp"

namespace fleetline {

enum Outcome : int {
    ONE_PATTERN, WINNABLE, AMBIGUOUS, IMPOSSIBLE,
    ONE_SOLUTION, SEVERAL, TWO_OR_MORE, ONE_OR_MORE, WRONG_AREA, NO_FIT,
    UNDECIDED, FAILED,
};

struct Answer {
    Outcome outcome;
    int width, height, hits, water, pieces;
    u64 found;  // fleets in the proof, or solutions counted
    u64 work;
    std::string proof, plan;
};

// Removes `size` bytes from the front of `packed`, and returns a pointer to them.
inline const u8* take(std::string_view& packed, size_t size) {
    if (packed.size() < size) throw std::invalid_argument("packed puzzles are cut short");
    const auto* bytes = reinterpret_cast<const u8*>(packed.data());
    packed.remove_prefix(size);
    return bytes;
}

}  // namespace fleetline
