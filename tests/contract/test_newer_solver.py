"""A release's interrupted runs are finished rightly by a Fleetline whose solver has a higher version."""

import json
from contextlib import closing

import pytest

import pipeline
from tests.contract.driving import script_calls
from tests.contract.stores import connect
from tests.contract.test_stores import HEAT_6X6, alike, where
from tests.support.cli import fleetline, program_after

RAISED = """
import sys, fleetline.kernel
for module in list(sys.modules.values()):
    if "SOLVER_VERSION" in getattr(module, "__dict__", ()):
        module.SOLVER_VERSION += 1
"""


@pytest.fixture
def newer(store):
    """Runs a command of the newer Fleetline, on a store where all that the old solver found is wrong."""
    with closing(connect(store.db)) as connection:
        connection.execute("UPDATE verdicts SET outcome = 3, found = 0, proof = '' WHERE outcome < 3")
        connection.execute("UPDATE ledger SET payload = '0', result = '0' WHERE board_id IS NOT NULL")
        connection.execute("UPDATE judgements SET verdict = 'RTE'")
        connection.commit()

    def command(*arguments, status=0):
        options = "--jobs", 1, "--json", "--db", store.db
        done = fleetline(*arguments, *options, cwd=store.folder, program=program_after(RAISED), status=status)
        return json.loads(done.stdout)

    return command


def test_a_half_counted_board_is_counted_anew_and_other_runs_keep_their_results(store, newer):
    others = where(store.rows("results"), run="finished")
    assert newer("resume", "counting")["counted"] == 1
    (board,) = pipeline.results("counting", db=store.db)
    assert (board["fleet_count"], board["heat"]) == (3_519_208, HEAT_6X6)
    assert alike(where(store.rows("results"), run="finished"), others) == alike(others, others)


def test_a_half_solved_file_is_solved_anew_without_its_source(store, newer):
    (store.folder / "solving/boards.in").unlink()
    newer("resume", "solving")
    written = (store.folder / "answers/solving/boards.ans").read_text()
    assert written == (store.folder / "solving/boards.ans").read_text()


def test_a_half_done_grading_is_judged_anew_against_the_new_verdicts(store, newer):
    assert newer("resume", "grading", status=1)["grades"] == {"program/guess.sh": {"AC": 2, "WA": 2}}
    wrong = where(store.rows("wrong_cases"), run="grading")
    assert sorted((row["file"], row["case_no"]) for row in wrong) == [("2.in", 2), ("4.in", 1)]
    assert len(set(script_calls(store.folder))) == 5  # the four files, and the exam


def test_a_finished_run_is_solved_anew_once_and_keeps_its_files_and_grades(store, newer):
    grades = where(store.rows("grades"), run="finished")
    newer("resume", "finished", status=1)  # one of its files was refused
    for view, columns in (
        ("results", ("file", "case_no", "verdict", "fleet_count")),
        ("run_files", ("file", "sha256", "refusal")),
    ):
        rows = [{name: row[name] for name in columns} for row in where(store.before[view], run="finished")]
        assert alike(where(store.rows(view), run="finished"), rows) == alike(rows, rows)
    assert alike(where(store.rows("grades"), run="finished"), grades) == alike(grades, grades)
    tasks = len(store.rows("tasks"))
    newer("resume", "finished", status=1)
    assert len(store.rows("tasks")) == tasks


@pytest.mark.parametrize("release", ["1.0.0"])  # the only store with two of the files judged
def test_a_judgement_that_another_run_made_under_the_old_solver_does_not_count(store, newer):
    with closing(connect(store.db)) as connection:  # so that the judged files have no task in this run
        connection.execute("DELETE FROM ledger WHERE job = 'grade' AND state = 'done'")
        connection.commit()
    (grades,) = newer("resume", "grading", status=1)["grades"].values()
    assert grades == {"AC": 1, "WA": 1, "ungraded": 2}
