"""A report is whole or it fails, whoever reads the store and whoever writes it meanwhile."""

import os
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

import pipeline
from db import deletion
from db.connection import opening
from db.connection.opening import open_database
from db.queries import pages
from db.store import runs
from fleetline.errors import ServiceError
from pipeline.answers import writer
from pipeline.runs import status
from tests.contract.driving import invoke
from tests.contract.stores import restore
from tests.support import corpus
from tests.support.cli import environment, without_root_powers
from tests.support.forking import Forked
from tests.support.overlaps import interpose

BOARD, CHANGED = "1 1\n.\n", "was written while this command read it"


def solved(folder, db, boards):
    corpus.write(folder, {"a.in": BOARD * boards + "0 0\n"})
    assert pipeline.run(folder / "a.in", db=db, jobs=1).ok
    return db


def delete(db):
    with open_database(db) as database, database.write() as connection:
        deletion.delete_run(connection, runs.find(connection, None).id)


def test_a_user_who_cannot_write_the_folder_gets_true_lines_and_a_refusal_if_the_owner_writes(tmp_path):
    db = solved(tmp_path, tmp_path / "fleetline.db", 25_000)
    commands = [["report"], ["report", "--format", "csv"], ["query", "SELECT * FROM results", "--json"]]
    wholes = [invoke(*command, cwd=tmp_path).stdout_bytes for command in commands]
    options = {"cwd": tmp_path, "env": environment(), "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with ExitStack() as stack:
        tmp_path.chmod(0o555)
        try:
            started = [Forked([*without_root_powers(), *words], **options) for words in commands]
            readers = list(map(stack.enter_context, started))
            for reader in readers:
                assert reader.stdout.peek(1)  # it has begun, and will wait at the full pipe
        finally:
            tmp_path.chmod(0o755)
        delete(db)
        for reader, whole in zip(readers, wholes, strict=True):
            assert whole.startswith(reader.stdout.read())
            assert (reader.wait(), CHANGED in reader.stderr.read().decode()) == (3, True)


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    """A store whose folder looks read-only to Fleetline in this process, even if that is root."""
    db, access = solved(tmp_path, tmp_path / "fleetline.db", 30), os.access
    monkeypatch.setattr(os, "access", lambda path, mode: path != str(tmp_path) and access(path, mode))
    return db


def rewrite(db):
    with closing(sqlite3.connect(db)) as owner, owner:
        owner.execute("UPDATE verdicts SET work = work + 1")


@pytest.mark.parametrize(
    "command",
    [["report", "--format", "html", "--out", "page.html"], ["stats"], ["show", "a.in", 1], ["status"]],
    ids=lambda command: command[0],
)
def test_every_reader_without_locks_notices_a_writer(shelf, command, monkeypatch):
    interpose(monkeypatch, runs, "find", lambda: rewrite(shelf))
    assert CHANGED in invoke(*command, cwd=shelf.parent, status=3).stderr
    assert not (shelf.parent / "page.html").exists()
    invoke(*command, cwd=shelf.parent)


def test_the_python_api_yields_nothing_that_it_read_after_a_writer_came(shelf, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 1)
    for rows in (pipeline.results(db=shelf), pipeline.query("SELECT * FROM results", db=shelf)):
        next(rows)
        rewrite(shelf)
        with pytest.raises(ServiceError, match=CHANGED):
            next(rows)


def test_each_transaction_of_a_reader_without_locks_sees_the_store_anew(shelf):
    with open_database(shelf) as database:
        for name in ("b", "c"):
            with closing(sqlite3.connect(shelf)) as owner, owner:
                owner.execute("UPDATE runs SET name = ?", [name])
            with database.read() as connection:
                assert status.status(connection, None)["run"] == name


def test_an_old_store_that_is_written_while_it_is_copied_is_refused(shelf, monkeypatch):
    old, connect = (
        restore("1.0.0", str(shelf.parent / "old.db"), shelf.parent / "data").db,
        opening.connect_sqlite,
    )

    def connect_late(path, **options):
        if path.endswith("copy.db"):
            rewrite(old)
        return connect(path, **options)

    monkeypatch.setattr(opening, "connect_sqlite", connect_late)
    with pytest.raises(ServiceError, match=CHANGED):
        open_database(old)


def test_a_reader_with_locks_keeps_its_snapshot_while_the_run_is_deleted(db_url, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 10)
    solved(tmp_path, db_url, 2500)
    readers = [pipeline.results(db=db_url), pipeline.query("SELECT * FROM results", db=db_url)]
    assert all(map(next, readers))
    interpose(monkeypatch, pages, "pages", lambda: delete(db_url))
    assert invoke("report", "--db", db_url, cwd=tmp_path).stdout.count("no.") == 2500
    assert [len(list(rows)) for rows in readers] == [2499, 2499]


def forget(db, cases):
    """Make the run unfinished, with these cases still to solve."""
    with open_database(db) as database, database.write() as connection:
        runs.mark_unfinished(connection, runs.find(connection, None).id)
        connection.exec_driver_sql(
            f"DELETE FROM verdicts WHERE id - (SELECT min(first_id) FROM inputs) + 1 IN {cases}"
        )


def test_no_answer_file_is_written_for_a_run_that_was_begun_anew_meanwhile(tmp_path, monkeypatch):
    db = solved(tmp_path, tmp_path / "fleetline.db", 5)
    interpose(monkeypatch, writer, "lock_folder", lambda: forget(db, (1, 2)))
    assert "another command" in invoke("report", "--out", "answers", cwd=tmp_path, status=1).stderr
    assert not (tmp_path / "answers/a.ans").exists()


def test_a_partial_report_gives_the_answers_up_to_the_first_that_is_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "PAGE", 10)
    forget(solved(tmp_path, tmp_path / "fleetline.db", 30), (15, 17))
    assert invoke("report", "--partial", cwd=tmp_path, status=1).stdout == corpus.answers(
        BOARD * 14 + "0 0\n"
    )
