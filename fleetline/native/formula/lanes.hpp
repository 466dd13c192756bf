// Arithmetic on hundreds of small numbers at once. Each bit position of a vector is a *lane*, and a number of
// n bits is n vectors, so one logical instruction takes a step of an addition in every lane.
#pragma once

#include <algorithm>
#include <utility>

#include "model/cells.hpp"

#if defined(__AVX512VPOPCNTDQ__)
#include <immintrin.h>
#define FLEETLINE_VECTOR_BYTES 64
#elif defined(__AVX2__)
#define FLEETLINE_VECTOR_BYTES 32
#else
#define FLEETLINE_VECTOR_BYTES 16
#endif

// The functions here are quick only if they are inlined and unrolled, so that their numbers stay in registers.
#define ALWAYS_INLINE [[gnu::always_inline]] inline
#define UNROLLED _Pragma("GCC unroll 64")

namespace fleetline {

using Lanes [[gnu::vector_size(FLEETLINE_VECTOR_BYTES)]] = u64;
constexpr int LANES = 8 * sizeof(Lanes), LANE_WORDS = LANES / 64;

// Adds three bits in every lane. Returns the low bit of the sum, and leaves its high bit in `carry`.
ALWAYS_INLINE Lanes add_bits(Lanes a, Lanes b, Lanes& carry) {
#if FLEETLINE_VECTOR_BYTES == 64
    const auto x = __m512i(a), y = __m512i(b), z = __m512i(carry);
    const auto sum = _mm512_ternarylogic_epi64(z, x, y, 0x96);  // z ^ x ^ y
    carry = Lanes(_mm512_ternarylogic_epi64(x, y, sum, 0xd4));  // x == y ? x : ~sum
    return Lanes(sum);
#else
    const Lanes odd = a ^ b, sum = odd ^ carry;
    carry = (a & b) | (odd & carry);
    return sum;
#endif
}

// Returns, for each 64-bit word of the vector, its number of set bits.
ALWAYS_INLINE Lanes count_in_words(Lanes x) {
#if FLEETLINE_VECTOR_BYTES == 64
    return Lanes(_mm512_popcnt_epi64(__m512i(x)));
#else
    x -= x >> 1 & 0x5555555555555555;
    x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
    x = (x + (x >> 4)) & 0x0f0f0f0f0f0f0f0f;
    x += x >> 8, x += x >> 16, x += x >> 32;
    return x & 0x7f;
#endif
}

// A number of BITS bits in every lane, lowest bit first. Arithmetic wraps around, as for unsigned integers.
template <int BITS>
struct Number {
    Lanes bits[BITS];

    ALWAYS_INLINE Lanes bit(int index) const { return index < BITS ? bits[index] : Lanes{}; }

    // Returns the number in the lanes of `mask`, and 0 in the others.
    ALWAYS_INLINE Number only(Lanes mask) const {
        Number result;
        UNROLLED for (int i = 0; i < BITS; ++i) result.bits[i] = bits[i] & mask;
        return result;
    }

    // Returns, for each 64-bit word of a vector, the sum of the numbers in its lanes.
    ALWAYS_INLINE Lanes word_sums() const {
        Lanes sums{};
        UNROLLED for (int i = 0; i < BITS; ++i) sums += count_in_words(bits[i]) << i;
        return sums;
    }
};

inline u64 sum_of_words(Lanes words) {
    u64 sum = 0;
    for (int i = 0; i < LANE_WORDS; ++i) sum += words[i];
    return sum;
}

template <int BITS, int A, int B>
ALWAYS_INLINE Number<BITS> add(const Number<A>& a, const Number<B>& b, Lanes carry = Lanes{}) {
    Number<BITS> sum;
    UNROLLED for (int i = 0; i < BITS; ++i)
        sum.bits[i] = i < std::max(A, B) ? add_bits(a.bit(i), b.bit(i), carry) : std::exchange(carry, Lanes{});
    return sum;
}

template <int A, int B>
ALWAYS_INLINE Number<A> subtract(const Number<A>& a, const Number<B>& b) {
    Number<A> difference;
    Lanes carry = ~Lanes{};
    UNROLLED for (int i = 0; i < A; ++i) difference.bits[i] = add_bits(a.bits[i], ~b.bit(i), carry);
    return difference;
}

template <int A, int B>
ALWAYS_INLINE Number<A + B> multiply(const Number<A>& a, const Number<B>& b) {
    Number<A + B> product{};
    UNROLLED for (int j = 0; j < B; ++j) {
        Lanes carry{};
        UNROLLED for (int i = 0; i < A; ++i) product.bits[i + j] = add_bits(product.bits[i + j], a.bits[i] & b.bits[j], carry);
        product.bits[A + j] = carry;
    }
    return product;
}

// Adds up the single bits `term(first)`, `term(first + 1)` and so on. There are 2^BITS - 1 of them.
template <int BITS, class Term>
ALWAYS_INLINE Number<BITS> add_run_of_bits(const Term& term, size_t first) {
    if constexpr (BITS == 1) {
        return {term(first)};
    } else {
        constexpr size_t HALF = bit(BITS - 1) - 1;
        const auto left = add_run_of_bits<BITS - 1>(term, first), right = add_run_of_bits<BITS - 1>(term, first + HALF);
        return add<BITS>(left, right, term(first + 2 * HALF));
    }
}

// Adds up the numbers `term(first)`, `term(first + 1)` and so on. There are 2^DEPTH of them, of BITS bits each.
template <int DEPTH, int BITS, class Term>
ALWAYS_INLINE Number<BITS + DEPTH> add_run_of_numbers(const Term& term, size_t first) {
    if constexpr (DEPTH == 0) {
        return term(first);
    } else {
        const auto left = add_run_of_numbers<DEPTH - 1, BITS>(term, first);
        return add<BITS + DEPTH>(left, add_run_of_numbers<DEPTH - 1, BITS>(term, first + bit(DEPTH - 1)));
    }
}

// Adds up the single bits `term(0)` to `term(count - 1)`.
template <int BITS, class Term>
ALWAYS_INLINE Number<BITS> add_up_bits(size_t count, const Term& term) {
    Number<BITS> sum{};
    size_t i = 0;
    for (; i + 15 <= count; i += 15) sum = add<BITS>(sum, add_run_of_bits<4>(term, i));
    for (; i + 3 <= count; i += 3) sum = add<BITS>(sum, add_run_of_bits<2>(term, i));
    for (; i < count; ++i) sum = add<BITS>(sum, add_run_of_bits<1>(term, i));
    return sum;
}

// Adds up the numbers `term(0)` to `term(count - 1)`, of TERM_BITS bits each.
template <int BITS, int TERM_BITS, class Term>
ALWAYS_INLINE Number<BITS> add_up_numbers(size_t count, const Term& term) {
    Number<BITS> sum{};
    size_t i = 0;
    for (; i + 8 <= count; i += 8) sum = add<BITS>(sum, add_run_of_numbers<3, TERM_BITS>(term, i));
    for (; i < count; ++i) sum = add<BITS>(sum, term(i));
    return sum;
}

// Transposes 64 by 64 bits in each word position: bit j of a word of `rows[i]` becomes bit i of that word of
// `rows[j]`.
inline void transpose(Lanes* rows) {
    u64 mask = 0x00000000ffffffff;
    UNROLLED for (int step = 32; step; step /= 2, mask ^= mask << step)
        for (int block = 0; block < 64; block += 2 * step)
            for (int i = block; i < block + step; ++i) {
                const Lanes swapped = (rows[i] >> step ^ rows[i + step]) & mask;
                rows[i] ^= swapped << step, rows[i + step] ^= swapped;
            }
}

}  // namespace fleetline
