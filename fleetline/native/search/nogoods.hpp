// A cache of dead ends, each of the form "these pieces cannot cover these hits while these cells are
// blocked".
#pragma once

#include <memory>
#include <vector>

#include "model/cells.hpp"

namespace fleetline {

class Nogoods {
  public:
    void clear() {
        if (!entries_) entries_ = std::make_unique_for_overwrite<Entry[]>(BUCKETS * WAYS);
        buckets_.assign(BUCKETS, {});
    }

    // Looks for a stored dead end with these hits and pieces whose blockers are all in `blocked`. Returns its
    // blockers, or null. `salt` is part of the hash, so it must be the one given to `add`.
    const Cells* find(const Cells& hits, u64 pieces, const Cells& blocked, u64 salt) const {
        const u64 hash = key(hits, pieces, salt);
        const Bucket& bucket = buckets_[hash % BUCKETS];
        u32 matches = 0;
        for (u32 i = 0; i < WAYS; ++i) matches |= u32(bucket.tags[i] == tag(hash)) << i;
        for (; matches; matches &= matches - 1) {
            const Entry& entry = entries_[hash % BUCKETS * WAYS + std::countr_zero(matches)];
            if (entry.blockers.within(blocked) && entry.pieces == pieces && entry.hits == hits) return &entry.blockers;
        }
        return nullptr;
    }

    void add(const Cells& hits, u64 pieces, const Cells& blockers, u64 salt) {
        const u64 hash = key(hits, pieces, salt);
        Bucket& bucket = buckets_[hash % BUCKETS];
        const u32 slot = bucket.added++ % WAYS;
        bucket.tags[slot] = tag(hash);
        entries_[hash % BUCKETS * WAYS + slot] = {hits, blockers, pieces};
    }

  private:
    static constexpr u32 BUCKETS = 4096, WAYS = 7;

    struct Entry {
        Cells hits, blockers;
        u64 pieces;
    };
    // Short hashes of a bucket's entries. They are stored separately, so that a failed lookup stays within
    // the processor's cache.
    struct Bucket {
        std::uint16_t added, tags[WAYS];  // a tag of 0 marks an unused slot
    };

    std::vector<Bucket> buckets_;
    std::unique_ptr<Entry[]> entries_;

    static u64 key(const Cells& hits, u64 pieces, u64 salt) { return hits.hash() ^ mix(pieces) ^ salt; }
    static std::uint16_t tag(u64 hash) { return std::uint16_t(hash >> 48 | 1); }
};

}  // namespace fleetline
