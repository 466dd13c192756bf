"""One puzzle as a Python value."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from fleetline.model.row import KindName
from fleetline.model.rules import MAX_PIECE_SIDE, MAX_SIDE, PIECE_LABELS


@dataclass(frozen=True, init=False)
class Board:
    """A Ships board: rows of `x` (a ship cell), `o` (water) and `.` (not uncovered)."""

    kind: ClassVar[KindName] = "ships"
    rows: tuple[str, ...]

    def __init__(self, rows: Iterable[str]) -> None:
        object.__setattr__(self, "rows", _rectangle(rows, "xo.", MAX_SIDE, "a board"))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)


@dataclass(frozen=True, init=False)
class Jigsaw:
    """A jigsaw's pieces, each as rows of `1` and `0`."""

    kind: ClassVar[KindName] = "jigsaw"
    pieces: tuple[tuple[str, ...], ...]

    def __init__(self, pieces: Iterable[Iterable[str]]) -> None:
        checked = tuple(_rectangle(piece, "01", MAX_PIECE_SIDE, "a piece") for piece in pieces)
        if not 1 <= len(checked) <= len(PIECE_LABELS):
            raise ValueError(f"a jigsaw has 1 to {len(PIECE_LABELS)} pieces, not {len(checked)}")
        if not all("1" in "".join(piece) for piece in checked):
            raise ValueError("a piece needs at least one 1")
        object.__setattr__(self, "pieces", checked)


Puzzle = Board | Jigsaw


def _rectangle(lines: Iterable[str], marks: str, max_side: int, what: str) -> tuple[str, ...]:
    """Return the rows as a tuple, or raise `ValueError` unless they form a rectangle of `marks`."""
    rows = tuple(lines.split() if isinstance(lines, str) else lines)
    if not all(isinstance(row, str) for row in rows):
        raise ValueError(f"each row of {what} is a string of {marks!r}")
    if not (1 <= len(rows) <= max_side and 1 <= len(rows[0]) <= max_side):
        raise ValueError(f"the sides of {what} are from 1 to {max_side}")
    for row in rows:
        if len(row) != len(rows[0]) or row.strip(marks):
            raise ValueError(f"each row of {what} needs {len(rows[0])} of {marks!r}, found {row!r}")
    return rows
