"""Mutates Ships boards toward the most kernel work, from several kinds of start, and times the worst.

python -m benchmarks.worst_case --seconds 60 --save worst.in
"""

import random
import time
from collections.abc import Callable
from pathlib import Path

import click

import fleetline
from fleetline import Board
from fleetline.kernel import UNLIMITED
from fleetline.kinds import SHIPS, pack
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import DEFAULT_RULES, MAX_SIDE

Grid = list[list[str]]
Start = Callable[[random.Random], Grid]
SHIPS = SHIPS.compiled(DEFAULT_RULES)
TRIES = 100  # a climb begins at the worst of this many boards
PATIENCE = 3000  # mutations without a new record before a climb ends


def strewn(rng: random.Random, width: int, height: int, hits: int, water: int) -> Grid:
    marks = list(("x" * hits + "o" * water).ljust(width * height, ".")[: width * height])
    rng.shuffle(marks)
    return [marks[row * width : (row + 1) * width] for row in range(height)]


def scattered_hits(rng: random.Random) -> Grid:
    return strewn(rng, rng.randint(9, 16), rng.randint(9, 16), rng.randint(7, 16), rng.randint(0, 30))


def dense_hits(rng: random.Random) -> Grid:
    return strewn(rng, rng.randint(5, 9), rng.randint(6, 9), rng.randint(12, 26), rng.randint(0, 4))


def few_open_cells(rng: random.Random) -> Grid:
    width, height = rng.randint(6, 10), rng.randint(6, 10)
    return strewn(rng, width, height, rng.randint(0, 6), max(0, width * height - rng.randint(32, 56)))


def tight_packing(rng: random.Random) -> Grid:
    height = rng.randint(2, 6)
    width = min(MAX_SIDE, -(-rng.randint(28, 36) // height))
    return strewn(rng, width, height, 0, max(0, width * height - rng.randint(28, 32)))


def small_regions(rng: random.Random) -> Grid:
    """Rooms that have the area for the fleet, but waste some of it."""
    grid = [["o"] * MAX_SIDE for _ in range(MAX_SIDE)]
    hits = rng.choice([0, 0, 0.1, 0.3])
    corners = [(top, left) for top in (0, 4, 8, 12) for left in (0, 6, 12)]
    ships = rng.choice([6, 6, 7])
    for top, left in rng.sample(corners, ships):
        holds = min(ships, rng.randint(1, 3))
        ships -= holds
        room = [(top + r, c) for c in range(left, min(left + 5, MAX_SIDE)) for r in range(3)]
        for r, c in room[: 4 * holds + rng.randint(1, 3) if holds else 0]:
            grid[r][c] = "x" if rng.random() < hits else "."
    return grid


def maze(rng: random.Random) -> Grid:
    return strewn(rng, MAX_SIDE, MAX_SIDE, rng.randint(0, 8), rng.randint(120, 180))


def hits_beside_a_pond(rng: random.Random) -> Grid:
    """Ships with much freedom, and apart from them a corner that decides the matter."""
    pond = strewn(rng, MAX_SIDE, 4, rng.randint(0, 3), 36)
    sea = strewn(rng, MAX_SIDE, 11, rng.randint(3, 8), rng.randint(40, 110))
    return [*pond, ["o"] * MAX_SIDE, *sea]


STARTS: list[Start] = [
    scattered_hits,
    dense_hits,
    few_open_cells,
    tight_packing,
    small_regions,
    maze,
    hits_beside_a_pond,
]


def mutated(rng: random.Random, grid: Grid) -> Grid:
    grid = [row[:] for row in grid]
    height, width = len(grid), len(grid[0])
    dry = [(r, c) for r, row in enumerate(grid) for c, mark in enumerate(row) if mark != "o"] or [(0, 0)]

    def near(r: int, c: int, reach: int) -> tuple[int, int]:
        return (r + rng.randint(-reach, reach)) % height, (c + rng.randint(-reach, reach)) % width

    for _ in range(rng.choice([1, 1, 2, 3])):
        r, c = near(*rng.choice(dry), 1)
        if rng.random() < 0.5:
            grid[r][c] = rng.choice("xoo...")
        else:
            r2, c2 = near(r, c, rng.choice([1, 1, 2, MAX_SIDE]))
            grid[r][c], grid[r2][c2] = grid[r2][c2], grid[r][c]
    return grid


def to_board(grid: Grid) -> Board:
    return Board(map("".join, grid))


def solved(packed: bytes) -> Row:
    return Row(*SHIPS.solve_rows(packed, 0, b"\1", UNLIMITED, UNLIMITED)[0])


def climb(rng: random.Random, make: Start, deadline: float) -> tuple[int, Board]:
    """Follow mutations that lose little, so as to cross dips, and give the best board seen."""
    # Open water is ambiguous at a fair price, and would draw every climb away from the exhaustive searches.
    exhaustive = rng.random() < 0.8

    def score(grid: Grid) -> int:
        row = solved(pack(to_board(grid)))
        return row.work // 100 if exhaustive and row.outcome == Outcome.AMBIGUOUS else row.work

    grid = best = max((make(rng) for _ in range(TRIES)), key=score)
    record = present = score(grid)
    idle = 0
    while idle < PATIENCE and time.process_time() < deadline:
        work, idle = score(candidate := mutated(rng, grid)), idle + 1
        if work >= max(present * 0.98, record * 0.85):
            grid, present = candidate, work
        if work > record:
            best, record, idle = grid, work, 0
    return solved(pack(to_board(best))).work, to_board(best)


def milliseconds(board: Board) -> float:
    packed, times = pack(board), []
    for _ in range(3):
        start = time.process_time()
        solved(packed)
        times.append(time.process_time() - start)
    return 1000 * min(times)


@click.command(help=__doc__)
@click.option("--seconds", default=60.0, help="CPU time for the whole search.")
@click.option("--seed", default=1)
@click.option("--start", type=click.Path(exists=True), help="Climb from this file's boards instead.")
@click.option("--save", type=click.Path(path_type=Path), help="Write the worst board of each start here.")
def main(seconds: float, seed: int, start: str | None, save: Path | None) -> None:
    rng = random.Random(seed)
    starts = {make.__name__.replace("_", " "): make for make in STARTS}
    if start:
        starts = {
            f"board {n}": lambda _, rows=board.rows: [list(row) for row in rows]
            for n, board in enumerate(fleetline.read(start), 1)
        }
    worst = []
    for name, make in starts.items():
        deadline = time.process_time() + seconds / len(starts)
        found = [climb(rng, make, deadline)]
        while time.process_time() < deadline:
            found.append(climb(rng, make, deadline))
        work, board = max(found, key=lambda result: result[0])
        worst.append(board)
        reason = fleetline.solve(board).reason
        print(f"{name:20} {work:12,} units {milliseconds(board):8.2f} ms  {reason}", flush=True)
    if save:
        save.write_text(fleetline.format_input(worst))


if __name__ == "__main__":
    main()
