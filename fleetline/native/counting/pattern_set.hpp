// A hash set of patterns. To save memory, a key has a bit only for each open cell that is not a hit.
#pragma once

#include <algorithm>
#include <vector>

#include "model/problem.hpp"

namespace fleetline {

class PatternSet {
  public:
    explicit PatternSet(const Problem& problem) {
        const Cells unknown = problem.open - problem.hits;
        std::array<int, MAX_CELLS> rank{};
        int ranked = 1;  // bit 0 marks a slot as used
        unknown.each([&](int cell) { rank[cell] = ranked++; });
        words_ = (ranked + 63) / 64;
        for (Placement p : problem.placements) {
            Key key{};
            (problem.body(p) & unknown).each([&](int cell) { key[rank[cell] / 64] |= bit(rank[cell] % 64); });
            keys_.push_back(key);
        }
        slots_.resize(capacity_ * words_);
    }

    u64 size() const { return size_; }

    void add(std::span<const u32> fleet) {
        Key key{1};
        for (u32 id : fleet)
            for (size_t i = 0; i < key.size(); ++i) key[i] |= keys_[id][i];
        size_ += insert(key.data());
        // Double the table once it is 70% full.
        if (size_ * 10 < capacity_ * 7) return;
        const std::vector<u64> old = std::exchange(slots_, std::vector<u64>((capacity_ *= 2) * words_));
        for (size_t at = 0; at < old.size(); at += words_)
            if (old[at]) insert(&old[at]);
    }

  private:
    using Key = std::array<u64, MAX_CELLS / 64 + 1>;

    std::vector<Key> keys_;
    std::vector<u64> slots_;
    size_t words_ = 0, capacity_ = 64;
    u64 size_ = 0;

    // Inserts a key by linear probing. Returns whether it was new.
    bool insert(const u64* key) {
        u64 hash = 0;
        for (size_t i = 0; i < words_; ++i) hash = mix(hash ^ key[i]);
        for (;; ++hash) {
            u64* slot = &slots_[(hash & (capacity_ - 1)) * words_];
            if (!slot[0]) return std::copy_n(key, words_, slot), true;
            if (slot[0] == key[0] && std::equal(key, key + words_, slot)) return false;
        }
    }
};

}  // namespace fleetline
