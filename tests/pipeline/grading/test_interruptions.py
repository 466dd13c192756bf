"""A grading that is killed, cancelled, deleted or overlapped never passes a wrong or ungraded program."""

import os
import signal
from contextlib import suppress

import pytest

import pipeline
from tests.support.cli import fleetline, start, wait_until
from tests.support.cluster import Cluster
from tests.support.grading import RIGHT, WRONG, graded, script, verdicts, words_in, write_inputs


@pytest.fixture
def gated(tmp_path):
    """Starts a grading of two files, and returns once the program `./p` waits at the file `gate`."""
    write_inputs(tmp_path / "tests", 2, yes=1)
    gate, started = tmp_path / "gate", []

    def begin(body, *options):
        script(tmp_path / "p", f"touch {tmp_path}/begun; while [ -e {gate} ]; do sleep 0.02; done; {body}")
        gate.touch()
        arguments = "tests", *options, "--exec=./p", "--time-limit=600", "--jobs=1"
        started.append(start("grade", *arguments, cwd=tmp_path))
        wait_until((tmp_path / "begun").exists, "the program")
        return started[-1]

    yield begin
    for process in started:
        kill(process)


def kill(process):
    if process.poll() is None:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    process.__exit__(None, None, None)


def test_resume_finishes_a_grading_and_its_status_is_that_of_all_its_submissions(gated, tmp_path):
    kill(gated(RIGHT, "--exec", script(tmp_path / "bad", WRONG)))
    (tmp_path / "gate").unlink()
    assert "Grading: 2 files left" in fleetline("status", cwd=tmp_path).stdout
    shown = fleetline("resume", cwd=tmp_path, status=1).stdout
    assert "Graded ./p: 2 AC" in shown and "bad: 2 WA" in shown
    assert pipeline.stats(db=tmp_path / "fleetline.db")["state"] == "finished"


@pytest.mark.parametrize("stop", [["cancel"], ["run", "tests", "--out", "out"]], ids=["cancel", "run"])
def test_resume_takes_up_a_grading_whose_tasks_were_cancelled(stop, gated, tmp_path, db_url):
    kill(gated(WRONG, "--db", db_url))
    fleetline(*stop, "--db", db_url, cwd=tmp_path)
    (tmp_path / "gate").unlink()
    assert pipeline.stats(db=db_url)["state"] == "interrupted"
    summary = pipeline.resume(db=db_url)
    assert (summary.ok, summary.grades) == (False, {"./p": {"WA": 2}})


def test_resume_remembers_what_belongs_to_no_input(gated, tmp_path):
    (tmp_path / "tests/more").symlink_to(tmp_path)
    kill(gated(RIGHT))
    (tmp_path / "gate").unlink()
    done = fleetline("resume", cwd=tmp_path, status=1)
    assert "2 AC" in done.stdout and done.stderr.startswith("unchecked: more: ")


def test_a_new_grading_takes_the_place_of_an_interrupted_one(gated, tmp_path):
    kill(gated(WRONG))
    graded("tests", cwd=tmp_path, status=0)
    assert pipeline.resume(db=tmp_path / "fleetline.db").grades == {}


def test_a_fresh_grading_that_is_stopped_while_solving_never_gives_the_old_grades(tmp_path):
    write_inputs(tmp_path / "tests", 2, yes=1)
    library = tmp_path / "library"
    arguments = "tests", "--exec", script(tmp_path / "p", f". {library}")
    library.write_text(RIGHT)
    graded(*arguments, cwd=tmp_path, status=0)
    library.write_text(WRONG)
    with Cluster(tmp_path, str(tmp_path / "fleetline.db"), "") as cluster:
        cluster.hold(every=1)
        cluster.start("grade", *arguments, "--fresh")
        cluster.held(1)
    shown = fleetline("resume", cwd=tmp_path, status=1).stdout
    assert "p: 2 ungraded" in shown and "repeat the `fleetline grade` command" in shown
    assert set(verdicts(graded(*arguments, cwd=tmp_path)).values()) == {"WA"}


def test_two_programs_of_one_name_each_get_their_own_grades(gated, tmp_path, db_url):
    alice = gated(WRONG, "--db", db_url)
    (tmp_path / "bob").mkdir()
    script(tmp_path / "bob/p", RIGHT)
    with start("grade", "../tests", "--exec=./p", "--db", db_url, cwd=tmp_path / "bob") as bob:
        assert "waiting for another grading" in bob.stderr.readline()
        (tmp_path / "gate").unlink()
        assert "2/2" in bob.communicate()[0] and bob.returncode == 0
    assert "2 WA" in alice.communicate()[0] and alice.returncode == 1


def test_a_grading_whose_run_is_deleted_does_not_pass(gated, tmp_path):
    grading = gated(WRONG)
    fleetline("delete", "tests", cwd=tmp_path)
    assert (grading.communicate(), grading.returncode) == (("", "the run was deleted meanwhile\n"), 1)


@pytest.mark.parametrize("command", ["grade", "resume"])
@pytest.mark.parametrize("edited", [False, True])
def test_an_interrupted_grading_goes_on_unless_code_beside_the_program_has_changed(command, edited, tmp_path):
    write_inputs(tmp_path / "tests", 2, yes=1)
    (tmp_path / "helper.sh").write_text(RIGHT)
    # It hangs in its second run.
    script(
        tmp_path / "p", f"cd {tmp_path}; echo run >> log; [ $(wc -l < log) = 2 ] && sleep 600; . ./helper.sh"
    )
    arguments = "tests", "--exec=./p", "--time-limit=600", "--jobs=1"
    grading = start("grade", *arguments, cwd=tmp_path)
    wait_until(lambda: len(words_in(tmp_path / "log")) == 2, "the second file")
    kill(grading)
    if edited:
        (tmp_path / "helper.sh").write_text(WRONG)
    if command == "grade":
        (score,) = graded(*arguments, cwd=tmp_path, status=int(edited))["scoreboard"]
        assert (score["verdicts"], score["reused"]) == (({"WA": 2}, 0) if edited else ({"AC": 2}, 1))
    else:
        shown = fleetline("resume", cwd=tmp_path, status=int(edited)).stdout
        assert ("2 ungraded\n  Reused 0 verdicts" if edited else "2 AC\n  Reused 1 verdict ") in shown
        assert pipeline.stats(db=tmp_path / "fleetline.db")["grades"][0]["accepted"] == (0 if edited else 2)
