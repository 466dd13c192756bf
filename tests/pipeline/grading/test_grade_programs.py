import os
import signal
import subprocess
import sys
from collections import Counter

import pytest

from fleetline.errors import UsageError
from tests.support.cli import ROOT, fleetline, start, wait_until
from tests.support.grading import graded, is_alive, script, verdicts, words_in, write_inputs
from workers.judge.command import find_program

YES = r"printf 'Game #1\nyes.\n\n'"


def test_real_programs_earn_every_verdict(tmp_path):
    write_inputs(tmp_path / "tests", 1, yes=1)
    bodies = {
        "AC": YES,
        "WA": YES.replace("yes", "no"),
        "PE": "echo game '#1' YES.",
        "TLE": "while :; do :; done",
        "MLE": f"exec {sys.executable} -S -c 'b\"x\" * (40 << 20)'",
        "RTE": f"{YES}; echo broken >&2; kill -SEGV $$",
        "OLE": "yes",
        "UNCHECKED": "kill -9 $PPID",
    }
    programs = [f"--exec={script(tmp_path / name, body)}" for name, body in bodies.items()]
    limits = "--time-limit=500ms", "--memory-limit=32M", "--output-limit=1"
    files = {
        os.path.basename(f["submission"]): f
        for f in graded("tests", *programs, *limits, "--strict", cwd=tmp_path)["files"]
    }
    assert {name: file["verdict"] for name, file in files.items()} == {name: name for name in bodies}
    assert files["WA"]["cases"][0]["message"].startswith("expected yes., because ")
    assert files["RTE"]["message"] == "was ended by signal 11 (Segmentation fault): 'broken'"
    assert files["TLE"]["cpu_seconds"] >= 0.5 and files["MLE"]["peak_bytes"] > 32 << 20


def test_a_program_gets_the_original_bytes_or_the_header_order_that_it_needs(tmp_path):
    (tmp_path / "1.in").write_bytes(original := b"\xef\xbb\xbf3 1\r\nXo.\r\n0 0")
    # It takes the first number for the rows.
    body = f"tee -a {tmp_path}/seen | grep -qx '1 3' || exit 1; {YES.replace('yes', 'no')}"
    arguments = "grade", "1.in", "--exec", script(tmp_path / "poj", body)
    shown = fleetline(*arguments, cwd=tmp_path, status=1).stdout
    assert "RTE 1.in" in shown and "add --header-order rows-cols" in shown
    assert (tmp_path / "seen").read_bytes() == original + b"3 1\nxo.\n\n0 0\n" + b"1 3\nxo.\n\n0 0\n"
    fleetline(*arguments, "--header-order", "rows-cols", cwd=tmp_path)


def test_a_killed_grading_leaves_no_process_and_runs_no_finished_file_again(tmp_path, db_url):
    write_inputs(tmp_path / "tests", 40, yes=1)
    log, pids = tmp_path / "log", tmp_path / "pids"
    # The first file outlasts its task's half second, so the rest of that task is handed on. The tenth hangs.
    body = f"""md5sum | cut -c-32 >> {log}
    case $(wc -l < {log}) in
        1) sleep 0.6;;
        10) setsid sleep 600 & echo $! $$ > {pids}; sleep 600;;
    esac; {YES}"""
    arguments = (
        "tests",
        "--exec",
        script(tmp_path / "p", body),
        "--time-limit=600",
        "--jobs=1",
        "--db",
        db_url,
    )
    with start("grade", *arguments, cwd=tmp_path) as grading:
        wait_until(lambda: words_in(pids), "the tenth file")
        os.killpg(grading.pid, signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, words_in(pids))), "the program's end")
    before = words_in(log)

    assert list(verdicts(graded(*arguments, cwd=tmp_path, status=0)).values()) == ["AC"] * 40
    runs = Counter(words_in(log))
    # Only the task under way is lost, and a task has three files here.
    assert len(runs) == 40 and {file for file in runs if runs[file] > 1} <= set(before[-3:])


def test_only_a_celery_worker_that_allows_it_runs_programs(tmp_path, postgres, redis):
    write_inputs(tmp_path / "tests", 3, yes=1)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    cluster = "--db", postgres.new_database(), "--broker", redis.url
    program = script(tmp_path / "p", f"echo run >> {tmp_path}/log; {YES}")
    workers = [start("worker", "--jobs=1", *cluster, cwd=elsewhere)]
    try:
        with start("grade", "tests", "--exec", program, *cluster, cwd=tmp_path) as grading:
            assert any("--allow-exec" in line for line in grading.stderr)
            assert not words_in(tmp_path / "log")
            # By now the worker's copy is not the one that was submitted.
            script(tmp_path / "p", f"echo run >> {tmp_path}/log; {YES} # edited")
            workers.append(start("worker", "--jobs=1", "--allow-exec", *cluster, cwd=elsewhere))
            shown = grading.communicate()[0]
        assert grading.returncode == 1 and "3 UNCHECKED" in shown and "its hash differs" in shown
        graded("tests", "--exec", program, *cluster, cwd=tmp_path, status=0)
        assert len(words_in(tmp_path / "log")) == 3
    finally:
        for worker in workers:
            os.killpg(worker.pid, signal.SIGKILL)
            worker.communicate()


def test_the_example_package_has_a_right_a_wrong_and_a_slow_submission(tmp_path):
    package = ROOT / "examples/package"
    programs = [f"--exec={sys.executable} {path}" for path in sorted(package.glob("submissions/*/*.py"))]
    report = graded(package / "data", *programs, "--time-limit=0.4", cwd=tmp_path)
    scores = {score["submission"].split("/")[-2]: score["verdicts"] for score in report["scoreboard"]}
    assert scores == {"accepted": {"AC": 4}, "wrong_answer": {"WA": 4}, "time_limit_exceeded": {"TLE": 4}}


@pytest.mark.parametrize(
    "command",
    [
        "sh -ec 'sh my/s.sh'",
        """sh -c '"./my/s.sh"'""",
        "env A=1 sh -c 'my/s.sh | cat'",
        """bash -ce "my/'s.sh'" """,
    ],
)
def test_a_script_is_found_and_hashed_inside_a_shells_command(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my").mkdir()
    path = script(tmp_path / "my/s.sh", "echo hello")
    program = find_program(command)
    assert path in dict(program.files)
    assert subprocess.check_output(program.argv, cwd="/").endswith(b"hello\n")


@pytest.mark.parametrize(
    "command",
    [
        "timeout 5 solver",
        "sh -c 'solver | cat'",
        "sh -c 'cd my && ./solver'",
        "sh -c 'cd {}/my && ./solver'",
        "env -C my ./solver",
    ],
)
def test_a_program_is_hashed_though_the_command_finds_it_on_the_path_or_in_a_folder(
    command, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my").mkdir()
    path = script(tmp_path / "my/solver", "echo hello")
    if "my" not in command:
        monkeypatch.setenv("PATH", f"{tmp_path}/my:{os.environ['PATH']}")
    program = find_program(command.format(tmp_path))
    assert path in dict(program.files)
    assert subprocess.check_output(program.argv, cwd="/") == b"hello\n"


@pytest.mark.parametrize(
    "command",
    [
        "sh -c '(cd work && true); ./solver'",
        "sh -c 'mkdir work && cd work && ./solver > x && cd .. && cat work/x'",
        "sh -c './solver > out.txt && cat out.txt'",
        "sh -c './solver >  out.txt; cat <out.txt'",
        "sh -c 'echo ..hello | sed s/..//'",
        "sed -n -e s/..// -e p dotted",
    ],
)
def test_a_command_does_in_its_scratch_folder_what_it_says(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("work", "scratch"):
        (tmp_path / folder).mkdir()
    script(tmp_path / "solver", "echo hello")
    (tmp_path / "out.txt").write_text("stale\n")
    (tmp_path / "dotted").write_text("..hello\n")
    program = find_program(command)
    assert subprocess.check_output(program.argv, cwd="scratch") == b"hello\n"
    assert (tmp_path / "out.txt").read_text() == "stale\n" and not os.listdir("work")
    assert str(tmp_path / "out.txt") not in dict(program.files)


@pytest.mark.parametrize("command", ["sh -c 'cd {}/my && ./solver'", "env -C my ./solver"])
def test_a_word_that_may_mean_two_programs_is_refused(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my").mkdir()
    for path in ("solver", "my/solver"):
        script(tmp_path / path, f"echo {path}")
    with pytest.raises(UsageError, match=r"/solver is one file here and another in .*my; give its absolute"):
        find_program(command.format(tmp_path))


def test_the_supervisors_own_memory_breaks_no_limit(tmp_path):
    write_inputs(tmp_path / "tests", 1, yes=1)
    graded("tests", "--exec", script(tmp_path / "p", YES), "--memory-limit=6", cwd=tmp_path, status=0)
