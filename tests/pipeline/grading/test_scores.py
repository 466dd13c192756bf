"""Points, and the places of faults. Saved outputs stand in for programs, so nothing has to run."""

import json
import re
from xml.etree import ElementTree

import pytest

import pipeline
from fleetline import UsageError
from tests.support.archives import SHIPS, SHIPS_KEY, make_folder
from tests.support.reports import ask

FILES = ["set/sample/1", "set/easy/1", "set/easy/2", "set/easy/3", "set/hard/1", "set/hard/deep/2"]


@pytest.fixture
def grade(tmp_path, db_url, monkeypatch):
    """Grades outputs that are wrong on the files given, and returns the scoreboard's one entry."""
    monkeypatch.chdir(tmp_path)
    make_folder(tmp_path / "tests", {f"{name}.in": SHIPS for name in FILES})

    def graded(wrong=(), **options):
        make_folder(tmp_path / "out", {f"{name}.out": b"?" if name in wrong else SHIPS_KEY for name in FILES})
        grades = pipeline.grade("tests", outputs="out", db=db_url, jobs=1, **options)
        (entry,), (row,) = grades.scoreboard, pipeline.query("SELECT * FROM scores", db=db_url)
        assert (row["score"], row["max_score"]) == (entry["score"], entry["max_score"])
        return entry["score"], entry["max_score"], [group["score"] for group in entry["groups"]]

    return graded


def test_groups_share_their_points_among_their_files(grade, tmp_path):
    wrong = ["set/sample/1", "set/easy/2"]
    assert grade(wrong) == (66.67, 100, [])
    groups = {"easy/*": 10, "hard": 0.25}
    assert grade(wrong, points=groups) == (6.92, 10.25, [6.67, 0.25])
    assert grade(wrong, points=groups, all_or_nothing=True) == (0.25, 10.25, [0, 0.25])
    assert grade(wrong, points={"*/2.in": 1, "*": 4}) == (3.5, 5, [0.5, 3])
    assert grade([]) == (5, 5, [1, 4]), "a grading that says nothing of points keeps the run's"
    assert grade(wrong, all_or_nothing=True)[:2] == (0, 100)
    assert grade(wrong, gradebook="grades.csv") == (66.67, 100, [])

    make_folder(tmp_path / "tests", {"set/sample/1.in": b"3 1\n?\n"})
    assert grade(points=groups) == (None, 10.25, [10, 0.25]), "even a file that is worth nothing is unchecked"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--points=medium/*=5"], "no input has such a name; the inputs are easy/1.in"),
        (["--points=*=5", "--points=easy=5"], "an earlier --points has all its files"),
        (["--points=easy=5", "--points=easy=6"], "given twice"),
        *(([f"--points={text}"], "such as 'easy/*=30'") for text in ("easy", "=3", "a=-1", "a=1,5", "a=nan")),
        (["--gradebook=grades.xlsx"], "does not write .xlsx files"),
        (["--gradebook=tests"], "expected a file"),
        (["--gradebook=x", "--junit=x"], "a path of its own"),
        (["--feedback=tests/feedback"], "would count as inputs"),
    ],
)
def test_options_that_cannot_work_are_refused(options, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_folder(tmp_path / "tests", {"easy/1.in": SHIPS, "easy/1.ans": SHIPS_KEY})
    assert cause in ask("store.db", "grade", "tests", "--jobs=1", *options, status=2)


def test_the_python_function_refuses_a_source_of_hand_ins_that_does_not_exist(tmp_path):
    with pytest.raises(UsageError, match="no such file"):
        pipeline.grade(
            make_folder(tmp_path, {"1.in": SHIPS}), submissions=tmp_path / "x", db=tmp_path / "s.db"
        )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_wrong_key_is_named_by_its_own_file_and_line(line_end, tmp_path, monkeypatch):
    """The key is longer than the checker's buffer, and has a title and uneven gaps."""
    monkeypatch.chdir(tmp_path)
    cases, wrong = 9000, [1, 4500, 9000]
    answers = [f"Game #{n}\n{'yes' if n in wrong else 'no'}.\n" + "\n" * (n % 3) for n in range(1, cases + 1)]
    key = "Sample Output\n" + "".join(answers)
    lines = [key.splitlines().index(f"Game #{n}") + 1 for n in wrong]
    files = {"a.in": b"1 1\n.\n" * cases, "a.ans": key.replace("\n", line_end).encode()}
    make_folder(tmp_path / "tests", files | {"b<&.in": SHIPS, "b<&.ans": SHIPS_KEY + b"\n\x01junk\n"})

    shown = ask("s.db", "grade", "tests", "--jobs=1", "--junit=junit.xml", status=1, output=True)
    assert re.findall(r"a\.ans:(\d+): case (\d+)", shown) == [
        (str(a), str(b)) for a, b in zip(lines, wrong, strict=True)
    ]
    assert "b<&.ans:8: unexpected text after the last answer" in shown
    tests = ElementTree.parse("junit.xml").findall(".//testcase[failure]")
    assert [(test.get("file"), test.get("line")) for test in tests] == [("a.ans", "2"), ("b<&.ans", "8")]
    rows = pipeline.query("SELECT output_file, line_no FROM wrong_cases ORDER BY case_no", db="s.db")
    assert [tuple(row.values()) for row in rows] == [("a.ans", line) for line in lines]
    report = json.loads(ask("s.db", "grade", "tests", "--json", status=1, output=True))
    assert [case["line"] for case in report["files"][0]["cases"]] == lines
