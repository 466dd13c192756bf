"""A right solution."""

import sys


def fill(grid, pieces):
    if not pieces:
        return grid if len(grid) == 16 else None
    for top in range(4):
        for left in range(4):
            cells = {(top + row, left + col): len(pieces) for row, col in pieces[-1]}
            fits = all(max(cell) < 4 and cell not in grid for cell in cells)
            if fits and (full := fill(grid | cells, pieces[:-1])):
                return full
    return None


words, answers = iter(sys.stdin.read().split()), []
while count := int(next(words)):
    pieces = []
    for _ in range(count):
        height, _width = int(next(words)), next(words)
        rows = [next(words) for _ in range(height)]
        pieces.append([(y, x) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "1"])
    if grid := fill({}, pieces):
        answers.append("\n".join("".join(str(grid[y, x]) for x in range(4)) for y in range(4)))
    else:
        answers.append("No solution possible")
print("\n\n".join(answers))
