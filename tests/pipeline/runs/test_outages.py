"""A source that can be read only once survives an outage of the database while it is loaded."""

import os

import psycopg
import pytest

import pipeline
from db.store import files, inputs
from pipeline.runs import loader
from tests.support import corpus
from tests.support.overlaps import interpose


@pytest.mark.parametrize(
    ("module", "step"),
    [(inputs, "store"), (inputs, "update"), (files, "replace_files")],
    ids=["before the puzzles", "after the puzzles", "at the list of files"],
)
def test_a_pipe_is_read_once_and_stored_whole(postgres, tmp_path, monkeypatch, module, step):
    db, source = postgres.new_database(), corpus.text("endgame", 40)
    monkeypatch.setattr(loader, "HELD_BYTES", 10)  # so that the puzzles wait in a temporary file
    monkeypatch.setattr(loader, "read_clean", lambda *_: None)
    ended = []

    def outage():
        with psycopg.connect(db) as admin:
            others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
            ended.extend(admin.execute(f"SELECT pg_terminate_backend(pid, 10000) FROM {others}"))

    interpose(monkeypatch, module, step, outage)
    reading, writing = os.pipe()
    with open(reading):
        with open(writing, "w") as pipe:
            pipe.write(source)
        summary = pipeline.run(f"/dev/fd/{reading}", db=db, out=tmp_path, jobs=1)
    assert ended
    assert (summary.ok, summary.puzzles) == (True, 40)
    assert list(corpus.contents(tmp_path).values()) == [corpus.answers(source)]
