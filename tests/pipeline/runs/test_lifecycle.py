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


def test_a_finished_run_keeps_its_summary_and_its_time_when_a_grading_solves_it_again(tmp_path):
    run(census=True, out="out")
    before = stored()
    fleetline(*GRADE, "--fresh", cwd=tmp_path)
    after = stored()
    assert (after.state, after.summary, after.revision) == ("finished", before.summary, before.revision)
    assert after.finished_at - after.started_at == pytest.approx(
        before.finished_at - before.started_at, abs=0.01
    )


@pytest.mark.parametrize("again", [[], ["--fresh"]], ids=["plain", "fresh"])
def test_an_interrupted_fresh_grading_never_judges_by_the_old_verdicts(again, cluster, tmp_path):
    run(out="out")
    with cluster.database.write() as connection:
        connection.exec_driver_sql("UPDATE verdicts SET outcome = CASE WHEN outcome < 2 THEN 3 ELSE 0 END")
    pipeline.resume(jobs=1)
    grading = cluster.start(*GRADE, "--fresh")
    cluster.held(1)
    grading.destroy()
    assert "not finished" in fleetline("report", cwd=tmp_path, status=1).stderr
    fleetline(*GRADE, *again, cwd=tmp_path)
    assert run(out="out").ok
    assert (tmp_path / "out/1.ans").read_text() == (tmp_path / "tests/1.ans").read_text()


def test_cancel_stops_a_grading_that_solves_a_finished_run_again(cluster, tmp_path):
    run()
    grading = cluster.start(*GRADE, "--fresh")
    cluster.held(1)
    fleetline("cancel", cwd=tmp_path)
    assert "the run is cancelled, so nothing was graded" in grading.finish(1)


def test_verdicts_that_a_grading_decides_leave_the_answer_files_to_resume(tmp_path):
    assert run(max_work=1, out="out").verdicts == {"undecided": 2}
    fleetline(*GRADE, cwd=tmp_path)
    assert (pipeline.stats()["state"], pipeline.stats()["done"]) == ("interrupted", 2)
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
    grading.wait()


def test_resume_with_a_lower_limit_does_not_spoil_a_grading_that_is_under_way(cluster):
    run(max_work=1)
    grading = cluster.start(*GRADE)
    cluster.held(1)
    resuming = cluster.start("resume")
    wait_until(lambda: cluster.rows("SELECT 1 FROM ledger WHERE state = 'cancelled'"), "the other plan")
    cluster.let_go()
    grading.finish()
    resuming.wait()


def test_a_grading_with_a_lower_limit_does_not_finish_the_run(cluster, tmp_path):
    running = cluster.run("tests", "--fleet=classic", local=True)
    cluster.held(1)
    running.destroy()
    fleetline(*GRADE, "--max-work=1", cwd=tmp_path, status=1)
    assert pipeline.stats()["state"] == "interrupted"
    assert pipeline.resume(jobs=1).ok
