"""A puzzle's census: how many fleets or solutions it has, and how many of them cover each cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import factorial, lcm, prod, sqrt

from fleetline.amounts import Amount, amount, split_threshold, work_limit
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import SHIPS, Kind, kind_of, pack
from fleetline.model.puzzles import Board, Puzzle
from fleetline.model.results import Fleet, fleets_from_text
from fleetline.model.rules import DEFAULT_RULES, MAX_SIDE, Rules
from fleetline.search.counting import Settings, Share, Split, Tally, count_part
from fleetline.search.splitting import Part, threshold_for_parts

MAX_PATTERNS = 100_000


@dataclass(frozen=True)
class Census:
    """A puzzle's number of solutions and, for a board, its heat map and its number of patterns.

    `count` and `heat` are exact. If they would take more than `max_work`, they are None and the `estimate`
    fields are set instead.
    """

    count: int | None  # a board's fleets, or a jigsaw's solutions
    heat: list[list[int]] | None  # for each cell of a board, the fleets that cover it; None if not asked for
    estimate: float | None
    estimate_error: float | None  # one standard error; None if too few walks found a solution to tell
    estimate_heat: list[list[float]] | None
    patterns: int | None  # a board's distinct patterns; a lower bound unless `patterns_exact`
    patterns_exact: bool
    work: int


def take_census(
    puzzle: Puzzle,
    *,
    rules: Rules = DEFAULT_RULES,
    max_work: Amount | None = MAX_WORK,
    max_patterns: Amount = MAX_PATTERNS,
    split_above: Amount | None = None,
    heat: bool = True,
) -> Census:
    """Count a puzzle's solutions in this process, and return its census.

    With `heat=False` an exact count has no heat map, and is quicker.
    To spread a large board over every core, use `pipeline.run(..., census=True)` instead.
    """
    kind, packed, limit = kind_of(puzzle), pack(puzzle), work_limit(max_work) or UNLIMITED
    most, threshold = amount("max_patterns", max_patterns), split_threshold(split_above)
    settings = Settings(threshold, threshold_for_parts(threshold), bool(heat))
    patterns, exact, work = count_patterns(rules, kind, packed, most, limit)
    tallies, waiting = [], [Share(Part(), limit)]
    while waiting:
        outcome = count_part(rules, kind, packed, waiting.pop(), settings)
        if isinstance(outcome, Split):
            work += outcome.work
            waiting += reversed(outcome.shares)
        else:
            tallies.append(outcome)
    return merge_tallies(rules, kind, packed, tallies, (patterns, exact, work))


def list_fleets(board: Board, *, rules: Rules = DEFAULT_RULES) -> Iterator[Fleet]:
    """Stream every fleet of a board, always in the same order."""
    if not isinstance(board, Board):
        raise TypeError(f"expected a Board, found a {type(board).__name__}")
    posed = SHIPS.compiled(rules).pose(pack(board), [])
    cursor: list[int] = []
    while True:
        text, listed, cursor, _ = posed.solutions(1000, cursor, UNLIMITED)
        yield from fleets_from_text(text, rules)
        if listed < 1000:
            return


def count_patterns(
    rules: Rules, kind: Kind, packed: bytes, most: int, limit: int
) -> tuple[int | None, bool, int]:
    """Count a board's distinct patterns, up to `most`. Return (count, whether it is exact, work).

    The count is None for a jigsaw. This always searches the whole board, because the same pattern can occur
    in several parts.
    """
    if not kind.has_fleets:
        return None, False, 0
    exact, patterns, work = kind.compiled(rules).pose(packed, []).patterns(most, limit)
    return patterns, exact, work


def merge_tallies(
    rules: Rules, kind: Kind, packed: bytes, tallies: Sequence[Tally], counted: tuple[int | None, bool, int]
) -> Census:
    """Add up the tallies of a puzzle's parts into its census.

    `tallies` must be in the order of the parts. `counted` is the result of `count_patterns`.
    """
    patterns, patterns_exact, work = counted
    work += sum(tally.work for tally in tallies)
    scale = lcm(*(tally.scale for tally in tallies))
    orders = 1
    if kind.tells_copies_apart:
        # The search treats equal pieces as interchangeable, but each permutation of them is another grid.
        orders = prod(factorial(copies) for copies, _ in kind.compiled(rules).pose(packed, []).kinds())
    total = orders * sum(tally.total * (scale // tally.scale) for tally in tallies)
    # Without heat maps, only a part that had to be estimated has one.
    cells = tallies[0].heat if all(tally.heat for tally in tallies) else []
    if cells and len(tallies) > 1:
        scaled = ([count * (scale // tally.scale) for count in tally.heat] for tally in tallies)
        cells = [sum(counts) for counts in zip(*scaled, strict=True)]
    width, height = kind.board_size(packed)
    rows = [cells[row * MAX_SIDE : row * MAX_SIDE + width] for row in range(height if cells else 0)]
    if all(tally.variance is None for tally in tallies):
        heat = rows if scale == 1 else [[count // scale for count in row] for row in rows]
        return Census(total // scale, heat or None, None, None, None, patterns, patterns_exact, work)
    error = orders * sqrt(sum((tally.variance or 0) / tally.scale**2 for tally in tallies))
    # An error of half the estimate or more means that few walks found a solution, so it is unreliable.
    known = error if error < total / scale / 2 else None
    rough = [[count / scale for count in row] for row in rows]
    return Census(None, None, total / scale, known, rough or None, patterns, patterns_exact, work)
