from collections import Counter
from itertools import islice, permutations
from random import Random

import pytest

from fleetline import Board, Jigsaw, generate
from fleetline.formats.validator import validate
from fleetline.formats.writer import exact_input
from fleetline.kernel import UNLIMITED
from fleetline.kinds import JIGSAW, SHIPS, kind_of
from fleetline.model.row import Outcome
from fleetline.model.rules import DEFAULT_RULES
from fleetline.search.solver import solve_row
from fleetline.strength.catalogue import CATALOGUES, Tally, known_puzzles
from fleetline.strength.diagnosis import Reply, exams, likely_mistake
from fleetline.strength.exploring import Explorer
from fleetline.strength.mistake import Answer
from fleetline.strength.ships import game

KINDS = pytest.mark.parametrize("kind", [SHIPS, JIGSAW], ids=lambda kind: kind.name)


def case_of(puzzle):
    return CATALOGUES[kind_of(puzzle)].case(solve_row(puzzle, DEFAULT_RULES, UNLIMITED), None)


def caught_by(puzzle):
    case = case_of(puzzle)
    return {m.name for m in CATALOGUES[kind_of(puzzle)].mistakes if any(map(case.catches, m.forms.values()))}


@KINDS
def test_the_known_puzzles_catch_every_form_twice_and_none_is_disputed(kind):
    catalogue = CATALOGUES[kind].chosen(disputed=False)
    tally = Tally(catalogue, 2)
    tally.add("", known_puzzles(kind))
    # Only one jigsaw has a piece of 16 cells.
    assert [form.name for form, places in tally.places.items() if len(places) < 2] == ["16 cells"] * (
        kind is JIGSAW
    )
    assert not any(case.is_disputed for case in catalogue.cases(known_puzzles(kind)))


@KINDS
def test_every_mistake_has_its_own_name_and_sentence_and_one_is_disputed(kind):
    mistakes = CATALOGUES[kind].mistakes
    assert len({m.name for m in mistakes}) == len({m.sentence for m in mistakes}) == len(mistakes)
    assert all(m.sentence.startswith("it ") for m in mistakes)
    assert [m.name for m in mistakes if m.disputed] == ["no-fleet" if kind is SHIPS else "empty-border"]


@KINDS
def test_every_form_passes_some_puzzle(kind):
    cases = list(islice(Explorer(CATALOGUES[kind], 0).stream(), 60))
    for mistake in CATALOGUES[kind].mistakes:
        for name, model in mistake.forms.items():
            assert not all(case.catches(model) for case in cases), (mistake.name, name)


def test_the_models_game_agrees_with_the_kernel():
    cases = [case_of(board) for family in ("packed", "endgame") for board in generate(family, 300)]
    listed = [case for case in cases if case.fleets]
    assert len(listed) > 400
    for case in listed:
        assert game.is_winnable(case.patterns) == case.yes
        assert not case.yes or len(case.patterns) == case.row.found


def test_two_misses_are_modelled_as_the_whole_game_would_have_it():
    def wins(patterns, misses):
        splits = (
            ([p for p in patterns if p >> n & 1], [p for p in patterns if not p >> n & 1]) for n in range(7)
        )
        return len(patterns) < 2 or (
            misses > 0
            and any(hit and miss and wins(hit, misses) and wins(miss, misses - 1) for hit, miss in splits)
        )

    rng, seen = Random(0), Counter()
    every = sorted({int("".join(bits), 2) for bits in permutations("1110000")})
    for _ in range(300):
        patterns = rng.sample(every, rng.randint(3, 12))
        assert game.is_winnable(patterns) == wins(patterns, 1)
        assert game.is_winnable_with_two_misses(patterns) == wins(patterns, 2)
        seen[wins(patterns, 1), wins(patterns, 2)] += 1
    assert len(seen) == 3


def test_a_puzzle_catches_the_mistakes_that_it_shows_and_no_others():
    assert caught_by(Board(["ooo"])) == {"no-fleet"}
    assert caught_by(Jigsaw([["1111"] * 4])) == {"large-pieces"}
    assert caught_by(Jigsaw([["1111"] * 3, ["1"] * 4])) >= {"turning", "area-only", "turning-and-mirroring"}
    assert "empty-border" in caught_by(Jigsaw([["1111"] * 3, ["0000", "1111", "0000"]]))
    assert "empty-border" not in caught_by(Jigsaw([["1111"] * 3, ["0000", "1111"]]))


@KINDS
@pytest.mark.parametrize("disputed", [False, True])
def test_explored_puzzles_are_legal_seeded_and_disputed_only_on_request(kind, disputed):
    def explore():
        explorer = Explorer(CATALOGUES[kind].chosen(disputed=disputed), 1)
        return [case.row for case in islice(explorer.stream(), 250)] + explorer.bulk(100)

    rows = explore()
    assert rows == explore() and not any(row.outcome == Outcome.UNDECIDED for row in rows)
    assert validate(exact_input(kind, rows), "explored", DEFAULT_RULES, strict=True).cases == len(rows)
    assert any(case.is_disputed for case in CATALOGUES[kind].cases(rows)) == disputed


@KINDS
def test_the_exam_names_nearly_every_mistake_and_never_another(kind):
    cases, named = exams(kind)[0], 0
    sure = Answer.YES, Answer.NO, Answer.BAD_GRID
    mistakes = [m for m in CATALOGUES[kind].mistakes if not (m.disputed or m.name.startswith("slow-"))]
    for mistake in mistakes:
        model = next(iter(mistake.forms.values()))
        replies = [Reply(case, said if (said := model(case)) in sure else case.truth) for case in cases]
        found = likely_mistake(kind, replies, replies.copy)
        assert found in (mistake, None)
        named += bool(found)
    assert named >= 0.9 * len(mistakes)
