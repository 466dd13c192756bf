"""A store that a release wrote opens whole, and `resume` finishes its runs. `Store` lists them."""

import json
from collections import Counter

import pytest

import pipeline
from tests.contract.driving import invoke, script_calls
from tests.contract.folders import releases_since
from tests.contract.stores import restore
from tests.support.cli import fleetline, without_root_powers

FINISHED, INTERRUPTED = ("finished", "wide"), ("counting", "solving", "fresh", "grading")
FINISHED_SINCE_1_1, INTERRUPTED_SINCE_1_1 = ("class", "heatless"), ("half-class", "briefs")
# From a plain enumeration of the 3,519,208 fleets, which shares no code with Fleetline.
HEAT_6X6 = [
    [2_168_294, 2_707_175, 2_715_697, 2_715_697, 2_707_175, 2_168_294],
    [2_707_175, 3_025_502, 2_856_323, 2_856_323, 3_025_502, 2_707_175],
    [2_715_697, 2_856_323, 2_882_270, 2_882_270, 2_856_323, 2_715_697],
    [2_715_697, 2_856_323, 2_882_270, 2_882_270, 2_856_323, 2_715_697],
    [2_707_175, 3_025_502, 2_856_323, 2_856_323, 3_025_502, 2_707_175],
    [2_168_294, 2_707_175, 2_715_697, 2_715_697, 2_707_175, 2_168_294],
]


def read(store, *arguments, status=0):
    return invoke(*arguments, "--db", store.db, cwd=store.folder, status=status).stdout


def resume(store, run, status=0):
    done = fleetline("resume", run, "--jobs", 1, "--json", "--db", store.db, cwd=store.folder, status=status)
    summary = json.loads(done.stdout)
    assert summary["state"] == json.loads(read(store, "status", run, "--json"))["state"] == "finished"
    return summary


def where(rows, **wanted):
    return [row for row in rows if wanted.items() <= row.items()]


def alike(rows, model):
    """Count the rows, cut down to the columns that the rows in `model` have."""
    return Counter(tuple(row[column] for column in model[0]) for row in rows)


def assert_no_part_was_repeated(store, run, job):
    """The release left a board half done. Its finished tasks are untouched, and no task was added."""
    before, after = (where(tasks, run=run, job=job) for tasks in (store.before["tasks"], store.rows("tasks")))
    boards = [where(before, part_of=board["task_id"]) for board in where(before, state="split")]
    assert any(where(parts, state="done") and where(parts, state="pending") for parts in boards)
    assert alike(where(before, state="done"), before) <= alike(after, before)
    assert {task["task_id"] for task in after} == {task["task_id"] for task in before}


def test_opening_keeps_every_row_of_every_view(store):
    read(store, "runs")
    for view, before in store.before.items():
        assert alike(store.rows(view), before) == alike(before, before), view


def test_every_run_has_its_status_statistics_and_page(store, release):
    states = dict.fromkeys(FINISHED, "finished") | dict.fromkeys(INTERRUPTED, "interrupted")
    if release in releases_since("1.1.0"):
        states |= dict.fromkeys(FINISHED_SINCE_1_1, "finished")
        states |= dict.fromkeys(INTERRUPTED_SINCE_1_1, "interrupted")
    assert {run["run"]: run["state"] for run in json.loads(read(store, "runs", "--json"))} == states
    for run, state in states.items():
        statistics = json.loads(read(store, "stats", run, "--duplicates", "--json"))
        verdicts = Counter(row["verdict"] for row in where(store.before["results"], run=run))
        assert (statistics["state"], statistics["verdicts"]) == (state, verdicts)
        assert json.loads(read(store, "status", run, "--json"))["state"] == state
    assert "ships.in" in read(store, "report", "finished", "--format", "html")


def test_the_finished_run_reports_its_answers_and_census(store):
    read(store, "report", "finished", "--out", "reported", status=1)  # one of its files was refused
    for key in ("ships.ans", "jigsaw.ans"):
        assert (store.folder / "reported" / key).read_text() == (store.folder / "finished" / key).read_text()
    lines = read(store, "report", "finished", "--format", "jsonl", status=1).splitlines()
    square, strip = where(map(json.loads, lines), file="blank.in")
    assert (square["fleet_count"], strip["fleet_count"], strip["pattern_count"]) == (7_175_380_456, 24, 8)
    assert sum(map(sum, square["heat"])) == 28 * 7_175_380_456


def test_the_finished_run_keeps_its_scoreboard(store):
    grades = pipeline.stats("finished", db=store.db)["grades"]
    assert {score["kind"]: (score["verdicts"], score["wrong_cases"]) for score in grades} == {
        "keys": ({"AC": 2, "MISSING": 1, "UNCHECKED": 1}, 0),
        "outputs": ({"WA": 2, "MISSING": 1, "UNCHECKED": 1}, 3),
        "program": ({"WA": 3, "UNCHECKED": 1}, 11),
    }


def test_resume_counts_the_rest_of_a_split_board(store):
    assert resume(store, "counting")["counted"] == 1
    (board,) = pipeline.results("counting", db=store.db)
    assert (board["fleet_count"], board["heat"], board["fleets_kept"]) == (3_519_208, HEAT_6X6, 2)
    assert_no_part_was_repeated(store, "counting", "count")


def test_resume_solves_the_rest_of_a_file_into_its_answers(store):
    (store.folder / "solving/boards.in").unlink()  # a loaded run needs its sources no more
    resume(store, "solving")
    written = (store.folder / "answers/solving/boards.ans").read_text()
    assert written == (store.folder / "solving/boards.ans").read_text()
    assert_no_part_was_repeated(store, "solving", "verdict")


def test_resume_solves_the_rest_of_a_fresh_run_again(store):
    """Only the interrupted command split its boards, so `parts` tells which results are new."""
    assert where(store.before["results"], run="fresh", parts=0)
    resume(store, "fresh")
    assert not where(store.rows("results"), run="fresh", parts=0)
    assert read(store, "report", "fresh") == (store.folder / "fresh/boards.ans").read_text()


def test_resume_grades_the_rest_of_the_files(store):
    """The script answers yes and no. The keys are yes no, yes yes, yes no, and no no."""
    assert resume(store, "grading", status=1)["grades"] == {"program/guess.sh": {"AC": 2, "WA": 2}}
    grades = {row["file"]: row["verdict"] for row in where(store.rows("grades"), run="grading")}
    assert grades == {"1.in": "AC", "2.in": "WA", "3.in": "AC", "4.in": "WA"}
    wrong = where(store.rows("wrong_cases"), run="grading")
    assert sorted((row["file"], row["case_no"]) for row in wrong) == [("2.in", 2), ("4.in", 1)]
    files = {row["sha256"]: row["file"] for row in where(store.before["run_files"], run="grading")}
    left = {row["file"] for row in where(store.before["grades"], run="grading", verdict=None)}
    assert {"3.in", "4.in"} <= left <= {"2.in", "3.in", "4.in"}
    assert {files.get(digest, "exam") for digest in script_calls(store.folder)} == left | {"exam"}


def test_a_new_run_can_join_the_store(store):
    (store.folder / "new.in").write_text("1 1\n.\n0 0\n")
    fleetline("run", "new.in", "--jobs", 1, "--db", store.db, cwd=store.folder)
    assert read(store, "report", "new") == "Game #1\nno.\n\n"


@pytest.mark.parametrize("release", ["1.0.0"])  # the only release with an older grader
def test_a_new_grading_reuses_the_releases_verdicts_but_not_its_older_graders_grades(store):
    before = where(store.rows("tasks"), job="verdict")
    shown = fleetline("grade", "finished", "--db", store.db, cwd=store.folder, status=1).stdout
    assert "2/4" in shown and "Reused 0 of 4" in shown
    assert where(store.rows("tasks"), job="verdict") == before


@pytest.mark.parametrize("locked", ["store.db", "."])
def test_a_read_only_store_can_be_read_and_stays_as_it_is(locked, release, tmp_path):
    (tmp_path / "shelf").mkdir()
    (tmp_path / "scratch").mkdir()
    db = tmp_path / "shelf/store.db"
    store, before = restore(release, str(db), tmp_path / "data"), db.read_bytes()

    def call(*arguments, status=0):
        options = {"cwd": store.folder, "env": {"TMPDIR": tmp_path / "scratch"}, "status": status}
        return fleetline(*arguments, "--db", db, program=without_root_powers(), **options)

    (db.parent / locked).chmod(0o555)
    try:
        assert call("report", "wide").stdout == "Game #1\nno.\n\n"
        rows = json.loads(call("query", "SELECT count(*) AS n FROM results", "--json").stdout)
        assert rows == [{"n": len(store.before["results"])}]
        assert "choose another place with --db" in call("resume", "counting", status=3).stderr
    finally:
        (db.parent / locked).chmod(0o755)
    assert db.read_bytes() == before
    assert not list((tmp_path / "scratch").iterdir())


def test_a_postgres_role_that_cannot_upgrade_the_store_is_told_who_can(postgres, tmp_path):
    store = restore("1.0.0", postgres.new_database(), tmp_path / "data")
    reader = {"PGOPTIONS": "-c role=pg_read_all_data"}
    done = fleetline("runs", "--db", store.db, cwd=tmp_path, env=reader, status=3)
    assert "its owner must open it once" in done.stderr
    fleetline("runs", "--db", store.db, cwd=tmp_path)
    assert "counting" in fleetline("runs", "--db", store.db, cwd=tmp_path, env=reader).stdout
