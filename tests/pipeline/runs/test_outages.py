"""A source that can be read only once survives an outage of the database while it is loaded."""

import os
from contextlib import contextmanager

import psycopg
import pytest

import pipeline
from db.grading import submissions
from db.store import files, inputs
from pipeline.runs import loader
from tests.contract.driving import invoke
from tests.support import corpus
from tests.support.overlaps import interpose


def outage_at(monkeypatch, db, module, step):
    """End the database's sessions just before a step. Return a list that then gets a row for each."""
    ended = []

    def outage():
        with psycopg.connect(db) as admin:
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            ended.extend(admin.execute(f"SELECT pg_terminate_backend(pid, 10000) FROM {others}"))

    interpose(monkeypatch, module, step, outage)
    return ended


@contextmanager
def piped(text):
    """Give the path of a pipe that holds the text, as a shell's process substitution does."""
    reading, writing = os.pipe()
    with open(reading):
        with open(writing, "w") as pipe:
            pipe.write(text)
        yield f"/dev/fd/{reading}"


@pytest.mark.parametrize(
    ("module", "step"),
    [(inputs, "store"), (inputs, "update"), (files, "replace_files")],
    ids=["before the puzzles", "after the puzzles", "at the list of files"],
)
def test_a_pipe_is_read_once_and_stored_whole(postgres, tmp_path, monkeypatch, module, step):
    db, source = postgres.new_database(), corpus.text("endgame", 40)
    monkeypatch.setattr(loader, "HELD_BYTES", 10)  # so that the puzzles wait in a temporary file
    monkeypatch.setattr(loader, "read_clean", lambda *_: None)
    ended = outage_at(monkeypatch, db, module, step)
    with piped(source) as pipe:
        summary = pipeline.run(pipe, db=db, out=tmp_path, jobs=1)
    assert ended
    assert (summary.ok, summary.puzzles) == (True, 40)
    assert list(corpus.contents(tmp_path).values()) == [corpus.answers(source)]


def test_outputs_from_a_pipe_are_not_graded_as_empty_after_an_outage(postgres, tmp_path, monkeypatch):
    db, source = postgres.new_database(), corpus.text("endgame", 3)
    pipeline.run(corpus.write(tmp_path, {"a.in": source}) / "a.in", db=db, jobs=1)
    outage_at(monkeypatch, db, submissions, "mark_entered")
    with piped(corpus.answers(source)) as pipe:
        done = invoke("grade", "a.in", "--outputs", pipe, "--db", db, cwd=tmp_path, status=3)
    assert "cannot reach the database" in done.stderr
