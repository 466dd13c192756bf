from math import inf

import pytest

from fleetline import Board, Rules
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import SHIPS, pack
from fleetline.search import counting
from fleetline.search.count_methods import METHODS, Cost, Counted, Method, Problem
from fleetline.search.splitting import Part

# As many hits as the ships have cells, and nothing else open, so that every method applies.
FULL = Board(["xxxxxx", "xxxxxx", "xxxxxx", "xxxxxx", "oxoxxx"])
OPEN = Board(["......"] * 6)


def posed(board):
    return SHIPS.compiled(Rules()).pose(pack(board), [])


@pytest.mark.parametrize("method", METHODS, ids=lambda method: method.name)
def test_each_method_gives_the_same_count_at_about_the_cost_that_it_expects(method):
    board = posed(FULL)
    _, total, heat, _ = board.count(UNLIMITED)
    cost = method.estimate(Problem(board, MAX_WORK, MAX_WORK, 1, board.sample(400, 1)[-1]), inf)
    counted = method.count(board, UNLIMITED)
    assert total > 0
    assert counted[:3] == (True, total, heat)
    assert counted.work / 10 < cost.work < counted.work * 10


@pytest.mark.parametrize(("work", "chosen"), [(1, True), (MAX_WORK, False)])
def test_a_method_is_used_only_if_it_is_the_cheapest(work, chosen, monkeypatch):
    calls = []

    def count(board, limit):
        calls.append(limit)
        return Counted(*board.count(limit))

    monkeypatch.setattr(counting, "METHODS", [Method("other", lambda *_: Cost(work), count), *METHODS])
    tally = counting.count_part(Rules(), SHIPS, pack(OPEN), Part(), MAX_WORK, UNLIMITED)
    assert (tally.total // tally.scale, bool(calls)) == (3_519_208, chosen)
