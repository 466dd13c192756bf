"""What a package's format says is no test is left out, and only in such a package."""

from pathlib import Path

import pytest

from pipeline.sources import find_inputs, open_sources
from tests.support.archives import SHIPS, SHIPS_KEY, make_folder
from tests.support.layouts import layout_of, pairs

ICPC_DATA = [
    "bad/1.in",
    "invalid_input/1.in",
    "invalid_output/1.in",
    "valid_output/1.in",
    "fuzz/1.in",
    "testing_tool_test/1.in",
    "sample/1.in.statement",
    "sample/1.in.download",
    "secret/1.files/2.in",
    "secret/.3.in",
    "secret/-4.in",
    "secret/.old/5.in",
    "secret/6.in.disabled",
]
ICPC = [*(f"data/{name}" for name in ICPC_DATA), "attachments/1.in", "generators/manual/1.in", ".cache/1.in"]
POLYGON = [
    "files/tests/validator-tests/01",
    "files/tests/checker-tests/01",
    "statements/english/example.01",
    "statement-sections/english/example.01",
    "stresses/001",
]


@pytest.mark.parametrize("top", ["", "contest/ships/"])
@pytest.mark.parametrize(
    ("tests", "non_tests", "ordinary"),
    [
        (
            {"data/sample/1.in": "data/sample/1.ans", "data/secret/1.in": "data/secret/1.ans"},
            ICPC,
            "problem.yaml",
        ),
        (
            {"sample/1.in": "sample/1.ans", "secret/1.in": "secret/1.ans"},
            ICPC_DATA,
            "secret/1.png sample/1.out",
        ),
        ({"tests/01": "tests/01.a"}, POLYGON, "problem.xml check.cpp files/tests/checker-tests/01.a"),
        ({"tests/01": "tests/01.a"}, POLYGON[2:], "problem.xml"),
    ],
)
def test_a_package_gives_its_tests_and_one_count_of_the_rest(
    tmp_path: Path, top: str, tests: dict[str, str], non_tests: list[str], ordinary: str
) -> None:
    files = dict.fromkeys([*tests, *non_tests], SHIPS) | dict.fromkeys(tests.values(), SHIPS_KEY)
    files |= dict.fromkeys(ordinary.split(), b"words")
    layout = layout_of(tmp_path, {top + name: content for name, content in files.items()})
    assert pairs(layout) == {top + name: top + key for name, key in tests.items()}
    assert (layout.skipped, layout.package_files) == ([], len(files) - 2 * len(tests))


@pytest.mark.parametrize(
    "names",
    [
        "1.in .2.in -3.in 1.files/4.in bad/5.in data/bad/6.in attachments/7.in files/8.in statements/9.in",
        "secret/1.in secret/-2.in bad/3.in",
        "problem.yaml.in data/sample/1.in data/bad/2.in",
        "a/data/secret/1.in b/attachments/2.in b/data/bad/3.in",
        "data/secret/1.in data/secret/p.in.1a data/secret/bad/2.in data/extra/3.in more/4.in",
    ],
)
def test_no_other_file_of_puzzles_is_left_out(tmp_path: Path, names: str) -> None:
    assert set(pairs(layout_of(tmp_path, dict.fromkeys(names.split(), SHIPS)))) == set(names.split())


def test_a_description_alone_does_not_make_a_folder_a_package(tmp_path: Path) -> None:
    files = {"problem.xml": b"", "problem.yaml": b"", "files/1.in": SHIPS, "attachments/2.in": SHIPS}
    assert set(pairs(layout_of(tmp_path, files))) == {"files/1.in", "attachments/2.in"}


@pytest.mark.parametrize(
    ("source", "expected"),
    [("data", "secret/1.in"), ("data/secret", "1.in"), ("data/bad", "2.in"), ("data/secret/-3.in", "-3.in")],
)
def test_a_part_of_a_package_may_be_the_source(tmp_path: Path, source: str, expected: str) -> None:
    make_folder(tmp_path, dict.fromkeys(["data/secret/1.in", "data/bad/2.in", "data/secret/-3.in"], SHIPS))
    with open_sources([str(tmp_path / source)]) as tree:
        assert list(pairs(find_inputs(tree))) == [expected]
