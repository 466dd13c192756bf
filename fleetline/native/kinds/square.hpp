// Finds the judges' answer to one of their own jigsaws, without counting its solutions: up to five pieces, in a
// 4 by 4 square. `Jigsaw` finds the same answer for any rules, but spends longer on setting up than this takes.
//
// The square is one word with 8 bits to a row. The bits around it are set, so a piece that sticks out collides.
#pragma once

#include <algorithm>
#include <string>

#include "model/cells.hpp"

namespace fleetline {

class Square {
  public:
    static constexpr int SIDE = 4, MOST_PIECES = 5;

    // Adds a piece, given as its cells row by row, `cols` bits to a row.
    void add(u32 cells, int cols) {
        u64 body = 0;
        for (int row = 0; row < SIDE; ++row) body |= (cells >> row * cols & (bit(cols) - 1)) << 8 * row;
        bodies_[count_++] = body >> std::countr_zero(body);
    }

    // Writes the first solution as rows joined by slashes, if there is one. The pieces must have the square's area.
    void solve(std::string& grid) {
        fill(~u64{0x0f0f0f0f}, bit(count_) - 1, 0, u64{0x0101010101} >> place_of(count_ - 1) << place_of(count_ - 1));
        if (best_ == NONE) return;
        u64 planes[3] = {};  // [b]: the cells whose piece's number has bit b
        for (int n = 0; n < MOST_PIECES; ++n)
            for (int b = 0; b < 3; ++b) planes[b] |= ((n + 1) >> b & 1) * bodies_[n] << u8(best_ >> place_of(n));
        char text[] = "..../..../..../....";
        for (int row = 0; row < SIDE; ++row)
            for (int col = 0, at = 8 * row; col < SIDE; ++col, ++at)
                text[5 * row + col] = char('0' + (planes[0] >> at & 1) + 2 * (planes[1] >> at & 1) + 4 * (planes[2] >> at & 1));
        grid.assign(text, sizeof text - 1);
    }

  private:
    static constexpr u64 NONE = ~u64{0};

    u64 bodies_[MOST_PIECES] = {};  // each with its first cell at bit 0
    int count_ = 0;
    // A solution is a byte for each piece's first cell, with piece 1 highest. The judges' answer is the least.
    u64 best_ = NONE;

    static constexpr int place_of(int piece) { return 8 * (MOST_PIECES - 1 - piece); }

    // Tries each remaining piece on the first free cell. In `solution`, those pieces stand on that cell for now, so
    // it is less than any that can follow. `ones` has a 1 in each of their bytes.
    void fill(u64 taken, u32 pieces, u64 solution, u64 ones) {
        const int cell = std::countr_one(taken);
        u32 fitting = 0;
        for (int n = 0; n < MOST_PIECES; ++n) fitting |= u32(!(bodies_[n] << cell & taken)) << n;
        for (fitting &= pieces; fitting; fitting &= fitting - 1) {
            const int n = std::countr_zero(fitting);
            const u64 next = taken | bodies_[n] << cell, others = ones ^ bit(place_of(n));
            const u64 least = solution + (std::countr_one(next) - cell) * others;
            if (least >= best_) continue;
            if (others) fill(next, pieces ^ bit(n), least, others);
            else best_ = least;
        }
    }
};

}  // namespace fleetline
