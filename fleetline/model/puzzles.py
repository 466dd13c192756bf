"""One puzzle as a Python value."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

from fleetline.model.row import Kind
from fleetline.model.rules import MAX_PIECE_SIDE, MAX_SIDE, PIECE_LABELS


@dataclass(frozen=True, init=False)
class Board:
    """A Ships board: rows of `x` (a ship cell), `o` (water) and `.` (not uncovered)."""

    kind: ClassVar[Kind] = "ships"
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

    kind: ClassVar[Kind] = "jigsaw"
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
    rows = tuple(lines.split() if isinstance(lines, str) else lines)
    if not all(isinstance(row, str) for row in rows):
        raise ValueError(f"each row of {what} is a string of {marks!r}")
    if not (1 <= len(rows) <= max_side and 1 <= len(rows[0]) <= max_side):
        raise ValueError(f"the sides of {what} are from 1 to {max_side}")
    for row in rows:
        if len(row) != len(rows[0]) or row.strip(marks):
            raise ValueError(f"each row of {what} needs {len(rows[0])} of {marks!r}, found {row!r}")
    return rows


_HITS, _WATER = str.maketrans("xo.", "100"), str.maketrans("xo.", "010")


def _bits(digits: str, size: int) -> bytes:
    return int(digits[::-1], 2).to_bytes(size, "little")


def pack(puzzle: Puzzle) -> bytes:
    if isinstance(puzzle, Board):
        rows = (_bits(row.translate(marks), 2) for row in puzzle.rows for marks in (_HITS, _WATER))
        return bytes([puzzle.width, puzzle.height]) + b"".join(rows)
    if not isinstance(puzzle, Jigsaw):
        raise TypeError(f"expected one Board or Jigsaw, found a {type(puzzle).__name__}")
    packed = bytes([len(puzzle.pieces)])
    for piece in puzzle.pieces:
        cells = "".join(piece)
        packed += bytes([len(piece), len(piece[0])]) + _bits(cells, (len(cells) + 7) // 8)
    return packed


def unpack(kind: Kind, packed: bytes) -> Puzzle:
    """The puzzle in `packed`, which holds exactly one."""
    if kind == "ships":
        rows = (int.from_bytes(packed[at : at + 4], "little") for at in range(2, len(packed), 4))
        return Board(
            "".join(".xo"[(row >> c & 1) + (row >> c + 15 & 2)] for c in range(packed[0])) for row in rows
        )
    pieces, at = [], 1
    while at < len(packed):
        height, width = packed[at : at + 2]
        end = at + 2 + (height * width + 7) // 8
        cells = f"{int.from_bytes(packed[at + 2 : end], 'little'):0{height * width}b}"[::-1]
        pieces.append([cells[r * width : (r + 1) * width] for r in range(height)])
        at = end
    return Jigsaw(pieces)


def to_text(puzzle: Puzzle) -> str:
    """The form of `Row.puzzle`."""
    return " ".join(
        "/".join(rows) for rows in ([puzzle.rows] if isinstance(puzzle, Board) else puzzle.pieces)
    )


def from_text(kind: Kind, text: str) -> Puzzle:
    return Board(text.split("/")) if kind == "ships" else Jigsaw(piece.split("/") for piece in text.split())
