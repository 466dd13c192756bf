// The depth-first search that visits every solution of a problem once, in a fixed order.
#pragma once

#include "search/branching.hpp"
#include "search/nogoods.hpp"
#include "search/relaxation.hpp"
#include "search/sprint.hpp"

namespace fleetline {

// What a search should do with the solutions that it finds.
struct Goal {
    Visitor visit;
    u64* tally = nullptr;  // for each placement, the solutions that hold it
    Solution after = {};   // resume after this solution
    bool any_order = false;  // let earlier dead ends change the order; such a search cannot be resumed
    Plain plain = Plain::NO;
};

class Search {
  public:
    Meter meter;

    // Searches the problem, and returns whether every solution was visited. If not, the visitor or the work
    // limit stopped it.
    bool run(const Problem& problem, const Goal& goal, u64 limit) {
        meter.start(limit);
        prepare(problem);
        return run_from(Node::root(problem), goal);
    }

    // Visits one solution for each pattern, however many cover the same cells. Pieces must be free to touch.
    // The work is added to that of the previous run, under the same limit.
    bool run_by_pattern(const Problem& problem, const Visitor& visit) {
        prepare(problem);
        return each_pattern(Node::root(problem), visit);
    }

    // Like `run`, but tries `Sprint` first, for a problem that is likely to be small. If that gives up, this
    // calls `restart` and then visits the solutions again from the beginning.
    template <class Restart>
    bool run_soon(const Problem& problem, u64 limit, const Visitor& visit, Restart restart) {
        const Sprint::Status status = sprint_.run(problem, limit, visit);
        bool complete = status == Sprint::DONE;
        meter.start(limit);
        if (status == Sprint::GAVE_UP) restart(), complete = run(problem, {.visit = visit, .any_order = true}, limit - sprint_.spent());
        meter.spend(sprint_.spent());
        meter.allow(limit);
        return complete;
    }

    // Returns the number of solutions visited, each counted by its weight.
    u64 found() const { return found_; }

  private:
    static constexpr int LEVELS = 8;  // the full table, and the smaller ones that `narrow` builds
    // `start_learning` waits for this much work. Most boards are done by then, and would not repay the cost
    // of its tables.
    static constexpr u64 WARM_UP = 1000;
    // With fewer cells to spare than this, pieces fail for lack of room, which the relaxation cannot see.
    static constexpr int ROOM_TO_RELAX = 8;

    const Problem* problem_ = nullptr;
    const Goal* goal_ = nullptr;
    std::array<Table, LEVELS> tables_;
    std::vector<u64> stack_;
    std::vector<u32> path_;
    std::vector<Cells> reach_;  // for each item, the cells of all its placements
    Sprint sprint_;
    Room room_;
    Nogoods nogoods_;
    Relaxation relaxation_;
    Troubles troubles_;
    u64 found_ = 0, warm_at_ = 0;
    bool stopped_ = false, learning_ = false, relaxed_ = false, sparse_ = false, resuming_ = false;

    void prepare(const Problem& problem) {
        problem_ = &problem;
        learning_ = relaxed_ = sparse_ = false;
        path_.clear();
        if (problem.placements.empty()) return;
        meter.spend(problem.placements.size());
        warm_at_ = meter.spent() + WARM_UP + 2 * problem.placements.size();
        tables_[0].build_whole(problem);
        room_.reset(problem);
        const size_t depth = MAX_PIECES + LEVELS + 2;
        if (stack_.size() < depth * tables_[0].words) stack_.resize(depth * tables_[0].words);
    }

    bool run_from(const Node& node, const Goal& goal) {
        goal_ = &goal;
        found_ = 0;
        stopped_ = false, resuming_ = !goal.after.empty();
        if (problem_->placements.empty()) return true;
        with_width(0, [&](const auto& step) {
            step.table.fill(stack_.data());
            node.blocked.each([&](int cell) { step.remove(cell, stack_.data()); });
            return explore(step, 0, node, stack_.data(), true);
        });
        return !stopped_;
    }

    // Finds one pattern below `node`, then recurses for the others. Each other pattern agrees with the first
    // up to one of its cells and has water there, so there is one recursive search for each such cell.
    bool each_pattern(Node node, const Visitor& visit) {
        Cells pattern;
        bool go_on = false;
        const auto note = [&](Solution solution) { return pattern = problem_->pattern(solution), go_on = visit(solution), false; };
        const Goal first{.visit = note, .any_order = true};
        if (run_from(node, first)) return true;
        for (Cells rest = pattern - node.hits; go_on && rest.any(); rest = pattern - node.hits) {
            Node other = node;
            other.blocked.add(rest.first());
            go_on = each_pattern(other, visit);
            node.hits.add(rest.first());
        }
        return go_on;
    }

    // Sets up what only hard problems need: the cache of dead ends, their counts by hit, and the relaxation.
    void start_learning() {
        const Problem& problem = *problem_;
        learning_ = true;
        nogoods_.clear();
        sparse_ = 2 * problem.hits.count() <= problem.area;
        troubles_.fill(0);
        reach_.assign(tables_[0].group_item(int(problem.groups.size())), Cells{});
        Cells live;
        for (Placement p : problem.placements) {
            const Cells body = problem.body(p);
            live |= body;
            problem.each_cell(p, [&](int cell) { reach_[cell] |= body; });
            reach_[tables_[0].group_item(p.group)] |= body;
        }
        meter.spend(problem.placements.size());
        relaxed_ = problem.hits.any() && problem.hits.count() <= Relaxation::MAX_HITS && live.count() >= problem.area + ROOM_TO_RELAX;
        if (relaxed_) relaxation_.reset(problem, meter);
    }

    // Calls `go` with a `Step` that is compiled for the width of this level's table, or with `Step<0>` if the
    // table is wide.
    template <class Go>
    Cells with_width(int level, Go go) {
        switch (tables_[level].words) {
            case 1: return go(Step<1>{*problem_, tables_[level], room_});
            case 2: return go(Step<2>{*problem_, tables_[level], room_});
            case 3: return go(Step<3>{*problem_, tables_[level], room_});
            case 4: return go(Step<4>{*problem_, tables_[level], room_});
            case 6: return go(Step<6>{*problem_, tables_[level], room_});
            default: return go(Step<0>{*problem_, tables_[level], room_});
        }
    }

    // Copies the alive placements to the next level's table, if that makes the bitsets much shorter. Returns
    // whether it did.
    bool narrow(int level, const Node& node, u64* alive) {
        const Table& table = tables_[level];
        if (level + 1 == LEVELS || std::popcount(node.pieces) < 5) return false;
        int living = 0;
        for (int i = 0; i < table.words; ++i) living += std::popcount(alive[i]);
        if (living > table.words * 12) return false;
        std::vector<u32>& ids = tables_[level + 1].ids;
        ids.clear();
        for (int i = 0; i < table.words; ++i)
            for (u64 rest = alive[i]; rest; rest &= rest - 1) ids.push_back(table.ids[64 * i + std::countr_zero(rest)]);
        tables_[level + 1].build(*problem_);
        tables_[level + 1].fill(alive + table.words);
        meter.spend(8 + living);
        return true;
    }

    // Searches below a node. If there is no solution there, returns the blocked cells that caused the
    // failure. `whole` says that no placement was excluded just to keep copies in order, so that a failure is
    // a true dead end and can be cached.
    template <int W>
    Cells explore(const Step<W>& step, int level, const Node& node, u64* alive, bool whole) {
        if (std::has_single_bit(node.pieces)) return finish(step, node, alive);
        const bool plain = goal_->plain != Plain::NO;
        const bool roomy = goal_->any_order && relaxed_ && node.hits.any();
        Branch branch = plain ? step.choose_plainly(node, alive, goal_->plain, meter) : step.choose(node, alive, roomy, meter);
        if (adaptive()) step.prefer_troubled(branch, node, alive, troubles_, meter);
        stopped_ |= meter.exhausted();
        if (stopped_) return node.blocked;
        if (!learning_ && meter.spent() > warm_at_ && !plain) start_learning();
        const bool by_room = branch.surveyed && (!branch.options || is_spare(node, branch.item));
        const Cells blame = learning_ && !by_room ? node.blocked & reach_[branch.item] : node.blocked;
        if (!branch.options) return note_dead_end(node), blame;

        // Different choices often leave the same usable cells, so dead ends are also cached by those cells.
        const bool keyed = learning_ && branch.surveyed;
        const u64 salt = keyed ? mix(branch.live.hash()) : 0;
        if (keyed && nogoods_.find(node.hits, node.pieces, ~branch.live, salt)) return node.blocked;

        const u64 before = found_;
        const bool learnable = whole && !resuming_;
        const auto narrowed = [&](const auto& next) { return try_options(next, level + 1, node, branch, alive + step.words(), whole); };
        const Cells below = !W && branch.options > 1 && narrow(level, node, alive) ? with_width(level + 1, narrowed)
                                                                                   : try_options(step, level, node, branch, alive, whole);
        const Cells blockers = blame | (below & node.blocked);
        if (learning_ && learnable && !stopped_ && found_ == before) {
            nogoods_.add(node.hits, node.pieces, blockers, 0);
            if (keyed) nogoods_.add(node.hits, node.pieces, ~branch.live, salt);
            meter.spend(2);
            note_dead_end(node);
        }
        return blockers;
    }

    // Returns whether to branch first on hits that dead ends left uncovered. Sparse hits fall into clusters,
    // and the cluster that keeps failing should be tried first.
    bool adaptive() const { return sparse_ && goal_->any_order; }

    void note_dead_end(const Node& node) {
        if (adaptive()) node.hits.each([&](int cell) { ++troubles_[cell]; });
    }

    bool is_spare(const Node& node, int item) const { return item < tables_[0].cells && !node.hits.has(item); }

    // Searches below each placement of the branch's item. Returns the blocked cells that caused the failures.
    template <int W>
    Cells try_options(const Step<W>& step, int level, const Node& node, const Branch& branch, u64* alive, bool whole) {
        const Problem& problem = *problem_;
        const int group = branch.item - step.table.cells;
        // Copies are placed in the order of their placements, so that a solution turns up once.
        const bool ordered = group >= 0 && !std::has_single_bit(node.pieces & problem.groups[group].bits);
        const u64* options = step.table.row(branch.item);
        u64* next = alive + step.words();
        u64 packed_hits = 0;
        Cells blockers;
        for (int i = 0; i < step.words(); ++i)
            for (u64 rest = options[i] & alive[i]; rest; rest &= rest - 1) {
                const u32 id = step.table.ids[64 * i + std::countr_zero(rest)];
                const Placement p = problem.placements[id];
                if (ordered) alive[i] ^= rest & -rest;
                if (resuming_ && !was_chosen(id)) continue;
                if (relaxed_) {
                    if (!packed_hits) packed_hits = relaxation_.pack(node.hits);
                    const u64 pieces = without_one(node.pieces, problem.groups[p.group].bits);
                    if (!relaxation_.possible(packed_hits & ~relaxation_.covered_by(id), pieces)) continue;
                }
                const Node child = node.after(problem, p);
                meter.spend(step.placing_work());
                if (child.hits.count() > child.area) continue;
                if (const Cells* known = learning_ ? nogoods_.find(child.hits, child.pieces, child.blocked, 0) : nullptr) {
                    blockers |= *known;
                    note_dead_end(child);
                    continue;
                }
                step.place(p, child, alive, next);
                const u64 before = found_;
                path_.push_back(id);
                blockers |= explore(step, level, child, next, whole && !ordered);
                path_.pop_back();
                if (goal_->tally) goal_->tally[id] += found_ - before;
                if (stopped_) return blockers;
            }
        return blockers;
    }

    // Visits the placements of the last piece. It must cover every remaining hit, so they are the
    // intersection of those hits' rows.
    template <int W>
    Cells finish(const Step<W>& step, const Node& node, u64* alive) {
        node.hits.each([&](int cell) {
            for (int i = 0; i < step.words(); ++i) alive[i] &= step.table.row(cell)[i];
        });
        u64 visited = 0;
        for (int i = 0; i < step.words() && !stopped_; ++i)
            for (u64 rest = alive[i]; rest && !stopped_; rest &= rest - 1, ++visited)
                accept(step.table.ids[64 * i + std::countr_zero(rest)], node.weight);
        meter.spend(step.finishing_work(visited) + (goal_->visit ? 10 * visited : 0));
        return learning_ && node.hits.any() ? node.blocked & reach_[node.hits.first()] : node.blocked;
    }

    // Records the solution that placement `id` completes. When resuming, skips solutions up to and including
    // `Goal::after`.
    void accept(u32 id, u64 weight) {
        if (resuming_) {
            resuming_ = !was_chosen(id);
            return;
        }
        weight *= problem_->placements[id].weight;
        found_ += weight;
        if (goal_->tally) goal_->tally[id] += weight;
        if (!goal_->visit) return;
        path_.push_back(id);
        stopped_ = !goal_->visit(path_);
        path_.pop_back();
    }

    bool was_chosen(u32 id) const { return std::find(goal_->after.begin(), goal_->after.end(), id) != goal_->after.end(); }
};

}  // namespace fleetline
