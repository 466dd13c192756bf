from pathlib import Path

import pytest
from hypothesis import given

import fleetline
from fleetline import Board, Rules
from fleetline.kernel import WORK_PER_SECOND
from fleetline.model.rules import DEFAULT_RULES, Ship
from tests.support import brute
from tests.support.cli import shared_corpora
from tests.support.positions import blank, endgame, examples, midgame, other_game, seeded

WORST = Path(__file__).with_name("worst_boards.in")


def assert_agrees_with_minimax(board: Board, rules: Rules) -> None:
    result = fleetline.solve(board, rules=rules)
    patterns = brute.patterns(brute.fleets(board, rules))
    assert result.verdict == ("yes" if brute.can_win(patterns) else "no")
    assert (result.reason == "impossible") == (not patterns)
    brute.check_proof(result, rules)
    if result.verdict == "yes":
        assert {fleet.pattern for fleet in result.fleets} == patterns


@examples(150)
@given(seeded(endgame))
def test_an_endgame_has_the_verdict_of_minimax(board):
    assert_agrees_with_minimax(board, DEFAULT_RULES)


@examples(300)
@given(seeded(other_game))
def test_any_fleet_has_the_verdict_of_minimax(game):
    assert_agrees_with_minimax(*game)


@pytest.mark.parametrize(
    "rows",
    [
        "xxxx xxxx xxx. x...",
        "xxxx xxxx xx.. .o..",
        ".xx. xxxx xxxx .xo.",
        ".... xxxx xxxx ..oo",
        "xxxx xxxx xxxx x...",
    ],
)
def test_patterns_with_many_fleets_each_are_all_found(rows):
    ships = (Ship("A", ("##",), 5), Ship("B", ("#.", "##")))
    assert_agrees_with_minimax(Board(rows), Rules(ships))


@examples(60)
@given(seeded(endgame) | seeded(midgame))
def test_turning_or_mirroring_a_board_keeps_its_verdict(board):
    reason = fleetline.solve(board).reason
    for _ in range(4):
        board = Board(map("".join, zip(*board.rows[::-1], strict=True)))
        assert fleetline.solve(board).reason == reason
        assert fleetline.solve(Board(board.rows[::-1])).reason == reason


@pytest.mark.parametrize(
    "name",
    ["endgame", "midgame", "opening", "hunted", "packed", "corrupted", "scattered", "mixed", "hard", "edge"],
)
def test_the_corpora_get_their_keys_with_sound_proofs(name):
    path = shared_corpora() / f"ships/{name}.in"
    verdicts = path.with_suffix(".ans").read_text().split()[2::3]
    for board, verdict in zip(fleetline.read(path), verdicts[:120], strict=False):
        result = fleetline.solve(board)
        assert f"{result.verdict}." == verdict
        brute.check_proof(result, DEFAULT_RULES)


@pytest.mark.parametrize("board", list(fleetline.read(WORST)))
def test_the_worst_boards_known_take_little_work(board):
    result = fleetline.solve(board)
    assert result.work <= 150_000
    brute.check_proof(result, DEFAULT_RULES)
    census = fleetline.take_census(board, max_patterns=30, max_work=WORK_PER_SECOND // 10)
    if result.reason != "ambiguous":
        assert (census.patterns, census.patterns_exact) == (len(result.fleets), True)


def test_a_board_past_the_cap_is_undecided_but_only_under_other_rules():
    rules = fleetline.load_rules("classic")
    assert fleetline.solve(blank(10, 10), rules=rules, max_work=1).verdict == "undecided"
    assert fleetline.solve(blank(10, 10), rules=rules).verdict == "no"
    assert fleetline.solve(blank(10, 10), max_work=1).verdict == "no"
