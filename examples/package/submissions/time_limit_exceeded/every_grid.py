#!/usr/bin/env python3
"""Slow. It tries every way to write a piece's number in each of the 16 cells."""

import sys
from itertools import product


def shape(cells):
    return [(r - cells[0][0], c - cells[0][1]) for r, c in cells]


def fits(grid, pieces):
    return all(
        shape([divmod(at, 4) for at in range(16) if grid[at] == label]) == piece
        for label, piece in pieces.items()
    )


words, answers = iter(sys.stdin.read().split()), []
while count := int(next(words, 0)):
    pieces = {}
    for label in "12345"[:count]:
        height, _width = int(next(words)), next(words)
        pieces[label] = shape([(r, c) for r in range(height) for c, x in enumerate(next(words)) if x == "1"])
    grid = next(("".join(grid) for grid in product(pieces, repeat=16) if fits(grid, pieces)), None)
    answers.append("\n".join(grid[at : at + 4] for at in range(0, 16, 4)) if grid else "No solution possible")
print("\n\n".join(answers))
