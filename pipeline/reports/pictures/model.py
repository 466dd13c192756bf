"""A drawing, before it is put on a terminal or into SVG."""

from typing import Literal, NamedTuple

from fleetline.model.shapes import Cell

HEAT_LEVELS = 8

# "gap" is no cell at all: a hole in a jigsaw's board, or the air around a piece.
Ground = Literal["gap", "unknown", "water", "hit", "piece", "shot", "heat"]


class Tile(NamedTuple):
    ground: Ground
    text: str = ""
    shade: int = 0  # which piece, or which level of heat
    marked: bool = False


class Grid(NamedTuple):
    caption: str
    rows: list[list[Tile]]
    axes: bool = False


class Section(NamedTuple):
    heading: str
    lines: list[str]
    grids: list[Grid]


class Picture(NamedTuple):
    """Its texts may hold users' text, which each renderer makes harmless in its own way."""

    title: str
    verdict: str
    reason: str
    facts: list[str]
    warnings: list[str]
    sections: list[Section]


def cell_name(cell: Cell) -> str:
    """Row and column from 1, as in grading's messages."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"
