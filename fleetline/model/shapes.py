"""A ship's or a piece's shape, turned and mirrored."""

from collections.abc import Iterable

from fleetline.model.rules import Cell

Shape = tuple[Cell, ...]  # sorted, and touching row 0 and column 0


def shape_of(cells: Iterable[Cell]) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0][0], min(col for _, col in ordered)
    return tuple([(row - top, col - left) for row, col in ordered])


def orientations(cells: Iterable[Cell], turn: bool, flip: bool) -> list[Shape]:
    """The distinct shapes that the rules allow, the one given first. A flip swaps left and right."""
    shapes = [shape_of(cells)]
    for _ in range(3 if turn else 0):
        shapes.append(shape_of((col, -row) for row, col in shapes[-1]))
    if flip:
        shapes += [shape_of((row, -col) for row, col in shape) for shape in shapes]
    return list(dict.fromkeys(shapes))
