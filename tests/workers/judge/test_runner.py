import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from fleetline import UsageError, interrupts
from tests.support.cli import wait_until
from tests.support.grading import is_alive, script, words_in
from workers.judge.command import find_program
from workers.judge.runner import ProgramLimits, RunError, Runner

ROOMY = ProgramLimits(20, 256 << 20, 1 << 20)


@pytest.fixture
def runner():
    runner = Runner()
    yield runner
    runner.close()


def shell(runner, body, limits=ROOMY):
    return runner.run(["/bin/sh", "-c", body], [b"in\r\n", b"put"], limits)


def python(code):
    return f'{sys.executable} -S -c "{code}"'


def test_a_program_gets_the_bytes_and_its_ending_is_reported(runner):
    run = shell(runner, "cat; echo oops >&2; exit 7")
    assert (run.status, run.breach, run.stderr, b"".join(runner.output())) == (
        7,
        "",
        b"oops\n",
        b"in\r\nput",
    )
    assert shell(runner, "kill -SEGV $$").status == -11


def test_a_program_ignores_no_signal_that_the_worker_does(runner):
    before = signal.signal(signal.SIGQUIT, signal.SIG_IGN)
    try:
        runner.run(["/bin/grep", "SigIgn", "/proc/self/status"], [], ROOMY)
    finally:
        signal.signal(signal.SIGQUIT, before)
    ignored = int(b"".join(runner.output()).split()[1], 16)
    assert [number for number in signal.valid_signals() if ignored >> (number - 1) & 1] == []


def test_a_program_is_not_charged_the_workers_memory(runner):
    ballast = b"x" * (40 << 20)
    assert shell(runner, "true").peak < len(ballast) / 2


def test_each_run_has_an_empty_folder_a_large_stack_and_no_database_address(runner, monkeypatch):
    monkeypatch.setenv("FLEETLINE_DB", "secret")
    shell(runner, "mkdir d; touch d/f g")
    shell(runner, "ls; ulimit -s; echo $FLEETLINE_DB")
    assert b"".join(runner.output()).split() == [b"262144"]


@pytest.mark.parametrize(
    ("body", "breach"),
    [
        ("while :; do :; done", "cpu"),
        ("(while :; do :; done) & wait", "cpu"),
        ("exec >&- 2>&-; sleep 600", "wall"),
        ("yes", "output"),
    ],
)
def test_limits_hold_over_all_the_processes(runner, body, breach):
    assert shell(runner, body, ROOMY._replace(seconds=0.1)).breach == breach


def test_memory_is_what_is_used_by_all_processes_and_not_what_is_reserved(runner):
    limits = ROOMY._replace(memory=64 << 20)
    hold = python("import time; a = b'x' * (40 << 20); time.sleep(600)")
    assert shell(runner, f"{hold} & {hold}", limits).breach == "memory"
    assert shell(runner, python("b'x' * (70 << 20)"), limits).breach == "memory"
    shared = "import os, mmap, time; m = mmap.mmap(-1, 1 << 30); a = b'x' * (30 << 20)"
    shared += "; os.fork(); os.fork(); time.sleep(.2)"
    run = shell(runner, python(shared), limits)
    assert (run.status, run.breach) == (0, "") and run.peak > 30 << 20


def test_a_flood_on_standard_error_is_no_fault(runner):
    run = shell(runner, "head -c 3000000 /dev/zero >&2; echo end >&2")
    assert (run.status, run.breach, run.stderr[-4:]) == (0, "", b"end\n")


def forking(pids, rest=""):
    """Leaves a child in a session of its own, and an orphan."""
    return f"setsid sleep 600 & echo $! >> {pids}; (sleep 600 & echo $! >> {pids}); echo $$ >> {pids}; {rest}"


def start_worker(body, scratch):
    code = (
        "from workers.judge.runner import *; Runner().run(sys.argv[1:], [], ProgramLimits(600, 1 << 28, 9))"
    )
    command = [sys.executable, "-c", code, "/bin/sh", "-c", body]
    return subprocess.Popen(command, start_new_session=True, env=os.environ | {"TMPDIR": str(scratch)})


def test_no_process_outlives_its_run(runner, tmp_path):
    assert shell(runner, forking(tmp_path / "pids")).status == 0
    assert [is_alive(pid) for pid in words_in(tmp_path / "pids")] == [False] * 3


def test_no_process_outlives_an_interrupt(runner, tmp_path):
    def watcher():
        if len(words_in(tmp_path / "pids")) == 3:
            raise KeyboardInterrupt

    with interrupts.watched_by(watcher), pytest.raises(KeyboardInterrupt):
        shell(runner, forking(tmp_path / "pids", "sleep 600"))
    assert not any(map(is_alive, words_in(tmp_path / "pids")))
    assert shell(runner, "true").status == 0


def test_no_process_or_folder_outlives_a_killed_worker(tmp_path):
    pids, scratch = tmp_path / "pids", tmp_path / "scratch"
    scratch.mkdir()
    with start_worker(forking(pids, "sleep 600"), scratch) as worker:
        wait_until(lambda: len(words_in(pids)) == 3, "the program")
        os.killpg(worker.pid, 9)
    wait_until(lambda: not any(map(is_alive, words_in(pids))) and not any(scratch.iterdir()), "the clean-up")


def test_a_killed_supervisor_is_our_failure_and_takes_the_program_along(runner, tmp_path):
    with pytest.raises(RunError, match="was killed"):
        shell(runner, f"sleep 600 & echo $! $$ > {tmp_path}/pids; kill -9 $PPID; sleep 600")
    wait_until(lambda: not any(map(is_alive, words_in(tmp_path / "pids"))), "the clean-up")
    assert shell(runner, "true").status == 0


def test_a_program_that_cannot_start_is_not_a_crash(runner, tmp_path):
    Path(path := script(tmp_path / "p", "")).write_text("echo hello\n")
    with pytest.raises(RunError, match="begin with #!"):
        runner.run([path], [], ROOMY)


@pytest.mark.parametrize("command", ["sh p", "./p", "p", "sh -c 'cat | sh p; true'", "env --file=p"])
def test_a_program_includes_the_files_that_its_command_names(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = script(tmp_path / "p", "echo 1")
    program = find_program(command)
    assert path in " ".join(program.argv) and not program.difference()
    script(tmp_path / "p", "echo 22")
    assert "its hash differs" in program.difference() and find_program(command) != program


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "needs a command"),
        ("./absent", "no program"),
        ("cat < x", "no shell"),
        ("sh 'a", "quotation"),
        (__file__, "not executable"),
    ],
)
def test_a_command_that_cannot_work_is_refused(command, cause):
    with pytest.raises(UsageError, match=cause):
        find_program(command)


def test_a_program_and_its_children_die_even_if_the_supervisor_is_killed_with_the_worker(tmp_path):
    pids = tmp_path / "pids"
    # Only once more has been written than a pipe holds is it sure that the runner has begun to watch.
    body = f"head -c 99999 /dev/zero >&2; sleep 600 & echo $PPID $! $$ > {pids}; sleep 600"
    with start_worker(body, tmp_path) as worker:
        wait_until(lambda: words_in(pids), "the program")
        runner = int(words_in(pids)[0])
        os.kill(runner, signal.SIGSTOP)
        worker.kill()
    os.kill(runner, signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, words_in(pids))), "the clean-up")
