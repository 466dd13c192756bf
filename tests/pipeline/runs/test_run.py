import csv
import io
import json
import os
import pty
import shutil
import subprocess
import zipfile

import pytest

import pipeline
from tests.support import corpus
from tests.support.cli import fleetline, shared_corpora, start


def ask(db, sql):
    return [tuple(row.values()) for row in pipeline.query(sql, db=db)]


def test_a_zip_of_the_shared_corpora_gives_every_key(tmp_path):
    corpora = shared_corpora()
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for path in (path for name in ("public", "ships", "jigsaw") for path in (corpora / name).iterdir()):
            archive.write(path, path.relative_to(corpora))
    assert "fleetline grade all.zip" in fleetline("run", "all.zip", "--out", "out", cwd=tmp_path).stdout
    written = corpus.contents(tmp_path / "out")
    assert len(written) == 15
    for name, text in written.items():
        if name.startswith("public"):
            assert text.rstrip("\n") == (corpora / name).with_suffix(".out").read_text().rstrip("\n")
        else:
            assert text == (corpora / name).read_text()


def test_every_report_holds_every_answer_in_natural_order(tmp_path, db_url):
    files = corpus.contents(corpus.small(tmp_path / "in"))
    env = {"FLEETLINE_DB": db_url}
    summary = json.loads(fleetline("run", "in", "--json", cwd=tmp_path, env=env).stdout)
    assert (summary["state"], summary["files"], summary["puzzles"]) == ("finished", 3, 75)
    order = ["2.in", "10.in", "j/1.in"]
    assert fleetline("report", cwd=tmp_path, env=env).stdout == "".join(
        corpus.answers(files[name]) for name in order
    )

    lines = [
        json.loads(line)
        for line in fleetline("report", "--format", "jsonl", cwd=tmp_path, env=env).stdout.splitlines()
    ]
    places = [
        (name, case + 1) for name, cases in zip(order, (30, 25, 20), strict=True) for case in range(cases)
    ]
    assert [(line["file"], line["case"]) for line in lines] == places
    assert [f"{line['verdict']}." for line in lines[:30]] == corpus.answers(files["2.in"]).split("\n")[1::3]
    assert {line["kind"] for line in lines[55:]} == {"jigsaw"}
    assert list(pipeline.results(db=db_url)) == lines

    table = csv.DictReader(io.StringIO(fleetline("report", "--format", "csv", cwd=tmp_path, env=env).stdout))
    assert [(row["file"], row["verdict"]) for row in table] == [
        (line["file"], line["verdict"]) for line in lines
    ]

    fleetline("report", "--out", "answers", cwd=tmp_path, env=env)
    assert corpus.contents(tmp_path / "answers") == {
        name[:-2] + "ans": corpus.answers(text) for name, text in files.items()
    }


def test_a_bad_file_is_refused_and_the_others_get_their_answers(tmp_path, db_url):
    corpus.write(corpus.small(tmp_path / "in"), {"bad.in": "2 2\n..\n..\n2 2\n.0\n..\n"})
    done = fleetline("run", "in", "--out", "out", "--db", db_url, cwd=tmp_path, status=1)
    assert done.stderr.startswith("bad.in:5: unknown character '0'")
    assert set(corpus.contents(tmp_path / "out")) == {"2.ans", "10.ans", "j/1.ans"}
    status = json.loads(fleetline("status", "--json", "--db", db_url, cwd=tmp_path).stdout)
    assert (status["refusals"], status["done"], status["state"]) == ([done.stderr.strip()], 75, "finished")


def test_what_any_run_has_solved_is_not_solved_again_unless_fresh(tmp_path, db_url):
    first = corpus.small(tmp_path / "first")
    second = corpus.write(shutil.copytree(first, tmp_path / "second"), {"new.in": corpus.text("hunted", 7)})
    solved = "SELECT run, sum(size) FROM tasks GROUP BY run ORDER BY run"
    for source in (first, second, first):
        fleetline("run", source, "--db", db_url, cwd=tmp_path)
    assert ask(db_url, solved) == [("first", 75), ("second", 7)]
    fleetline("run", first, "--fresh", "--db", db_url, cwd=tmp_path)
    fleetline("resume", "--db", db_url, cwd=tmp_path)
    assert ask(db_url, solved) == [("first", 150), ("second", 7)]
    assert [
        run["run"] for run in json.loads(fleetline("runs", "--json", "--db", db_url, cwd=tmp_path).stdout)
    ] == ["second", "first"]

    before = list(pipeline.results("first", db=db_url))
    assert "7 puzzles" in fleetline("delete", "second", "--db", db_url, cwd=tmp_path).stdout
    assert list(pipeline.results("first", db=db_url)) == before
    fleetline("delete", "first", "--db", db_url, cwd=tmp_path)
    for table in ("inputs", "batches", "verdicts", "files", "ledger"):
        assert ask(db_url, f"SELECT count(*) FROM {table}") == [(0,)]


def test_an_endgame_board_takes_at_most_500_bytes(tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 8000)})
    fleetline("run", "a.in", cwd=tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.glob("fleetline.db*")) <= 500 * 8000


def test_standard_input_is_a_source_and_a_missing_answer_file_is_written_again(tmp_path):
    source = corpus.text("jigsaw", 20)
    fleetline("run", "-", "--out", "out", cwd=tmp_path, input=source)
    (tmp_path / "out/stdin.ans").unlink()
    fleetline("resume", "stdin", cwd=tmp_path)
    assert corpus.contents(tmp_path / "out") == {"stdin.ans": corpus.answers(source)}


def test_a_key_added_beside_fleetlines_own_answers_is_noticed(tmp_path):
    source = corpus.text("endgame", 2)
    corpus.write(tmp_path, {"1.in": source, "2.in": source})
    command = ("run", ".", "--out", ".", "--json")
    assert json.loads(fleetline(*command, cwd=tmp_path).stdout)["keys"] == 0
    corpus.write(tmp_path, {"secret/3.txt": "no puzzle", "1.out": corpus.answers(source)})
    assert json.loads(fleetline(*command, cwd=tmp_path).stdout)["keys"] == 1
    corpus.write(tmp_path, {"secret/3.ans": "a key"})
    assert "secret/3.txt:1" in fleetline(*command, cwd=tmp_path, status=1).stderr


def test_a_report_replaces_only_its_own_file(tmp_path):
    corpus.write(corpus.small(tmp_path / "in").parent, {"mine.csv": "precious"})
    fleetline("run", "in", cwd=tmp_path)
    assert (
        "--force"
        in fleetline("report", "--format", "csv", "--out", "mine.csv", cwd=tmp_path, status=1).stderr
    )
    assert (tmp_path / "mine.csv").read_text() == "precious"
    fleetline("report", "--format", "jsonl", "--out", "mine.csv", "--force", cwd=tmp_path)
    fleetline("report", "--format", "csv", "--out", "mine.csv", cwd=tmp_path)
    assert (tmp_path / "mine.csv").read_text().startswith("file,case,")
    assert not list(tmp_path.glob(".*"))


def test_names_stay_text_on_the_terminal_and_in_a_spreadsheet(tmp_path, db_url):
    corpus.write(tmp_path / "in", {"=1+1[red].in": corpus.text("endgame", 1)})
    name, env = "\x1b[2J[bold]'; --" + os.fsdecode(b"\xff"), {"FLEETLINE_DB": db_url}
    for command in (
        ["run", "in", "--name", name],
        ["runs"],
        ["status", name],
        ["query", "SELECT run FROM results"],
    ):
        out = fleetline(*command, cwd=tmp_path, env=env).stdout
        assert "\x1b" not in out
        assert "[2J[bold]'; --" in out
    for command in (["report"], ["query", "SELECT file FROM results"]):
        assert (
            fleetline(*command, "--format", "csv", cwd=tmp_path, env=env)
            .stdout.splitlines()[1]
            .startswith("'=1+1[red].in")
        )


def test_a_terminal_gets_a_progress_bar(tmp_path):
    corpus.small(tmp_path / "in")
    ours, theirs = pty.openpty()
    process = start("run", "in", cwd=tmp_path, stderr=theirs, env={"TERM": "xterm", "COLUMNS": 100})
    os.close(theirs)
    seen = b""
    with pytest.raises(OSError, match="Input/output"):  # how Linux ends a terminal
        while True:
            seen += os.read(ours, 4096)
    process.communicate()
    assert b"Solving" in seen
    assert b"/75 puzzles" in seen


@pytest.mark.parametrize(
    "command", [["solve", "a.in"], ["report", "--format", "jsonl"], ["query", "SELECT * FROM fleets"]]
)
def test_a_closed_pipe_ends_a_command_quietly(command, tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 8000)})
    if command[0] != "solve":
        fleetline("run", "a.in", cwd=tmp_path)
    process = start(*command, cwd=tmp_path)
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


def test_solve_prints_the_cases_before_a_fault_and_then_fails(tmp_path):
    good = corpus.text("endgame", 3)
    done = fleetline("solve", cwd=tmp_path, status=1, input=good.removesuffix("0 0\n") + "17 2\n")
    assert done.stdout == corpus.answers(good)
    assert done.stderr.startswith(f"stdin:{good.count(chr(10))}: a board's sides")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        (["status"], "fleetline run"),
        (["run", "nowhere"], "does not exist"),
        (["run", ".", "--max-work", "lots"], "200k"),
    ],
)
def test_wrong_usage_gives_status_2_and_creates_nothing(command, advice, tmp_path):
    assert advice in fleetline(*command, cwd=tmp_path, status=2).stderr
    assert not list(tmp_path.iterdir())


def test_a_folder_without_inputs_is_no_success(tmp_path):
    corpus.write(tmp_path / "in", {"README.md": "Nothing here"})
    done = fleetline("run", "in", cwd=tmp_path, status=1)
    assert "no inputs" in done.stdout
    assert "README.md" in done.stderr


def test_the_shell_completes_commands_and_options(tmp_path):
    script = fleetline(cwd=tmp_path, env={"_FLEETLINE_COMPLETE": "bash_source"}).stdout
    assert subprocess.run(["bash", "-n"], input=script, text=True).returncode == 0
    for words, index, expected in (("fleetline resu", 1, "resume"), ("fleetline run --cen", 2, "--census")):
        env = {"_FLEETLINE_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": index}
        assert fleetline(cwd=tmp_path, env=env).stdout == f"plain,{expected}\n"
