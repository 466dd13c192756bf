"""Inputs, keys and saved outputs are found in every layout, and every input has an answer file of its own."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.sources import find_inputs, open_sources, pair_outputs
from pipeline.sources.layout.answer_paths import answer_paths
from pipeline.sources.skips import Skip
from tests.support.archives import JIGSAW, SHIPS, SHIPS_KEY, Files, make_folder, patch_directory, save, zip_of
from tests.support.layouts import layout_of, pairs

LAYOUTS = [
    ("data/secret/group1/a.in", "data/secret/group1/a.ans", "data/secret/group1/a.ans"),
    ("1.in", "1.out", "1.ans"),
    ("tests/01", "tests/01.a", "tests/01.ans"),
    ("input/input0.txt", "output/output0.txt", "input/input0.ans"),
    ("my-input/input/input0.txt", "my-input/output/output0.txt", "my-input/input/input0.ans"),
    ("input/1.txt", "output/1.txt", "input/1.ans"),
    ("input/1.in", "output/1.out", "input/1.ans"),
    ("in/1.txt", "out/1.txt", "in/1.ans"),
    ("ships_input_3.txt", "ships_output_3.txt", "ships_input_3.ans"),
    ("input.1", "output.1", "input.1.ans"),
    ("x.txt", "x.out", "x.ans"),
    ("x.txt", "x.ans", "x.ans"),
    ("x.in", "x.out.txt", "x.ans"),
    ("x.in.txt", "x.out.txt", "x.in.ans"),
    ("x.in.txt", "x.ans", "x.in.ans"),
    ("a.in1", "a.out1", "a.in1.ans"),
    ("a.in1", "a.ou1", "a.in1.ans"),
    ("SHIPS.IN2", "SHIPS.OU2", "SHIPS.IN2.ans"),
    ("X.IN", "x.Out", "X.ans"),
    ("Input1.TXT", "Output1.TXT", "Input1.ans"),
    ("ships.dat", "ships.out", "ships.ans"),
]


@pytest.mark.parametrize(("name", "key", "answer"), LAYOUTS)
def test_a_file_with_a_key_is_an_input_whatever_it_holds(
    tmp_path: Path, name: str, key: str, answer: str
) -> None:
    layout = layout_of(tmp_path, {name: b"garbage", key: SHIPS_KEY})
    assert pairs(layout) == {name: key}
    assert (layout.inputs[0].answer, layout.skipped) == (answer, [])


def test_every_file_that_is_neither_input_nor_key_has_a_reason(tmp_path: Path) -> None:
    files = dict.fromkeys(["README", "a.cpp", "a.out", "1.out", "1.png", "1.txt"], b"Some words\n") | {
        "1.in": SHIPS,
        "1.ans": SHIPS_KEY,
        "1.bak": SHIPS_KEY,
        "7.sol": SHIPS_KEY,
        "10.in": b"",
        "invalid_input/1.in": b"17 17\n",
        "statement.txt": b"For example:\n" + SHIPS,
    }
    layout = layout_of(tmp_path, files)
    assert list(pairs(layout).items()) == [("1.in", "1.ans"), ("10.in", None)]
    assert dict(layout.skipped) == dict.fromkeys(["README", "a.cpp", "1.png", "1.txt"], Skip.OTHER) | {
        "1.bak": Skip.SECOND_KEY,
        "1.out": Skip.EXAMPLE,
        "7.sol": Skip.STRAY_KEY,
        "a.out": Skip.STRAY_KEY,
        "invalid_input/1.in": Skip.INVALID,
        "statement.txt": Skip.SAMPLE,
    }


@pytest.mark.parametrize("name", ["p.in.1a", "2.dat", "2.ans", "output2.txt", "2.log", "a.cpp", "1.in~"])
def test_a_file_of_puzzles_is_an_input_whatever_its_name(tmp_path: Path, name: str) -> None:
    for content in (SHIPS, JIGSAW, f"Test 2\n{JIGSAW.decode()}".encode("utf-16"), b"3 2\nx0.\n...\n"):
        assert pairs(layout_of(tmp_path, {"1.in": SHIPS, name: content})) == {"1.in": None, name: None}


def test_a_key_that_holds_puzzles_stays_the_key_and_is_an_input_too(tmp_path: Path) -> None:
    assert pairs(layout_of(tmp_path, {"1.in": SHIPS, "1.out": JIGSAW})) == {"1.in": "1.out", "1.out": None}


@pytest.mark.parametrize(
    ("inputs", "keys", "damaged", "key"),
    [
        ("c.01 c.02", "", "c.03", None),
        ("c.01 c.02", "c.01a c.02a c.03a", "c.03", "c.03a"),
        ("a.dat", "a.res b.res", "b.dat", "b.res"),
        ("1.in", "", "p.in.1a", None),
    ],
)
def test_a_file_without_puzzles_is_an_input_if_its_neighbours_show_it_to_be_one(
    tmp_path: Path, inputs: str, keys: str, damaged: str, key: str | None
) -> None:
    files = dict.fromkeys(inputs.split(), SHIPS) | dict.fromkeys(keys.split(), SHIPS_KEY)
    layout = layout_of(tmp_path, files | {damaged: b"", "notes.txt": b"words"})
    assert pairs(layout)[damaged] == key
    assert layout.skipped == [("notes.txt", Skip.OTHER)]


def test_names_that_differ_only_in_case_keep_their_own_keys(tmp_path: Path) -> None:
    layout = layout_of(tmp_path, {"a.in": SHIPS, "A.in": SHIPS, "a.ans": SHIPS_KEY, "A.ans": SHIPS_KEY})
    assert pairs(layout) == {"A.in": "A.ans", "a.in": "a.ans"}


@pytest.mark.parametrize("name", ["1.txt", "1.dat"])
def test_a_file_that_cannot_be_read_is_not_passed_over(tmp_path: Path, name: str) -> None:
    with open_sources(
        [save(tmp_path / "x.zip", patch_directory(zip_of({name: SHIPS}), 16, b"\0\0"))]
    ) as tree:
        assert pairs(find_inputs(tree)) == {name: None}


def test_a_named_file_is_an_input_unless_it_is_the_key_of_another(tmp_path: Path) -> None:
    files = {"1.in": SHIPS, "1.ans": SHIPS_KEY, "2.ans": SHIPS_KEY, "notes.md": b"words", "x.db": b""}
    make_folder(tmp_path, files)
    with open_sources([str(tmp_path / name) for name in files]) as tree:
        assert pairs(find_inputs(tree)) == {"1.in": "1.ans", "2.ans": None, "notes.md": None, "x.db": None}


def test_own_answers_are_neither_keys_nor_reported(tmp_path: Path) -> None:
    files = {"1.in": SHIPS, "1.out": b"", "2.in": SHIPS}
    files |= dict.fromkeys(["1.ans", "2.ans", "out/2.ans"], SHIPS_KEY)
    with open_sources([make_folder(tmp_path, files)]) as tree:
        layout = find_inputs(tree, own=lambda member: member.name.endswith(".ans"))
    assert (pairs(layout), layout.skipped) == ({"1.in": "1.out", "2.in": None}, [])


def test_inputs_that_would_share_an_answer_keep_their_endings() -> None:
    names = ["1", "1.in", "1.IN", "1.In", "1.txt", "2.ans/1.in", "2.in"]
    expected = ["1~2.ans", "1.ans", "1.IN.ans", "1.In~2.ans", "1.txt.ans", "2.ans/1.ans", "2.in.ans"]
    assert answer_paths(names) == expected


def test_a_file_with_an_unknown_ending_takes_no_answer_path_from_a_text_file(tmp_path: Path) -> None:
    layout = layout_of(
        tmp_path, dict.fromkeys(["1.bak", "1.in", "1.txt", "1.txt.bak", "2.bak", "2.txt"], SHIPS)
    )
    answers = ["1.bak.ans", "1.ans", "1.txt.ans", "1.txt.bak.ans", "2.bak.ans", "2.ans"]
    assert [each.answer for each in layout.inputs] == answers


PARTS = ["a", "A", "a.in", "A.in", "a.ans", "a.ANS", "a.in.ans", "a~2.ans", "é.in", "e\u0301.in", "海" * 90]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.lists(st.lists(st.sampled_from(PARTS), min_size=1, max_size=2).map("/".join), unique=True, max_size=25)
)
def test_answers_never_clash_on_any_disk(names: list[str]) -> None:
    answers = answer_paths(names)
    folded = {Path(unicodedata.normalize("NFC", answer).lower()) for answer in answers}
    assert len(folded) == len(names)
    assert not folded & {folder for path in folded for folder in path.parents}
    assert all(answer.endswith(".ans") for answer in answers)
    assert all(len(part.encode()) < 220 for answer in answers for part in answer.split("/"))


def paired(tmp_path: Path, inputs: list[str], outputs: Files) -> tuple[dict[str, str], list[str]]:
    layout = layout_of(tmp_path, dict.fromkeys(inputs, SHIPS))
    with open_sources([make_folder(tmp_path / "outputs", outputs)]) as tree:
        found, spare = pair_outputs(layout.inputs, tree)
    return {name: member.name for name, member in found.items()}, [member.name for member in spare]


@pytest.mark.parametrize(("name", "key", "answer"), LAYOUTS)
def test_an_output_may_be_named_like_a_key_or_an_answer(
    tmp_path: Path, name: str, key: str, answer: str
) -> None:
    for at, output in enumerate([key, answer, f"{name}.out", name]):
        assert paired(tmp_path / str(at), [name], {output: SHIPS_KEY}) == ({name: output}, [])


@pytest.mark.parametrize(
    ("inputs", "outputs", "spare"),
    [
        ("1.in sub/1.in", "alice/1.out alice/sub/1.out", ""),
        ("data/1.in data/sub/1.in", "1.out sub/1.out", ""),
        ("data/a/1.in data/b/1.in", "run/a/1.out run/b/1.out", "run/c/1.out"),
        ("sample/1.in secret/2.in", "1.out 2.out", "3.out"),
        ("sample/1.in secret/1.in", "- -", "1.out"),
        ("sample/1.in secret/2.in", "- secret/2.out", "secret/1.out"),
        ("data/sample/1.in data/secret/1.in", "- secret/1.out", ""),
        ("1.in", "-", "alice/1.out bob/1.out"),
        ("a.in1 a.in2", "a.ou1 a.out2", ""),
        ("1.in 1.txt", "1.ans 1.txt.ans", ""),
        ("d.in.1 d.in.1a", "d.in.1.ans d.in.ans", ""),
        ("1.in 2.in", "1.res 2.res", "3.res"),
        ("c.01 d.in.1a", "bob/c.01a bob/d.out.1a", ""),
        ("test01.in test02.in", "result_1.txt result_2.txt", ""),
        ("1.in", "-", "1.cor 1.sol"),
    ],
)
def test_outputs_pair_across_folders_where_that_is_unambiguous(
    tmp_path: Path, inputs: str, outputs: str, spare: str
) -> None:
    expected = {name: out for name, out in zip(inputs.split(), outputs.split(), strict=True) if out != "-"}
    files = dict.fromkeys([*expected.values(), *spare.split()], SHIPS_KEY)
    assert paired(tmp_path, inputs.split(), files) == (expected, spare.split())


def test_outputs_may_lie_among_the_inputs_and_keys(tmp_path: Path) -> None:
    files = {
        "1.in": SHIPS,
        "2.in": SHIPS,
        "1.ans": SHIPS_KEY,
        "1.out": SHIPS_KEY,
        "1.cpp": b"",
        "README": b"",
    }
    assert paired(tmp_path, ["1.in", "2.in"], files) == ({"1.in": "1.out"}, [])
