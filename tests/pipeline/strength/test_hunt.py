import json
import os
import signal

import pytest

from fleetline import read, solve
from tests.support.archives import make_folder
from tests.support.cli import ROOT, fleetline, start, wait_until
from tests.support.grading import graded, is_alive, script, words_in


def hunted(kind, *arguments, cwd, status=1):
    """The JSON report of `fleetline hunt`, with one hunter unless the arguments ask for more."""
    options = "--kind", kind, "--out", "case.in", "--json", "--jobs=1"
    done = fleetline("hunt", *options, *arguments, cwd=cwd, status=status)
    return json.loads(done.stdout)


def grade_of(command, cwd, *options):
    return graded("case.in", "--exec", command, *options, cwd=cwd)["files"][0]["verdict"]


@pytest.mark.parametrize(
    ("kind", "mistake", "grade", "cases"),
    [
        ("ships", "pattern-limit", "WA", 1),
        ("ships", "crash", "RTE", 1),
        ("jigsaw", "rare", "WA", 1),
        ("jigsaw", "old-board", "WA", 2),
    ],
)
def test_it_writes_a_small_input_that_the_program_fails(kind, mistake, grade, cases, planted, tmp_path):
    command = f"{planted[kind]} {mistake}"
    report = hunted(kind, "--exec", command, "--key", "--time-limit", 1, "--seconds", 150, cwd=tmp_path)
    assert (report["cases"], report["programs"][0]["verdict"]) == (cases, grade)
    assert grade_of(command, tmp_path) == grade
    fleetline("check", "case.in", "case.ans", "--strict", cwd=tmp_path)
    assert all(solve(puzzle).reason != "impossible" for puzzle in read(tmp_path / "case.in"))


def test_it_names_the_likely_cause_and_not_the_header_unless_that_is_it(planted, tmp_path):
    for mistake, cause in (
        ("few-left", "only a few patterns are left"),
        ("rows-first", "--header-order rows-cols"),
    ):
        report = hunted(
            "ships", "--exec", f"{planted['ships']} {mistake}", "--force", "--jobs=2", cwd=tmp_path
        )
        assert report["programs"][0]["message"].endswith(cause)


def test_a_right_program_gets_status_0_no_file_and_the_number_of_puzzles(planted, tmp_path):
    done = fleetline(
        *f"hunt --kind jigsaw --out case.in --seconds 1 --exec {planted['jigsaw']}".split(), cwd=tmp_path
    )
    assert (
        "no failure in " in done.stdout and "no failure in 0" not in done.stdout and not os.listdir(tmp_path)
    )


def test_a_disputed_point_is_hunted_only_on_request(planted, tmp_path):
    command = f"{planted['jigsaw']} empty-border"
    assert hunted("jigsaw", "--exec", command, "--seconds", 1, cwd=tmp_path, status=0)["ok"]
    assert (
        "empty border"
        in hunted("jigsaw", "--exec", command, "--disputed", cwd=tmp_path)["programs"][0]["message"]
    )


def test_a_timeout_counts_only_for_a_single_puzzle(planted, tmp_path):
    limit, command = ("--time-limit", 0.1), f"{planted['jigsaw']} endless"
    report = hunted("jigsaw", "--exec", command, *limit, "--seconds", 4, cwd=tmp_path)
    assert (report["cases"], grade_of(command, tmp_path, *limit)) == (1, "TLE")


def test_a_program_that_never_ends_is_caught_however_short_the_hunt(tmp_path):
    command = script(tmp_path / "spin", "while :; do :; done")
    report = hunted("jigsaw", "--exec", command, "--time-limit", 0.1, "--seconds", 0.001, cwd=tmp_path)
    assert report["programs"][0]["verdict"] == "TLE"


def test_a_quick_program_gets_the_whole_strong_set_however_short_the_hunt(planted, tmp_path):
    report = hunted("jigsaw", "--exec", planted["jigsaw"], "--seconds", 0.001, cwd=tmp_path, status=0)
    assert report["programs"][0]["puzzles_passed"] == 150


def test_a_failure_that_does_not_come_again_is_reported_but_not_written(planted, tmp_path):
    command = script(tmp_path / "once", f"mkdir {tmp_path}/ran 2>/dev/null || exec {planted['jigsaw']}")
    report = hunted("jigsaw", "--exec", command, "--seconds", 1, cwd=tmp_path)
    assert not (report["out"] or report["programs"][0]["caught"]) and report["programs"][0]["verdict"] == "WA"


def test_one_file_holds_a_case_for_each_wrong_hand_in(tmp_path):
    source = (ROOT / "tests/support/programs/planted_jigsaw.c").read_text()
    wrong = {
        f"class/{name}.c": source.replace('word[1] : ""', f'word[1] : "{name}"').encode()
        for name in ("gaps", "turning")
    }
    make_folder(tmp_path, wrong | {"class/broken.c": b"int main( {"})
    report = hunted("jigsaw", "--submissions", "class", "--jobs=2", cwd=tmp_path)
    expected = {"gaps": "WA", "turning": "WA", "broken": "CE"}
    assert {each["submission"]: each["verdict"] for each in report["programs"]} == expected
    assert {each["message"][:7] for each in report["programs"] if each["caught"]} == {"case 1:", "case 2:"}
    assert {
        f["submission"]: f["verdict"]
        for f in graded("case.in", "--submissions", "class", cwd=tmp_path)["files"]
    } == expected


def test_a_users_file_is_refused_before_any_program_runs(tmp_path):
    (tmp_path / "case.in").write_text("mine")
    command = script(tmp_path / "marks", f"touch {tmp_path}/ran")
    fleetline("hunt", "--kind", "ships", "--exec", command, "--out", "case.in", cwd=tmp_path, status=2)
    fleetline("hunt", "--kind", "ships", "--exec", command, "--out", "case.in/1.in", cwd=tmp_path, status=3)
    assert (tmp_path / "case.in").read_text() == "mine" and not (tmp_path / "ran").exists()


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_a_hunt_that_is_stopped(how, tmp_path):
    command = script(tmp_path / "sleeper", f"echo $$ $PPID >> {tmp_path}/pids; exec sleep 600")
    arguments = "hunt", "--kind", "jigsaw", "--exec", command, "--out", "case.in", "--jobs", 2
    with start(*arguments, cwd=tmp_path) as hunt:
        wait_until(lambda: len(words_in(tmp_path / "pids")) >= 4, "both hunters")
        hunt.send_signal(how)
        errors = hunt.communicate(timeout=60)[1]  # the hunters hold these pipes too
    wait_until(lambda: not any(map(is_alive, words_in(tmp_path / "pids"))), "the clean-up")
    assert (hunt.returncode, errors) == ((130, "interrupted\n") if how == signal.SIGINT else (-how, ""))
    assert not (tmp_path / "case.in").exists()
