// A sweep's states at one cell: (key, count) pairs, sorted by key.
#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <utility>

namespace fleetline {

template <class Word>
struct State {
    Word key, count;
};

// Asks the operating system for huge pages. A sweep touches hundreds of megabytes, and would otherwise spend
// a sixth of its time on page faults.
inline void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr size_t HUGE_PAGE = 2 << 20;
    if (std::align(HUGE_PAGE, HUGE_PAGE, start, bytes)) madvise(start, bytes / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

// A growable array of states. Unlike a vector, it leaves new memory uninitialised, because most of what a
// sweep reserves is never written.
template <class Word>
class Layer {
  public:
    size_t size = 0;

    Layer() = default;
    explicit Layer(std::span<const State<Word>> states) : size(states.size()) {
        std::copy(states.begin(), states.end(), reserve(size));
    }

    // Makes room for `count` states and a few spare, keeping the first `keep`.
    State<Word>* reserve(size_t count, size_t keep = 0) {
        if (count + SPARE > capacity_) {
            capacity_ = std::max(count + SPARE, capacity_ * 3 / 2);
            const auto old = std::exchange(states_, std::unique_ptr<State<Word>[]>(new State<Word>[capacity_]));
            prefer_huge_pages(states_.get(), capacity_ * sizeof(State<Word>));
            std::copy_n(old.get(), keep, states_.get());
        }
        return states_.get();
    }

    State<Word>* data() const { return states_.get(); }
    std::span<const State<Word>> states() const { return {states_.get(), size}; }

    // Extra states at the end, for the sentinels that let `Sweep::retreat` search without a bounds check.
    static constexpr size_t SPARE = 16;

  private:
    std::unique_ptr<State<Word>[]> states_;
    size_t capacity_ = 0;
};

// Merges two sorted runs, adding the counts of equal keys. Returns the end of the output.
template <class Word>
State<Word>* merge(std::span<const State<Word>> left, std::span<const State<Word>> right, State<Word>* out) {
    auto a = left.begin(), b = right.begin();
    while (a != left.end() && b != right.end()) {
        const bool from_a = a->key <= b->key, from_b = b->key <= a->key;
        *out++ = {std::min(a->key, b->key), (a->count & -Word(from_a)) + (b->count & -Word(from_b))};
        a += from_a, b += from_b;
    }
    return std::copy(b, right.end(), std::copy(a, left.end(), out));
}

// Sorts a run in place, adding the counts of equal keys. Returns its new end.
template <class Word>
State<Word>* tidy(State<Word>* begin, State<Word>* end) {
    if (begin == end) return end;
    std::sort(begin, end, [](const auto& a, const auto& b) { return a.key < b.key; });
    State<Word>* last = begin;
    for (State<Word>* state = begin + 1; state != end; ++state)
        if (state->key == last->key) last->count += state->count;
        else *++last = *state;
    return last + 1;
}

}  // namespace fleetline
