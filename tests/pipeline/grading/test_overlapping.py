"""Gradings that meet other commands: no verdict is false, and none is taken for another version's."""

import os

import pytest
from sqlalchemy import delete

import pipeline
from db.schema import blobs
from pipeline.grading import conclusion
from tests.support.cli import fleetline, start, wait_until
from tests.support.cluster import Cluster
from tests.support.grading import RIGHT, WRONG, graded, script, verdicts, write_inputs
from tests.support.overlaps import interpose


@pytest.fixture
def cluster(tmp_path, db_url, monkeypatch):
    write_inputs(tmp_path / "tests", 2, yes=1)
    monkeypatch.setenv("FLEETLINE_DB", db_url)
    with Cluster(tmp_path, db_url, "") as cluster:
        yield cluster


def held(cluster, *arguments, job="grade"):
    """A grading, once its first task of this job has begun."""
    before = len(cluster.notes("held"))
    cluster.hold(job=job, every=1)
    process = cluster.start("grade", "tests", "--jobs=1", *arguments)
    cluster.held(before + 1)
    return process


def all_accepted(cluster, *arguments):
    report = graded("tests", *arguments, "--db", cluster.db, cwd=cluster.folder, status=0)
    return list(verdicts(report).values()) == ["AC", "AC"]


@pytest.mark.parametrize("cancelled", [False, True])
def test_resume_judges_no_earlier_version_of_a_file(cancelled, cluster, tmp_path):
    key = tmp_path / "tests/2.ans"
    right = key.read_text()
    held(cluster).destroy()
    key.write_text("junk")
    held(cluster).destroy()
    if cancelled:
        fleetline("cancel", "--db", cluster.db, cwd=tmp_path)
    assert pipeline.resume().grades == {"keys": {"AC": 1, "WA": 1}}
    done = "SELECT sum(size) FROM ledger WHERE job = 'grade' AND state = 'done'"
    with cluster.database.read() as connection:
        assert connection.exec_driver_sql(done).scalar() == 2
    key.write_text(right)
    assert all_accepted(cluster)


@pytest.mark.parametrize("options", [[], ["--exec=./p"]], ids=["keys", "program"])
def test_a_stored_file_that_is_gone_is_not_judged_as_an_empty_one(options, cluster, tmp_path):
    script(tmp_path / "p", f"read header && {RIGHT}")
    held(cluster, *options).destroy()
    with cluster.database.write() as connection:
        connection.execute(delete(blobs))
    assert list(pipeline.resume().grades.values()) == [{"UNCHECKED": 2}]
    assert all_accepted(cluster, *options)


def test_resume_does_not_close_a_grading_that_was_asked_for_while_it_worked(cluster, tmp_path, monkeypatch):
    script(tmp_path / "p", RIGHT)
    held(cluster, "--exec=./p").destroy()

    def edit_and_grade():
        script(tmp_path / "p", WRONG)
        held(cluster, "--exec=./p", "--fresh", job="verdict").destroy()

    interpose(monkeypatch, conclusion, "_with_grades", edit_and_grade)
    for _ in range(2):
        summary = pipeline.resume()
        assert (summary.ok, summary.grades) == (False, {"./p": {"ungraded": 2}})


def test_a_grading_ends_though_another_run_has_dropped_its_verdicts(cluster, tmp_path):
    script(tmp_path / "p", RIGHT)
    program = "--exec=./p", "--program-files=p"
    assert all_accepted(cluster, *program)
    held(cluster, *program, "--exec=true").destroy()
    held(cluster, *program, "--fresh", "--name=other").destroy()
    assert pipeline.resume("tests").grades["./p"] == {"ungraded": 2}
    assert pipeline.stats("tests")["state"] == "finished"


def test_a_run_that_is_deleted_while_a_submission_is_read_says_so(cluster, tmp_path):
    os.mkfifo(tmp_path / "saved")
    with start("grade", "tests", "--outputs=saved", "--db", cluster.db, cwd=tmp_path) as grading:
        with (tmp_path / "saved").open("w") as pipe:
            fleetline("delete", "tests", "--db", cluster.db, cwd=tmp_path)
            pipe.write("Game #1\nyes.\n")
        assert (grading.communicate(), grading.returncode) == (("", "the run was deleted meanwhile\n"), 1)


@pytest.mark.parametrize(("ending", "state"), [("kill", "interrupted"), ("close", "finished")])
def test_a_grading_is_open_until_its_report_is_out_or_unwanted(ending, state, tmp_path):
    write_inputs(tmp_path / "tests", 1, cases=5000, yes=1)
    with start("grade", "tests", "--exec=true", "--json", cwd=tmp_path) as grading:
        assert grading.stdout.read(1) == "{"
        grading.kill() if ending == "kill" else grading.stdout.close()
        wait_until(lambda: grading.poll() is not None, "its end")
    db = tmp_path / "fleetline.db"
    assert pipeline.stats(db=db)["state"] == state
    assert pipeline.resume(db=db).grades == ({"true": {"WA": 1}} if ending == "kill" else {})
