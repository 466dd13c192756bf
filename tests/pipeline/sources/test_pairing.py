"""Keys are found in namings that no tool is known to use, and a choice is reported rather than made."""

from pathlib import Path

import pytest

from pipeline.sources import Layout, find_inputs, open_sources
from pipeline.sources.layout import pairing
from pipeline.sources.skips import Skip
from tests.support.archives import JIGSAW, JIGSAW_KEY, SHIPS, SHIPS_KEY, make_folder
from tests.support.layouts import layout_of, pairs

# `{}` stands for a test's number or name.
NAMINGS = [
    ("{}.in", "{}.sol"),
    ("B{}.IN", "b{}.cor"),
    ("c.{}", "c.{}a"),
    ("d.in.{}", "d.out.{}"),
    ("d.in.{}a", "d.out.{}a"),
    ("in{}", "out{}"),
    ("v3in/{}.txt", "v3out/{}.txt"),
    ("TST_E{}", "ANS_E{}"),
    ("{}.sin", "{}.sout"),
    ("{}.tin", "{}.tout"),
    ("Test.In/e{}.in", "Test.Out/e{}.out"),
    ("tests/f{}.in", "answers/f{}.ans"),
    ("eingabe/aufgabe_{}.txt", "ausgabe/lösung_{}.txt"),
    ("输入{}.txt", "输出{}.txt"),
    ("тест {}.txt", "ответ {}.txt"),
    ("g{}.txt", "expected_g{}.txt"),
    ("h{}", "h{}.facit"),
    ("case{}Question.txt", "case{}Reply.txt"),
    ("k{}/entrada", "k{}/salida"),
    ("set1/m{}.dat", "keys/m{}.res"),
    ("n{}.x", "n{}.x.log"),
]
ROW = {
    "a.in": "a.sol",
    "b.in": "b.cor",
    "c.01": "c.01a",
    "d.in.1": "d.out.1",
    "d.in.1a": "d.out.1a",
    "in.txt": "out.txt",
    "in1": "out1",
    "v3in/1.txt": "v3out/1.txt",
}


def found(tmp_path: Path, inputs: str, answers: str, garbled: str = "") -> Layout:
    files = dict.fromkeys(inputs.split(), SHIPS) | dict.fromkeys(answers.split(), SHIPS_KEY)
    return layout_of(tmp_path, files | dict.fromkeys(garbled.split(), b""))


def assert_paired(tmp_path: Path, expected: dict[str, str]) -> None:
    layout = layout_of(
        tmp_path, dict.fromkeys(expected, JIGSAW) | dict.fromkeys(expected.values(), JIGSAW_KEY)
    )
    assert (pairs(layout), layout.skipped, layout.doubts) == (expected, [], [])


@pytest.mark.parametrize(("name", "key"), NAMINGS)
def test_a_naming_pairs_one_test_or_many_by_number_or_by_word(tmp_path: Path, name: str, key: str) -> None:
    words = [f"{first}{second}" for first in "bcdfg" for second in ("ar", "ess", "ill", "ock", "ump")]
    for tests in (["7"], [str(number) for number in range(1, 41)], ["big", "small"], words):
        assert_paired(tmp_path, {name.format(test): key.format(test) for test in tests})


@pytest.mark.parametrize("tests", ["1", "123"])
def test_namings_may_be_mixed_in_one_source(tmp_path: Path, tests: str) -> None:
    assert_paired(tmp_path, {name.format(test): key.format(test) for name, key in NAMINGS for test in tests})


def test_each_pair_may_have_a_naming_of_its_own(tmp_path: Path) -> None:
    assert_paired(tmp_path, ROW)
    assert_paired(tmp_path, ROW | {"1.in": "1.ans", "frage.txt": "antwort.txt", "ein2": "aus2"})


@pytest.mark.parametrize(
    ("inputs", "keys"),
    [
        ("puzzles.dat", "solutions.txt"),
        ("input/1.txt input/2.txt", "output/1.txt output/2_out.txt"),
        ("p.in.a p.in.b p.in.c", "p.out.a p.out.b p.out.c"),
        ("ina inb inc", "outa outb outc"),
        ("akin blin", "akout blout"),
        ("inputa.txt inputb.txt", "resulta.txt resultb.txt"),
        ("1355g.in.in", "1355.out.out"),
        ("t001.in t010.in", "T1.res T10.res"),
        ("1.dat 01.dat a.dat A.dat", "1.res 01.res a.res A.res"),
        ("1_2.dat 2_1.dat a_b.dat b_a.dat", "1_2.res 2_1.res a_b.res b_a.res"),
        ("in/1.txt 1.dat", "expected/1.txt 1.res"),
        ("x/board.dat y/board.dat", "x/result.txt y/result.txt"),
    ],
)
def test_names_need_not_agree_letter_for_letter(tmp_path: Path, inputs: str, keys: str) -> None:
    assert_paired(tmp_path, dict(zip(inputs.split(), keys.split(), strict=True)))


@pytest.mark.parametrize(
    ("inputs", "answers", "keyless", "stray"),
    [
        ("1.in", "2.sol", "1.in", "2.sol"),
        ("q/1.x q/2.x q/3.x r/copy.x", "r/1.y r/2.y r/3.y", "r/copy.x", ""),
        ("v3in/1.txt v3out/2.txt", "v3out/1.txt", "v3out/2.txt", ""),
        ("a.in", "a.ans lost.sol", "", "lost.sol"),
        ("t1.txt t2.txt", "r1.txt old/run2.txt", "t2.txt", "old/run2.txt"),
        ("hard.in", "easy.ans", "hard.in", "easy.ans"),
        ("1.in 2.in", "1.out sample.out", "2.in", "sample.out"),
        ("1.in 2.in", "1.out old/2.out.bak", "2.in", "old/2.out.bak"),
        ("a.in b.in", "b.sol c.sol", "a.in", "c.sol"),
        ("b.in i.in", "a.sol b.sol", "i.in", "a.sol"),
        ("bomb.in bomb1.in", "bomb1.sol bomb2.sol", "bomb.in", "bomb2.sol"),
        ("easy/1.in hard/2.in", "hard/1.sol hard/2.sol", "easy/1.in", "hard/1.sol"),
        ("a1.dat a2.dat c1.dat", "b1.res b2.res c1.res", "a1.dat a2.dat", "b1.res b2.res"),
        ("q/a.txt q/b.txt", "r/b.txt r/c.txt", "q/a.txt", "r/c.txt"),
    ],
)
def test_an_input_without_a_key_does_not_get_a_key_without_an_input(
    tmp_path: Path, inputs: str, answers: str, keyless: str, stray: str
) -> None:
    layout = found(tmp_path, inputs, answers)
    assert [name for name, key in pairs(layout).items() if not key] == keyless.split()
    assert layout.skipped == [(name, Skip.STRAY_KEY) for name in stray.split()]


@pytest.mark.parametrize(
    ("inputs", "answers", "garbled", "key"),
    [
        ("a.in", "", "a.sol", "a.sol"),
        ("in.txt", "", "out.txt", "out.txt"),
        ("c.01", "", "c.01a", "c.01a"),
        ("a.in b.in", "b.facit", "a.facit", "a.facit"),
        ("a.in b.in", "a.bak b.facit", "a.facit", "a.facit"),
        ("a.in", "", "a.txt a.cpp a.exe a.ps solution.txt README", None),
    ],
)
def test_an_empty_key_is_paired_only_where_its_name_makes_that_plain(
    tmp_path: Path, inputs: str, answers: str, garbled: str, key: str | None
) -> None:
    assert pairs(found(tmp_path, inputs, answers, garbled))[inputs.split()[0]] == key


def test_of_two_keys_the_one_is_taken_that_is_named_as_the_others_are(tmp_path: Path) -> None:
    layout = found(tmp_path, "1.in 2.in", "1.cor 1.sol 2.sol")
    assert (pairs(layout), layout.skipped) == (
        {"1.in": "1.sol", "2.in": "2.sol"},
        [("1.cor", Skip.SECOND_KEY)],
    )


@pytest.mark.parametrize(
    ("inputs", "answers", "doubt"),
    [
        ("a.in", "a.cor a.sol", "a.in: its key could be a.cor or a.sol; remove or rename all but one"),
        (
            "a.in b.in c.in",
            "a.x a.y b.x c.y",
            "a.in: its key could be a.x or a.y; remove or rename all but one",
        ),
        ("1.in 2.in", "al/1.txt al/2.txt bo/1.txt bo/2.txt", "1.in: its key could be al/1.txt or bo/1.txt; "),
        ("a.dat a.inp", "a.sol", "a.dat: a.sol could be its key or another input's; rename it"),
    ],
)
def test_a_choice_is_reported_and_not_made(tmp_path: Path, inputs: str, answers: str, doubt: str) -> None:
    layout = found(tmp_path, inputs, answers)
    assert pairs(layout)[inputs.split()[0]] is None
    assert layout.doubts[0].startswith(doubt)
    assert layout.skipped == []


def test_a_right_key_is_not_preferred_to_a_wrong_one(tmp_path: Path) -> None:
    layout = layout_of(tmp_path, {"a.in": SHIPS, "a.sol": SHIPS_KEY, "a.cor": b"Game #1\nno.\n"})
    assert pairs(layout) == {"a.in": None}


def test_files_that_are_named_one_by_one_are_paired_too(tmp_path: Path) -> None:
    make_folder(tmp_path, {"a.dat": SHIPS, "a.res": SHIPS_KEY})
    with open_sources([str(tmp_path / "a.dat"), str(tmp_path / "a.res")]) as tree:
        assert pairs(find_inputs(tree)) == {"a.dat": "a.res"}


@pytest.mark.parametrize("key", ["{}.res", "x{}y0.res", "none/key{0}_{0}"])
def test_the_comparisons_grow_only_as_the_files_do(monkeypatch: pytest.MonkeyPatch, key: str) -> None:
    compared, compare = [], pairing.difference
    monkeypatch.setattr(pairing, "difference", lambda *names: compared.append(names) or compare(*names))
    tests = range(1, 501)
    result = pairing.pair_by_names({f"{n}.dat": None for n in tests}, [key.format(n) for n in tests], [])
    assert len(result.pairs) == len(tests)
    assert len(compared) <= 3 * len(tests)
