"""The data of a picture, which can be rendered on a terminal or as SVG."""

from typing import Literal, NamedTuple

from fleetline.model.shapes import Cell

HEAT_LEVELS = 8

# A tile's background. "gap" is no cell at all, such as a hole in a jigsaw's board.
Ground = Literal["gap", "unknown", "water", "hit", "piece", "shot", "heat"]


class Tile(NamedTuple):
    """One cell of a grid."""

    ground: Ground
    text: str = ""
    shade: int = 0  # which piece, or which level of heat
    marked: bool = False  # highlighted, with a * on a terminal and a ring in SVG


class Grid(NamedTuple):
    caption: str
    rows: list[list[Tile]]
    axes: bool = False  # whether the rows and columns are numbered


class Section(NamedTuple):
    heading: str
    lines: list[str]
    grids: list[Grid]


class Picture(NamedTuple):
    """Everything that is shown for one case.

    Its strings may hold users' text, so each renderer must escape them.
    """

    title: str
    verdict: str
    reason: str
    facts: list[str]
    warnings: list[str]
    sections: list[Section]


def cell_name(cell: Cell) -> str:
    """Return a name such as r2c5. Rows and columns count from 1, as in grading's messages."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"
