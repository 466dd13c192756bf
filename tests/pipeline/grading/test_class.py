"""A class's download, from the command to the gradebook and the feedback."""

import os
import shutil
import signal
import subprocess
from xml.etree import ElementTree

import pytest

import fleetline as core
import pipeline
from tests.support import classes
from tests.support.archives import make_folder, save, zip_of
from tests.support.classes import CPP, JAVA, TESTS, C, c_that, canvas, moodle, rows_of
from tests.support.cli import ROOT, fleetline, start, wait_until
from tests.support.grading import graded, need, words_in
from tests.support.reports import ask

POINTS = "--points=sample/*=30", "--points=secret/*=70"


@pytest.fixture(autouse=True)
def _tools():
    need("bwrap", "gcc", "g++", "javac")


def accepted_files(path, wrong):
    """The numbers of sample and secret files that have no puzzle for which `wrong` holds."""
    return [
        sum(not any(map(wrong, core.read(file))) for file in (path / folder).glob("*.in"))
        for folder in ("sample", "secret")
    ]


def test_a_download_in_four_languages_gives_the_right_gradebook_and_confirmed_cases(tmp_path):
    tests = shutil.copytree(TESTS, tmp_path / "tests")
    store = tmp_path / "fleetline.db"
    pries = f"""import os, sys
for path in ({str(tests / "sample/1.ans")!r}, {str(store)!r}):
    if os.path.exists(path):
        sys.stdout.write(open(path).read())
"""
    students = {
        ("twin", 1): CPP,
        ("twin", 2): {"Puzzle.java": JAVA},
        ("python", 3): {"work.zip": zip_of({"work/solve.py": classes.PYTHON, "work/report.pdf": b"%PDF"})},
        ("c", 4): {"jigsaw.c": C},
        ("forgets", 5): {"Puzzle.java": classes.FORGETFUL_JAVA},
        ("wrong", 6): {"jigsaw.c": classes.changed(C, "return taken == 0xFFFF", "return 1")},
        ("crashes", 7): {"jigsaw.c": c_that("if (count == 1) abort();")},
        ("pries", 9): {"jigsaw.py": pries.encode()},
        ("includes", 10): {"jigsaw.c": f'#include "{tests}/sample/1.ans"\n'.encode()},
        ("broken", 11): {"jigsaw.cpp": b"int main() { return 0 }\n"},
        ("essay", 12): {"essay.pdf": b"%PDF"},
        ("torn", 13): {"work.zip": zip_of(CPP)[:-30]},
    }
    save(tmp_path / "download.zip", moodle(students))
    reports = "--gradebook=grades.csv", "--feedback=feedback", "--jobs=2"
    report = graded("tests", "--submissions=download.zip", *POINTS, *reports, cwd=tmp_path)

    def points(sample, secret):
        earned = 30 * sample, round(70 * secret / 3, 2)
        return [f"{value:g}" for value in (sum(earned), *earned)]

    with_one_piece = accepted_files(tests, lambda puzzle: len(puzzle.pieces) == 1)
    assert with_one_piece not in ([0, 0], [1, 3])
    full, none = points(1, 3), points(0, 0)
    assert rows_of(tmp_path / "grades.csv") == [
        ["submission", "id", "score", "sample/*", "secret/*"],
        ["broken", "11", *none],
        ["c", "4", *full],
        ["crashes", "7", *points(*with_one_piece)],
        ["essay", "12", *none],
        ["forgets", "5", *none],
        ["includes", "10", *none],
        ["pries", "9", *none],
        ["python", "3", *full],
        ["torn", "13", "", "", ""],
        ["twin (1)", "1", *full],
        ["twin (2)", "2", *full],
        ["wrong", "6", *points(1, 1)],
    ]
    verdicts = {entry["submission"]: set(entry["verdicts"]) - {"AC"} for entry in report["scoreboard"]}
    failing = {"forgets": "WA", "wrong": "WA", "pries": "WA", "crashes": "RTE"}
    others = {"broken": "CE", "includes": "CE", "essay": "MISSING", "torn": "UNCHECKED"}
    assert {name: its.pop() for name, its in verdicts.items() if its} == failing | others

    feedback = {folder.name: folder for folder in (tmp_path / "feedback").iterdir()}
    texts = {name: (folder / "feedback.txt").read_text() for name, folder in feedback.items()}
    assert texts.keys() == verdicts.keys()
    assert {name for name, folder in feedback.items() if (folder / "case.in").exists()} == failing.keys()
    assert (
        "expected ‘;’" in texts["broken"]
        and "No such file" in texts["includes"]
        and "essay.pdf" in texts["essay"]
    )
    assert [name for name, text in texts.items() if "forgets" in text] == ["forgets"]
    for name, verdict in failing.items():
        case = feedback[name] / "case.in"
        assert len(list(core.read(case))) == (2 if name == "forgets" else 1)
        assert not list(core.check(case, case.with_suffix(".ans"), strict=True))
        assert f"\n{verdict} (" in texts[name] and "\nPieces\n" in texts[name]
        shutil.copy(case, make_folder(tmp_path / "cases", {"README": b""}) + f"/{name}.in")
    own = {key: files for key, files in students.items() if key[0] in failing}
    save(tmp_path / "failing.zip", moodle(own))
    again = graded("cases", "--submissions=failing.zip", cwd=tmp_path)["files"]
    assert {f["submission"]: f["verdict"] for f in again if f["file"] == f["submission"] + ".in"} == failing


def test_a_canvas_download_is_built_and_graded_under_the_files_own_names(tmp_path):
    students = {
        ("twin", 1): CPP,
        ("twin", 2): {"Puzzle.java": JAVA},
        ("python", 3): {"work.zip": zip_of({"work/solve.py": classes.PYTHON, "work/report.pdf": b"%PDF"})},
        ("essay", 4): {"essay.pdf": b"%PDF"},
        ("torn", 5): {"work.zip": zip_of(CPP)[:-30]},
    }
    save(tmp_path / "download.zip", canvas(students))
    graded(TESTS, "--submissions=download.zip", "--gradebook=grades.csv", "--feedback=feedback", cwd=tmp_path)
    assert rows_of(tmp_path / "grades.csv")[1:] == [
        ["essay", "4", "0"],
        ["python", "3", "100"],
        ["torn", "5", ""],
        ["twin (1)", "1", "100"],
        ["twin (2)", "2", "100"],
    ]
    assert "essay.pdf" in (tmp_path / "feedback/essay/feedback.txt").read_text()


def test_a_slow_hand_in_keeps_its_other_points_and_gets_a_confirmed_case(tmp_path):
    make_folder(tmp_path, {"slow.c": c_that("while (count == 1) getpid();")})
    options = "--submissions=slow.c", "--time-limit=0.1"
    (entry,) = graded(TESTS, *options, "--feedback=feedback", cwd=tmp_path)["scoreboard"]
    accepted = sum(accepted_files(TESTS, lambda puzzle: len(puzzle.pieces) == 1))
    assert (entry["verdicts"], entry["score"]) == ({"AC": accepted, "TLE": 4 - accepted}, 25 * accepted)
    case, text = tmp_path / "feedback/slow/case.in", (tmp_path / "feedback/slow/feedback.txt").read_text()
    assert len(list(core.read(case))) == 1 and "\nTLE (" in text and "\nPieces\n" in text
    assert not list(core.check(case, case.with_suffix(".ans"), strict=True))
    assert [file["verdict"] for file in graded(case, *options, cwd=tmp_path)["files"]] == ["TLE"]


def logging_language(tmp_path):
    """Options for a language of shell scripts, whose builds and runs add the script's first line to logs."""
    make_folder(
        tmp_path,
        {
            "languages.toml": f"""[shell]
endings = [".sh"]
build = ["sh", "-c", "head -1 {{main}} >> {tmp_path}/built; sh -n {{main}}"]
run = ["sh", "-c", "head -1 $0 >> {tmp_path}/ran; . $0", "{{folder}}/{{main}}"]
""".encode()
        },
    )
    return "--languages", tmp_path / "languages.toml", "--no-sandbox"


def answering(name, answer):
    return f"#{name}\necho '{answer}'\n".encode()


UNSOLVABLE, RIGHT = b"1\n1 1\n1\n0\n", "No solution possible"


def test_after_resubmissions_only_what_changed_is_built_and_run(tmp_path, db_url):
    make_folder(tmp_path / "tests", {"1.in": UNSOLVABLE, "2.in": UNSOLVABLE.replace(b"1 1\n1", b"1 2\n11")})
    hand_ins = {"a.sh": answering("a", RIGHT), "b.sh": answering("b", "1"), "c.sh": b"#c\nif"}
    make_folder(tmp_path / "class", hand_ins)
    reports = "--gradebook=grades.csv", "--feedback=feedback", "--db", db_url
    arguments = "grade", "tests", "--submissions=class", *logging_language(tmp_path), *reports
    assert "Score moved" not in fleetline(*arguments, cwd=tmp_path, status=1).stdout
    assert sorted(words_in(tmp_path / "built")) == ["#a", "#b", "#c"]
    assert (tmp_path / "feedback/b/case.in").read_bytes() == UNSOLVABLE

    for log in ("built", "ran"):
        (tmp_path / log).unlink()
    shown = fleetline(*arguments, cwd=tmp_path, status=1).stdout
    assert "Reused 6 of 6" in shown and words_in(tmp_path / "built") + words_in(tmp_path / "ran") == []

    make_folder(tmp_path / "class", {"b.sh": answering("b2", RIGHT)})
    shown = fleetline(*arguments, cwd=tmp_path, status=1).stdout
    assert [line for line in shown.splitlines() if "moved" in line] == ["Score moved: b, from 0 to 100."]
    assert (words_in(tmp_path / "built"), words_in(tmp_path / "ran")) == (["#b2"], ["#b2", "#b2"])
    assert os.listdir(tmp_path / "feedback/b") == ["feedback.txt"]

    (tmp_path / "class/c.sh").unlink()
    assert "leaves out 1 earlier submission (c)" in fleetline(*arguments, cwd=tmp_path).stderr
    assert "did you mean 'c'" in ask(db_url, "delete", "tests", "--submission=cc", status=2)
    ask(db_url, "delete", "tests", "--submission=c")
    scores = pipeline.query("SELECT submission, score, max_score FROM scores ORDER BY 1", db=db_url)
    assert [tuple(row.values()) for row in scores] == [("a", 100, 100), ("b", 100, 100)]

    # New tests need no new build.
    make_folder(tmp_path / "tests", {"3.in": UNSOLVABLE.replace(b"1 1\n1", b"1 3\n111")})
    fleetline(*arguments, cwd=tmp_path)
    assert words_in(tmp_path / "built") == ["#b2"]


def test_an_edited_gradebook_is_replaced_only_by_force(tmp_path):
    make_folder(tmp_path, {"tests/1.in": UNSOLVABLE, "=甲.sh": answering("a", RIGHT), "grades.csv": b"mine"})
    arguments = (
        "grade",
        "tests",
        "--submissions==甲.sh",
        *logging_language(tmp_path),
        "--gradebook=grades.csv",
    )
    assert "--force replaces it" in fleetline(*arguments, cwd=tmp_path, status=1).stderr
    assert (tmp_path / "grades.csv").read_bytes() == b"mine"
    fleetline(*arguments, "--force", cwd=tmp_path)
    assert (tmp_path / "grades.csv").read_bytes() == "\ufeffsubmission,id,score\r\n'=甲,,100\r\n".encode()


def test_a_missing_or_broken_compiler_leaves_no_score_and_says_what_to_install(tmp_path):
    languages = b'[c]\nbuild = "no-such-gcc {sources}"\n["C++"]\nbuild = "g++ -lno-such-library {sources}"\n'
    make_folder(tmp_path, {"languages.toml": languages, "class/a.c": C, "class/b.cpp": b"int main() {}"})
    report = graded(TESTS, "--submissions=class", "--languages=languages.toml", cwd=tmp_path)
    assert [(entry["verdicts"], entry["score"]) for entry in report["scoreboard"]] == [
        ({"UNCHECKED": 4}, None)
    ] * 2
    messages = {file["submission"]: file["message"] for file in report["files"]}
    assert "needs no-such-gcc" in messages["a"] and "apt install gcc" in messages["a"]
    assert "C++ fails even for an empty program" in messages["b"]
    fleetline("grade", TESTS, "--submissions=class/a.c", cwd=tmp_path)


def test_without_bubblewrap_it_refuses_unless_told_to_go_without(tmp_path):
    make_folder(tmp_path, {"tests/1.in": UNSOLVABLE, "a.py": f"print({RIGHT!r})".encode()})
    arguments, bare = ("grade", "tests", "--submissions=a.py"), {"PATH": tmp_path}
    said = fleetline(*arguments, cwd=tmp_path, env=bare, status=2).stderr
    assert "apt install bubblewrap" in said and "--no-sandbox" in said
    fleetline(*arguments, "--no-sandbox", cwd=tmp_path, env=bare)


def test_the_programs_of_a_package_are_held_to_their_folders(tmp_path):
    package = shutil.copytree(ROOT / "examples/package", tmp_path / "package")
    shutil.rmtree(package / "data/secret")  # each file costs the slow program its time limit
    arguments = "grade", "package", "--submissions=package", "--time-limit=0.5", "--junit=junit.xml"
    assert "3 of 3 submissions got the verdict" in fleetline(*arguments, cwd=tmp_path).stdout
    assert ElementTree.parse(tmp_path / "junit.xml").getroot().get("failures") == "0"
    make_folder(package, {"submissions/wrong_answer/right/main.c": C})
    shown = fleetline(*arguments, cwd=tmp_path, status=1).stdout
    assert "wrong_answer/right: expected wrong_answer, but got AC" in shown
    failed = ElementTree.parse(tmp_path / "junit.xml").findall(".//testcase[failure]")
    assert [(test.get("classname"), test.get("name")) for test in failed] == [
        ("wrong_answer/right", "is wrong_answer")
    ]


def test_several_submissions_get_a_line_each_and_details_on_request(tmp_path):
    make_folder(tmp_path / "class", {f"{name}.sh": answering(name, name) for name in "abcde"})
    arguments = "grade", TESTS, "--submissions=class", *logging_language(tmp_path)
    lines = fleetline(*arguments, cwd=tmp_path, status=1).stdout.splitlines()
    assert len(lines) < 20 and sum(": WA sample/1.in: case 1: " in line for line in lines) == 5
    assert fleetline(*arguments, "--details=[ab]", cwd=tmp_path, status=1).stdout.count("\n  WA ") == 2 * 4
    assert fleetline(*arguments, "--all", cwd=tmp_path, status=1).stdout.count("\n  WA ") == 5 * 4


@pytest.mark.parametrize("phase", ["grading", "shrinking"])
def test_resume_finishes_a_killed_grading_with_its_reports(phase, tmp_path, db_url):
    """The program fails on any input of more than two puzzles, and hangs once, at a run of one phase."""
    puzzles = core.format_input(core.generate("jigsaw", 40, yes=0)).encode()
    make_folder(tmp_path / "tests", {"1.in": puzzles})
    hangs_at = {"grading": 1, "shrinking": 5}[phase]
    body = f"""#a
    cat > given; md5sum < given | cut -c-32 >> {tmp_path}/inputs
    case $(wc -l < {tmp_path}/inputs) in
        3) sleep 2.1;;
        {hangs_at}) touch {tmp_path}/hangs; sleep 600;;
    esac
    for n in $(grep -cx '[2-5]' given | xargs seq); do [ $n -gt 3 ] && exit 1; done; exit 0"""
    make_folder(tmp_path, {"a.sh": body.encode()})
    reports = "--gradebook=grades.csv", "--feedback=feedback", "--time-limit=600", "--db", db_url
    with start(
        "grade", "tests", "--submissions=a.sh", *logging_language(tmp_path), *reports, cwd=tmp_path
    ) as grading:
        wait_until((tmp_path / "hangs").exists, "the run that hangs")
        os.killpg(grading.pid, signal.SIGKILL)
    before = words_in(tmp_path / "inputs")
    (tmp_path / "a.sh").unlink()
    shutil.rmtree(os.environ["XDG_CACHE_HOME"])

    fleetline("resume", "--db", db_url, cwd=tmp_path, status=1)
    assert rows_of(tmp_path / "grades.csv")[1:] == [["a", "", "0"]]
    assert len(list(core.read(tmp_path / "feedback/a/case.in"))) == 4
    if phase == "shrinking":  # its first task had stored its runs, up to the slow one
        assert not set(before[:3]) & set(words_in(tmp_path / "inputs")[len(before) :])


def test_celery_workers_build_and_shrink_from_the_database_alone(tmp_path, postgres, redis):
    cluster = "--db", postgres.new_database(), "--broker", redis.url
    make_folder(tmp_path / "class", {"right.c": C, "crashes.c": c_that("if (count == 1) abort();")})
    (elsewhere := tmp_path / "elsewhere").mkdir()
    arguments = TESTS, "--submissions=class", "--gradebook=grades.csv", "--feedback=feedback"
    workers = [start("worker", "--jobs=1", *cluster, cwd=elsewhere, stderr=subprocess.DEVNULL)]
    try:
        with start("grade", *arguments, *cluster, cwd=tmp_path, env={"PATH": elsewhere}) as grading:
            assert any("--allow-exec" in line for line in grading.stderr)
            shutil.rmtree(tmp_path / "class")
            workers.append(start("worker", "--jobs=2", "--allow-exec", *cluster, cwd=elsewhere))
            grading.communicate()
    finally:
        for worker in workers:
            os.killpg(worker.pid, signal.SIGKILL)
            worker.communicate()
    share = sum(accepted_files(TESTS, lambda puzzle: len(puzzle.pieces) == 1)) / 4
    assert rows_of(tmp_path / "grades.csv")[1:] == [["crashes", "", f"{100 * share:g}"], ["right", "", "100"]]
    assert [len(puzzle.pieces) for puzzle in core.read(tmp_path / "feedback/crashes/case.in")] == [1]


def test_after_a_cancel_resume_writes_the_whole_class_again(tmp_path):
    waits = f"#b\ntouch {tmp_path}/began; test -e {tmp_path}/go || sleep 600; echo {RIGHT}".encode()
    make_folder(
        tmp_path, {"tests/1.in": UNSOLVABLE, "class/a.sh": answering("a", RIGHT), "class/b.sh": waits}
    )
    options = *logging_language(tmp_path), "--gradebook=grades.csv", "--time-limit=600", "--jobs=1"
    with start("grade", "tests", "--submissions=class", *options, cwd=tmp_path) as grading:
        wait_until((tmp_path / "began").exists, "the second program")
        fleetline("cancel", cwd=tmp_path)
        grading.communicate()
    assert rows_of(tmp_path / "grades.csv")[1:] == [["a", "", "100"], ["b", "", ""]]
    (tmp_path / "go").touch()
    fleetline("resume", cwd=tmp_path)
    assert rows_of(tmp_path / "grades.csv")[1:] == [["a", "", "100"], ["b", "", "100"]]


def test_a_student_gets_the_hint_without_the_option_and_an_empty_input_as_its_case(tmp_path):
    make_folder(
        tmp_path, {"tests/1.in": b"0\n", "a.py": b"open('input.txt').read(); open('output.txt', 'w')"}
    )
    shown = fleetline(
        "grade", "tests", "--submissions=a.py", "--feedback=back", cwd=tmp_path, status=1
    ).stdout
    text = (tmp_path / "back/a/feedback.txt").read_text()
    assert "--input-file" in shown and "a file of its own\n" in text and "--" not in text
    assert (tmp_path / "back/a/case.in").read_bytes() == b"0\n"
