// Counts work in deterministic units, and lets a long computation be interrupted.
#pragma once

#include "model/cells.hpp"

namespace fleetline {

constexpr u64 UNLIMITED = ~u64{0};

// `module.cpp` defines these two.
void poll_interrupt();         // throws if the caller has cancelled the computation
void announce_work(u64 work);  // tells the caller how much work the whole computation is expected to take

class Meter {
  public:
    void start(u64 limit) {
        spent_ = 0;
        limit_ = limit;
    }

    // Changes the limit, and keeps the count of work spent.
    void allow(u64 limit) { limit_ = limit; }

    void spend(u64 units) {
        spent_ += units;
        if ((unpolled_ += units) >= POLL_EVERY) {
            unpolled_ = 0;
            poll_interrupt();
        }
    }

    u64 spent() const { return spent_; }
    bool exhausted() const { return spent_ > limit_; }

  private:
    static constexpr u64 POLL_EVERY = 2'000'000;  // units of work: about 20 ms
    u64 spent_ = 0, limit_ = UNLIMITED, unpolled_ = 0;
};

}  // namespace fleetline
