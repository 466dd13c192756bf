"""The runs that only the stores of release 1.1.0 and later have open whole, and `resume` finishes them."""

import json
import shutil
from collections import Counter
from contextlib import closing

import pytest

import pipeline
from tests.contract.folders import releases_since
from tests.contract.runs_since_1_1 import GRADE_CLASS
from tests.contract.stores import connect
from tests.contract.test_stores import alike, read, where
from workers.judge.terms import GRADER_VERSION

pytestmark = pytest.mark.parametrize("release", releases_since("1.1.0"))

FLEETS_7X6 = 243_795_200  # as release 1.1.0 counted them


def assert_finished_tasks_stayed(store, run):
    before = where(store.before["tasks"], run=run)
    done = where(before, state="done")
    assert 0 < len(done) < len(before)
    assert alike(done, before) <= alike(store.rows("tasks"), before)


def assert_feedback_has_a_small_case(folder):
    """Student 2 never finds a solution, so the smallest input that they fail has one piece."""
    assert (folder / "student-2/case.in").read_text() == "1\n4 4\n" + "1111\n" * 4 + "0\n"
    assert (folder / "student-2/case.ans").read_text() == "1111\n" * 4
    assert "SyntaxError" in (folder / "student-4/feedback.txt").read_text()


def test_a_class_keeps_its_scores_and_groups(store):
    read(store, "runs")
    scores = {row["id"]: row["score"] for row in where(store.rows("scores"), run="class")}
    assert {id_: float(score) for id_, score in scores.items()} == {
        "101": 100,
        "102": 46.67,
        "103": 0,
        "104": 0,
    }
    groups = where(store.rows("group_scores"), run="class", submission="student-2")
    assert {row["pattern"]: (row["accepted"], row["files"]) for row in groups} == {
        "easy": (0, 1),
        "hard": (2, 3),
    }
    assert "46.67" in read(store, "report", "class", "--format", "html")


def test_grading_a_class_again_moves_no_score_and_gives_the_small_case(store):
    options = "--name", "class", "--feedback", "again", "--jobs", 1, "--json"
    graded = json.loads(read(store, *GRADE_CLASS.split(), *options, status=1))
    assert graded["moved"] == []
    assert_feedback_has_a_small_case(store.folder / "again")
    if GRADER_VERSION == 3:  # that of release 1.1.0; a later grader reuses nothing
        assert graded["reused"] and len(store.rows("tasks")) == len(store.before["tasks"])


def test_resume_grades_the_rest_of_a_class_without_its_hand_ins_and_writes_the_reports(store):
    shutil.rmtree(store.folder / "class")
    assert pipeline.resume("half-class", db=store.db, jobs=1).state == "finished"
    assert (store.folder / "half-class.csv").read_text().splitlines() == [
        "submission,id,score,easy,hard",
        "student-1,101,100,30,70",
        "student-2,102,0,0,0",  # all or nothing
        "student-3,103,0,0,0",
        "student-4,104,0,0,0",
    ]
    assert_feedback_has_a_small_case(store.folder / "half-class-feedback")
    assert 'tests="16" failures="10" errors="0"' in (store.folder / "half-class.xml").read_text()
    assert_finished_tasks_stayed(store, "half-class")


def test_a_census_without_heat_keeps_its_count(store):
    (board,) = pipeline.results("heatless", db=store.db)
    assert (board["fleet_count"], board["heat"]) == (FLEETS_7X6, None)


def test_a_new_file_gets_the_costly_counts(store):
    """The limit on work is far too low to count these boards again."""
    (store.folder / "new.in").write_text("".join(f"7 {rows}\n" + ".......\n" * rows for rows in (7, 6)))
    limits = {"max_work": 1000, "max_patterns": 100}
    pipeline.run(store.folder / "new.in", census=True, heat=False, db=store.db, jobs=1, **limits)
    counts = [board["fleet_count"] for board in pipeline.results("new", db=store.db)]
    assert counts == [7_175_380_456, FLEETS_7X6]


def test_resume_writes_the_answers_of_tasks_that_left_briefs(store):
    with closing(connect(store.db)) as connection:
        assert connection.execute("SELECT count(briefs) FROM ledger WHERE state = 'done'").fetchone()[0] >= 2
    summary = pipeline.resume("briefs", db=store.db, jobs=1)
    assert summary.ok and summary.answers == 4
    assert summary.verdicts == Counter(row["verdict"] for row in where(store.rows("results"), run="briefs"))
    for key in (store.folder / "briefs").glob("*.ans"):
        assert (store.folder / "answers/briefs" / key.name).read_text() == key.read_text()
    assert_finished_tasks_stayed(store, "briefs")
