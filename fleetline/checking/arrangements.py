"""Checks that a grid is an arrangement of a jigsaw's pieces, and says why if it is not."""

from functools import lru_cache

from fleetline.model.row import Row
from fleetline.model.rules import PIECE_LABELS, Rules
from fleetline.model.shapes import Cell, Shape, cells_of, orientations, shape_of


@lru_cache(maxsize=1 << 14)
def _shapes(piece: str, turn: bool, flip: bool) -> list[Shape]:
    return orientations(cells_of(piece.split("/"), "1"), turn, flip)


def is_arrangement(grid: str, truth: Row, rules: Rules) -> bool:
    """Return whether `grid` solves the jigsaw in `truth`."""
    # Counting each piece's cells rejects most wrong grids before any shape is built.
    pieces = zip(PIECE_LABELS, truth.puzzle.split(), strict=False)
    return all(grid.count(label) == piece.count("1") for label, piece in pieces) and not arrangement_fault(
        grid, truth, rules
    )


def arrangement_fault(grid: str, truth: Row, rules: Rules) -> str:
    """Return why `grid` does not solve the jigsaw in `truth`, or "" if it does.

    `grid` has one upper-case character for each cell, holes included, and no line breaks.
    """
    pieces = dict(zip(PIECE_LABELS, truth.puzzle.split(), strict=False))
    placed: dict[str, list[Cell]] = {label: [] for label in pieces}
    for at, mark in enumerate(grid):
        row, col = cell = divmod(at, truth.width)
        hole = bool(rules.board and rules.board[row][col] != "#")
        if mark in placed and not hole:
            placed[mark].append(cell)
        elif not (hole and mark == "."):
            wanted = "a hole, written '.'" if hole else f"a piece from 1 to {PIECE_LABELS[len(pieces) - 1]}"
            return f"row {row + 1}, column {col + 1} holds {mark!r}; expected {wanted}"
    for label, cells in placed.items():
        if not cells:
            return f"piece {label} is not used"
    for label, cells in placed.items():
        if (shape := shape_of(cells)) not in _shapes(pieces[label], rules.turn, rules.flip):
            return f"piece {label} {_difference(shape, pieces[label], rules.flip)}"
    return ""


def _difference(shape: Shape, piece: str, flip: bool) -> str:
    """Describe how a shape in the grid differs from the piece that it should be."""
    if len(shape) != piece.count("1"):
        return f"covers {len(shape)} {'cell' if len(shape) == 1 else 'cells'}, but has {piece.count('1')}"
    if shape in _shapes(piece, True, flip):
        return "is rotated"
    return "is mirrored" if shape in _shapes(piece, True, True) else "has another shape"
