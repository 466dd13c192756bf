"""Inputs, keys and saved outputs are found in every layout, and every input has an answer file of its own."""

import unicodedata
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.sources import Layout, find_inputs, open_sources, pair_outputs
from pipeline.sources.answer_paths import answer_paths
from tests.support.archives import JIGSAW, SHIPS, SHIPS_KEY, Files, make_folder, patch_directory, save, zip_of


def layout_of(tmp_path: Path, files: Files) -> Layout:
    with open_sources([save(tmp_path / "x.zip", zip_of(files))]) as tree:
        return find_inputs(tree)


def pairs(layout: Layout) -> dict[str, str | None]:
    return {each.member.name: each.key and each.key.name for each in layout.inputs}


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


def test_a_problem_package_is_sorted_into_inputs_keys_and_reasons(tmp_path: Path) -> None:
    others = "README a.cpp a.out problem.yaml data/sample/1.out data/sample/1.png data/sample/1.txt more.7z"
    files = dict.fromkeys(others.split(), b"Some words\n") | {
        "data/sample/1.in": SHIPS,
        "data/sample/1.ans": SHIPS_KEY,
        "data/secret/10.in": b"",
        "data/secret/2.txt": JIGSAW.decode().encode("utf-16"),
        "data/secret/3": b"Sample Input\n" + SHIPS,
        "data/invalid_input/1.in": b"17 17\n",
        "statement.md": SHIPS,
    }
    layout = layout_of(tmp_path, files)
    assert list(pairs(layout).items()) == [
        ("data/sample/1.in", "data/sample/1.ans"),
        ("data/secret/2.txt", None),
        ("data/secret/3", None),
        ("data/secret/10.in", None),
    ]
    assert layout.skipped == [
        ("a.cpp", "not named like an input"),
        ("a.out", "a key without an input"),
        ("data/invalid_input/1.in", "invalid on purpose"),
        ("data/sample/1.out", "an example output; the key is the .ans file"),
        ("data/sample/1.png", "not named like an input"),
        ("data/sample/1.txt", "does not begin like an input"),
        ("more.7z", "a kind of archive that is not read; unpack it first"),
        ("problem.yaml", "not named like an input"),
        ("README", "does not begin like an input"),
        ("statement.md", "not named like an input"),
    ]


def test_names_that_differ_only_in_case_keep_their_own_keys(tmp_path: Path) -> None:
    layout = layout_of(tmp_path, dict.fromkeys(["a.in", "A.in", "a.ans", "A.ans"], SHIPS))
    assert pairs(layout) == {"A.in": "A.ans", "a.in": "a.ans"}


def test_a_text_file_that_cannot_be_read_is_not_passed_over(tmp_path: Path) -> None:
    with open_sources(
        [save(tmp_path / "x.zip", patch_directory(zip_of({"1.txt": SHIPS}), 16, b"\0\0"))]
    ) as tree:
        assert pairs(find_inputs(tree)) == {"1.txt": None}


def test_a_named_file_is_an_input_unless_it_is_the_key_of_another(tmp_path: Path) -> None:
    files = {"1.in": SHIPS, "1.ans": SHIPS_KEY, "2.ans": SHIPS_KEY, "notes.md": b"words", "x.db": b""}
    make_folder(tmp_path, files)
    with open_sources([str(tmp_path / name) for name in files]) as tree:
        assert pairs(find_inputs(tree)) == {"1.in": "1.ans", "2.ans": None, "notes.md": None, "x.db": None}


def test_own_answers_are_neither_keys_nor_reported(tmp_path: Path) -> None:
    files = {"1.in": SHIPS, "1.ans": b"", "1.out": b"", "2.in": SHIPS, "2.ans": b"", "out/2.ans": b""}
    with open_sources([make_folder(tmp_path, files)]) as tree:
        layout = find_inputs(tree, own=lambda member: member.name.endswith(".ans"))
    assert (pairs(layout), layout.skipped) == ({"1.in": "1.out", "2.in": None}, [])


def test_inputs_that_would_share_an_answer_keep_their_endings() -> None:
    names = ["1", "1.in", "1.IN", "1.In", "1.txt", "2.ans/1.in", "2.in"]
    expected = ["1~2.ans", "1.ans", "1.IN.ans", "1.In~2.ans", "1.txt.ans", "2.ans/1.ans", "2.in.ans"]
    assert answer_paths(names) == expected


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


@pytest.mark.parametrize(("name", "key", "answer"), LAYOUTS[:-1])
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
