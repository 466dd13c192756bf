"""Both puzzles by plain brute force, sharing no code with the kernel. A cell is (row, column)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations
from math import isqrt

from fleetline import Board, Jigsaw, Rules, ShipsResult
from fleetline.model.rules import PIECE_LABELS, Ship
from fleetline.model.shapes import Cell

Cells = frozenset[Cell]
Fleet = tuple[Cells, ...]


def cells_of(rows: Iterable[str], marks: str) -> Cells:
    return frozenset((r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark in marks)


def cornered(cells: Iterable[Cell]) -> Cells:
    listed = list(cells)
    top, left = min(r for r, _ in listed), min(c for _, c in listed)
    return frozenset((r - top, c - left) for r, c in listed)


@cache
def orientations(cells: Cells, turn: bool, flip: bool) -> frozenset[Cells]:
    found = {cornered(cells)}
    if flip:
        found.add(cornered((r, -c) for r, c in cells))
    for _ in range(3 if turn else 0):
        found |= {cornered((c, -r) for r, c in shape) for shape in found}
    return frozenset(found)


def ship_orientations(ship: Ship) -> frozenset[Cells]:
    return orientations(cells_of(ship.shape, "#"), ship.turn, ship.flip)


def placements(shapes: Iterable[Cells], room: Cells) -> list[Cells]:
    """For each shape, row by row."""
    moved = (
        frozenset((r - min(shape)[0] + row, c - min(shape)[1] + col) for r, c in shape)
        for shape in shapes
        for row, col in sorted(room)
    )
    return [cells for cells in moved if cells <= room]


@cache
def denied(ship: Cells, touch: str) -> Cells:
    """The cells that no other ship may use."""
    reach = {"any": 0, "corners": 1, "none": 2}[touch]
    steps = [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if abs(dr) + abs(dc) <= reach]
    return frozenset((r + dr, c + dc) for r, c in ship for dr, dc in steps)


def fleets(board: Board, rules: Rules) -> list[Fleet]:
    """Every fleet, ship by ship."""
    hits, room = cells_of(board.rows, "x"), cells_of(board.rows, "x.")

    def extend(fleet: Fleet, left: list[tuple[int, list[Cells]]]) -> Iterator[Fleet]:
        usable = (cells for _, options in left for cells in options)
        if hits.difference(*fleet, *usable):
            return
        if not left:
            yield fleet
            return
        (copies, options), *rest = sorted(left, key=lambda kind: len(kind[1]))
        for chosen in combinations(options, copies):
            if all(b.isdisjoint(denied(a, rules.touch)) for a, b in combinations(chosen, 2)):
                taken = frozenset().union(*(denied(cells, rules.touch) for cells in chosen))
                free = [(n, [cells for cells in others if taken.isdisjoint(cells)]) for n, others in rest]
                yield from extend(fleet + chosen, free)

    return list(
        extend((), [(ship.copies, placements(ship_orientations(ship), room)) for ship in rules.ships])
    )


def patterns(found: Iterable[Fleet]) -> frozenset[Cells]:
    return frozenset(frozenset().union(*fleet) for fleet in found)


def heat(board: Board, found: Iterable[Fleet]) -> list[list[int]]:
    covering = Counter(cell for fleet in found for ship in fleet for cell in ship)
    return [[covering[r, c] for c in range(board.width)] for r in range(board.height)]


@cache
def can_win(possible: frozenset[Cells], misses: int = 1) -> bool:
    """Minimax: is there a shot that wins whether the opponent answers hit or miss?"""
    if len(possible) <= 1:
        return bool(possible)
    if not misses:
        return False
    for shot in frozenset.union(*possible) - frozenset.intersection(*possible):
        if_hit = frozenset(pattern for pattern in possible if shot in pattern)
        if can_win(possible - if_hit, misses - 1) and can_win(if_hit, misses):
            return True
    return False


def check_proof(result: ShipsResult, rules: Rules) -> None:
    """Every fleet is legal, and the fleets and the plan bear out the verdict."""
    hits, room = cells_of(result.puzzle.rows, "x"), cells_of(result.puzzle.rows, "x.")
    ships = [ship for ship in rules.ships for _ in range(ship.copies)]
    for fleet in result.fleets:
        bodies = [frozenset(placement.cells) for placement in fleet.placements]
        for ship, body in zip(ships, bodies, strict=True):
            assert cornered(body) in ship_orientations(ship)
        assert all(b.isdisjoint(denied(a, rules.touch)) for a, b in combinations(bodies, 2))
        assert hits <= fleet.pattern <= room
    shown = [fleet.pattern for fleet in result.fleets]
    assert len(set(shown)) == len(shown)
    if result.verdict == "yes":
        assert len(result.plan) == len(shown) - 1
        assert (result.reason == "unique") == (len(shown) == 1)
        for n, shot in enumerate(result.plan):
            assert [pattern for pattern in shown[n:] if shot not in pattern] == [shown[n]]
    else:
        assert not can_win(frozenset(shown))
        assert (result.reason, bool(shown)) in {("ambiguous", True), ("impossible", False)}


def grids(jigsaw: Jigsaw, rules: Rules) -> list[tuple[str, ...]]:
    """Every solution, placing the pieces in input order and trying positions row by row."""
    pieces = [cells_of(piece, "1") for piece in jigsaw.pieces]
    area = sum(map(len, pieces))
    side = 4 if rules.board is None else isqrt(area)
    rows = rules.board or ("#" * side,) * side
    room = cells_of(rows, "#")
    options = [placements(orientations(piece, rules.turn, rules.flip), room) for piece in pieces]

    def extend(labels: dict[Cell, str], n: int) -> Iterator[tuple[str, ...]]:
        if n == len(pieces):
            yield tuple(
                "".join(labels.get((r, c), ".") for c in range(len(row))) for r, row in enumerate(rows)
            )
            return
        for cells in options[n]:
            if cells.isdisjoint(labels):
                yield from extend(labels | dict.fromkeys(cells, PIECE_LABELS[n]), n + 1)

    return list(extend({}, 0)) if area == len(room) else []
