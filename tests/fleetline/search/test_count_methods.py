from math import inf

import pytest

from fleetline import Board, Rules, take_census
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import SHIPS, pack
from fleetline.search import count_methods
from fleetline.search.count_methods import METHODS, Cost, Counted, Method, Problem
from fleetline.search.counting import Settings, Share, Split, Tally, count_part
from fleetline.search.splitting import Part
from tests.support.parts import posed
from tests.support.positions import blank

# As many hits as the ships have cells, and nothing else open.
FULL = Board(["xxxxxx", "xxxxxx", "xxxxxx", "xxxxxx", "oxoxxx"])
OPEN = blank(6, 6)


def count(board, limit=MAX_WORK, **settings):
    return count_part(Rules(), SHIPS, pack(board), Share(Part(), limit), Settings(**settings))


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_each_method_gives_the_same_count_at_about_the_cost_that_it_expects(method):
    problem = Problem(
        posed(FULL if method.name == "tiling" else Board(["x....."] + ["......"] * 4)), MAX_WORK
    )
    _, total, heat, _ = problem.posed.count(UNLIMITED)
    cost, counted = method.estimate(problem, inf), method.count(problem)
    assert total > 0
    assert counted[:3] == (True, total, heat)
    assert counted.work / 10 < cost.work < counted.work * 10


def with_another_method(monkeypatch, estimate, counting):
    monkeypatch.setattr(count_methods, "METHODS", [Method("other", estimate, counting), *METHODS])


@pytest.mark.parametrize(("work", "chosen"), [(1, True), (MAX_WORK, False)])
def test_a_method_is_used_only_if_it_is_the_cheapest(work, chosen, monkeypatch):
    calls = []

    def counting(problem):
        calls.append(problem)
        return Counted(*problem.posed.count(problem.limit))

    with_another_method(monkeypatch, lambda *_: Cost(work), counting)
    tally = count(OPEN)
    assert (tally.total // tally.scale, bool(calls)) == (3_519_208, chosen)


def no_memory(*_):
    raise MemoryError


@pytest.mark.parametrize(
    ("estimate", "counting"),
    [
        (no_memory, None),
        (lambda *_: Cost(1), no_memory),
        (lambda *_: Cost(1), lambda problem: Counted(False, 0, [], problem.limit + 1)),
    ],
    ids=["memory to estimate", "memory to count", "work"],
)
def test_a_method_that_runs_out_gives_way_to_another(estimate, counting, monkeypatch):
    with_another_method(monkeypatch, estimate, counting)
    tally = count(OPEN, 100_000_000)
    assert (tally.total // tally.scale, tally.variance) == (3_519_208, None)


def test_a_sweep_with_too_little_room_gives_way_to_the_formula():
    board = Board(["x.....", *["......"] * 9])
    roomy, tight = count(board), count(board, states=1000)
    assert tight[:4] == roomy[:4] and tight.work > roomy.work


def test_by_default_a_count_of_several_seconds_is_split_with_its_largest_parts_first():
    split = count(blank(9, 9))
    assert isinstance(split, Split) and len(split.shares) >= 8
    expected = [share.expected for share in split.shares]
    assert expected == sorted(expected, reverse=True) and expected[0] < sum(expected) / 6
    assert {share.method for share in split.shares} == {"formula"}


def test_by_default_a_sweep_is_not_split_since_that_would_add_work(monkeypatch):
    monkeypatch.setattr("fleetline.search.counting.SPLIT_COUNT_ABOVE", 1_000_000)
    tally = count(blank(5, 16))
    assert isinstance(tally, Tally) and tally.variance is None and tally.work > 2_000_000
    assert isinstance(count(blank(5, 16), split_above=1_000_000), Split)


@pytest.mark.parametrize(
    "board", [blank(2, 15), blank(4, 14), blank(6, 7), Board(["x.x.....x"] + ["." * 9] * 4)]
)
@pytest.mark.parametrize("split_above", [None, 1])
def test_a_census_without_heat_gives_the_same_count(board, split_above):
    full, bare = (
        take_census(board, max_patterns=1, heat=heat, split_above=split_above) for heat in (True, False)
    )
    assert (bare.count, bare.heat, bare.estimate_heat) == (full.count, None, None)
    assert full.heat


@pytest.mark.parametrize("board", [blank(5, 16), blank(7, 7)], ids=["sweep", "formula"])
def test_a_count_without_heat_takes_less_than_half_the_work(board):
    assert count(board, heat=False).work < count(board).work / 2


def test_an_estimate_has_its_heat_map_even_if_none_was_asked_for():
    census = take_census(blank(12, 12), max_patterns=1, max_work="1M", heat=False)
    assert census.count is None and len(census.estimate_heat) == 12
