"""A grade does not depend on the machine's load, on threads and processes, or on a language's runtime."""

import os
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from fleetline import interrupts
from tests.support.cli import wait_until
from tests.support.grading import RIGHT, compiled, graded, need, script, words_in, write_inputs
from workers.judge.runner import ProgramLimits, Runner
from workers.judge.turns import turn

CORE = max(os.sched_getaffinity(0))
PYTHON = """
import threading, time
def spin():
    while time.process_time() < 0.35: pass
    print("Game #1\\nyes.\\n")
threading.Thread(target=spin).start()
"""


@contextmanager
def busy_core(spinners):
    """Keep this process, and all that it starts, on one core with this many others that only spin."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {CORE})
    # Linux may share a core out by session, and each supervisor has a session of its own.
    spin = ["sh", "-c", "while :; do :; done"]
    started = [subprocess.Popen(spin, start_new_session=True) for _ in range(spinners)]
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)
        for process in started:
            process.kill()
            process.wait()


def test_right_programs_in_four_languages_pass_under_eight_jobs_on_one_core(built, tmp_path):
    write_inputs(tmp_path / "tests", 2, yes=1)
    (tmp_path / "spin.py").write_text(PYTHON)
    commands = [
        f"{built('acts.c')} spin-in-thread 0.35",
        f"{built('spin.cpp')} 0.35",
        f"{built('Acts.java')} spin",
        f"{sys.executable} -S spin.py",
    ]
    options = [f"--exec={command}" for command in commands]
    with busy_core(0):
        report = graded("tests", *options, "--time-limit=0.6", "--jobs=8", cwd=tmp_path, status=0)
    assert [file["verdict"] for file in report["files"]] == ["AC"] * 8


def test_waiting_for_a_core_is_not_counted_though_the_threads_that_waited_have_ended(built):
    argv = [built("acts.c"), "spin-in-threads-by-turns", "0.2"]
    with busy_core(9), closing(Runner()) as runner:
        ending = runner.run(argv, [], ProgramLimits(0.25, 1 << 28, 1 << 20))
    assert (ending.status, ending.breach) == (0, "")


@pytest.mark.parametrize(
    ("first", "later", "grade", "tries"),
    [
        ("{} spin-in-thread 0.25", RIGHT, "AC", 2),
        ("{} spin-in-thread 0.25", "{} spin-in-thread 0.25", "TLE", 2),
        ("{} spin-in-thread 600", RIGHT, "TLE", 1),
        ("sleep 600", RIGHT, "AC", 2),
        ("kill -KILL $$", RIGHT, "AC", 2),
        ("kill -KILL $$", "kill -KILL $$", "RTE", 2),
        ("kill -SEGV $$", RIGHT, "RTE", 1),
    ],
)
def test_only_a_failure_that_load_may_cause_gets_a_second_try(
    first, later, grade, tries, judge, built, tmp_path
):
    log = tmp_path / "log"
    body = f"read header; echo run >> {log}; if [ $(wc -l < {log}) = 1 ]; then {first}; else {later}; fi"
    command = script(tmp_path / "p", body.replace("{}", built("acts.c")))
    with busy_core(1):
        assert (judge(command, seconds=0.2).grade, len(words_in(log))) == (grade, tries)


def test_a_worker_that_runs_alone_waits_for_the_others_and_keeps_new_ones_out():
    events, waiting, threads = [], set(), []

    def work(name, alone):
        with interrupts.watched_by(lambda: waiting.add(name)), turn(alone=alone):
            events.append(name)

    with turn(alone=False):
        work("beside", alone=False)
        for name, alone in (("alone", True), ("later", False)):
            threads.append(threading.Thread(target=work, args=(name, alone)))
            threads[-1].start()
            wait_until(lambda name=name: name in waiting, "its wait")
        events.append("first")
    for thread in threads:
        thread.join()
    assert events == ["beside", "first", "alone", "later"]


def test_memory_is_measured_after_the_first_thread_has_ended(judge, built):
    judgement = judge(f"{built('acts.c')} grow-after-first-thread")
    assert judgement.grade == "MLE" and judgement.peak_bytes < 512 << 20


def test_memory_is_counted_once_while_a_child_borrows_it(judge, built):
    assert judge(f"{built('acts.c')} vfork", mebibytes=64).grade == "AC"


def test_the_time_of_children_counts_though_nobody_waits_for_them(judge, built):
    assert judge(f"{built('acts.c')} spin-in-unwaited-children 0.12", seconds=0.25).grade == "TLE"


def test_threads_start_under_a_limit_above_the_machines_memory(judge, built):
    assert judge(f"{built('acts.c')} spin-in-thread", mebibytes=1 << 24).grade == "AC"
    assert judge(f"{built('Acts.java')} recurse", mebibytes=1 << 24).grade == "AC"


@pytest.mark.parametrize(
    ("act", "grade"),
    [("litter", "AC"), ("array", "AC"), ("recurse", "AC"), ("hoard", "MLE"), ("hoard-in-thread", "MLE")],
)
def test_java_gets_a_heap_and_a_stack_that_fit_the_limit(act, grade, judge, built):
    assert judge(f"{built('Acts.java')} {act}").grade == grade


def test_java_is_fitted_inside_a_script_too(judge, built, tmp_path):
    assert judge(script(tmp_path / "p", f"{built('Acts.java')} recurse")).grade == "AC"


@pytest.mark.parametrize("options", ["-Xms300m", "-Xmx32m", "-XX:+UseG1GC -Xss8m"])
def test_javas_own_options_prevail(options, judge, built):
    assert judge(built("Acts.java").replace("java", f"java {options}", 1) + " nothing").grade == "AC"


@pytest.mark.parametrize(
    ("code", "grade"),
    [
        ("const kept = []; for (let i = 0; i < 3000; i++) kept[i % 64] = new Array(10000).fill(i)", "AC"),
        ("const depth = left => left && 1 + depth(left - 1); depth(200000)", "AC"),
        ("const kept = []; for (;;) kept.push(new Array(10000).fill(0))", "MLE"),
    ],
)
def test_node_gets_a_heap_and_a_stack_that_fit_the_limit(code, grade, judge, tmp_path):
    need("node")
    (tmp_path / "p.js").write_text(f"{code}; console.log('Game #1\\nyes.')")
    assert judge(f"node {tmp_path}/p.js", mebibytes=128).grade == grade


def test_rusts_threads_get_a_stack_that_fits_the_limit(judge, tmp_path):
    code = r"""
    fn depth(left: u32) -> u32 { if left == 0 { 0 } else { 1 + depth(left - 1) } }
    fn main() { std::thread::spawn(|| depth(200000)).join().unwrap(); println!("Game #1\nyes.") }
    """
    assert judge(compiled(tmp_path / "p.rs", code)).grade == "AC"
