from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from fleetline import Rules, UsageError, load_rules, read, solve
from fleetline.generating import FAMILIES, generate

SHARED = Path(__file__).parents[2] / "../shared/corpora/ships"


@pytest.mark.parametrize("family", FAMILIES)
def test_a_seed_gives_the_same_distinct_puzzles_and_another_seed_others(family):
    puzzles = list(generate(family, 300, seed=1))
    assert len(set(puzzles)) == 300
    assert list(generate(family, 40, seed=1)) == puzzles[:40]
    assert list(generate(family, 40, seed=2)) != puzzles[:40]


@pytest.mark.parametrize("family", ["endgame", "jigsaw"])
@pytest.mark.parametrize("share", [0, 0.25, 1])
def test_the_share_of_yes_is_exact(family, share):
    verdicts = Counter(solve(puzzle).verdict for puzzle in generate(family, 200, yes=share))
    assert verdicts.total() == 200
    assert verdicts["yes"] + verdicts["solved"] == 200 * share


def test_a_share_that_the_family_cannot_give_is_refused():
    with pytest.raises(UsageError, match="gave no yes"):
        list(generate("opening", 50, yes=1))


@pytest.mark.parametrize("touch", ["any", "corners", "none"])
def test_the_hidden_fleet_obeys_the_rules(touch):
    rules = load_rules(fleet="classic")._replace(touch=touch)
    reasons = {solve(board, rules=rules).reason for board in generate("endgame", 150, rules=rules)}
    assert reasons == {"unique", "winnable", "ambiguous"}


@pytest.mark.parametrize(
    "rules",
    [
        Rules(board=()),
        Rules(board=("#####", "##.##", "#####"), turn=True, flip=True),
        Rules(board=("##.##",) * 3),
    ],
)
def test_jigsaws_are_cut_from_the_board_of_the_rules(rules):
    verdicts = Counter(solve(puzzle, rules=rules).verdict for puzzle in generate("jigsaw", 100, rules=rules))
    assert verdicts["solved"] > 60 and verdicts["unsolvable"] > 0


def test_a_family_with_too_few_puzzles_says_so():
    with pytest.raises(UsageError, match="run out"):
        list(generate("jigsaw", 100, rules=Rules(board=("##",))))


@pytest.mark.skipif(not SHARED.exists(), reason="needs the shared corpora")
def test_endgame_is_like_the_reference_corpus():
    def figures(boards):
        texts = ["".join(board.rows) for board in boards]
        return (
            mean(map(len, texts)),
            mean(text.count("x") for text in texts),
            mean(text.count(".") for text in texts),
            mean(solve(board).verdict == "yes" for board in boards),
        )

    reference = figures(list(read(SHARED / "endgame.in")))
    assert figures(list(generate("endgame", 3000))) == pytest.approx(reference, rel=0.05)
