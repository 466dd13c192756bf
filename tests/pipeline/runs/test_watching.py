"""`status --watch` follows a run that another process is doing."""

import json
import os
import pty
import signal
from contextlib import suppress

import pytest

from pipeline.runs import watching
from tests.contract.driving import invoke, running
from tests.support.cluster import CASES, FILES, Cluster, write_corpus


@pytest.fixture
def held(tmp_path, db_url):
    """A run whose workers wait in the middle of it, with its process."""
    with Cluster(tmp_path, db_url, "") as cluster:
        cluster.hold()
        process = cluster.run(write_corpus(tmp_path / "tests"), local=True)
        cluster.held()
        yield cluster, process


def test_a_watcher_follows_its_run_to_the_end_although_a_later_one_begins(held):
    cluster, process = held
    with running("status", "--watch", "--json", "--db", cluster.db, cwd=cluster.folder) as watcher:
        first = json.loads(watcher.stdout.readline())
        assert (first["state"], first["per_second"]) == ("running", None)
        assert sum(worker["running"] for worker in first["workers"]) == 2
        (cluster.folder / "later.in").write_text("0 0\n")
        cluster.run("later.in", local=True).finish()
        cluster.hold(first=max(task for task, _, _ in cluster.held()) + 1)
        moved = next(found for found in map(json.loads, watcher.stdout) if found["done"] > first["done"])
        assert moved["run"] == "tests" and moved["per_second"] > 0
        assert moved["seconds_left"] == pytest.approx(
            (moved["puzzles"] - moved["done"]) / moved["per_second"]
        )
        cluster.let_go()
        last = json.loads(watcher.stdout.readlines()[-1])
        assert (watcher.wait(), last["state"], last["done"]) == (0, "finished", FILES * CASES)
    process.finish()


def test_a_terminal_gets_a_live_view_and_an_interrupted_run_ends_it(held):
    cluster, process = held
    ours, theirs = pty.openpty()
    command, shown = ("status", "--watch", "--db", cluster.db), b""
    with running(
        *command, cwd=cluster.folder, stdout=theirs, env={"TERM": "xterm", "COLUMNS": 100}
    ) as watcher:
        os.close(theirs)
        while shown.count(b"per second") < 2:
            shown += os.read(ours, 4096)
        assert b"Run tests running" in shown and b"\x1b[2K" in shown  # it erases the view before
        process.send_signal(signal.SIGINT)
        with suppress(OSError):  # the terminal's other end has closed
            while more := os.read(ours, 4096):
                shown += more
        os.close(ours)
        assert watcher.wait() == 1 and b"Run tests interrupted" in shown and b"To go on" in shown


def test_a_pipe_gets_lines_and_a_stopped_run_is_shown_once(held):
    cluster, process = held
    with running("status", "--watch", "--db", cluster.db, cwd=cluster.folder) as watcher:
        line = watcher.stdout.readline()
        assert line.startswith("Run tests running: ") and line.endswith("; Workers: 2 alive\n")
        cluster.let_go()
        assert "Run tests finished" in watcher.stdout.read()
    process.finish()
    once, watched = (
        invoke("status", *more, "--db", cluster.db, cwd=cluster.folder) for more in ([], ["--watch"])
    )
    assert once.stdout == watched.stdout


def test_the_rate_is_that_of_the_last_seconds_and_starts_anew_with_a_grading(monkeypatch):
    pace = watching._Pace()

    def at(second, done, ungraded=0):
        monkeypatch.setattr(watching.time, "monotonic", lambda: second)
        found = {"state": "running", "puzzles": 1000, "done": done, "ungraded": ungraded, "time_left": None}
        return tuple(pace.figures(found).values())

    assert [at(0, 0), at(10, 500)] == [(None, None), (50, 10)]
    assert [at(second, 490 + second) for second in range(11, 61)][-1] == (1, 450)
    assert [at(61, 1000), at(62, 1000, 40), at(72, 1000, 20)][1:] == [(None, None), (2, 10)]
