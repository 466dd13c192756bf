"""Counts one part of a puzzle by the cheapest method that fits the limits, or says that it must be split."""

from __future__ import annotations

import zlib
from enum import IntEnum
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from fleetline.kernel import UNLIMITED, WORK_PER_SECOND
from fleetline.kinds import Kind
from fleetline.model.rules import Rules
from fleetline.search.splitting import Part, by_symmetry, split, ways_for

if TYPE_CHECKING:
    from fleetline._native import Posed

QUICK = WORK_PER_SECOND // 500  # listing gets this long before other methods are weighed
MAX_STATES = 6_000_000  # in one layer of a sweep; a worker then stays under 2 GB
SPLIT_COST = 4  # about how many times more work a sweep takes in parts
SCOUTING_WALKS = 400
ESTIMATING_WALKS = 20_000  # at least
WANTED_ERROR = 0.05


class Sweep(IntEnum):
    DONE = 0
    OVER_BUDGET = 1
    TOO_COSTLY = 2
    TOO_LARGE = 3


class Tally(NamedTuple):
    """A part's count and heat, both `scale` times too large. JSON keeps it: `Tally(*json.loads(...))`."""

    total: Any  # integers if exact, else floats
    heat: Any
    scale: int
    variance: float | None  # of `total`; None if it is exact
    work: int


class Split(NamedTuple):
    parts: list[Part]
    cap: int  # for each of them
    work: int  # spent on finding out


def count_part(rules: Rules, kind: Kind, packed: bytes, part: Part, cap: int, budget: int) -> Tally | Split:
    """Count exactly within `cap` or else estimate; but split rather than spend more than `budget`."""
    posed = kind.compiled(rules).pose(packed, part.pins)
    done, total, heat, work = posed.count(min(QUICK, cap, budget))
    if done:
        return _tally(part, total, heat, None, work)
    if not part.pins:
        part = by_symmetry(rules, kind, packed)
        posed = kind.compiled(rules).pose(packed, part.pins)

    seed = zlib.crc32(packed + repr([[index for index, _ in pin] for pin in part.pins]).encode()) << 32
    guess, variance, _, spent, expected = posed.sample(SCOUTING_WALKS, seed)
    walks = _walks_for(guess, variance, spent, cap)
    tiling = posed.tiling_work(SCOUTING_WALKS, seed)
    listing, count = int(min(expected, tiling, UNLIMITED)), posed.tile if tiling < expected else posed.count
    # Under a cap, the forward pass also tells whether the parts of a split would be within it.
    worth = min(budget if cap == UNLIMITED else cap, 2 * listing)
    status, total, heat, swept, projected = posed.sweep(worth, budget, MAX_STATES)
    work += spent + swept
    if status == Sweep.DONE:
        return _tally(part, total, heat, None, work)

    within_cap = status == Sweep.OVER_BUDGET or listing <= cap
    if not within_cap and not (status == Sweep.TOO_LARGE and projected * SPLIT_COST <= cap):
        return _estimate(posed, part, walks, seed, work)
    if status != Sweep.OVER_BUDGET and listing <= min(budget, cap):
        done, total, heat, listed = count(min(budget, cap))
        work += listed
        if done:
            return _tally(part, total, heat, None, work)
        if cap <= budget:
            return _estimate(posed, part, walks, seed, work)
    parts = split(rules, kind, packed, part, ways_for(max(listing, budget)))
    if not parts:
        return count_part(rules, kind, packed, part, cap, UNLIMITED)
    return Split(parts, cap if within_cap else cap // len(parts), work)


def _walks_for(guess: float, variance: float, spent: int, cap: int) -> int:
    """More where the scouting found solutions to be rare, up to a twentieth of the cap."""
    wanted = variance / (WANTED_ERROR * guess) ** 2 if guess else inf
    return max(ESTIMATING_WALKS, int(SCOUTING_WALKS * min(wanted, cap / 20 / max(spent, 1), 2000)))


def _estimate(posed: Posed, part: Part, walks: int, seed: int, work: int) -> Tally:
    # New walks, not those that chose the method: the choice would bias them.
    total, variance, heat, spent, _ = posed.sample(walks, seed + (1 << 31))
    return _tally(part, total, heat, variance, work + spent)


def _tally(part: Part, total: Any, heat: list[Any], variance: float | None, work: int) -> Tally:
    """Mirror the heat back over the placements that symmetry left out."""
    images = len(part.symmetries) + 1
    if part.symmetries:
        heat = [own + sum(heat[table[cell]] for table in part.symmetries) for cell, own in enumerate(heat)]
    return Tally(total * images, heat, part.repeats * images, variance and variance * images**2, work)
