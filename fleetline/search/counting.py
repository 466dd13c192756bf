"""Counts one part of a puzzle by the cheapest method, or estimates it, or says that it must be split."""

from __future__ import annotations

import zlib
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from fleetline.kernel import UNLIMITED, WORK_PER_SECOND
from fleetline.kinds import Kind
from fleetline.model.rules import Rules
from fleetline.search.count_methods import LISTING, METHODS, SCOUTING_WALKS, Cost, Problem
from fleetline.search.splitting import Part, by_symmetry, split, ways_for

if TYPE_CHECKING:
    from fleetline.kernel import Posed

QUICK = WORK_PER_SECOND // 500  # listing gets this much work before the methods are compared
ESTIMATING_WALKS = 20_000  # at least
WANTED_ERROR = 0.05


class Tally(NamedTuple):
    """One part's count and heat map, both multiplied by `scale`. It can be stored as a JSON list."""

    total: Any  # integers if exact, else floats
    heat: Any
    scale: int
    variance: float | None  # of `total`; None if it is exact
    work: int


class Split(NamedTuple):
    """The parts to count in place of one that is too large."""

    parts: list[Part]
    limit: int  # on the work of each
    work: int  # spent on deciding to split


def count_part(
    rules: Rules, kind: Kind, packed: bytes, part: Part, limit: int, split_above: int
) -> Tally | Split:
    """Count a part exactly, or estimate it if that would take more work than `limit`.

    If the exact count is within `limit` but takes more than `split_above`, return its parts instead.
    """
    posed = kind.compiled(rules).pose(packed, part.pins)
    counted = LISTING.count(posed, min(QUICK, limit, split_above))
    if counted.finished:
        return _tally(part, counted.total, counted.heat, None, counted.work)
    if not part.pins:
        part = by_symmetry(rules, kind, packed)
        posed = kind.compiled(rules).pose(packed, part.pins)

    seed = zlib.crc32(packed + repr([[index for index, _ in pin] for pin in part.pins]).encode()) << 32
    guess, variance, _, scouting, listing_work = posed.sample(SCOUTING_WALKS, seed)
    walks = _walks_for(guess, variance, scouting, limit)
    costs = _costs(Problem(posed, limit, split_above, seed, listing_work))
    work = counted.work + scouting + sum(cost.spent for cost in costs)
    if done := costs[-1].counted:
        return _tally(part, done.total, done.heat, None, work)

    method, cheapest = min(zip(METHODS, costs, strict=True), key=lambda pair: pair[1].rank)
    expected = int(min(cheapest.work, UNLIMITED))
    if expected > limit and all(cost.work_in_parts > limit for cost in costs):
        return _estimate(posed, part, walks, seed, work)
    if expected <= min(split_above, limit):
        counted = method.count(posed, min(split_above, limit))
        work += counted.work
        if counted.finished:
            return _tally(part, counted.total, counted.heat, None, work)
        if limit <= split_above:
            return _estimate(posed, part, walks, seed, work)

    guessed = int(min(UNLIMITED, *(cost.work for cost in costs if not cost.measured)))
    parts = split(rules, kind, packed, part, ways_for(max(guessed, split_above)))
    if not parts:
        return count_part(rules, kind, packed, part, limit, UNLIMITED)
    return Split(parts, limit if expected <= limit else limit // len(parts), work)


def _costs(problem: Problem) -> list[Cost]:
    """Ask each method for its cost, and stop early if one of them finishes the count."""
    costs: list[Cost] = []
    for method in METHODS:
        costs.append(method.estimate(problem, min((cost.work for cost in costs), default=inf)))
        if costs[-1].counted:
            break
    return costs


def _walks_for(guess: float, variance: float, scouting: int, limit: int) -> int:
    """Choose an estimate's number of walks: more if solutions are rare, up to a twentieth of the limit."""
    wanted = variance / (WANTED_ERROR * guess) ** 2 if guess else inf
    return max(ESTIMATING_WALKS, int(SCOUTING_WALKS * min(wanted, limit / 20 / max(scouting, 1), 2000)))


def _estimate(posed: Posed, part: Part, walks: int, seed: int, work: int) -> Tally:
    # New walks, not those that chose the method: the choice would bias them.
    total, variance, heat, spent, _ = posed.sample(walks, seed + (1 << 31))
    return _tally(part, total, heat, variance, work + spent)


def _tally(part: Part, total: Any, heat: list[Any], variance: float | None, work: int) -> Tally:
    """Build a part's tally, adding back the mirror images that its symmetries left out of the search."""
    images = len(part.symmetries) + 1
    if part.symmetries:
        heat = [own + sum(heat[table[cell]] for table in part.symmetries) for cell, own in enumerate(heat)]
    return Tally(total * images, heat, part.repeats * images, variance and variance * images**2, work)
