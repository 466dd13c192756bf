from math import inf

from hypothesis import given

import fleetline
from fleetline import Jigsaw, load_rules
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import JIGSAW, pack
from fleetline.model.rules import DEFAULT_RULES
from fleetline.search.counting import Settings, Share, Split, count_part
from fleetline.search.splitting import Part, by_symmetry, split
from tests.support import brute
from tests.support.cli import ROOT, shared_corpora
from tests.support.positions import examples, judge_jigsaw, odd_jigsaw, other_jigsaw, seeded


@examples(300)
@given(seeded(judge_jigsaw))
def test_the_judges_jigsaw_gets_the_first_solution_and_the_exact_count(jigsaw):
    grids, result = brute.grids(jigsaw, DEFAULT_RULES), fleetline.solve(jigsaw)
    assert (result.grid, result.solutions, result.exact) == (grids[0] if grids else None, len(grids), True)


@examples(200)
@given(seeded(other_jigsaw) | seeded(odd_jigsaw))
def test_any_jigsaw_is_solved_and_counted_as_by_brute_force(puzzle):
    jigsaw, rules = puzzle
    grids, result = brute.grids(jigsaw, rules), fleetline.solve(jigsaw, rules=rules)
    assert result.grid in grids if grids else result.verdict == "unsolvable"
    assert result.solutions == (len(grids) if result.exact else min(len(grids), 2))
    for split_above in (1, 10**9):
        assert fleetline.take_census(jigsaw, rules=rules, split_above=split_above).count == len(grids)


@examples(160)
@given(seeded(other_jigsaw) | seeded(odd_jigsaw))
def test_tiling_and_sweeping_agree_with_listing_on_every_part(puzzle):
    jigsaw, rules = puzzle
    packed = pack(jigsaw)
    whole = by_symmetry(rules, JIGSAW, packed)
    for part in [whole, *split(rules, JIGSAW, packed, whole, 3)]:
        posed = JIGSAW.compiled(rules).pose(packed, part.pins)
        listed = posed.count(UNLIMITED)[1:3]
        assert posed.sweep(UNLIMITED, UNLIMITED, UNLIMITED >> 8, True)[1:3] == listed
        if posed.tiling_work(2, 0) < inf:
            assert posed.tile(UNLIMITED)[:3] == (True, *listed)
        else:
            assert listed[0] == 0


def test_a_budget_of_one_splits_a_jigsaw_that_the_sweep_could_finish():
    dominoes, rules = pack(Jigsaw([["11"]] * 18)), load_rules(board="auto", turn=True)
    assert isinstance(count_part(rules, JIGSAW, dominoes, Share(Part(), MAX_WORK), Settings(1)), Split)


def test_the_corpus_gets_its_key():
    path = shared_corpora() / "jigsaw/random.in"
    output = fleetline.format_output(map(fleetline.solve, fleetline.read(path)))
    assert output == path.with_suffix(".ans").read_text()


def test_pieces_past_nine_are_letters_and_equal_pieces_count_in_every_order():
    jigsaw, rules = Jigsaw([["1"]] * 16), load_rules(board="auto")
    assert fleetline.solve(jigsaw, rules=rules).grid == ("1234", "5678", "9ABC", "DEFG")
    assert fleetline.take_census(jigsaw, rules=rules).count == 20_922_789_888_000


def test_the_cap_may_leave_a_jigsaw_undecided_but_never_changes_its_solution():
    rules = load_rules(board="10x6", turn=True, flip=True)
    [jigsaw] = fleetline.read(ROOT / "examples/counts/pentominoes.in", rules=rules)
    results = [fleetline.solve(jigsaw, rules=rules, max_work=2**n) for n in range(24)]
    assert (results[0].verdict, results[-1].verdict) == ("undecided", "solved")
    assert {result.grid for result in results} == {None, results[-1].grid}


def test_an_estimate_from_too_few_lucky_walks_claims_no_error():
    rules = fleetline.load_rules(board="20x3", turn=True, flip=True)
    [pentominoes] = fleetline.read(ROOT / "examples/counts/pentominoes.in", rules=rules)
    census = fleetline.take_census(pentominoes, rules=rules, max_work=20_000)
    assert (census.count, census.estimate, census.estimate_error) == (None, 0, None)
