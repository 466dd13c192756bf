"""Counts one part of a puzzle by the cheapest method, or estimates it, or says that it must be split."""

import zlib
from math import ceil, inf
from typing import Any, NamedTuple

from fleetline.kernel import UNLIMITED, WORK_PER_SECOND
from fleetline.kinds import Kind
from fleetline.model.rules import Rules
from fleetline.search import count_methods
from fleetline.search.count_methods import LISTING, MAX_STATES, SCOUTING_WALKS, Cost, Counted, Method, Problem
from fleetline.search.splitting import (
    PART_FLOOR,
    SPLIT_COUNT_ABOVE,
    Part,
    by_symmetry,
    split,
    split_by_first_ship,
    ways_for,
)

QUICK = WORK_PER_SECOND // 500  # listing gets this much work before the methods are compared
ESTIMATING_WALKS = 20_000  # at least
WANTED_ERROR = 0.05
# A split whose parts add up aims at parts of this much work, and at a number of parts in this range.
PART_WORK = WORK_PER_SECOND // 2
FEWEST_PARTS, MOST_PARTS = 4, 32


class Settings(NamedTuple):
    """How every part of a puzzle is to be counted."""

    split_above: int | None = None  # for the whole puzzle; None splits only where that adds no work
    split_parts_above: int = PART_FLOOR
    heat: bool = True
    states: int = MAX_STATES  # the limit on a sweep's memory


class Share(NamedTuple):
    """A part to count. A split that has chosen its parts' method passes that on, with its estimates."""

    part: Part
    limit: int  # on its work
    method: str | None = None
    expected: int | None = None  # work


class Tally(NamedTuple):
    """One part's count and heat map, both multiplied by `scale`. It can be stored as a JSON list."""

    total: Any  # integers if exact, else floats
    heat: Any  # empty if it is exact and no heat map was wanted
    scale: int
    variance: float | None  # of `total`; None if it is exact
    work: int


class Split(NamedTuple):
    """The shares to count in place of one that is too large."""

    shares: list[Share]
    work: int  # spent on deciding to split


def count_part(rules: Rules, kind: Kind, packed: bytes, share: Share, settings: Settings) -> Tally | Split:
    """Count a share exactly, or estimate it if that would take more work than its limit.

    If the exact count is within the limit but above the split threshold, return its parts instead.
    """
    return _Counter(rules, kind, packed, share, settings).run()


class _Counter:
    """Takes one share from the choice of a method to its tally or its parts, and adds up the work."""

    def __init__(self, rules: Rules, kind: Kind, packed: bytes, share: Share, settings: Settings) -> None:
        self._puzzle, self._share, self._settings = (rules, kind, packed), share, settings
        self._part, self._work = share.part, 0
        self._is_automatic = settings.split_above is None
        if share.method or (share.part.pins and not self._is_automatic):
            self._threshold = settings.split_parts_above
        else:
            self._threshold = settings.split_above or SPLIT_COUNT_ABOVE

    def run(self) -> Tally | Split:
        problem = self._pose(self._part)
        if not self._share.method:
            quick = problem._replace(limit=min(QUICK, problem.limit, self._threshold))
            if tally := self._count(LISTING, quick):
                return tally
            if not self._part.pins:
                self._part = by_symmetry(*self._puzzle)
                problem = self._pose(self._part)
        # A method that runs out of work or of memory gives way to the others.
        methods = list(count_methods.METHODS)
        while chosen := self._choose(methods, problem):
            if outcome := self._count_or_split(*chosen, problem):
                return outcome
            methods.remove(chosen[0])
        return self._estimate(problem)

    def _pose(self, part: Part) -> Problem:
        rules, kind, packed = self._puzzle
        return Problem(
            kind.compiled(rules).pose(packed, part.pins),
            self._share.limit,
            UNLIMITED if self._is_automatic else self._threshold,
            zlib.crc32(packed + repr([[index for index, _ in pin] for pin in part.pins]).encode()) << 32,
            self._settings.heat,
            self._settings.states,
        )

    def _choose(self, methods: list[Method], problem: Problem) -> tuple[Method, Cost] | None:
        """Return the cheapest of the methods that are within the limit, with its cost."""
        for method in methods:
            if method.name == self._share.method:
                return method, Cost(self._share.expected or 0)
        cheapest = None
        for method in methods:
            lowest = cheapest[1].rank if cheapest else inf
            cost = self._cost(method, problem, lowest)
            if cost.counted or (cost.is_within(problem.limit) and cost.rank < lowest):
                cheapest = method, cost
        return cheapest

    def _cost(self, method: Method, problem: Problem, lowest: float) -> Cost:
        try:
            cost = method.estimate(problem, lowest)
        except MemoryError:
            return Cost(inf)
        self._work += cost.spent
        return cost

    def _count_or_split(self, method: Method, cost: Cost, problem: Problem) -> Tally | Split | None:
        """Return the tally or the parts by this method, or None if it runs out of work or of memory."""
        if cost.counted:
            return self._exact(cost.counted)
        if cost.work <= self._threshold:
            # The automatic threshold is no promise, so a count that was underestimated may go on past it.
            allowed = min(problem.limit, self._threshold * (3 if self._is_automatic else 1))
            before = self._work
            if tally := self._count(method, problem._replace(limit=allowed)):
                return tally
            if allowed == problem.limit or self._work - before <= allowed:
                return None
        expected = int(min(max(min(cost.work, cost.work_in_parts), self._threshold), UNLIMITED))
        shares = self._even_shares(method, expected) if method.parts_add_up else self._shares(cost, expected)
        if shares:
            return Split(shares, self._work)
        return self._count(method, problem)

    def _count(self, method: Method, problem: Problem) -> Tally | None:
        try:
            counted = method.count(problem)
        except MemoryError:
            return None
        self._work += counted.work
        return self._exact(counted) if counted.finished else None

    def _shares(self, cost: Cost, expected: int) -> list[Share]:
        """Split for a method whose parts repeat work. Each of them chooses its own method."""
        parts, limit = split(*self._puzzle, self._part, ways_for(expected)), self._share.limit
        return [
            Share(
                part,
                limit if cost.work <= limit or limit == UNLIMITED else limit // len(parts),
                expected=int(min(cost.work_in_parts, UNLIMITED)) // len(parts),
            )
            for part in parts
        ]

    def _even_shares(self, method: Method, expected: int) -> list[Share]:
        """Split by first ship until no part is much above the mean. Return the largest parts first.

        Workers take them in that order, so the last to finish is a small one.
        """
        wanted = min(max(expected // PART_WORK, FEWEST_PARTS), MOST_PARTS)
        mean = max(expected / wanted, 1)
        shares = [Share(self._part, self._share.limit, method.name, expected)]
        while len(shares) < 1.5 * wanted and (work := shares[0].expected or 0) > 1.5 * mean:
            parts = split_by_first_ship(*self._puzzle, shares[0].part, min(ceil(work / mean), wanted))
            if not parts:
                break
            for part in parts:
                cost = self._cost(method, self._pose(part), lowest=0)  # which asks for a quick estimate
                shares.append(shares[0]._replace(part=part, expected=int(min(cost.work, expected))))
            shares = sorted(shares[1:], key=lambda share: -(share.expected or 0))
        return [] if shares[0].part is self._part else shares

    def _exact(self, counted: Counted) -> Tally:
        return self._tally(counted.total, counted.heat if self._settings.heat else [], None)

    def _estimate(self, problem: Problem) -> Tally:
        """Estimate by random walks: more of them if solutions are rare, up to a twentieth of the limit."""
        guess, variance, _, scouting, _ = problem.posed.sample(SCOUTING_WALKS, problem.seed)
        wanted = variance / (WANTED_ERROR * guess) ** 2 if guess else inf
        walks = int(SCOUTING_WALKS * min(wanted, problem.limit / 20 / max(scouting, 1), 2000))
        # New walks, not those that chose the method and the number: that choice would bias them.
        total, variance, heat, spent, _ = problem.posed.sample(
            max(walks, ESTIMATING_WALKS), problem.seed + (1 << 31)
        )
        self._work += scouting + spent
        return self._tally(total, heat, variance)

    def _tally(self, total: Any, heat: list[Any], variance: float | None) -> Tally:
        """Build the tally, adding back the mirror images that the part's symmetries left out."""
        symmetries = self._part.symmetries
        images = len(symmetries) + 1
        if symmetries:
            heat = [own + sum(heat[table[cell]] for table in symmetries) for cell, own in enumerate(heat)]
        scale = self._part.repeats * images
        return Tally(total * images, heat, scale, variance and variance * images**2, self._work)
