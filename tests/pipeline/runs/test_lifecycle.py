"""A run's stored request, and what a grading may and may not change about the run."""

import pytest

import pipeline
from db.connection.opening import open_database
from db.store import runs
from fleetline import load_rules
from tests.support.cli import fleetline, wait_until
from tests.support.cluster import Cluster
from tests.support.grading import write_inputs

CLASSIC = load_rules("classic")
GRADE = "grade", "tests", "--fleet=classic"


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    write_inputs(tmp_path / "tests", 2, rules=CLASSIC)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path, str(tmp_path / "fleetline.db"), "") as cluster:
        cluster.hold(every=1)
        yield cluster


def run(**options):
    return pipeline.run("tests", rules=CLASSIC, jobs=1, **options)


def stored():
    with open_database("fleetline.db") as database, database.read() as connection:
        return runs.find(connection, "tests")


def test_the_revision_rises_only_when_the_request_changes():
    revisions = []
    for options in ({}, {"fresh": True}, {"out": "out"}, {"out": "out", "force": True}, {}):
        run(**options)
        revisions.append(stored().revision)
    assert revisions == [1, 1, 2, 2, 3]


def test_a_grading_keeps_the_runs_own_limits(tmp_path):
    run(max_work="5G", split_above="7G")
    before = stored()
    write_inputs(tmp_path / "tests/more", 1, seed=1, rules=CLASSIC)
    fleetline(*GRADE, cwd=tmp_path)
    after = stored()
    assert (after.request, after.revision, after.state) == (before.request, before.revision, "finished")
    assert after.summary["files"] == 3


def test_a_finished_run_stays_finished_while_a_grading_solves_it_again(cluster):
    run(census=True, out="out")
    before = stored()
    grading = cluster.start(*GRADE, "--fresh")
    cluster.held(1)
    assert stored().state == "finished"
    cluster.let_go()
    grading.finish()
    after = stored()
    assert (after.state, after.summary, after.answers_stamp) == (
        "finished",
        before.summary,
        before.answers_stamp,
    )
    assert after.finished_at - after.started_at == pytest.approx(
        before.finished_at - before.started_at, abs=0.01
    )


def test_cancel_stops_a_grading_that_solves_a_finished_run_again(cluster, tmp_path):
    run()
    grading = cluster.start(*GRADE, "--fresh")
    cluster.held(1)
    fleetline("cancel", cwd=tmp_path)
    assert "the run is cancelled, so nothing was graded" in grading.finish(1)


def test_verdicts_that_a_grading_decides_leave_the_answer_files_to_resume(tmp_path):
    assert run(max_work=1, out="out").verdicts == {"undecided": 2}
    fleetline(*GRADE, cwd=tmp_path)
    assert pipeline.stats()["state"] == "interrupted"
    assert pipeline.resume(jobs=1).ok
    assert (tmp_path / "out/1.ans").read_text() == (tmp_path / "tests/1.ans").read_text()


def test_a_grading_with_a_lower_limit_does_not_spoil_a_run_that_is_under_way(cluster):
    running = cluster.run("tests", "--fleet=classic", local=True)
    cluster.held(1)
    started = stored().started_at
    grading = cluster.start(*GRADE, "--max-work=1")
    wait_until(
        lambda: (now := stored()).started_at > started and now.state == "solving", "the grading's plan"
    )
    cluster.let_go()
    running.finish()
    grading.finish()
