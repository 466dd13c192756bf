"""The local pool and its children's deaths, on the command line and in Python."""

import re
import signal
import time

import pytest

import pipeline
from tests.support import corpus
from tests.support.cli import fleetline, program_after
from workers.pool import Pool

POISON = """
import os, signal, workers.jobs
perform = workers.jobs.perform
def poisoned(database, task):
    if 18 in task.span:
        {}
    return perform(database, task)
workers.jobs.perform = poisoned
"""


@pytest.mark.parametrize(
    ("effect", "cause"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", "its worker died"),
        ("raise MemoryError('no room')", "no room"),
    ],
)
def test_a_puzzle_that_kills_its_worker_fails_alone_and_resume_tries_it_again(effect, cause, tmp_path):
    source = corpus.text("endgame", 40)
    corpus.write(tmp_path, {"a.in": source})
    poisoned = program_after(POISON.format(effect))
    failed = fleetline("run", "a.in", "--out", "out", cwd=tmp_path, status=1, program=poisoned)
    assert re.fullmatch(rf"a.in: case 18 failed: .*{cause}.*\n", failed.stderr)
    assert (tmp_path / "out/a.ans").read_text() == re.sub(r"(#18\n)\w+", r"\1failed", corpus.answers(source))
    assert "case 18 failed" in fleetline("status", cwd=tmp_path).stdout
    (tmp_path / "a.in").unlink()
    fleetline("resume", cwd=tmp_path)
    assert (tmp_path / "out/a.ans").read_text() == corpus.answers(source)


def test_a_dead_worker_is_replaced_though_the_caller_ignores_sigchld(tmp_path, monkeypatch):
    effect = "os.kill(os.getpid(), signal.SIGKILL)"
    corpus.write(
        tmp_path, {"a.in": corpus.text("endgame", 18), "poison/sitecustomize.py": POISON.format(effect)}
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "poison"))
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        summary = pipeline.run(tmp_path / "a.in", db=tmp_path / "a.db", jobs=1)
    finally:
        signal.signal(signal.SIGCHLD, before)
    assert summary.failed == ["a.in: case 18 failed: its worker died (5 crashes)"]


def test_a_worker_that_cannot_start_stops_the_run(tmp_path):
    hook = "import workers.pool\nworkers.pool._work = lambda *_: exit('no start')"
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 1), "hook/sitecustomize.py": hook})
    done = fleetline(
        "run",
        "a.in",
        cwd=tmp_path,
        status=3,
        env={"PYTHONPATH": tmp_path / "hook"},
        preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
    )
    assert done.stderr.splitlines() == ["no start", "a worker could not start; its error is above"]


def test_a_run_from_python_sleeps_while_its_worker_works(tmp_path, monkeypatch):
    """Only a worker that speaks or dies may cut a pause short, and this one does neither."""
    pauses = []

    def wait(pool, seconds, real=Pool.wait):
        began = time.monotonic()
        real(pool, seconds)
        pauses.extend([time.monotonic() - began >= seconds] if seconds else [])
        if len(pauses) == 10:
            raise KeyboardInterrupt

    monkeypatch.setattr(Pool, "wait", wait)
    path = corpus.write(tmp_path, {"big.in": corpus.blank(10, 10)}) / "big.in"
    with pytest.raises(KeyboardInterrupt):
        pipeline.run(path, db=tmp_path / "a.db", census=True, max_work=None, jobs=1)
    assert all(pauses)
