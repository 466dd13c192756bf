"""Everyday mistakes and odd surroundings, on the command line and in Python."""

import io
import json
import os
import subprocess

import pytest

import fleetline as library
import pipeline
from tests.support import corpus
from tests.support.cli import fleetline, start


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = corpus.write(tmp_path_factory.mktemp("home"), {"boards.in": corpus.text("endgame", 3)})
    fleetline("run", "boards.in", "--fleet", "classic", cwd=folder)
    return folder


@pytest.mark.parametrize("command", ["stats", "status", "runs"])
def test_a_runs_rules_are_shown_and_a_closed_pipe_has_its_own_status(command, home):
    assert "Fleet: classic" in fleetline(command, cwd=home).stdout
    reader, writer = os.pipe()
    os.close(reader)
    with start(command, cwd=home, stdout=writer) as process:
        os.close(writer)
        assert (process.stderr.read(), process.wait()) == ("", 141)


def test_closed_standard_streams_are_like_empty_ones(home):
    fleetline("report", cwd=home, preexec_fn=lambda: os.close(1))
    assert "is empty" in fleetline("solve", cwd=home, status=1, preexec_fn=lambda: os.close(0)).stderr


def test_help_on_a_full_disk_is_one_line(home):
    with open("/dev/full", "w") as full, start("--help", cwd=home, stdout=full) as process:
        assert (process.stderr.read(), process.wait()) == ("cannot write: No space left on device\n", 3)


def test_answers_are_written_without_a_working_folder_or_a_locale_that_spells_their_names(tmp_path):
    corpus.write(tmp_path, {"in/题 ü.in": corpus.text("endgame", 1)})
    gone = tmp_path / "gone"
    gone.mkdir()
    env = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0, "HOME": tmp_path}
    fleetline("run", tmp_path / "in", "--out=~/out", "--db=~/a.db", cwd=gone, env=env, preexec_fn=gone.rmdir)
    assert os.listdir(tmp_path / "out") == ["题 ü.ans"]


def test_a_mistyped_command_or_run_gets_a_suggestion(home):
    assert "Did you mean 'solve'?" in fleetline("slove", cwd=home, status=2).stderr
    assert "did you mean 'boards'?" in fleetline("stats", "boards.in", cwd=home, status=2).stderr


@pytest.mark.parametrize(
    ("words", "offered"), [("stats b", "boards"), ("generate j", "jigsaw"), ("sol", "solve")]
)
def test_the_shell_completes_commands_runs_and_families(words, offered, home):
    env = {"_FLEETLINE_COMPLETE": "bash_complete", "COMP_WORDS": f"fleetline {words}"}
    done = fleetline(cwd=home, env=env | {"COMP_CWORD": len(words.split())}, stdin=subprocess.DEVNULL)
    assert done.stdout == f"plain,{offered}\n"


def test_a_reports_ending_chooses_its_format(home):
    fleetline("report", "--out", "r.csv", cwd=home)
    assert (home / "r.csv").read_text().startswith("file,case,")


def test_a_query_as_json_keeps_every_column_and_is_valid(home):
    done = fleetline("query", "SELECT 1 AS a, 2 AS a, 1e999 AS b", "--json", cwd=home)
    assert json.loads(done.stdout) == [{"a": 1, "a_2": 2, "b": "inf"}]


def test_a_name_given_to_other_rules_says_so_and_drops_the_census(home):
    options = "boards.in", "--name", "mine", "--db", "other.db"
    fleetline("run", *options, "--census", cwd=home)
    assert "had other sources or rules" in fleetline("run", *options, "--fleet", "classic", cwd=home).stderr
    assert pipeline.stats(db=home / "other.db")["census"] is False


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: list(library.read(io.StringIO("1 1\n.\n"))), TypeError, "'rb'"),
        (lambda: library.solve(library.parse("1 1\n.\n")), TypeError, "found a list"),
        (lambda: next(library.list_fleets(library.Jigsaw([["1"]]))), TypeError, "found a Jigsaw"),
        (lambda: library.Jigsaw([[[1, 1]]]), ValueError, "is a string"),
        (lambda: pipeline.run("x.in", rules="classic"), TypeError, "load_rules"),
    ],
)
def test_a_mistake_in_python_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()
