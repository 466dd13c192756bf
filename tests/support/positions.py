"""Seeded puzzles and rules, small enough for the brute force."""

import random
from collections.abc import Callable
from typing import TypeVar

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from fleetline import Board, Jigsaw, Rules
from fleetline.model.rules import DEFAULT_RULES, TOUCHES, Ship
from tests.support import brute

Made = TypeVar("Made")
SHAPES = ["#", "##", "###", "#./##", "#.#", "#./.#", "##/##", ".##/##.", "#../###", ".#./###"]
ODD_SHAPES = [
    "#",
    "##/##",
    "###/###/###",
    "###.###",
    "#.#.#.#",
    "####/..../####",
    "....../######/......",
    "#../.#./..#",
    "##../..##",
    "###/#.#/###",
    "..#../..#../#####/..#../..#..",
    "####.#/.....#",
]


def examples(count: int) -> settings:
    return settings(
        max_examples=count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


def seeded(make: Callable[[random.Random], Made]) -> st.SearchStrategy[Made]:
    return st.integers(0, 2**32).map(lambda seed: make(random.Random(seed)))


def blank(width: int, height: int) -> Board:
    return Board(["." * width] * height)


def position(rng: random.Random, rules: Rules, width: int, height: int, hit: float, water: float) -> Board:
    """A random fleet, as far as it fits, with these shares of it and of the water uncovered."""
    room = brute.cells_of(blank(width, height).rows, ".")
    ships: set[tuple[int, int]] = set()
    for ship in rules.ships:
        options = brute.placements(sorted(brute.ship_orientations(ship), key=sorted), room)
        for _ in range(ship.copies):
            if options := [cells for cells in options if cells <= room]:
                ships |= (body := rng.choice(options))
                room -= brute.denied(body, rules.touch)

    def mark(cell: tuple[int, int]) -> str:
        if rng.random() < 0.005:
            return rng.choice("xo")
        shown, share = ("x", hit) if cell in ships else ("o", water)
        return shown if rng.random() < share else "."

    return Board("".join(mark((r, c)) for c in range(width)) for r in range(height))


def endgame(rng: random.Random) -> Board:
    size = rng.randint(6, 10), rng.randint(7, 10)
    return position(rng, DEFAULT_RULES, *size, rng.uniform(0.5, 1), rng.uniform(0.75, 0.95))


def midgame(rng: random.Random) -> Board:
    """Too many fleets for the brute force, but few enough to list."""
    return position(rng, DEFAULT_RULES, rng.randint(6, 9), 7, rng.uniform(0.2, 0.7), rng.uniform(0.5, 0.7))


def other_game(rng: random.Random) -> tuple[Board, Rules]:
    """A small fleet with copies, gaps and any rule of touching, on a board that is often symmetric."""
    ships = tuple(
        Ship(name, tuple(rng.choice(SHAPES).split("/")), copies, rng.random() < 0.7, rng.random() < 0.4)
        for name, copies in zip(
            "ABCD", rng.choice([[1], [3], [1, 1], [2, 1], [1, 1, 1], [2, 2]]), strict=False
        )
    )
    rules = Rules(ships, rng.choice(TOUCHES))
    width, height = rng.randint(2, 5), rng.randint(3, 4)
    board = position(rng, rules, width, height, rng.choice([0, 0.3, 0.8]), rng.choice([0, 0.2, 0.6]))
    if rng.random() < 0.3:
        board = Board(row[: (width + 1) // 2] + row[: width // 2][::-1] for row in board.rows)
    return board, rules


def odd_rows(rng: random.Random, marks: str, outside: str) -> list[str]:
    """A few cells of `marks` among `outside`: a line, a ring, a cross, islands or a small block."""
    drawing = rng.choice(["#" * rng.randint(1, 8), "#" * rng.randint(4, 8), *ODD_SHAPES]).split("/")
    rows = ["".join(rng.choice(marks) if cell == "#" else outside for cell in row) for row in drawing]
    for _ in range(rng.randint(1, 4)):
        if rng.random() < 0.4:
            rows = rows[: (len(rows) + 1) // 2] + rows[: len(rows) // 2][::-1]
        if rng.random() < 0.15:
            rows.append(outside * len(rows[0]))
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
    return rows


def odd_game(rng: random.Random) -> tuple[Board, Rules]:
    """Small ships, often equal ones, on a board that is one cell wide, in pieces, or all hits or water."""
    shapes = rng.choice([SHAPES[:1], SHAPES[:2], ["#", "##", "#.#", "#/#", "##.#"], SHAPES[:6]])
    ships = tuple(
        Ship(name, tuple(rng.choice(shapes).split("/")), copies, rng.random() < 0.7, rng.random() < 0.5)
        for name, copies in zip(
            "ABC", rng.choice([[1], [1], [2], [3], [1, 1], [2, 1], [1, 1, 1], [2, 2]]), strict=False
        )
    )
    marks = rng.choice([".", ".", ".", ".", ".....x", ".....o", "....xo", "x", "o"])
    return Board(odd_rows(rng, marks, "o")), Rules(ships, rng.choice(["any", *TOUCHES]))


def odd_jigsaw(rng: random.Random) -> tuple[Jigsaw, Rules]:
    board = tuple(odd_rows(rng, "#", "."))
    if "#" not in "".join(board):
        return odd_jigsaw(rng)
    rules = Rules(board=board, turn=rng.random() < 0.6, flip=rng.random() < 0.5)
    return cut_up(rng, board, rng.randint(1, 5)), rules


def cut_up(rng: random.Random, rows: tuple[str, ...], count: int) -> Jigsaw:
    """Pieces that fill the board, some disconnected or with empty borders. Now and then one is wrong."""
    cells = sorted(brute.cells_of(rows, "#"))
    centres = rng.sample(cells, min(count, len(cells)))
    owner = {
        (r, c): min(centres, key=lambda at: abs(at[0] - r) + abs(at[1] - c) + rng.random() * 1.3)
        for r, c in cells
    }
    pieces = []
    for centre in sorted(set(owner.values())):
        piece = [
            "".join("01"[owner.get((r, c)) == centre] for c in range(len(row))) for r, row in enumerate(rows)
        ]
        pieces.append(piece[::-1] if rng.random() < 0.1 else piece)
    rng.shuffle(pieces)
    return Jigsaw(pieces[1:] if len(pieces) > 1 and rng.random() < 0.05 else pieces)


def judge_jigsaw(rng: random.Random) -> Jigsaw:
    return cut_up(rng, ("####",) * 4, rng.randint(1, 5))


def other_jigsaw(rng: random.Random) -> tuple[Jigsaw, Rules]:
    rows = rng.choice(["###/###/###", "####/#..#/####", "######/######", ".##./####/.###", "#######"])
    board = tuple(rows.split("/"))
    rules = Rules(
        board=() if rows == "###/###/###" else board, turn=rng.random() < 0.6, flip=rng.random() < 0.5
    )
    return cut_up(rng, board, rng.randint(1, 5)), rules
