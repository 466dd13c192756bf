#!/usr/bin/env python3
"""Wrong. It lets a piece be turned half way round, which the rules forbid."""

import sys


def placements(cells):
    top, left = min(r for r, _ in cells), min(c for _, c in cells)
    moved = (
        {(r - top + down, c - left + right) for r, c in cells} for down in range(4) for right in range(4)
    )
    return [place for place in moved if all(r < 4 and c < 4 for r, c in place)]


def fill(pieces, grid):
    if not pieces:
        return grid if len(grid) == 16 else None
    for place in pieces[-1]:
        if place.isdisjoint(grid) and (full := fill(pieces[:-1], grid | dict.fromkeys(place, len(pieces)))):
            return full
    return None


words, answers = iter(sys.stdin.read().split()), []
while count := int(next(words, 0)):
    pieces = []
    for _ in range(count):
        height, _width = int(next(words)), next(words)
        cells = [(r, c) for r in range(height) for c, x in enumerate(next(words)) if x == "1"]
        pieces.append(placements(cells) + placements([(-r, -c) for r, c in cells]))
    grid = fill(pieces, {})
    rows = (
        ["".join(str(grid[r, c]) for c in range(4)) for r in range(4)] if grid else ["No solution possible"]
    )
    answers.append("\n".join(rows))
print("\n\n".join(answers))
