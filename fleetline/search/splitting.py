"""Splits a puzzle into parts that can be searched separately, and merges the parts' verdicts.

A part is defined by *pins*. A pin restricts one piece to some of its placements.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from fleetline.kernel import WORK_PER_SECOND
from fleetline.kinds import Kind
from fleetline.model.results import cells_from_text, cells_to_text
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import MAX_CELLS, Rules
from fleetline.model.shapes import Cell

# The thresholds that `--split-above auto` stands for.
SPLIT_VERDICT_ABOVE = 30 * WORK_PER_SECOND
SPLIT_COUNT_ABOVE = 3 * WORK_PER_SECOND  # for the methods whose parts add up to the work of the whole
# A part with no more work than this is not split again, however low the given threshold is. Under the
# automatic threshold, the parts of a sweep are still weighed against `SPLIT_COUNT_ABOVE`.
PART_FLOOR = 30 * WORK_PER_SECOND

Placements = list[tuple[int, bytes]]


class Part(NamedTuple):
    """A share of a puzzle's solutions. `Part()` is the whole puzzle.

    It can be stored as a JSON list, and restored with `Part(*json.loads(...))`.
    """

    # Each pin is a list of placements, as (index, the number of symmetric placements that it stands for).
    pins: Any = ()
    # How many times each solution is counted, because a pinned piece is treated as different from its copies.
    repeats: int = 1
    # The symmetries behind one pin's weights, except the identity. Each is a table from cell to cell.
    symmetries: Any = ()


def threshold_for_parts(split_above: int | None) -> int:
    """Return the work above which a part is split again, given the threshold for a whole puzzle."""
    return max(split_above or 0, PART_FLOOR)


def ways_for(work: int) -> int:
    """Return how many parts to split this much work into.

    Little work gets few parts, because the tasks would cost more than the search.
    """
    return 16 if work > WORK_PER_SECOND // 10 else 4


def split(rules: Rules, kind: Kind, packed: bytes, part: Part, ways: int) -> list[Part]:
    """Split `part` into at most `ways` parts. Return an empty list if no piece is left to pin.

    This divides the placements of the last pin that has several. If none has, another piece is pinned first.
    """
    if all(len(pin) == 1 for pin in part.pins):
        kinds = kind.compiled(rules).pose(packed, []).kinds()
        pinned = [pin[0][0] for pin in part.pins]
        taken = {
            cell
            for _, placements in kinds
            for index, cells in placements
            if index in pinned
            for cell in cells
        }
        free = [
            (left, options)
            for copies, placements in kinds
            if (left := copies - sum(pinned.count(index) for index, _ in placements))
            and (options := [(index, 1) for index, cells in placements if taken.isdisjoint(cells)])
        ]
        if not free:
            return []
        # Prefer a piece that has a choice of placements, then the fewest copies, then the fewest placements.
        copies, pin = min(free, key=lambda choice: (len(choice[1]) == 1, choice[0], len(choice[1])))
        part = Part([*part.pins, pin], part.repeats * copies, part.symmetries)
    return _divide(part, max((n for n, pin in enumerate(part.pins) if len(pin) > 1), default=-1), ways)


def _divide(part: Part, which: int, ways: int) -> list[Part]:
    """Share out the placements of one pin among at most `ways` parts."""
    others = list(part.pins)
    pin = others.pop(which)
    ways = min(ways, len(pin))
    shares = (pin[len(pin) * n // ways : len(pin) * (n + 1) // ways] for n in range(ways))
    return [part._replace(pins=[*others, share]) for share in shares]


def split_by_first_ship(rules: Rules, kind: Kind, packed: bytes, part: Part, ways: int) -> list[Part]:
    """Split `part` where a search would branch first, so that no two parts repeat the same work.

    That is on the piece that covers the tightest hit, which gives a part for each kind of piece. Once a piece
    is pinned to a hit, or if there are no hits, this divides a pin into at most `ways` parts.
    """
    posed = kind.compiled(rules).pose(packed, [])
    kinds, hits = posed.kinds(), set(posed.hits())
    cells = {index: set(covered) for _, placements in kinds for index, covered in placements}
    # For each pin, the cells that its piece covers wherever it lies.
    certain = [set.intersection(*(cells[index] for index, _ in pin)) for pin in part.pins]
    for n, pin in enumerate(part.pins):
        if len(pin) > 1 and certain[n] & hits:
            return _divide(part, n, ways)
    taken = set[int]().union(*certain)
    if hits <= taken:
        return split(rules, kind, packed, part, ways)
    free = {index for index, covered in cells.items() if covered.isdisjoint(taken)}
    options = Counter(cell for index in free for cell in cells[index])
    hit = min(sorted(hits - taken), key=options.__getitem__)
    return _split_on_hit(part, kinds, {index for index, covered in cells.items() if hit in covered}, free)


def _split_on_hit(
    part: Part, kinds: list[tuple[int, Placements]], covering: set[int], free: set[int]
) -> list[Part]:
    """Return a part for each piece that can cover a hit, given the placements that do.

    A piece that is not pinned yet can only use the placements in `free`.
    """
    parts = [
        part._replace(pins=[*part.pins[:n], narrowed, *part.pins[n + 1 :]])
        for n, pin in enumerate(part.pins)
        if (narrowed := [(index, weight) for index, weight in pin if index in covering])
    ]
    pinned = [pin[0][0] for pin in part.pins]
    for copies, placements in kinds:
        indices = {index for index, _ in placements}
        # Only one copy can cover the hit, so pinning it counts no solution twice.
        pin = [(index, 1) for index in sorted(indices & covering & free)]
        if pin and copies > sum(index in indices for index in pinned):
            parts.append(part._replace(pins=[*part.pins, pin]))
    return parts


def by_symmetry(rules: Rules, kind: Kind, packed: bytes) -> Part:
    """Return the whole puzzle as one part that uses the board's symmetry to need less searching.

    One piece is pinned to a single placement out of each set of symmetric ones. A symmetry can be used if it
    leaves the hits unchanged, maps the pieces onto one another, and maps the pinned piece onto itself. If
    symmetry would save nothing, return `Part()`.
    """
    posed = kind.compiled(rules).pose(packed, [])
    kinds = posed.kinds()
    tables = _isometries(
        {cell for _, found in kinds for _, cells in found for cell in cells}, posed.grid()[0]
    )
    hits = set(posed.hits())
    tables = [table for table in tables if {table[cell] for cell in hits} == hits]
    if not tables:
        return Part()

    def images(table: bytes | None) -> list[tuple[int, frozenset[frozenset[int]]]]:
        return [(n, frozenset(frozenset(cells.translate(table)) for _, cells in found)) for n, found in kinds]

    plain = images(None)
    valid = {table: moved for table in tables if Counter(moved := images(table)) == Counter(plain)}
    choices = [
        (copies, placements, [table for table, moved in valid.items() if moved[k] == plain[k]])
        for k, (copies, placements) in enumerate(kinds)
        if placements
    ]
    copies, placements, kept = min(choices, key=lambda c: (c[0] / (len(c[2]) + 1), len(c[1])))
    # Pinning multiplies the solutions by `copies`, and the symmetries divide them by `len(kept) + 1`.
    if copies > len(kept):
        return Part()
    return Part([_representatives(placements, kept)], copies, [list(table) for table in kept])


def _isometries(cells: set[int], stride: int) -> list[bytes]:
    """Return the different ways to turn or reflect the cells onto themselves, other than the identity.

    Each is a table from cell to cell, for `bytes.translate`.
    """
    points = [divmod(cell, stride) for cell in sorted(cells)]
    if not points:
        return []
    top, bottom = points[0][0], points[-1][0]
    left, right = min(c for _, c in points), max(c for _, c in points)
    tables = []
    for choice in range(8 if bottom - top == right - left else 4):
        table = bytearray(range(MAX_CELLS))
        for row, col in points:
            r = bottom - row if choice & 1 else row - top
            c = right - col if choice & 2 else col - left
            r, c = (c, r) if choice & 4 else (r, c)
            table[row * stride + col] = (top + r) * stride + left + c
        if {table[cell] for cell in cells} == cells:
            tables.append(bytes(table))
    # Cells in one line stay put when reflected in it, so a table can come twice, and so can the first one,
    # the identity. `_tally` would give such a mirror image too much weight.
    return list(dict.fromkeys(tables))[1:]


def _representatives(placements: Placements, tables: list[bytes]) -> list[tuple[int, int]]:
    """Return one placement of each set of symmetric ones, as (its index, the size of the set)."""
    seen: set[frozenset[int]] = set()
    chosen = []
    for index, cells in placements:
        if frozenset(cells) not in seen:
            orbit = {frozenset(cells.translate(table)) for table in [None, *tables]}
            seen |= orbit
            chosen.append((index, len(orbit)))
    return chosen


def merge_verdicts(rows: Iterable[Row], complete: bool) -> Row | None:
    """Merge the rows of a board's parts into the board's row, or return None if more parts are needed.

    `rows` are those of the first parts, in order, and `complete` says whether these are all the parts. An
    ambiguous `no` can be known before they are.
    """
    fleets: dict[frozenset[Cell], str] = {}
    work, decided, row = 0, True, None
    for row in rows:
        work += row.work
        decided &= row.outcome != Outcome.UNDECIDED
        size = len(row.proof) // max(row.found, 1)
        for fleet in (row.proof[n * size : (n + 1) * size] for n in range(row.found)):
            fleets.setdefault(frozenset(cells_from_text(fleet)), fleet)
        _, _, left = _play(list(fleets))
        if len(left) > 1:
            proof = "".join(fleets[pattern] for pattern in left)
            return row._replace(outcome=Outcome.AMBIGUOUS, found=len(left), work=work, proof=proof, plan="")
    if row is None or not complete:
        return None
    if not decided:
        return row._replace(outcome=Outcome.UNDECIDED, found=0, work=work, proof="", plan="")
    shots, ruled_out, left = _play(list(fleets))
    outcome = Outcome.WINNABLE if shots else Outcome.ONE_PATTERN if fleets else Outcome.IMPOSSIBLE
    proof = "".join(fleets[pattern] for pattern in ruled_out + left)
    return row._replace(outcome=outcome, found=len(fleets), work=work, proof=proof, plan=cells_to_text(shots))


def _play(left: list[frozenset[Cell]]) -> tuple[list[Cell], list[frozenset[Cell]], list[frozenset[Cell]]]:
    """Fire safe shots while there are any. Return the shots, the patterns ruled out, and those left.

    A shot is safe if its cell is water in exactly one of the remaining patterns.
    """
    shots, ruled_out = [], []
    while len(left) > 1:
        covering = Counter(cell for pattern in left for cell in pattern)
        shot = min((cell for cell, count in covering.items() if count == len(left) - 1), default=None)
        if shot is None:
            break
        shots.append(shot)
        ruled_out += [pattern for pattern in left if shot not in pattern]
        left = [pattern for pattern in left if shot in pattern]
    return shots, ruled_out, left
