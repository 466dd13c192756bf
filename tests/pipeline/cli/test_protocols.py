"""`check` and `validate` as contest tools call them. The expected replies are those of the tools' sources."""

import re
import signal
import subprocess
from contextlib import chdir
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from pipeline.cli import program
from tests.support.cli import start

RIGHT = "Game #1\nno.\n\n"
FILES = {
    "in": "2 1\nxo\n0 0\n",
    "titled": "Sample Input\n2 1\nxo\n0 0\n",
    "bad": "2 1\nx\n",
    "hard": "8 8\n" + "........\n" * 8,
    "right": RIGHT,
    "-right": RIGHT,
    "wrong": "Game #1\nyes.\n\n",
    "loose": "GAME #1 NO.",
    "upper": RIGHT.upper(),
    "flat": "Game #1 no.",
    "odd": "Game #1\n<5°&题>\n",
}


@pytest.fixture
def call(tmp_path):
    """Runs a command line, which may end in `< FILE`, in this process and in a folder with `FILES`."""
    for name, content in FILES.items():
        (tmp_path / name).write_text(content)
    (tmp_path / "feedback").mkdir()

    def run(line):
        words, _, given = line.partition(" < ")
        with chdir(tmp_path):
            return CliRunner().invoke(program, words.split(), input=FILES.get(given), catch_exceptions=False)

    return run


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("in loose", 0, "AC: 1 case"),
        ("in wrong", 1, "case 1: expected no., because no fleet fits the board\nWA: 1 of 1 case"),
        ("bad right", 1, "bad:2: "),
        ("in absent", 2, "cannot read absent"),
        ("--strcit in right", 2, "--strict"),
        ("--protocol plain in right right", 2, "INPUT OUTPUT"),
        ("--protocol testlib --help", 0, "Usage:"),
    ],
)
def test_a_plain_check_has_fleetlines_usual_statuses(call, line, status, said):
    done = call(f"check {line}")
    assert done.exit_code == status and said in done.output


@pytest.mark.parametrize(
    ("line", "status", "first"),
    [
        ("in loose right", 0, "ok 1 case"),
        ("titled right right", 0, "ok 1 case\ntitled:1: ignored the title"),
        ("--testset tests --group 1 in right right", 0, "ok "),
        ("in --group -1 right right report -APPES --testset tests", 0, "ok "),
        ("-- in -right right", 0, "ok "),
        ("in - right < right", 0, "ok "),
        ("in wrong right", 1, "wrong answer case 1"),
        ("--strict in loose loose", 2, "wrong output format case 1"),
        ("in right wrong", 3, "FAIL wrong: the key is wrong: case 1"),
        ("--testset tests in right", 3, "FAIL this protocol is called as"),
        ("in right right --testset", 3, "FAIL --testset needs a value"),
        ("in right right report more", 3, "FAIL this protocol is called as"),
        ("in right right absent/report", 3, "FAIL "),
        ("in - - < right", 3, "FAIL only one"),
        ("--protocol tsetlib in right right", 3, "FAIL Invalid value"),
        ("--protocol hustoj in wrong right", 0, "ok "),
        ("--protocol hustoj in right wrong", 1, "wrong answer "),
        ("--protocol=hustoj --strict in right loose", 2, "wrong output format "),
    ],
)
def test_a_testlib_or_hustoj_check_has_their_status_and_begins_with_the_verdict(call, line, status, first):
    done = call(f"check {line}")
    assert (done.exit_code, done.stderr[: len(first)], done.stdout) == (status, first, "")


@pytest.mark.parametrize(
    ("files", "outcome", "said"),
    [
        ("in right", "accepted", "1 case"),
        ("in odd", "wrong-answer", "case 1: expected no., found '<5°&题>'"),
        ("--strict in flat", "presentation-error", "case 1: expected 'Game"),
        ("--max-work lots in right", "fail", "--max-work: expected"),
    ],
)
def test_testlib_gets_its_report_as_text_or_xml(call, tmp_path, files, outcome, said):
    call(f"check {files} right report")
    assert (tmp_path / "report").read_text().startswith(said)
    call(f"check {files} right report -appes")
    result = ElementTree.parse(tmp_path / "report").getroot()
    assert (result.tag, result.attrib, result.text[: len(said)]) == ("result", {"outcome": outcome}, said)


def test_an_unknown_options_value_does_not_make_the_key_a_report(call, tmp_path):
    assert call("check --max-wrok 5 in loose right").exit_code == 3
    assert (tmp_path / "right").read_text() == RIGHT


@pytest.mark.parametrize(
    ("arguments", "accepted"),
    [
        ("", {"right", "upper", "flat", "loose"}),
        ("float_tolerance 1e-6", {"right", "upper", "flat", "loose"}),
        ("--tolerance -1", {"right", "upper", "flat", "loose"}),
        ("case_sensitive", {"right", "flat"}),
        ("space_change_sensitive", {"right", "upper"}),
        ("case_sensitive space_change_sensitive", {"right"}),
        ("case_sensitive --strict", {"right"}),
    ],
)
def test_icpcs_arguments_are_independent_and_its_key_is_not_read(call, arguments, accepted):
    for output in ("right", "upper", "flat", "loose", "wrong"):
        done = call(f"check titled wrong feedback {arguments} < {output}")
        assert (done.exit_code, done.output) == (42 if output in accepted else 43, ""), output


def test_icpc_gets_its_feedback_files(call, tmp_path):
    call("check in right feedback/ case_sensitiv < wrong")
    first, note = (tmp_path / "feedback/judgemessage.txt").read_text().splitlines()
    assert first.startswith("case 1: expected no.") and note == "ignored the arguments 'case_sensitiv'"
    assert call("check bad right feedback/ < right").exit_code == 1
    assert (tmp_path / "feedback/judgeerror.txt").read_text().startswith("bad:2: ")
    assert call("check in right absent/ case_sensitive < right").exit_code == 3
    assert not (tmp_path / "case_sensitive").exists()
    assert call("check in right feedback/ --strikt < right").exit_code == 2


@pytest.mark.parametrize(("output", "score"), [("loose", 1), ("wrong", 0), ("odd", 0)])
def test_cms_gets_a_score_and_only_its_admins_get_the_findings(call, output, score):
    done = call(f"check --protocol cms in wrong {output}")
    shown, hidden = done.stderr.splitlines()
    assert (done.exit_code, float(done.stdout)) == (0, score)
    assert shown == ("translate:success" if score else "translate:wrong")
    assert re.fullmatch("ADMIN_MESSAGE: [ -~]+", hidden)


CALLS = {
    "testlib": "{} {} right",
    "named testlib": "--protocol testlib {} {} right",
    "hustoj": "--protocol hustoj {} right {}",
    "cms": "--protocol cms {} right {}",
    "icpc": "{} right feedback < {}",
    "named icpc": "--protocol icpc {} right feedback < {}",
}


def assert_nobody_is_blamed(protocol, done):
    assert done.exit_code in ((3,) if protocol.endswith(("testlib", "hustoj")) else (1, 2, 3))
    assert done.stderr.startswith("FAIL ") and done.stdout == ""


@pytest.mark.parametrize("protocol", CALLS)
def test_no_mistake_in_the_call_is_blamed_on_the_contestant(call, protocol):
    form = CALLS[protocol]
    for options in ("--dance", "-x", "--strict=yes", "--max-work 1,5G", "--fleet bad", "--board absent"):
        assert_nobody_is_blamed(protocol, call(f"check {options} {form.format('in', 'right')}"))
    for puzzles in ("absent", "feedback", "bad", "--fleet classic --max-work 1 hard"):
        assert_nobody_is_blamed(protocol, call(f"check {form.format(puzzles, 'right')}"))
    assert_nobody_is_blamed(protocol, call(f"--db x check {form.format('in', 'right')}"))
    if "icpc" not in protocol:
        assert_nobody_is_blamed(protocol, call(f"check {form.format('in', 'absent')}"))
        assert_nobody_is_blamed(protocol, call(f"check {form.format('in', 'right')} --fleet"))
    if "--protocol" in form:
        assert_nobody_is_blamed(protocol, call(f"check --protocol {protocol.split()[-1]}"))


@pytest.mark.parametrize("protocol", CALLS)
def test_a_crash_is_not_blamed_on_the_contestant(call, protocol, monkeypatch):
    def exhausted(*_):
        raise MemoryError

    monkeypatch.setattr("fleetline.checking.solve_all", exhausted)
    done = call(f"check {CALLS[protocol].format('in', 'right')}")
    assert_nobody_is_blamed(protocol, done)
    assert "MemoryError" in done.stderr


def test_an_interrupted_check_gives_no_verdict(call, tmp_path):
    with start("check", "in", "-", "right", "report", cwd=tmp_path, stdin=subprocess.PIPE) as process:
        process.stdin.write("\n" * (1 << 18))  # more than a pipe holds, so the checker has begun to read
        process.stdin.flush()
        process.send_signal(signal.SIGTERM)
        assert (process.communicate()[1], process.returncode) == ("FAIL interrupted\n", 130)
    assert (tmp_path / "report").read_text() == "interrupted\n"


@pytest.mark.parametrize(
    ("line", "status", "first"),
    [
        ("bad in", 1, "bad:2: "),
        ("absent", 2, "Usage:"),
        ("< titled", 42, "stdin:1: ignored the title"),
        ("--strict < titled", 43, "stdin:1: expected"),
        ("--protocol icpc in", 42, ""),
        ("--protocol icpc in bad < in", 43, "bad:2: "),
        ("--protocol icpc n=5 --max_n 7 < in", 42, "validated standard input, and ignored the arguments"),
        ("--protocol icpc n=5 < bad", 43, "stdin:2: "),
        ("--protocol icpc absent.in < bad", 2, "FAIL "),
        ("--protocol icpc --strcit < titled", 2, "FAIL there is no option --strcit; did you mean --strict?"),
        ("--fleet bad < in", 1, "FAIL "),
        ("--protocol testlib < in", 0, ""),
        ("--testset tests --group 1 --testCase 1 < in", 0, ""),
        ("--testset tests < bad", 3, "FAIL stdin:2: "),
        ("--testset < in", 3, "FAIL --testset needs a value"),
        ("--group 1 --header-order up < in", 3, "FAIL Invalid value"),
        ("--protocol testlib --fleet bad < in", 3, "FAIL "),
    ],
)
def test_validate_speaks_each_protocol(call, line, status, first):
    done = call(f"validate {line}")
    assert (done.exit_code, done.stderr[: len(first)]) == (status, first)


def test_validate_goes_on_after_a_bad_file(call):
    assert call("validate bad in").stdout == "in: valid, 1 board\n"


def test_a_testlib_validator_writes_the_overview_that_it_is_asked_for(call, tmp_path):
    assert call("validate --testOverviewLogFileName log < in").exit_code == 0
    assert (tmp_path / "log").read_text() == ""
