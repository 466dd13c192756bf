"""The kernel's batch entry points, its builds, and its guards against malformed calls."""

import os
import random
import subprocess
import sys
from importlib.util import find_spec

import pytest

import fleetline
from fleetline import interrupts
from fleetline.kernel import UNLIMITED, native
from fleetline.kinds import JIGSAW, SHIPS, kind_of, pack
from fleetline.model.row import Row
from fleetline.model.rules import DEFAULT_RULES
from tests.support.cli import ROOT
from tests.support.positions import blank, endgame, judge_jigsaw, midgame

REPORT = """
import sys, fleetline
from fleetline.kernel import native
from fleetline.kinds import SHIPS, pack
print(native.__name__)
for board in fleetline.read(sys.stdin.buffer):
    print(fleetline.solve(board), fleetline.take_census(board, max_work=1_000_000, max_patterns=100))
    for fleet in ("tetrominoes", "classic"):
        rules = fleetline.load_rules(fleet)._replace(touch="any" if fleet == "tetrominoes" else "none")
        posed = SHIPS.compiled(rules).pose(pack(board), [])
        print([(posed.formula(3_000_000, heat), posed.formula_work(50, 1, heat)) for heat in (True, False)])
"""


def made(make, count):
    return [make(random.Random(seed)) for seed in range(count)]


@pytest.mark.parametrize(
    ("make", "rules", "cap"),
    [
        (endgame, DEFAULT_RULES, UNLIMITED),
        (judge_jigsaw, DEFAULT_RULES, UNLIMITED),
        (endgame, fleetline.load_rules("classic"), 60),
        (judge_jigsaw, fleetline.load_rules(turn=True), 60),
    ],
)
def test_a_batch_gives_what_its_puzzles_give_one_by_one(make, rules, cap):
    puzzles = made(make, 60)
    kind, packed = kind_of(puzzles[0]), b"".join(map(pack, puzzles))
    results = [fleetline.solve(puzzle, rules=rules, max_work=cap) for puzzle in puzzles]
    text, undecided = kind.compiled(rules).solve_text(packed, 1, cap)
    assert text.decode() == fleetline.format_output(results)
    assert undecided == sum(result.verdict == "undecided" for result in results)
    rows = kind.compiled(rules).solve_rows(packed, 100, b"\0\1" * 30, cap, UNLIMITED)
    assert [row[0] for row in rows] == list(range(101, 160, 2))
    assert [kind.result(Row(*row), rules) for row in rows] == results[1::2]


def test_a_batch_stops_once_its_budget_is_spent():
    rows = SHIPS.compiled(DEFAULT_RULES).solve_rows(pack(blank(9, 9)) * 3, 0, b"\1" * 3, UNLIMITED, 1)
    assert len(rows) == 1


@pytest.mark.parametrize("build", ["avx2", "avx512"])
def test_every_build_gives_the_same_results_and_work_to_the_last_digit(build):
    if build not in native.wider_builds() or not find_spec(f"fleetline._native_{build}"):
        pytest.skip("this machine does not run that build")
    text = fleetline.format_input([*made(endgame, 30), *made(midgame, 10), blank(6, 6), blank(9, 9)])
    wide, portable = (
        subprocess.check_output(
            [sys.executable, "-c", REPORT],
            input=text,
            text=True,
            cwd=ROOT,
            env=os.environ | {"FLEETLINE_KERNEL": name},
        ).splitlines()
        for name in (build, "portable")
    )
    assert (wide[0], portable[0]) == (f"fleetline._native_{build}", "fleetline._native")
    assert wide[1:] == portable[1:] and len(wide) == 1 + 3 * 42


@pytest.mark.parametrize(
    ("method", "limits"),
    [
        ("count", [UNLIMITED]),
        ("sweep", [UNLIMITED] * 2 + [10**6, True]),
        ("formula", [UNLIMITED, True]),
        ("sample", [10**9, 0]),
    ],
)
def test_a_watcher_can_abandon_a_long_computation(method, limits):
    def give_up():
        raise TimeoutError

    puzzle = SHIPS.compiled(DEFAULT_RULES).pose(pack(blank(8, 8)), [])
    with interrupts.watched_by(give_up), pytest.raises(TimeoutError):
        getattr(puzzle, method)(*limits)
    assert (
        puzzle.solve(UNLIMITED)[1:]
        == SHIPS.compiled(DEFAULT_RULES).pose(pack(blank(8, 8)), []).solve(UNLIMITED)[1:]
    )


@pytest.mark.parametrize(
    ("kind", "packed", "pins"),
    [
        (SHIPS, b"", []),
        (SHIPS, b"\x11\x01\0\0\0\0", []),
        (SHIPS, b"\x02\x02\0\0\0\0", []),
        (SHIPS, pack(blank(8, 8)), [[]]),
        (SHIPS, pack(blank(8, 8)), [[(10**6, 1)]]),
        (SHIPS, pack(blank(8, 8)), [[(0, 0)]]),
        (SHIPS, pack(blank(8, 8)), [[(0, 1)], [(1, 1)]]),
        (JIGSAW, b"\0", []),
        (JIGSAW, b"\x01\x01\x01\x00", []),
        (JIGSAW, b"\x01\x40\x40\xff", []),
    ],
)
def test_malformed_puzzles_and_pins_are_refused(kind, packed, pins):
    with pytest.raises((ValueError, IndexError)):
        kind.compiled(DEFAULT_RULES).pose(packed, pins)
