// Counts the ways to add the last ships, at most three, to every partial fleet of a batch, by inclusion and
// exclusion. `docs/search.md` derives the formula.
//
// Each lane holds one partial fleet. A placement is *alive* in a lane if that partial fleet leaves room for it.
// For each placement of one ship, the formula gives the ways to add the other ships. Their sum is the count, and
// the terms themselves are that ship's heat. So the heat map takes one turn for each ship, and the count one turn.
#pragma once

#include "formula/batch.hpp"
#include "formula/overlaps.hpp"
#include "model/meter.hpp"

namespace fleetline {

struct BatchCount {
    u64 fleets = 0;
    std::array<u64, MAX_CELLS> heat{};
};

// PLACE_BITS must hold a ship's number of placements, and OVERLAP_BITS the number that overlap one placement.
template <int PLACE_BITS, int OVERLAP_BITS>
class LastShips {
  public:
    static bool can_hold(const Overlaps& overlaps) {
        return overlaps.most_places < bit(PLACE_BITS) && overlaps.most_overlaps < bit(OVERLAP_BITS);
    }

    LastShips(const Problem& problem, const Batch& batch, const Overlaps& overlaps, bool with_heat)
        : problem_(problem), batch_(batch), overlaps_(overlaps), with_heat_(with_heat) {
        for (size_t a = 0; a < overlaps.ships; ++a) {
            alive_[a].resize(overlaps.places(a) + 1);  // the last stays 0, for the padding of the chains
            place_heat_[a].resize(with_heat ? overlaps.places(a) : 0);
        }
    }

    // `chains` is working space.
    BatchCount count(Chains& chains) {
        const int turns = with_heat_ ? int(overlaps_.ships) : 1;
        if (overlaps_.ships == 0) each_block([&] { add_fleets(Number<1>{used_}); });
        if (overlaps_.ships == 1) each_block([&] { count_one(); });
        if (overlaps_.ships == 2)
            each_block([&] {
                for (int a = 0; a < turns; ++a) count_two(a, 1 - a);
            });
        if (overlaps_.ships == 3)
            for (int a = 0; a < turns; ++a) {
                const int b = other_ships(a).first, c = other_ships(a).second;  // it pays if `c` has fewer placements
                for (size_t first = 0, end; first < overlaps_.places(a); first = end) {
                    end = chains.find(overlaps_, a, b, c, first);
                    each_block([&] { count_three(a, b, c, first, end, chains); });
                    poll_interrupt();
                }
            }
        return result();
    }

  private:
    const Problem& problem_;
    const Batch& batch_;
    const Overlaps& overlaps_;
    const bool with_heat_;

    // The sums so far. Each is spread over the words of a vector.
    Lanes fleets_{};
    Lanes cell_heat_[MAX_CELLS] = {};                 // of the listed ships
    std::vector<Lanes> place_heat_[MAX_LAST_SHIPS];  // of the last ships

    // The partial fleets that are in the lanes now.
    size_t first_fleet_ = 0;
    Lanes used_;
    Lanes claimed_[MAX_CELLS], covered_[MAX_CELLS];
    std::vector<Lanes> alive_[MAX_LAST_SHIPS];
    Number<PLACE_BITS> places_[MAX_LAST_SHIPS];  // how many are alive
    std::vector<Number<OVERLAP_BITS>> pairs_;    // see `count_three`

    // Puts the batch's partial fleets into the lanes, as many at a time as fit, and calls `visit` each time.
    template <class Visit>
    void each_block(Visit visit) {
        for (first_fleet_ = 0; first_fleet_ < batch_.size(); first_fleet_ += LANES) {
            spread_over_lanes(std::span(batch_.claims).subspan(first_fleet_), claimed_);
            used_ = first_lanes(batch_.size() - first_fleet_);
            for (size_t a = 0; a < overlaps_.ships; ++a) find_alive(a);
            visit();
        }
    }

    void find_alive(int a) {
        Lanes* const alive = alive_[a].data();
        for (size_t p = 0; p < overlaps_.places(a); ++p) {
            Lanes free = used_;
            for (u8 cell : overlaps_.cells(a, p)) free &= ~claimed_[cell];
            alive[p] = free;
        }
        places_[a] = add_up_bits<PLACE_BITS>(overlaps_.places(a), [&](size_t p) { return alive[p]; });
    }

    // Returns how many alive placements of ship `b` overlap placement `p` of ship `a`.
    ALWAYS_INLINE Number<OVERLAP_BITS> overlapping(int a, size_t p, int b) const {
        const std::span<const Place> others = overlaps_.of(a, p, b);
        const Lanes* const alive = alive_[b].data();
        return add_up_bits<OVERLAP_BITS>(others.size(), [&](size_t i) { return alive[others[i]]; });
    }

    // Returns how many do not.
    ALWAYS_INLINE Number<PLACE_BITS> beside(int a, size_t p, int b) const { return subtract(places_[b], overlapping(a, p, b)); }

    void count_one() {
        for (size_t p = 0; p < place_heat_[0].size(); ++p) place_heat_[0][p] += count_in_words(alive_[0][p]);
        add_fleets(places_[0]);
    }

    void count_two(int a, int b) {
        take_turn<PLACE_BITS>(a, 0, overlaps_.places(a), [&](size_t p) { return beside(a, p, b); });
    }

    // Beside placement p of ship `a`, ships `b` and `c` can lie in any two places, less the pairs that overlap
    // each other. Those are all their overlapping pairs (q, r), less the ones in which r overlaps p, and less the
    // chains, in which only q does.
    void count_three(int a, int b, int c, size_t first, size_t end, const Chains& chains) {
        const Lanes *const qs = alive_[b].data(), *const rs = alive_[c].data();
        pairs_.resize(overlaps_.places(c));  // for each r, the overlapping pairs that it is in
        for (size_t r = 0; r < pairs_.size(); ++r) pairs_[r] = overlapping(c, r, b).only(rs[r]);
        const auto all_pairs = add_up_numbers<PLACE_BITS + OVERLAP_BITS, OVERLAP_BITS>(pairs_.size(), [&](size_t r) { return pairs_[r]; });

        take_turn<2 * PLACE_BITS>(a, first, end, [&](size_t p) {
            constexpr int BITS = 2 * OVERLAP_BITS + 1;
            const std::span<const Place> near = overlaps_.of(a, p, c);
            auto pairs_on_p = add_up_numbers<BITS, OVERLAP_BITS>(near.size(), [&](size_t i) { return pairs_[near[i]]; });
            const std::span<const Chains::Chain> chain = chains.of(p);
            const auto is_alive = [&](size_t i) { return qs[chain[i].q] & rs[chain[i].r]; };
            for (size_t i = 0; i < chain.size(); i += Chains::RUN)
                pairs_on_p = add<BITS>(pairs_on_p, add_run_of_bits<Chains::RUN_BITS>(is_alive, i));
            return subtract(multiply(beside(a, p, b), beside(a, p, c)), subtract(all_pairs, pairs_on_p));
        });
    }

    // Adds up `ways(p)`, the ways to add the other ships, over some placements p of ship `a`.
    template <int BITS, class Ways>
    [[gnu::flatten]] void take_turn(int a, size_t first, size_t end, const Ways& ways) {
        Number<BITS + PLACE_BITS> fleets{};
        for (size_t p = first; p < end; ++p) {
            const Number<BITS> with_p = ways(p).only(alive_[a][p]);
            if (with_heat_) place_heat_[a][p] += with_p.word_sums();
            if (a == 0) fleets = add<BITS + PLACE_BITS>(fleets, with_p);
        }
        if (a == 0) add_fleets(fleets);
    }

    // Adds each lane's number of fleets to the count, and to the heat of the cells that its listed ships cover.
    template <int BITS>
    void add_fleets(const Number<BITS>& fleets) {
        fleets_ += fleets.word_sums();
        if (!with_heat_) return;
        if (problem_.touch != Touch::ANY) spread_over_lanes(std::span(batch_.bodies).subspan(first_fleet_), covered_);
        const Lanes* const covered = problem_.touch == Touch::ANY ? claimed_ : covered_;
        problem_.open.each([&](int cell) { cell_heat_[cell] += fleets.only(covered[cell]).word_sums(); });
    }

    BatchCount result() const {
        BatchCount result{sum_of_words(fleets_)};
        for (int cell = 0; cell < MAX_CELLS; ++cell) result.heat[cell] = sum_of_words(cell_heat_[cell]);
        for (size_t a = 0; a < overlaps_.ships; ++a)
            for (size_t p = 0; p < place_heat_[a].size(); ++p)
                for (u8 cell : overlaps_.cells(a, p)) result.heat[cell] += sum_of_words(place_heat_[a][p]);
        return result;
    }
};

// Counts a batch with short numbers if they will do, as they do for tetrominoes, since those are quicker.
inline BatchCount count_last_ships(const Problem& problem, const Batch& batch, const Overlaps& overlaps, Chains& chains, bool with_heat) {
    using Short = LastShips<10, 6>;
    if (Short::can_hold(overlaps)) return Short(problem, batch, overlaps, with_heat).count(chains);
    return LastShips<MAX_PLACE_BITS, MAX_PLACE_BITS>(problem, batch, overlaps, with_heat).count(chains);
}

}  // namespace fleetline
