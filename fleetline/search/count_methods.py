"""The ways to count a puzzle's solutions exactly, each with an estimate of what it would cost.

To add a method, write its two functions and put it into `METHODS`. `counting.py` chooses among them.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from fleetline.kernel import UNLIMITED
from fleetline.search.splitting import SPLIT_COUNT_ABOVE

if TYPE_CHECKING:
    from fleetline.kernel import Posed

SCOUTING_WALKS = 400  # random walks down the search tree, from which a cost is guessed
GUESS_MARGIN = 2  # a rough cost is multiplied by this when compared with a reliable one
MAX_STATES = 6_000_000  # in one layer of a sweep; a worker then stays under 2 GB
FEW_STATES = 350_000  # a worker then stays under 150 MB
SWEEP_SPLIT_COST = 4  # about how many times more work a sweep takes in parts


class Problem(NamedTuple):
    """A puzzle, or one part of it, that is to be counted."""

    posed: Posed
    limit: int  # on the work of an exact count
    split_above: int = UNLIMITED  # a method that counts while it estimates must not go past this
    seed: int = 0  # for random walks
    heat: bool = True  # whether the heat map is wanted
    states: int = MAX_STATES


class Counted(NamedTuple):
    """What a method found. `total` and `heat` mean nothing unless it `finished` within its limit."""

    finished: bool
    total: int
    heat: list[int]
    work: int


class Cost(NamedTuple):
    """The work that a method expects to need. It is infinite where the method cannot be used."""

    work: float
    reliable: bool = False
    work_in_parts: float = inf  # finite only if the method must split the puzzle, though that adds work
    spent: int = 0  # the work spent on estimating this cost
    counted: Counted | None = None  # if the method went on to finish the count

    @property
    def rank(self) -> float:
        """The figure by which methods are compared."""
        if self.work_in_parts < inf:
            return self.work_in_parts
        return self.work * (1 if self.reliable else GUESS_MARGIN)

    def is_within(self, limit: int) -> bool:
        return min(self.work, self.work_in_parts, UNLIMITED) <= limit and self.rank < inf


@dataclass(frozen=True)
class Method:
    """One way to count exactly."""

    name: str  # stored with the parts of a split
    # Estimates the cost. Its second argument is the lowest rank among the earlier methods that are within the
    # limit, and it may stop as soon as it knows that it would cost more.
    estimate: Callable[[Problem, float], Cost]
    count: Callable[[Problem], Counted]
    parts_add_up: bool = True  # whether its parts by first ship together take only the work of the whole


def _listing_cost(problem: Problem, _lowest: float) -> Cost:
    *_, spent, work = problem.posed.sample(SCOUTING_WALKS, problem.seed)
    return Cost(work, spent=spent)


def _list(problem: Problem) -> Counted:
    """Visit every solution. This works for any puzzle."""
    return Counted(*problem.posed.count(problem.limit))


def _tiling_cost(problem: Problem, _lowest: float) -> Cost:
    return Cost(problem.posed.tiling_work(SCOUTING_WALKS, problem.seed))


def _tile(problem: Problem) -> Counted:
    """Visit every solution by always covering the first free cell. It needs a board that must be filled."""
    return Counted(*problem.posed.tile(problem.limit))


def _formula_cost(problem: Problem, lowest: float) -> Cost:
    """Estimate the formula's cost. If it may be chosen, spend up to a hundredth of that on a closer look."""
    work, spent = problem.posed.formula_work(SCOUTING_WALKS, problem.seed, problem.heat)
    if 100 * spent < work <= GUESS_MARGIN * min(lowest, problem.limit):
        walks = int(SCOUTING_WALKS * min(work / (100 * spent), 25))
        work, more = problem.posed.formula_work(walks, problem.seed, problem.heat)
        spent += more
    return Cost(work, reliable=True, spent=spent)


def _formula(problem: Problem) -> Counted:
    """List the first ships, and count the last three by inclusion and exclusion. It suits wide boards."""
    return Counted(*problem.posed.formula(problem.limit, problem.heat))


class SweepStatus(IntEnum):
    """How a sweep ended. The numbers are those of `native/counting/sweep.hpp`."""

    DONE = 0
    WORTH_SPLITTING = 1  # within its limit, but above the split threshold
    TOO_COSTLY = 2
    TOO_LARGE = 3  # too many states in one layer


def _sweep_cost(problem: Problem, lowest: float) -> Cost:
    """Measure the sweep's cost by running its forward pass.

    If the sweep turns out to be the cheapest method, and needs no splitting, it goes on to finish the count.
    """
    # A long trial takes hundreds of megabytes. Where another method can do the count, and on every core,
    # the sweep gets that much only if it promises to halve the work.
    guess = problem.posed.sweep_work(problem.heat) if lowest < inf else 0
    is_promising = lowest <= SPLIT_COUNT_ABOVE or 2 * guess < lowest
    limit, states = int(min(problem.limit, lowest)), problem.states if is_promising else FEW_STATES
    status, total, heat, spent, projected = problem.posed.sweep(
        limit, problem.split_above, states, problem.heat
    )
    match status:
        case SweepStatus.DONE:
            return Cost(projected, reliable=True, spent=spent, counted=Counted(True, total, heat, spent))
        case SweepStatus.WORTH_SPLITTING:
            return Cost(projected, reliable=True, work_in_parts=projected * SWEEP_SPLIT_COST, spent=spent)
        case SweepStatus.TOO_LARGE if (
            is_promising
        ):  # its layers were still growing, so `projected` is too low
            return Cost(inf, work_in_parts=max(projected, guess) * SWEEP_SPLIT_COST, spent=spent)
        case _:
            return Cost(inf, spent=spent)


def _sweep(problem: Problem) -> Counted:
    """Count cell by cell without visiting solutions. This is quickest on narrow, open boards."""
    status, total, heat, work, _ = problem.posed.sweep(problem.limit, UNLIMITED, problem.states, problem.heat)
    return Counted(status == SweepStatus.DONE, total, heat, work)


LISTING = Method("listing", _listing_cost, _list)
# Methods whose cost is quick to estimate come first, so that their cost can cut a slow estimate short.
METHODS = [
    LISTING,
    Method("tiling", _tiling_cost, _tile),
    Method("formula", _formula_cost, _formula),
    Method("sweep", _sweep_cost, _sweep, parts_add_up=False),
]
