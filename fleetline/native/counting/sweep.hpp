// Counts solutions without listing them, one cell at a time.
//
// A state's key holds the cells ahead that are already claimed (the present cell in the top bit) and,
// in its low bits, the pieces not yet placed. A move keeps keys in order, so the next layer is a merge
// of sorted runs and needs no hash table. A second pass, backwards, counts each state's completions;
// forward times backward is the number of solutions that use a placement, which gives the heat map.
#pragma once

#include "counting/layer.hpp"
#include "model/meter.hpp"
#include "counting/sweep_order.hpp"

namespace fleetline {

struct SweepLimits {
    u64 work;    // give up as soon as the whole sweep is projected to cost more than this
    u64 split_above;  // stop after the forward pass if the whole sweep costs more than this
    u64 states;  // the most states in one layer
};

struct SweepResult {
    enum Status { DONE, WORTH_SPLITTING, TOO_COSTLY, TOO_LARGE } status = DONE;
    u64 work = 0, projected = 0;
    u128 count = 0;
    std::vector<u128> heat;
};

constexpr u64 WORK_PER_STATE = 3, BOTH_PASSES = 4;  // both passes cost this many forward ones

// Guesses the work of a sweep without starting it.
inline double guess_sweep_work(const Problem& problem, bool with_heat) {
    return SweepOrder::best(problem).guess_states(problem) * WORK_PER_STATE * (with_heat ? BOTH_PASSES : 1);
}

template <class Word>
class Sweep {
  public:
    static constexpr int BITS = 8 * sizeof(Word);

    Sweep(const Problem& problem, const SweepOrder& order)
        : problem_(problem), order_(order), viable_(order.viable_sets(problem)), tally_(problem.placements.size()) {}

    SweepResult run(const SweepLimits& limits, bool with_heat) {
        const int length = int(order_.cells.size());
        const State<Word> start{problem_.all_pieces, 1};
        const u64 max_states = limits.states * sizeof(u64) / sizeof(Word);
        const u64 price = WORK_PER_STATE * sizeof(Word) / sizeof(u64);
        const bool one_pass = !with_heat || problem_.hits == problem_.open;  // if all cells are hits, they have the same heat
        SweepResult result;
        std::span<const State<Word>> layer(&start, 1);
        for (int at = 0; at < length; ++at) {
            total_.push_back(total_.back() + layer.size());
            layer = advance(at, layer);
            // Project the total cost. Layers shrink towards the end, so assume that each remaining one is
            // half the size of this one.
            result.projected = price * (one_pass ? 1 : BOTH_PASSES) * (total_.back() + layer.size() * (length - at) / 2);
            result.work = total_.back() * price;
            if (result.projected > limits.work) return result.status = SweepResult::TOO_COSTLY, result;
            if (layer.size() > max_states) return result.status = SweepResult::TOO_LARGE, result;
            if (result.projected > LONG) announce_work(result.projected);
        }
        if (result.projected > limits.split_above) return result.status = SweepResult::WORTH_SPLITTING, result;
        if (!layer.empty()) result.count = layer[0].count;
        if (one_pass) return result.heat = problem_.even_heat(with_heat ? result.count : 0), result;
        if (!layer.empty()) {
            result.work = result.projected;
            *back_.reserve(back_.size = 1) = {0, 1};
            unwind(0, length, {&start, 1}, KEPT_LAYERS * std::int64_t(max_states));
        }
        for (Word count : problem_.heat(tally_)) result.heat.push_back(count);
        return result;
    }

  private:
    using States = std::span<const State<Word>>;
    static constexpr int KEPT_LAYERS = 6;  // keep this many full-size layers; recompute the others
    static constexpr u64 LONG = 100'000'000;  // units of work, from which the time left is worth showing
    static constexpr Word TOP = Word{1} << (BITS - 1);
    static constexpr u32 NO_PLACEMENT = ~u32{0};

    struct Move {
        States from;
        Word needs, claims;
        u64 group_bits;  // 0 to place nothing
        u32 weight, placement;
    };

    const Problem& problem_;
    const SweepOrder& order_;
    const std::vector<std::vector<u8>> viable_;
    std::vector<Word> tally_;
    std::vector<u64> total_{0};  // [i]: the states in the layers before position i
    Layer<Word> runs_, merged_, next_, back_;
    Meter meter_;

    // Returns every move past the cell at `at`: first the placements that start there, then two moves that
    // place nothing, for states in which the cell is already claimed and for those that leave it empty.
    std::vector<Move> moves(int at, States layer) const {
        const size_t free = std::partition_point(layer.begin(), layer.end(), [](auto& s) { return s.key < TOP; }) - layer.begin();
        const auto ahead = [&](const Cells& cells) {
            Word mask = 0;
            cells.each([&](int cell) { mask |= order_.position[cell] >= at ? TOP >> (order_.position[cell] - at) : 0; });
            return mask;
        };
        std::vector<Move> result;
        for (u32 id : order_.starts[at]) {
            const Placement p = problem_.placements[id];
            result.push_back({layer.first(free), ahead(problem_.body(p)), ahead(order_.claim(problem_, id)),
                              problem_.groups[p.group].bits, p.weight, id});
        }
        result.push_back({layer.subspan(free), 0, 0, 0, 1, NO_PLACEMENT});
        result.push_back({layer.first(problem_.hits.has(order_.cells[at]) ? 0 : free), 0, 0, 0, 1, NO_PLACEMENT});
        return result;
    }

    // Applies a move to each state that allows it, and writes the new key with `value(state)` to `out`.
    // Returns the end of the output.
    template <class Value>
    State<Word>* follow(int at, const Move move, State<Word>* out, Value value) {
        const u8* viable = viable_[at + 1].data();
        const u64 all = problem_.all_pieces;
        const Word present = move.group_bits & -move.group_bits, tested = move.needs | present;
        for (const State<Word>& state : move.from) {
            const u64 pieces = without_one(u64(state.key) & all, move.group_bits);
            *out = {((state.key | move.claims) & ~Word{all}) << 1 | pieces, value(state)};
            out += ((state.key & tested) == present) & viable[pieces];
        }
        meter_.spend(move.from.size() / 4);
        return out;
    }

    // Computes the next layer of the forward pass. The result is stored in `next_`, and `layer` may point
    // there too.
    States advance(int at, States layer) {
        std::vector<size_t> ends{0};
        for (const Move& move : moves(at, layer)) {
            State<Word>* begin = runs_.reserve(ends.back() + move.from.size(), ends.back()) + ends.back();
            State<Word>* end = follow(at, move, begin, [&](const State<Word>& state) { return state.count * move.weight; });
            if (move.claims != move.needs) end = tidy(begin, end);
            ends.push_back(end - runs_.data());
        }
        const size_t total = ends.back();
        merged_.reserve(total), next_.reserve(total);
        std::vector<States> runs;
        for (size_t i = 0; i + 1 < ends.size(); ++i) runs.emplace_back(runs_.data() + ends[i], runs_.data() + ends[i + 1]);
        // The last two runs are the long ones, so they take part in one merge each rather than in every round.
        const size_t placed = runs.size() - 2;
        const States placing = merge_all({runs.data(), placed}, merged_.data(), next_.data());
        State<Word>* const out = merged_.data() + placing.size();
        const States passing(out, merge(runs[placed], runs[placed + 1], out));
        next_.size = merge(placing, passing, next_.data()) - next_.data();
        return next_.states();
    }

    // Merges the runs into `out`, by halves, with `spare` as working space of the same size.
    static States merge_all(std::span<const States> runs, State<Word>* out, State<Word>* spare) {
        if (runs.size() <= 2) return {out, merge(runs.empty() ? States{} : runs[0], runs.size() < 2 ? States{} : runs[1], out)};
        const States left = merge_all(runs.first(runs.size() / 2), spare, out);
        const States right = merge_all(runs.subspan(runs.size() / 2), spare + left.size(), out);
        return {out, merge(left, right, out)};
    }

    // Takes one step of the backward pass, from position `at + 1` to `at`, and adds to `tally_`. `back_`
    // holds the number of ways to complete each state.
    void retreat(int at, States layer) {
        State<Word>* const result = merged_.reserve(layer.size());
        for (size_t i = 0; i < layer.size(); ++i) result[i] = {layer[i].key, 0};
        std::fill_n(back_.data() + back_.size, Layer<Word>::SPARE, State<Word>{~Word{0}, 0});
        for (const Move& move : moves(at, layer)) {
            State<Word>* const begin = runs_.reserve(move.from.size());
            State<Word>* const end = follow(at, move, begin, [&](const State<Word>& state) { return Word(&state - layer.data()); });
            if (move.claims != move.needs) std::sort(begin, end, [](const auto& a, const auto& b) { return a.key < b.key; });
            const State<Word>* found = back_.data();
            Word through = 0;
            for (const State<Word>& step : std::span(begin, end)) {
                while (found[8].key < step.key) found += 8;
                int below = 0;
                for (int i = 0; i < 8; ++i) below += found[i].key < step.key;
                const Word ways = found[below].count * move.weight & -Word(found[below].key == step.key);
                result[size_t(step.count)].count += ways;
                through += ways * layer[size_t(step.count)].count;
            }
            if (move.placement != NO_PLACEMENT) tally_[move.placement] += through;
        }
        State<Word>* out = back_.reserve(layer.size());
        for (const State<Word>& state : std::span(result, layer.size())) *out = state, out += state.count != 0;
        back_.size = out - back_.data();
    }

    // Runs the backward pass from position `end` to `at`, recomputing the forward layers from `layer`. It
    // keeps at most about `room` states in memory as checkpoints.
    void unwind(int at, int end, States layer, std::int64_t room) {
        while (end - at > 1) {
            int middle = at + 1;
            if (std::int64_t(total_[end] - total_[at + 1]) > room)
                while (middle + 1 < end && 2 * total_[middle] < total_[at] + total_[end]) ++middle;
            States reached = layer;
            for (int i = at; i < middle; ++i) reached = advance(i, reached);
            const Layer<Word> kept(reached);
            unwind(middle, end, kept.states(), room - std::int64_t(kept.size));
            end = middle;
        }
        retreat(at, layer);
    }
};

// Runs the sweep with 64-bit words if they can hold every key and count, or else with 128-bit words. Returns
// TOO_COSTLY if neither can, or if there are more than 16 pieces.
inline SweepResult sweep(const Problem& problem, const SweepLimits& limits, bool with_heat) {
    if (problem.placements.empty()) return {SweepResult::DONE, 0, 0, 0, std::vector<u128>(MAX_CELLS)};
    const SweepOrder order = SweepOrder::best(problem);
    std::vector<double> choices(problem.groups.size());
    for (Placement p : problem.placements) choices[p.group] += p.weight;
    double most = 1;  // an upper bound on the count
    for (size_t g = 0; g < choices.size(); ++g)
        for (int n = 1; n <= std::popcount(problem.groups[g].bits); ++n) most *= choices[g] / n;
    const int pieces = std::popcount(problem.all_pieces), key_bits = order.window + pieces;
    if (pieces <= 16 && key_bits <= 64 && most < 0x1p64) return Sweep<u64>(problem, order).run(limits, with_heat);
    if (pieces <= 16 && key_bits <= 128 && most < 0x1p128) return Sweep<u128>(problem, order).run(limits, with_heat);
    return {SweepResult::TOO_COSTLY, 0, UNLIMITED, 0, {}};
}

}  // namespace fleetline
