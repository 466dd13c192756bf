"""A solved puzzle as a Python value, with its proof."""

from dataclasses import dataclass

from fleetline.model.puzzles import Board, Jigsaw
from fleetline.model.rules import Rules, ship_labels
from fleetline.model.shapes import Cell


@dataclass(frozen=True)
class Placement:
    """One ship on the board. `label` is its character in pictures; cells are (row, column) from 0."""

    ship: str
    label: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Fleet:
    """A placement for every ship."""

    placements: tuple[Placement, ...]

    @property
    def pattern(self) -> frozenset[Cell]:
        """The cells that the fleet covers."""
        return frozenset(cell for placement in self.placements for cell in placement.cells)


@dataclass(frozen=True)
class ShipsResult:
    """A board's verdict, with its proof.

    For `yes`, `fleets` has one fleet for every pattern and `plan` has the shots in order. Once the earlier
    shots have hit, `plan[n]` misses only if the hidden pattern is that of `fleets[n]`. For an ambiguous `no`,
    `fleets` holds fleets that one miss cannot tell apart.
    """

    puzzle: Board
    verdict: str  # yes, no or undecided
    reason: str  # unique, winnable; ambiguous, impossible; capped
    fleets: tuple[Fleet, ...]
    plan: tuple[Cell, ...]
    work: int


@dataclass(frozen=True)
class JigsawResult:
    """A jigsaw's verdict, with a solution in `grid` if one was found.

    `solutions` counts the solutions. It is a lower bound unless `exact` is true, which it always is under the
    judges' rules.
    """

    puzzle: Jigsaw
    verdict: str  # solved, unsolvable or undecided
    reason: str  # unique, several, uncounted; area, misfit; capped
    grid: tuple[str, ...] | None
    solutions: int
    exact: bool
    work: int


Result = ShipsResult | JigsawResult


def cells_from_text(text: str) -> tuple[Cell, ...]:
    """Decode cells that are written as two letters each: the row from `A`, then the column from `a`."""
    return tuple(
        (ord(row) - ord("A"), ord(col) - ord("a")) for row, col in zip(text[::2], text[1::2], strict=True)
    )


def cells_to_text(cells: list[Cell]) -> str:
    """Encode cells in the form that `cells_from_text` reads."""
    return "".join(chr(ord("A") + row) + chr(ord("a") + col) for row, col in cells)


def fleets_from_text(text: str, rules: Rules) -> tuple[Fleet, ...]:
    """Decode concatenated fleets, each written as its ships' cells in the order of the rules."""
    cells, at, fleets = cells_from_text(text), 0, []
    ships = [(ship.name, label, len(ship.cells)) for ship, label in ship_labels(rules)]
    while at < len(cells):
        placements = []
        for name, label, size in ships:
            placements.append(Placement(name, label, cells[at : at + size]))
            at += size
        fleets.append(Fleet(tuple(placements)))
    return tuple(fleets)
