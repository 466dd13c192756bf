"""A failure's message names the error, and the option that would cure it."""

import shlex
import sys

import pytest

import fleetline
from tests.support.grading import RIGHT, compiled, need, script
from workers.judge.command import find_program
from workers.judge.runner import FileNames

FREOPEN = """
#include <stdio.h>
int main(void) {
    int width;
    freopen("ships.in", "r", stdin);
    freopen("ships.out", "w", stdout);
    if (scanf("%d", &width) == 1) puts("Game #1\\nyes.\\n");
}
"""
BOTH = FileNames("ships.in", "ships.out")


@pytest.mark.parametrize(
    ("act", "grade", "error"),
    [
        ("crash", "RTE", "java.lang.ArrayIndexOutOfBoundsException: Index 64 out of bounds for length 64"),
        (
            "crash-in-thread",
            "WA",
            "java.lang.ArrayIndexOutOfBoundsException: Index 64 out of bounds for length 64",
        ),
        ("recurse-for-ever", "RTE", "java.lang.StackOverflowError"),
    ],
)
def test_a_java_crash_is_named_by_its_exception(act, grade, error, judge, built):
    judgement = judge(f"{built('Acts.java')} {act}")
    assert judgement.grade == grade and f" {error!r}" in judgement.message


@pytest.mark.parametrize(
    ("tool", "code", "error"),
    [
        (
            "node",
            "console.error('debug'); null.rows",
            "TypeError: Cannot read properties of null (reading 'rows')",
        ),
        ("node", "throw 'no fleet'", "no fleet"),
        (
            sys.executable,
            "class Stuck(Exception): pass\ntry: {}[1]\nfinally: raise Stuck('at 3')",
            "Stuck: at 3",
        ),
        (sys.executable, "print(1", "SyntaxError: '(' was never closed"),
        ("sh", "printf 'first\\nlast\\n\\n' >&2; exit 1", "last"),
    ],
)
def test_a_scripts_crash_is_named_by_its_error(tool, code, error, judge, tmp_path):
    need(tool)
    (tmp_path / "p").write_text(code)
    assert judge(f"{tool} {tmp_path}/p").message == f"exited with status 1: {error!r}"


@pytest.mark.parametrize(
    ("name", "code", "error"),
    [
        ("p.rs", "fn main() { vec![1][std::env::args().count()]; }", "the len is 1 but the index is 1"),
        (
            "p.cpp",
            "#include <vector>\nint main() { std::vector<int>().at(3); }",
            "'std::out_of_range' what(): ",
        ),
    ],
)
def test_a_compiled_programs_crash_is_named_by_its_error(name, code, error, judge, tmp_path, monkeypatch):
    monkeypatch.setenv("RUST_BACKTRACE", "1")
    assert error in judge(compiled(tmp_path / name, code)).message


@pytest.mark.parametrize(
    ("family", "spoil", "body", "grade"),
    [
        ("endgame", lambda text: text.removesuffix("0 0\n"), "grep -qx '0 0' || while :; do :; done", "TLE"),
        ("endgame", lambda text: text.upper(), "grep -q X && exit 1", "RTE"),
        ("jigsaw", lambda text: text.removesuffix("0\n"), "tail -1 | grep -qx 0 || yes", "OLE"),
        ("jigsaw", lambda text: text.replace("\n", "\r\n"), "grep -qx 0 || exit 0", "WA"),
    ],
)
def test_an_input_that_only_fleetline_forgives_is_named_as_the_cause(
    family, spoil, body, grade, judge, tmp_path
):
    puzzles = list(fleetline.generate(family, 2, yes=1))
    (tmp_path / "key").write_text(fleetline.format_output(map(fleetline.solve, puzzles)))
    given = {"puzzles": puzzles, "text": spoil(fleetline.format_input(puzzles)).encode(), "seconds": 0.1}
    command = script(tmp_path / "p", f"{body}; cat {tmp_path}/key")
    judgement = judge(command, **given)
    assert judgement.grade == grade and "not in the judge's format" in judgement.hint
    assert "add --clean-input (line " in judgement.message
    assert judge(command, **given, clean=True).grade == "AC"
    assert judge(script(tmp_path / "wrong", "cat"), **given).hint is None


def test_a_program_that_opens_files_is_told_the_options_that_name_them(judge, tmp_path):
    command = compiled(tmp_path / "p.c", FREOPEN)
    judgement = judge(command)
    assert judgement.grade == "WA" and judgement.message.endswith(
        "add --input-file ships.in --output-file ships.out"
    )
    assert judge(command, names=FileNames("ships.in")).hint.endswith("add --output-file ships.out")
    assert judge(command, names=BOTH).grade == "AC"


def test_a_missing_file_is_named_from_the_programs_error(judge, built):
    assert judge(f"{built('Acts.java')} open").hint.endswith("add --input-file input.txt")


@pytest.mark.parametrize(
    ("body", "names", "grade", "hint"),
    [
        (
            ":",
            FileNames(),
            "WA",
            "it never read its standard input; if it opens a file, name that with --input-file",
        ),
        ("read header", FileNames(), "WA", None),
        ("exit 1 # input.txt", FileNames(), "RTE", None),
        (
            RIGHT,
            BOTH,
            "WA",
            "it wrote nothing to ships.out; if it prints its answers, leave out --output-file",
        ),
        (f"echo debug; {RIGHT} > ships.out", BOTH, "AC", None),
        ("yes > ships.out", BOTH, "OLE", None),
        ("mkfifo ships.out; exit 1", BOTH, "RTE", None),
    ],
)
def test_only_the_named_output_is_judged_and_only_evidence_gives_a_hint(
    body, names, grade, hint, judge, tmp_path
):
    judgement = judge(script(tmp_path / "p", body), names=names)
    assert (judgement.grade, judgement.hint) == (grade, hint)


def test_a_folder_is_called_a_folder(tmp_path):
    with pytest.raises(fleetline.UsageError, match=f"^{tmp_path} is a folder"):
        find_program(str(tmp_path))


@pytest.mark.parametrize("command", ["./my own/p", "sh my own/p", "./my own/p --fast"])
def test_a_path_with_a_space_is_shown_with_the_quotes_that_it_needs(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my own").mkdir()
    path = script(tmp_path / "my own/p", RIGHT)
    with pytest.raises(fleetline.UsageError, match="holds a space") as refusal:
        find_program(command)
    (suggested,) = shlex.split(str(refusal.value).partition("--exec ")[2])
    assert path in find_program(suggested).argv


@pytest.mark.parametrize(
    ("tool", "code"),
    [
        (sys.executable, "open('ships.dat'); print('Game #1\\nyes.')"),
        ("node", "require('fs').readFileSync('ships.dat'); console.log('Game #1\\nyes.')"),
    ],
)
def test_a_missing_file_may_have_any_name(tool, code, judge, tmp_path):
    need(tool)
    (tmp_path / "p").write_text(code)
    assert judge(f"{tool} {tmp_path}/p").hint.endswith("add --input-file ships.dat")
