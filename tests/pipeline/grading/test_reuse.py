"""A grade is reused only when nothing that could change it has changed, and reports say how many were."""

import os
import sys
import zipfile

import pytest

import pipeline
from tests.support.archives import make_folder
from tests.support.cli import fleetline
from tests.support.grading import RIGHT, WRONG, compiled, graded, script, words_in, write_inputs
from workers.judge.command import find_program
from workers.judge.reuse import identify, listed_files

C = '#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{ {}; puts("Game #1\\nyes."); }}'
JAVA = 'class Main {{ public static void main(String[] a) {{ System.out.println("{}"); }} }}'


@pytest.fixture(autouse=True)
def _tests(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_inputs(tmp_path / "tests", 2, yes=1)


def test_a_compiled_program_runs_again_only_after_it_its_input_or_its_limits_change(tmp_path, db_url):
    log = tmp_path / "log"

    def run_and_reused(*options):
        log.write_text("")
        report = graded("tests", "--exec=./p", "--db", db_url, *options, cwd=tmp_path, status=0)
        assert (
            report["reused"] == report["scoreboard"][0]["reused"] == sum(f["reused"] for f in report["files"])
        )
        return len(words_in(log)), report["reused"]

    source = C.format(f'fputs("run ", fopen("{log}", "a"))')
    compiled(tmp_path / "p.c", source)
    assert run_and_reused() == (2, 0)
    (tmp_path / "tests/2.in").write_bytes((tmp_path / "tests/2.in").read_bytes() + b"\n")
    assert run_and_reused() == (1, 1)
    assert pipeline.stats(db=db_url)["grades"][0]["reused"] == 1
    assert run_and_reused("--time-limit=9") == run_and_reused("--fresh") == (2, 0)
    compiled(tmp_path / "p.c", source.replace("run ", "again "))
    assert run_and_reused() == (2, 0)


def test_recompiled_classes_and_edited_modules_get_new_grades(tmp_path):
    (tmp_path / "main.py").write_text("import helper")
    programs = "--exec=java -cp .:lib Main", f"--exec={sys.executable} main.py"
    for answer, grade, status in (("Game #1\\nyes.", "AC", 0), ("Game #1\\nnot.", "WA", 1)):
        compiled(tmp_path / "Main.java", JAVA.format(answer))
        (tmp_path / "helper.py").write_text(f'print("{answer}")')
        os.utime(tmp_path / "helper.py", (1, 1))  # which would pass Python's check of its cache
        report = graded("tests", *programs, cwd=tmp_path, status=status)
        assert ([file["verdict"] for file in report["files"]], report["reused"]) == ([grade] * 4, 0)


def test_a_program_that_may_read_anything_is_run_again_and_the_report_says_so(tmp_path, db_url):
    script(tmp_path / "p", f". {tmp_path}/data.txt")
    for body, status in ((RIGHT, 0), (WRONG, 1)):
        (tmp_path / "data.txt").write_text(body)
        shown = fleetline("grade", "tests", "--exec=./p", "--db", db_url, cwd=tmp_path, status=status).stdout
        assert "Reused 0 of 2 verdicts.\nA new grading runs ./p again, unless --program-files" in shown
    assert list(pipeline.query("SELECT count(*) AS n FROM judgements", db=db_url)) == [{"n": 2}]


def test_a_program_whose_files_are_listed_is_reused_until_one_changes(tmp_path):
    script(tmp_path / "p", f". {tmp_path}/data.txt")
    (tmp_path / "data.txt").write_text(RIGHT)
    arguments = "tests", "--exec=./p", "--program-files=."
    graded(*arguments, cwd=tmp_path, status=0)
    assert fleetline("grade", *arguments, cwd=tmp_path).stdout.endswith("Reused 2 of 2 verdicts.\n")
    (tmp_path / "data.txt").write_text(WRONG)
    assert graded(*arguments, cwd=tmp_path)["reused"] == 0


def test_listed_files_may_be_patterns_and_must_exist(tmp_path):
    assert listed_files(["tests/*.ans"], "x.db") == [f"{tmp_path}/tests/{n}.ans" for n in (1, 2)]
    assert (
        "no such file"
        in fleetline("grade", "tests", "--program-files=*.class", cwd=tmp_path, status=2).stderr
    )


@pytest.mark.parametrize(
    ("statement", "options", "identified"),
    [
        ('int n; scanf("%d", &n)', [], True),
        ('fopen("/some/table", "r")', [], False),
        ('fopen("/some/table", "a+")', [], False),
        ('int open(const char *, int, ...); open("/some/table", 0)', [], False),
        ('system("python3 /some/script")', [], False),
        ("", ["-static"], False),
        ("", ["-Wl,--no-as-needed", "-lresolv"], False),
    ],
)
def test_a_compiled_program_is_identified_only_if_it_cannot_read_files(
    statement, options, identified, tmp_path
):
    command = compiled(tmp_path / "p.c", C.format(statement), *options)
    assert identify(find_program(command)).identified == identified


@pytest.mark.parametrize(
    ("statement", "identified"),
    [
        ("std::cout << 1", True),
        ('std::ifstream("x")', False),
        ('std::filebuf().open("x", std::ios::in)', False),
    ],
)
def test_so_is_a_cpp_program(statement, identified, tmp_path):
    command = compiled(
        tmp_path / "p.cpp", f"#include <fstream>\n#include <iostream>\nint main() {{ {statement}; }}"
    )
    assert identify(find_program(command)).identified == identified


@pytest.mark.parametrize("command", ["sh -c true", f"{sys.executable} -c 1", "timeout 5 true", "./damaged"])
def test_an_interpreter_a_wrapper_or_a_damaged_program_is_not_identified(command, tmp_path):
    (tmp_path / "damaged").write_bytes(open(sys.executable, "rb").read(1000))  # noqa: SIM115
    (tmp_path / "damaged").chmod(0o755)
    assert not identify(find_program(command)).identified


@pytest.mark.parametrize(
    ("name", "counts"), [("SHIP_MODE", True), ("LD_BIND_NOW", True), ("WINDOW_ID", False)]
)
def test_the_variables_that_a_program_may_use_are_part_of_it(name, counts, tmp_path, monkeypatch):
    command = compiled(tmp_path / "p.c", C.format('if (getenv("SHIP_MODE")) return 1'))
    before = identify(find_program(command))
    monkeypatch.setenv(name, "1")
    assert (identify(find_program(command)) != before) == counts


def test_a_listed_folder_includes_its_hidden_files_but_not_its_history(tmp_path):
    make_folder(tmp_path / "own", {".config": b"", ".cache/table": b"", ".git/index": b""})
    assert listed_files(["own"], "x.db") == [f"{tmp_path}/own/.cache/table", f"{tmp_path}/own/.config"]


@pytest.mark.parametrize("name", ["bin/Main.class", "main.jar"])
def test_a_variable_is_found_among_joined_strings_and_in_a_jar(name, tmp_path, monkeypatch):
    make_folder(tmp_path, {"bin/Main.class": b"1SHIP_MODEnext" * 50})
    with zipfile.ZipFile("main.jar", "w", zipfile.ZIP_DEFLATED) as jar:
        jar.write("bin/Main.class")
    program, listed = find_program("sh -c true"), listed_files([name], "x.db")
    before = identify(program, listed)
    monkeypatch.setenv("SHIP_MODE", "1")
    assert identify(program, listed) != before
