"""The formula, held against the brute force and the sweep."""

import csv
import random
from fractions import Fraction
from zlib import crc32

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import fleetline
from fleetline import Board, Rules, take_census
from fleetline.kernel import UNLIMITED
from fleetline.kinds import SHIPS, pack
from fleetline.model.rules import DEFAULT_RULES, MAX_SIDE, TOUCHES, Ship
from fleetline.search import count_methods
from fleetline.search.count_methods import MAX_STATES, METHODS, SweepStatus
from fleetline.search.splitting import by_symmetry, split, split_by_first_ship
from tests.support import brute
from tests.support.cli import shared_corpora
from tests.support.parts import parts_of, posed
from tests.support.positions import (
    SHAPES,
    blank,
    endgame,
    examples,
    midgame,
    odd_game,
    other_game,
    position,
    seeded,
)

FORMULA = [method for method in METHODS if method.name == "formula"]
# 13 by 12 with five hits, where the sweep needs minutes.
WIDE = Board(
    [
        ".............",
        "......o..oo..",
        "o........o...",
        ".o......oo.o.",
        "...o.....o...",
        "......ooo.xo.",
        ".o......oo...",
        "..........xx.",
        ".............",
        ".xx.....o...o",
        "...o.........",
        "...........o.",
    ]
)


def larger_game(rng: random.Random):
    """Four to six ships with copies, so that some are listed, on a board that the sweep counts quickly."""
    sizes = rng.choice([[4], [5], [1, 1, 1, 1], [3, 2], [2, 1, 2], [1, 4], [1, 1, 1, 1, 1], [2, 2, 2]])
    shapes = SHAPES if sum(sizes) < 6 else SHAPES[6:]
    ships = tuple(
        Ship(name, tuple(rng.choice(shapes).split("/")), copies, rng.random() < 0.7, rng.random() < 0.4)
        for name, copies in zip("ABCDE", sizes, strict=False)
    )
    rules = Rules(ships, rng.choice(["any", *TOUCHES]))
    width = rng.randint(4, 6)
    board = position(rng, rules, width, rng.randint(5, 7), rng.choice([0, 0.15, 0.5]), rng.choice([0, 0.15]))
    if rng.random() < 0.3:
        board = Board(row[: (width + 1) // 2] + row[: width // 2][::-1] for row in board.rows)
    return board, rules


def opening(rng: random.Random):
    share = rng.uniform(0.1, 0.35)
    return position(rng, DEFAULT_RULES, rng.randint(7, 12), 6, share, share), DEFAULT_RULES


def standard(make):
    return seeded(make).map(lambda board: (board, DEFAULT_RULES))


def has_unknown_cells(board):
    return "." in "".join(board.rows)


@examples(150)
@given(seeded(other_game) | seeded(odd_game) | standard(endgame))
def test_the_formula_agrees_with_the_brute_force(game):
    board, rules = game
    assume(has_unknown_cells(board))
    fleets = brute.fleets(board, rules)
    finished, total, heat, _ = posed(board, rules).formula(UNLIMITED, True)
    rows = [heat[row * MAX_SIDE :][: board.width] for row in range(board.height)]
    assert (finished, total, rows) == (True, len(fleets), brute.heat(board, fleets))
    assert posed(board, rules).formula(UNLIMITED, False)[:2] == (True, len(fleets))


@examples(40)
@given(seeded(larger_game) | seeded(opening) | standard(midgame) | seeded(odd_game), st.integers(0, 3))
def test_the_formula_agrees_with_the_sweep_whole_and_on_parts(game, depth):
    board, rules = game
    assume(has_unknown_cells(board))
    whole = by_symmetry(rules, SHIPS, pack(board))
    parts = parts_of(board, rules, whole, depth, [split_by_first_ship])
    for part in [parts[0], parts[len(parts) // 2], parts[-1]][: len(parts)]:
        puzzle = posed(board, rules, part.pins)
        status, total, heat, *_ = puzzle.sweep(UNLIMITED, UNLIMITED, MAX_STATES, True)
        assert (status, puzzle.formula(UNLIMITED, True)[:3]) == (SweepStatus.DONE, (True, total, heat))
        assert puzzle.formula(UNLIMITED, False)[1] == total
        assert puzzle.sweep(UNLIMITED, UNLIMITED, MAX_STATES, False)[1] == total


@examples(12)
@given(seeded(larger_game) | seeded(opening))
def test_a_census_split_by_the_formula_equals_that_of_the_sweep(game):
    board, rules = game
    assume(has_unknown_cells(board))
    _, total, heat, *_ = posed(board, rules).sweep(UNLIMITED, UNLIMITED, MAX_STATES, True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(count_methods, "METHODS", FORMULA)
        census = take_census(board, rules=rules, max_work=None, max_patterns=1, split_above=1)
    rows = [heat[row * MAX_SIDE :][: board.width] for row in range(board.height)]
    assert (census.count, census.heat) == (total, rows)


def add_up(board, rules, parts):
    """Return the number of fleets that these parts stand for."""
    return sum(Fraction(posed(board, rules, part.pins).count(UNLIMITED)[1], part.repeats) for part in parts)


@examples(150)
@given(
    seeded(larger_game) | seeded(other_game),
    st.lists(st.sampled_from([split, split_by_first_ship]), min_size=1, max_size=3),
)
def test_any_mix_of_splits_loses_no_fleet_and_repeats_none(game, ways):
    board, rules = game
    assume(has_unknown_cells(board))
    _, total, *_ = posed(board, rules).sweep(UNLIMITED, UNLIMITED, MAX_STATES, False)
    assume(total < 10**6)
    parts = parts_of(board, rules, by_symmetry(rules, SHIPS, pack(board)), len(ways), ways)
    assert add_up(board, rules, parts) == total


@pytest.mark.parametrize(
    ("rows", "fleets"),
    [("x..x/..../..../..../....", 100), ("....../....../x....x/......", 4374)],
)
def test_a_pinned_ship_whose_placements_share_a_cell_may_still_cover_a_hit(rows, fleets):
    rules = Rules((Ship("A", ("###",) * 3), Ship("B", ("##",), 2), Ship("C", ("###",), 2)))
    board = Board(rows.split("/"))
    parts = parts_of(board, rules, by_symmetry(rules, SHIPS, pack(board)), 2, [split_by_first_ship])
    assert add_up(board, rules, parts) == len(brute.fleets(board, rules)) == fleets


@pytest.mark.parametrize(
    ("touch", "fleets", "heat_crc"),
    [
        ("any", 1_131_699_144, 2659215439),
        ("corners", 856_552_678, 3384964790),
        ("none", 752_006_854, 1436334129),
    ],
)
def test_ships_with_many_placements_and_overlaps_are_counted_right(touch, fleets, heat_crc):
    """Their numbers need the long form, and their chains are found a few megabytes at a time.

    The expected figures are those of `puzzle.count`, which takes seconds to list these fleets.
    """
    shapes = [(".##", "##.", ".#."), ("####", "#..."), ("###", "##.")]
    rules = Rules(
        tuple(Ship(name, shape, flip=True) for name, shape in zip("FLP", shapes, strict=True)), touch
    )
    puzzle = posed(Board(["o" + "." * 15, *["." * 16] * 11]), rules)
    assert max(len(placements) for _, placements in puzzle.kinds()) > 1024
    finished, total, heat, _ = puzzle.formula(UNLIMITED, True)
    assert (finished, total, crc32(str(heat).encode())) == (True, fleets, heat_crc)


def test_a_count_by_formula_past_64_bits_before_copies_are_merged_is_exact():
    """Telling 16 copies apart multiplies the count by 16!."""
    rules = Rules((Ship("A", ("#",), 16),))
    finished, total, heat, _ = posed(blank(13, 2), rules).formula(UNLIMITED, True)
    assert (finished, total, heat[0]) == (True, 5_311_735, 3_268_760)  # 26 choose 16, and 25 choose 15


def test_the_formula_stops_at_its_limit():
    finished, *_, work = posed(blank(16, 16)).formula(20_000_000, True)
    assert not finished and 20_000_000 < work < 40_000_000


@pytest.mark.parametrize(
    "board",
    [Board(["x.o.....", *["........"] * 4, "....x...", ".x......"]), blank(7, 7)],
    ids=["with hits", "blank"],
)
def test_the_parts_of_the_formula_add_up_to_the_work_of_the_whole(board, monkeypatch):
    monkeypatch.setattr(count_methods, "METHODS", FORMULA)
    whole, parts = (take_census(board, max_patterns=1, split_above=above) for above in (UNLIMITED, 1))
    assert (parts.count, parts.heat) == (whole.count, whole.heat)
    assert whole.work != parts.work < 1.1 * whole.work


def test_a_wide_board_is_counted_exactly_for_a_small_share_of_the_default_limit():
    census = take_census(WIDE, max_patterns=1)
    assert (census.count, sum(map(sum, census.heat))) == (699_311_985_587, 28 * 699_311_985_587)
    assert census.work < 50_000_000


def test_the_wide_corpus_gets_its_counts():
    """Those above 10**13 take longer, and are left to `benchmarks.large_grids`."""
    with (shared_corpora() / "census/wide.csv").open() as table:
        known = [int(row["fleets"]) for row in csv.DictReader(table)]
    for board, fleets in zip(fleetline.read(shared_corpora() / "census/wide.in"), known, strict=True):
        if fleets < 10**13:
            assert take_census(board, max_patterns=1, heat=False).count == fleets
