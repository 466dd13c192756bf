"""Every entry point of the kernel, on any rules, puzzle, pins and cursor. The counting methods must agree."""

import sys
from contextlib import suppress
from math import inf

import atheris

from fleetline.kernel import native
from fleetline.kinds import pack
from fleetline.model.puzzles import Board, Jigsaw
from fleetline.model.row import Outcome, Row
from fleetline.search.count_methods import SweepStatus

LIMIT = 20_000


def any_game(data):
    number, flag = data.ConsumeIntInRange, data.ConsumeBool
    side = 16 if number(0, 15) == 15 else 2
    shapes = [{(number(0, side), number(0, side)) for _ in range(number(1, 4))} for _ in range(number(1, 7))]
    rules = native.ShipsRules(
        [(sorted(cells), number(1, 3), flag(), flag()) for cells in shapes], number(0, 2)
    )
    width, height, marks = number(1, 16), number(1, 16), "xo" + "." * number(0, 20) + "o" * number(0, 9)
    rows = ("".join(marks[number(0, len(marks) - 1)] for _ in range(width)) for _ in range(height))
    return rules, pack(Board(rows))


def any_jigsaw(data):
    """A board cut at random into pieces and holes, so that the areas agree."""
    number, flag = data.ConsumeIntInRange, data.ConsumeBool
    width, height, count = number(1, 32), number(1, 9), number(1, 35)
    owners = [[(number(0, count) + 1) % (count + 1) for _ in range(width)] for _ in range(height)]
    cells = "".join(".#"[owner > 0] for row in owners for owner in row)
    size = (0, 0, "") if number(0, 7) == 7 else (width, height, cells)
    pieces = (["".join("01"[owner == n] for owner in row) for row in owners] for n in range(1, count + 1))
    return native.JigsawRules(*size, flag(), flag(), flag()), pack(
        Jigsaw(p for p in pieces if "1" in "".join(p))
    )


def cross_check(posed, cursor):
    listed, total, heat, _ = posed.count(LIMIT)
    status, *swept = posed.sweep(LIMIT, LIMIT, 1000, True)[:3]
    if listed and status == SweepStatus.DONE:
        assert swept == [total, heat]
    if posed.tiling_work(2, 0) < inf:
        tiled = posed.tile(LIMIT)
        assert not (listed and tiled[0]) or tiled[1:3] == (total, heat)
    if posed.formula_work(2, 0, True)[0] < inf:
        counted = posed.formula(50 * LIMIT, True)
        assert not (listed and counted[0]) or counted[1:3] == (total, heat)
    posed.sweep_work(True)
    row = Row(*posed.solve(LIMIT))
    exact, patterns, _ = posed.patterns(40, LIMIT)
    if listed and row.outcome != Outcome.UNDECIDED:
        assert bool(row.found) == bool(total)
    if exact and row.outcome in (Outcome.ONE_PATTERN, Outcome.WINNABLE):
        assert row.found == patterns
    estimate = posed.sample(2, 0)[0]
    assert not (listed and estimate and not total)
    posed.solutions(3, cursor or posed.solutions(3, [], LIMIT)[2], LIMIT)


def check(raw: bytes) -> None:
    native.scan_ships(raw)
    native.scan_jigsaw(raw, 35, 32, 256)
    data = atheris.FuzzedDataProvider(raw)
    number = data.ConsumeIntInRange
    with suppress(ValueError, IndexError):
        raw_puzzle, pinned = number(0, 7) == 7, max(0, number(0, 5) - 3)
        pins = [[(number(0, 255), number(1, 8)) for _ in range(number(1, 3))] for _ in range(pinned)]
        cursor = [number(0, 255) for _ in range(number(0, 3))]
        rules, packed = any_game(data) if data.ConsumeBool() else any_jigsaw(data)
        packed = raw if raw_puzzle else packed * 3
        posed = rules.pose(packed, pins)
        posed.grid(), posed.kinds(), posed.hits()
        cross_check(posed, cursor)
        rows = rules.solve_rows(packed, 0, b"\1\0\1", LIMIT, LIMIT)
        rules.judge_text(rows.briefs().split(","), 1), rows.for_postgres(), rows.for_sqlite(), list(rows)
        rules.solve_text(b"".join(rules.cut(packed)[:2]), 1, LIMIT)


if __name__ == "__main__":
    atheris.Setup(sys.argv, atheris.instrument_func(check))
    atheris.Fuzz()
