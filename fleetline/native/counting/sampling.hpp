// Estimates the number of solutions, and the work of listing them, by random walks down the search tree. A
// walk that reaches a solution is worth the inverse of its own probability, and any other is worth 0, so the
// mean is unbiased (Knuth, 1975).
#pragma once

#include <cmath>

#include "search/branching.hpp"
#include "search/relaxation.hpp"

namespace fleetline {

struct Estimate {
    double count = 0, variance = 0;  // the variance is that of `count`
    double listing_work = 0;
    std::vector<double> heat;
    u64 work = 0;
};

class Sampler {
  public:
    Sampler(const Problem& problem, u64 seed) : problem_(problem), step_{problem, table_, room_}, seed_(seed) {
        table_.build_whole(problem, step_.CHUNK);
        room_.reset(problem);
        const u64 gain = 2 + problem.open.count() / 32;
        for (size_t n = 1; n < chances_.size(); ++n) chances_[n] = gain * chances_[n - 1];
        relaxed_ = problem.hits.any() && problem.hits.count() <= Relaxation::MAX_HITS && problem.hits != problem.open;
        if (relaxed_) relaxation_.reset(problem, meter_);
    }

    Estimate run(int walks) {
        if (walks < 2) throw std::invalid_argument("an estimate needs two walks");
        Estimate result;
        std::vector<double> tally(problem_.placements.size());
        double squares = 0;
        for (int n = 1; n <= walks; ++n) {
            const double value = problem_.placements.empty() ? 0 : walk(result.listing_work), change = value - result.count;
            result.count += change / n;
            squares += change * (value - result.count);
            for (u32 id : path_) tally[id] += value / walks;
        }
        result.variance = squares / (walks - 1) / walks;
        result.listing_work /= walks;
        result.heat = problem_.heat(tally);
        result.work = meter_.spent();
        return result;
    }

  private:
    const Problem& problem_;
    Table table_;
    Room room_;
    const Step<0> step_;
    Relaxation relaxation_;
    Meter meter_;
    std::vector<u32> path_;
    std::vector<std::pair<u32, u64>> options_;  // placements, with running totals of their chances
    std::vector<u64> alive_, next_;
    std::array<u64, 5> chances_{1};  // a placement's relative chance, by the number of hits that it covers
    u64 seed_;
    bool relaxed_;

    // Takes one random walk and returns its value. Adds its estimate of the work of listing to
    // `listing_work`.
    double walk(double& listing_work) {
        alive_.resize(table_.words), next_.resize(table_.words);
        table_.fill(alive_.data());
        path_.clear();
        Node node = Node::root(problem_);
        double nodes = 1;  // how many nodes at this depth the present one stands for
        while (node.pieces) {
            const u64 before = meter_.spent();
            const Branch branch = step_.choose(node, alive_.data(), false, meter_);
            const bool last = std::has_single_bit(node.pieces);
            const double choosing = double(meter_.spent() - before);
            gather(node, branch);
            listing_work += nodes * (last ? step_.finishing_work(branch.options) : choosing + branch.options * step_.placing_work());
            if (options_.empty()) return 0;
            const u64 total = options_.back().second, draw = mix(seed_ += 0x9e3779b97f4a7c15) % total;
            const auto it = std::partition_point(options_.begin(), options_.end(), [&](auto o) { return o.second <= draw; });
            nodes *= double(total) / double(it->second - (it == options_.begin() ? 0 : it[-1].second));
            const Placement p = problem_.placements[it->first];
            // Any of a piece's copies could have led to the same solution.
            if (branch.item >= table_.cells) nodes /= std::popcount(node.pieces & problem_.groups[p.group].bits);
            node = node.after(problem_, p);
            step_.place(p, node, alive_.data(), next_.data());
            alive_.swap(next_);
            path_.push_back(it->first);
        }
        return node.hits.any() ? 0 : nodes * double(node.weight);
    }

    // Fills `options_` with the branch's placements and their chances of being drawn. A placement that covers
    // more hits leaves more pieces free to go anywhere, so it gets a higher chance.
    void gather(const Node& node, const Branch& branch) {
        options_.clear();
        if (!branch.options) return;
        const u64 hits = relaxed_ ? relaxation_.pack(node.hits) : 0;
        const u64* row = table_.row(branch.item);
        u64 total = 0;
        for (int i = 0; i < table_.words; ++i)
            for (u64 rest = row[i] & alive_[i]; rest; rest &= rest - 1) {
                const u32 id = 64 * i + std::countr_zero(rest);
                const u64 covered = hits ? relaxation_.covered_by(id) : 0;
                const u64 bits = problem_.groups[problem_.placements[id].group].bits;
                if (hits && !relaxation_.possible(hits & ~covered, without_one(node.pieces, bits))) continue;
                options_.emplace_back(id, total += chances_[std::min(std::popcount(covered), 4)]);
            }
        meter_.spend(12 + branch.options / (hits ? 1 : 6));
    }
};

}  // namespace fleetline
