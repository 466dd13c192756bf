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

if TYPE_CHECKING:
    from fleetline.kernel import Posed

SCOUTING_WALKS = 400  # random walks down the search tree, from which a cost is guessed
GUESS_MARGIN = 2  # a guessed cost is multiplied by this when compared with a measured one
MAX_STATES = 6_000_000  # in one layer of a sweep; a worker then stays under 2 GB
SWEEP_SPLIT_COST = 4  # about how many times more work a sweep takes in parts


class Problem(NamedTuple):
    """A puzzle, or one part of it, that is to be counted."""

    posed: Posed
    limit: int  # on the work of an exact count
    split_above: int
    seed: int  # for random walks
    listing_work: float  # as guessed by the scouting walks


class Counted(NamedTuple):
    """What a method found. `total` and `heat` mean nothing unless it `finished` within its limit."""

    finished: bool
    total: int
    heat: list[int]
    work: int


class Cost(NamedTuple):
    """The work that a method expects to need. It is infinite where the method cannot be used."""

    work: float
    measured: bool = False  # False for a guess from random walks
    work_in_parts: float = inf  # where the method cannot count the whole, but could count its parts
    spent: int = 0  # the work spent on estimating this cost
    counted: Counted | None = None  # if the method went on to finish the count

    @property
    def rank(self) -> tuple[float, bool]:
        """A sort key that puts the cheapest first. A measured cost wins a tie."""
        return self.work * (1 if self.measured else GUESS_MARGIN), not self.measured


@dataclass(frozen=True)
class Method:
    """One way to count exactly."""

    name: str
    # Estimates the cost. Its second argument is the lowest cost among the earlier methods, and it may stop as
    # soon as it knows that it would cost more.
    estimate: Callable[[Problem, float], Cost]
    count: Callable[[Posed, int], Counted]  # within a limit on work


def _listing_cost(problem: Problem, _lowest: float) -> Cost:
    return Cost(problem.listing_work)


def _list(posed: Posed, limit: int) -> Counted:
    """Visit every solution. This works for any puzzle."""
    return Counted(*posed.count(limit))


def _tiling_cost(problem: Problem, _lowest: float) -> Cost:
    return Cost(problem.posed.tiling_work(SCOUTING_WALKS, problem.seed))


def _tile(posed: Posed, limit: int) -> Counted:
    """Visit every solution by always covering the first free cell. It needs a board that must be filled."""
    return Counted(*posed.tile(limit))


class SweepStatus(IntEnum):
    """How a sweep ended. The numbers are those of `native/counting/sweep.hpp`."""

    DONE = 0
    WORTH_SPLITTING = 1  # within its limit, but above the split threshold
    TOO_COSTLY = 2
    TOO_LARGE = 3  # more than `MAX_STATES`


def _sweep_cost(problem: Problem, lowest: float) -> Cost:
    """Measure the sweep's cost by running its forward pass.

    If the sweep turns out to be the cheapest method, and needs no splitting, it goes on to finish the count.
    """
    # If work is limited, run past the split threshold, to learn whether the parts would be within the limit.
    affordable = problem.split_above if problem.limit == UNLIMITED else problem.limit
    limit = min(affordable, GUESS_MARGIN * int(min(lowest, UNLIMITED)))
    status, total, heat, spent, projected = problem.posed.sweep(limit, problem.split_above, MAX_STATES)
    match status:
        case SweepStatus.DONE:
            return Cost(projected, measured=True, spent=spent, counted=Counted(True, total, heat, spent))
        case SweepStatus.WORTH_SPLITTING:
            return Cost(projected, measured=True, spent=spent)
        case SweepStatus.TOO_LARGE:
            return Cost(inf, work_in_parts=projected * SWEEP_SPLIT_COST, spent=spent)
        case _:
            return Cost(inf, spent=spent)


def _sweep(posed: Posed, limit: int) -> Counted:
    """Count cell by cell without visiting solutions. This is quickest on narrow, open boards."""
    status, total, heat, work, _ = posed.sweep(limit, limit, MAX_STATES)
    return Counted(status == SweepStatus.DONE, total, heat, work)


LISTING = Method("listing", _listing_cost, _list)
# Methods whose cost is quick to estimate come first, so that their cost can cut a slow estimate short.
METHODS = [LISTING, Method("tiling", _tiling_cost, _tile), Method("sweep", _sweep_cost, _sweep)]
