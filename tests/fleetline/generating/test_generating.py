from collections import Counter
from pathlib import Path
from statistics import mean

import pytest

from fleetline import Rules, UsageError, load_rules, read, solve
from fleetline.generating import FAMILIES, generate, puzzle_texts
from fleetline.generating.files import write_corpus
from fleetline.kinds import SHIPS
from tests.support import cli

SHARED = Path(__file__).parents[3] / "../shared/corpora/ships"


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


@pytest.fixture
def impatient(monkeypatch):
    """A family is given up after fewer puzzles."""
    monkeypatch.setattr("fleetline.generating._MAX_FAILED_DRAWS", 2000)


@pytest.mark.usefixtures("impatient")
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


def test_an_input_and_its_key_are_replaced_together_or_not_at_all(tmp_path):
    def write(texts, rules, force):
        write_corpus(texts, SHIPS, rules, {tmp_path / "g.in": 3}, keys=True, max_work=1, force=force)

    def intruded():
        (tmp_path / "g.ans").write_text("mine")
        yield from puzzle_texts("endgame", 3)

    with pytest.raises(UsageError, match=r"g\.ans exists already"):
        write(intruded(), Rules(), force=False)
    classic = load_rules("classic")
    with pytest.raises(UsageError, match="undecided"):
        write(puzzle_texts("endgame", 3, rules=classic), classic, force=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"g.ans": "mine"}


def test_older_files_that_would_pass_for_part_of_the_corpus_are_named(tmp_path):
    cli.fleetline("generate", "--files=12", "--out=p", cwd=tmp_path)
    said = cli.fleetline("generate", "--files=5", "--out=p", "--force", cwd=tmp_path).stderr
    assert "no part of this corpus: p/data/secret/01.in and 10 more files" in said
    said = cli.fleetline("generate", "--out=p/data/sample/1.in", "--force", cwd=tmp_path).stderr
    assert "no part of this corpus: p/data/sample/1.ans\n" in said


@pytest.mark.parametrize("family", [family for family, kind in FAMILIES.items() if kind is SHIPS])
def test_every_board_has_the_size_that_is_asked_for(family):
    assert {(board.width, board.height) for board in generate(family, 50, size="11x7")} == {(11, 7)}


@pytest.mark.parametrize(
    ("family", "reasons"),
    [("endgame", ["winnable"]), ("corrupted", ["impossible", "unique"]), ("jigsaw", ["misfit"])],
)
def test_every_puzzle_has_a_reason_that_is_asked_for(family, reasons):
    puzzles = set(generate(family, 100, reason=reasons))
    assert len(puzzles) == 100 and {solve(puzzle).reason for puzzle in puzzles} == set(reasons)


def test_size_reason_and_share_go_together(tmp_path):
    arguments = "generate -n 20 --size 8x9 --reason winnable --reason ambiguous --yes 0.25 --out 1.in"
    cli.fleetline(*arguments.split(), cwd=tmp_path)
    found = Counter((b.width, b.height, solve(b).reason) for b in read(tmp_path / "1.in"))
    assert found == {(8, 9, "winnable"): 5, (8, 9, "ambiguous"): 15}


@pytest.mark.parametrize(
    ("family", "options", "cause"),
    [
        ("endgame", {"size": "17x9"}, "from 1 to 16"),
        ("endgame", {"size": "9"}, "such as 10x8"),
        ("endgame", {"size": "4x4"}, "a larger size"),
        ("jigsaw", {"size": "5x5"}, "--board 5x5"),
        ("endgame", {"reason": "misfit"}, "one of unique, winnable, ambiguous, impossible"),
        ("endgame", {"reason": "impossible"}, "gave no puzzle with the reason impossible"),
    ],
)
@pytest.mark.usefixtures("impatient")
def test_a_size_or_reason_that_cannot_be_had_is_refused(family, options, cause):
    with pytest.raises(UsageError, match=cause):
        list(generate(family, 5, **options))
