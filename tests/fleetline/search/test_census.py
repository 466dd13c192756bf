import csv
import json
from collections import Counter
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fleetline
from fleetline import Board, Rules, take_census
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import SHIPS, pack
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import DEFAULT_RULES, Ship
from fleetline.search.census import list_fleets, merge_tallies
from fleetline.search.count_methods import MAX_STATES, SweepStatus
from fleetline.search.counting import Settings, Share, Tally, count_part
from fleetline.search.splitting import Part, by_symmetry, merge_verdicts, split, split_by_first_ship
from tests.support import brute
from tests.support.cli import shared_corpora
from tests.support.parts import parts_of, posed
from tests.support.positions import blank, endgame, examples, midgame, odd_game, other_game, seeded

small_games = seeded(other_game) | seeded(endgame).map(lambda board: (board, DEFAULT_RULES))


def assert_census_is_right(board: Board, rules: Rules) -> None:
    fleets = brute.fleets(board, rules)
    expected = len(fleets), brute.heat(board, fleets), len(brute.patterns(fleets)), True
    for split_above in (1, MAX_WORK):
        census = take_census(board, rules=rules, split_above=split_above)
        assert (census.count, census.heat, census.patterns, census.patterns_exact) == expected


def assert_parts_add_up(board: Board, rules: Rules, depth: int) -> None:
    packed, whole = pack(board), take_census(board, rules=rules)
    for ways in ([split], [split_by_first_ship], [split_by_first_ship, split]):
        parts = parts_of(board, rules, by_symmetry(rules, SHIPS, packed), depth, ways)
        tallies = [
            count_part(rules, SHIPS, packed, Share(part, UNLIMITED), Settings(UNLIMITED)) for part in parts
        ]
        stored = [Tally(*json.loads(json.dumps(tally))) for tally in tallies]
        merged = merge_tallies(rules, SHIPS, packed, stored, (None, False, 0))
        assert (merged.count, merged.heat) == (whole.count, whole.heat)


def assert_verdicts_merge(board: Board, rules: Rules, depth: int) -> None:
    rows = [
        Row(*posed(board, rules, part.pins).solve(UNLIMITED))
        for part in parts_of(board, rules, Part(), depth)
    ]
    merged, whole = SHIPS.result(merge_verdicts(rows, True), rules), fleetline.solve(board, rules=rules)
    assert merged.reason == whole.reason
    brute.check_proof(merged, rules)
    early = merge_verdicts(rows[:1], False)
    assert early is None or (early.outcome, whole.reason) == (Outcome.AMBIGUOUS, "ambiguous")


@examples(80)
@given(small_games)
def test_a_census_agrees_with_the_brute_force_split_or_not(game):
    assert_census_is_right(*game)


@examples(250)
@given(seeded(odd_game), st.integers(0, 4))
def test_a_split_result_equals_the_whole_one_on_every_shape_of_board_and_fleet(game, depth):
    board, rules = game
    assert_census_is_right(board, rules)
    assert_parts_add_up(board, rules, depth)
    assert_verdicts_merge(board, rules, depth)
    listed = ([ship.cells for ship in fleet.placements] for fleet in list_fleets(board, rules=rules))
    assert unnamed(listed) == unnamed(brute.fleets(board, rules))


def unnamed(fleets) -> Counter:
    return Counter(frozenset(map(frozenset, fleet)) for fleet in fleets)


def test_a_line_has_only_one_mirror_image():
    rules, heat = Rules((Ship("A", ("##",)), Ship("B", ("##",)))), [6, 10, 8, 8, 10, 6]
    assert take_census(blank(6, 1), rules=rules, split_above=1).heat == [heat]
    assert take_census(blank(1, 6), rules=rules, split_above=1).heat == [[count] for count in heat]
    assert take_census(blank(6, 1), rules=rules, max_work=1).estimate_heat == [pytest.approx(heat, rel=0.03)]


@examples(100)
@given(
    seeded(other_game) | seeded(odd_game) | seeded(midgame).map(lambda board: (board, DEFAULT_RULES)),
    st.integers(0, 1),
)
def test_listing_and_sweeping_agree_on_every_part(game, depth):
    board, rules = game
    for part in parts_of(board, rules, by_symmetry(rules, SHIPS, pack(board)), depth):
        puzzle = posed(board, rules, part.pins)
        status, *swept = puzzle.sweep(UNLIMITED, UNLIMITED, MAX_STATES, True)[:3]
        assert (status, swept) == (SweepStatus.DONE, list(puzzle.count(UNLIMITED)[1:3]))


@examples(80)
@given(small_games, st.integers(1, 4))
def test_parts_that_split_again_add_up_to_the_whole(game, depth):
    assert_parts_add_up(*game, depth)


@examples(120)
@given(small_games, st.integers(1, 3))
def test_the_verdicts_of_parts_merge_into_the_verdict_of_the_whole(game, depth):
    assert_verdicts_merge(*game, depth)


@examples(25)
@given(seeded(midgame), st.randoms())
def test_a_cells_heat_is_the_fleets_lost_by_marking_it_water(board, rng):
    census = take_census(board, max_patterns=1)
    assert sum(map(sum, census.heat)) == 28 * census.count
    row, col = rng.choice(sorted(brute.cells_of(board.rows, ".")))
    marked = Board(
        f"{line[:col]}o{line[col + 1 :]}" if r == row else line for r, line in enumerate(board.rows)
    )
    assert census.heat[row][col] == census.count - take_census(marked, max_patterns=1).count


def test_a_sweep_that_cannot_keep_its_layers_works_them_out_again():
    puzzle = posed(blank(4, 12), fleetline.load_rules("classic"))
    sweeps = {
        states: puzzle.sweep(UNLIMITED, UNLIMITED, states, True) for states in (2**n for n in range(4, 20))
    }
    assert sweeps[16][0] == SweepStatus.TOO_LARGE
    listed = list(puzzle.count(UNLIMITED)[1:3])
    finished = [list(sweep[1:3]) for sweep in sweeps.values() if sweep[0] == SweepStatus.DONE]
    assert finished and all(swept == listed for swept in finished)


def test_a_count_past_64_bits_is_exact():
    rules = Rules(tuple(Ship(name, ("#",)) for name in "ABCDEFGHI"))
    census = take_census(blank(16, 16), rules=rules, max_patterns=1)
    assert census.count == 256 * 255 * 254 * 253 * 252 * 251 * 250 * 249 * 248 > 2**64
    assert census.heat[3][5] * 256 == 9 * census.count


@examples(80)
@given(small_games, st.integers(1, 40))
def test_a_listing_resumes_at_its_cursor(game, step):
    board, rules = game
    whole, count, _, _ = posed(board, rules).solutions(400, [], UNLIMITED)
    text, cursor = "", []
    for start in range(0, count, step):
        more, _, cursor, _ = posed(board, rules).solutions(min(step, count - start), cursor, UNLIMITED)
        text += more
    assert text == whole
    if 0 < count < 400:
        assert posed(board, rules).solutions(1, cursor, UNLIMITED)[1] == 0


def test_a_long_listing_gives_every_fleet_once():
    board = Board(["......", "......", ".xx...", ".x..o.", "......", "o...oo"])
    fleets = list(list_fleets(board))
    assert len(set(fleets)) == len(fleets) == take_census(board).count > 2000


def test_patterns_past_the_limit_are_a_lower_bound():
    counts = [take_census(blank(2, 15), max_patterns=most) for most in (7, 8)]
    assert [(c.count, c.patterns, c.patterns_exact) for c in counts] == [(24, 7, False), (24, 8, True)]


def test_the_corpus_gets_its_counts():
    with (shared_corpora() / "census/boards.csv").open() as table:
        known = list(csv.DictReader(table))
    for board, row in zip(fleetline.read(shared_corpora() / "census/boards.in"), known, strict=True):
        if int(row["fleets"]) < 10**6:
            census = take_census(board, max_patterns=10**6)
            assert (census.count, census.patterns) == (int(row["fleets"]), int(row["patterns"]))


@pytest.mark.parametrize(
    ("rows", "fleet"),
    [
        (["......."] * 6, "tetrominoes"),
        (["........", ".x......", "....o.x.", "..x.....", "......x.", "o..x...."], "tetrominoes"),
        ([".......", "..x....", ".......", ".....o.", ".......", "......."], "classic"),
    ],
)
def test_estimates_centre_on_the_count_and_their_errors_are_honest(rows, fleet):
    puzzle = posed(Board(rows), fleetline.load_rules(fleet))
    _, count, heat, _, _ = puzzle.sweep(UNLIMITED, UNLIMITED, MAX_STATES, True)
    samples = [puzzle.sample(1000, seed << 32) for seed in range(40)]
    scores = [(estimate - count) / variance**0.5 for estimate, variance, *_ in samples]
    assert abs(fmean(scores)) < 0.6
    assert 0.5 < fmean(score**2 for score in scores) < 2
    assert fmean(sample[0] for sample in samples) == pytest.approx(count, rel=0.05)
    assert fmean(sample[2][17] for sample in samples) == pytest.approx(heat[17], rel=0.1)


def test_a_blank_16x16_is_soon_found_to_be_past_the_cap():
    census = take_census(blank(16, 16))
    assert (census.count, census.heat) == (None, None)
    assert census.work < MAX_WORK / 10
    assert census.estimate_error < census.estimate / 100
    assert sum(map(sum, census.estimate_heat)) == pytest.approx(28 * census.estimate)


def test_an_estimate_under_a_low_cap_brackets_the_known_count():
    census = take_census(blank(8, 8), max_work=10**6)
    assert census.count is None
    assert abs(census.estimate - 758_397_156_072) < 3 * census.estimate_error < census.estimate / 20
