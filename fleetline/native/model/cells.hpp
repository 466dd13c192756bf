// A set of up to 256 cells of a grid. Cell (row, col) has the index row * stride + col.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace fleetline {

using u8 = std::uint8_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
__extension__ using u128 = unsigned __int128;

constexpr int MAX_CELLS = 256;

constexpr u64 bit(int index) { return u64{1} << index; }

// Spreads every input bit over the whole word, for hashing and seeding.
constexpr u64 mix(u64 x) {
    x = (x ^ (x >> 32)) * 0xd6e8feb86659fd93;
    x = (x ^ (x >> 32)) * 0xd6e8feb86659fd93;
    return x ^ (x >> 32);
}

struct Cells {
    std::array<u64, 4> w{};

    void add(int cell) { w[cell >> 6] |= bit(cell & 63); }
    bool has(int cell) const { return w[cell >> 6] >> (cell & 63) & 1; }
    bool any() const { return w[0] | w[1] | w[2] | w[3]; }
    bool within(const Cells& other) const { return !(*this - other).any(); }
    bool operator==(const Cells&) const = default;

    int count() const {
        return std::popcount(w[0]) + std::popcount(w[1]) + std::popcount(w[2]) + std::popcount(w[3]);
    }

    // Returns the lowest cell. The set must not be empty.
    int first() const {
        int i = 0;
        while (!w[i]) ++i;
        return 64 * i + std::countr_zero(w[i]);
    }

    u64 hash() const { return mix(w[0] + mix(w[1]) + 0x9e3779b97f4a7c15 * (w[2] + mix(w[3]))); }

    template <class Visit>
    void each(Visit visit) const {
        for (int i = 0; i < 4; ++i)
            for (u64 rest = w[i]; rest; rest &= rest - 1) visit(64 * i + std::countr_zero(rest));
    }

    Cells operator&(const Cells& o) const { return {{w[0] & o.w[0], w[1] & o.w[1], w[2] & o.w[2], w[3] & o.w[3]}}; }
    Cells operator|(const Cells& o) const { return {{w[0] | o.w[0], w[1] | o.w[1], w[2] | o.w[2], w[3] | o.w[3]}}; }
    Cells operator~() const { return {{~w[0], ~w[1], ~w[2], ~w[3]}}; }
    Cells operator-(const Cells& o) const { return *this & ~o; }
    Cells& operator&=(const Cells& o) { return *this = *this & o; }
    Cells& operator|=(const Cells& o) { return *this = *this | o; }

    // Moves every cell to a lower index; 0 <= n < 256.
    Cells operator>>(int n) const {
        Cells c = *this;
        for (; n >= 64; n -= 64) c = {{c.w[1], c.w[2], c.w[3], 0}};
        const auto join = [n](u64 low, u64 high) { return low >> n | high << 1 << (63 - n); };
        return {{join(c.w[0], c.w[1]), join(c.w[1], c.w[2]), join(c.w[2], c.w[3]), c.w[3] >> n}};
    }

    // Moves every cell to a higher index; 0 <= n < 256.
    Cells operator<<(int n) const {
        Cells c = *this;
        for (; n >= 64; n -= 64) c = {{0, c.w[0], c.w[1], c.w[2]}};
        const auto join = [n](u64 low, u64 high) { return high << n | low >> 1 >> (63 - n); };
        return {{c.w[0] << n, join(c.w[0], c.w[1]), join(c.w[1], c.w[2]), join(c.w[2], c.w[3])}};
    }
};

// For each cell, the set of just that cell. Joining these is quicker than a run of `add`, which goes through memory.
constexpr auto ONLY = [] {
    std::array<Cells, MAX_CELLS> sets;
    for (int cell = 0; cell < MAX_CELLS; ++cell) sets[cell].w[cell / 64] = bit(cell % 64);
    return sets;
}();

}  // namespace fleetline
