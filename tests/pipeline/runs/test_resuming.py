import random
import re
import resource
import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.support import corpus
from tests.support.cli import ROOT, fleetline, start, wait_until

RUN = ["run", "in", "--out", "out"]
PHASES = {
    "creating": "db.connection.opening:_migrate",
    "loading": "pipeline.runs.steps:_load",
    "planning": "pipeline.runs.steps:_plan",
    "solving": "workers.pool:attempt",
    "writing": "pipeline.runs.steps:_write_answers",
}
TABLES = ("inputs", "batches", "verdicts", "files")


def rows(folder, sql):
    with closing(sqlite3.connect(folder / "fleetline.db", timeout=30)) as connection:
        try:
            return connection.execute(sql).fetchall()
        except sqlite3.OperationalError:  # no schema yet
            return []


def stored(folder):
    return {table: rows(folder, f"SELECT * FROM {table}") for table in TABLES}


def finished_tasks(folder):
    return set(rows(folder, "SELECT id, attempt, finished_at FROM ledger WHERE state = 'done'"))


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    files = {f"small/{n}.in": corpus.text("jigsaw" if n % 3 else "mixed", 5, n) for n in range(30)}
    corpus.write(folder / "in", files | {"big.in": corpus.text("endgame", 45_000)})
    fleetline(*RUN, cwd=folder)
    assert len(finished_tasks(folder)) >= 4
    assert (folder / "out/small/3.ans").read_text() == corpus.answers(files["small/3.in"])
    return folder


@pytest.fixture
def folder(tmp_path, undisturbed):
    shutil.copytree(undisturbed / "in", tmp_path / "in")
    return tmp_path


def assert_finishes_like(undisturbed, folder, command):
    before, expected = finished_tasks(folder), corpus.contents(undisturbed / "out")
    if (folder / "out").exists():
        early = {
            name: text for name, text in corpus.contents(folder / "out").items() if name.endswith(".ans")
        }
        assert early.items() <= expected.items()
    fleetline(*command, cwd=folder)
    assert corpus.contents(folder / "out") == expected
    assert stored(folder) == stored(undisturbed)
    assert before <= finished_tasks(folder)
    assert rows(folder, "SELECT sum(size), max(crashes) FROM ledger") == [(45_150, 0)]


def killed_in(phase, calls, folder):
    """Run from the start, and see the run killed after so many calls of a phase, or with 0 see it finish."""
    for leftover in [*folder.glob("fleetline.db*"), *folder.glob("out")]:
        shutil.rmtree(leftover) if leftover.is_dir() else leftover.unlink()
    # Only a new interpreter runs the migrations; a fork would copy a template.
    python = [sys.executable, *["-P"] * (phase == "creating")]
    program = [*python, "-c", (ROOT / "tests/support/killing.py").read_text(), PHASES[phase], str(calls)]
    status = -signal.SIGKILL if calls else 0
    return fleetline(*RUN, "--jobs", 1, cwd=folder, status=status, program=program, start_new_session=True)


@pytest.mark.parametrize("phase", PHASES)
def test_a_run_killed_at_seeded_moments_finishes_as_if_undisturbed(phase, folder, undisturbed):
    calls = int(re.findall(r"calls (\d+)", killed_in(phase, 0, folder).stderr)[-1])
    rng = random.Random(phase)
    for command, low, high in ((RUN, 0.05, 0.6), (RUN if phase == "creating" else ["resume"], 0.6, 0.95)):
        killed_in(phase, int(calls * rng.uniform(low, high)), folder)
        assert_finishes_like(undisturbed, folder, command)


@pytest.mark.parametrize("limit", [100_000, 1_000_000, 4_000_000])
def test_a_full_disk_gives_status_3_and_loses_nothing(limit, folder, undisturbed):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    assert len(fleetline(*RUN, cwd=folder, status=3, preexec_fn=fill).stderr.splitlines()) == 1
    assert_finishes_like(undisturbed, folder, RUN)


@pytest.mark.usefixtures("from_scratch")
def test_two_runs_at_once_both_finish_and_store_everything_once(folder, undisturbed):
    both = [
        start(*RUN, cwd=folder),
        start(*RUN, cwd=folder),
        start("run", "in", "--name", "twin", cwd=folder),
    ]
    assert [(process.communicate()[1], process.returncode) for process in both] == [("", 0)] * 3
    assert corpus.contents(folder / "out") == corpus.contents(undisturbed / "out")
    assert rows(folder, "SELECT * FROM verdicts") == rows(undisturbed, "SELECT * FROM verdicts")


@pytest.fixture
def slow(tmp_path):
    """A census that goes on for minutes, caught while a worker is inside the kernel."""
    corpus.write(tmp_path, {"big.in": corpus.blank(10, 10)})
    process = start("run", "big.in", "--census", "--max-work", "none", "--jobs", "1", cwd=tmp_path)
    counting = "SELECT 1 FROM ledger WHERE job = 'count' AND state = 'running'"
    wait_until(lambda: (tmp_path / "fleetline.db-live").exists() and rows(tmp_path, counting), "the count")
    children = psutil.Process(process.pid).children()
    assert children
    yield process
    process.kill()
    process.communicate()
    wait_until(lambda: all(gone(child) for child in children), "the workers to end")


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_ctrl_c_gives_back_the_work_and_the_run_is_not_reported_as_complete(slow, tmp_path):
    slow.send_signal(signal.SIGINT)
    assert "fleetline resume" in slow.communicate()[1]
    assert slow.returncode == 130
    assert rows(tmp_path, "SELECT count(*) FROM ledger WHERE state = 'running' OR crashes > 0") == [(0,)]
    assert "interrupted" in fleetline("status", cwd=tmp_path).stdout
    refused = fleetline("report", cwd=tmp_path, status=1)
    assert (refused.stdout, "not finished" in refused.stderr) == ("", True)
    assert fleetline("report", "--partial", cwd=tmp_path, status=1).stdout == "Game #1\nno.\n\n"


def test_workers_do_not_outlive_a_killed_run(slow):
    children = psutil.Process(slow.pid).children()
    slow.kill()
    assert wait_until(lambda: all(gone(child) for child in children), "the workers to end")


def test_cancel_stops_a_run_and_a_lower_cap_does_not_revive_its_tasks(slow, tmp_path):
    assert "running" in fleetline("runs", cwd=tmp_path).stdout
    fleetline("cancel", cwd=tmp_path)
    assert "cancelled" in slow.communicate()[0]
    assert slow.returncode == 1
    again = fleetline("run", "big.in", "--census", "--max-work", "1M", cwd=tmp_path)
    assert "1 only estimated" in again.stdout
