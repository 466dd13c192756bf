"""The kernel's rows reach both databases unchanged, by the formats that it writes for them."""

import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from db.connection import bulk
from db.connection.opening import open_database
from db.connection.sqlite import StoreChanged
from db.schema import batches, verdicts
from db.store.inputs import rule_set
from fleetline.errors import ServiceError
from fleetline.formats.reader import Reader
from fleetline.kernel import UNLIMITED
from fleetline.kinds import SHIPS
from fleetline.model.rules import DEFAULT_RULES, Rules, Ship
from tests.support import corpus

FIRST_ID = 2**40


def solved(text, rules=DEFAULT_RULES, first_id=FIRST_ID):
    [(kind, packed, size)] = Reader([text.encode()], "test", rules)
    return kind.compiled(rules).solve_rows(packed, first_id, b"\1" * size, UNLIMITED, UNLIMITED)


def stored(database):
    with database.read() as connection:
        return [row[:-1] for row in connection.execute(select(verdicts).order_by(verdicts.c.id))]


def assert_is_a_sound_database(rows):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(rows.for_sqlite())
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("SELECT * FROM rows").fetchall() == list(rows)
        return connection.execute("PRAGMA page_count").fetchone()[0]


@pytest.mark.parametrize("family, count", [("endgame", 1), ("endgame", 3000), ("jigsaw", 2000)])
def test_rows_are_stored_as_the_kernel_made_them(family, count, db_url):
    rows = solved(corpus.text(family, count))
    assert_is_a_sound_database(rows)
    with open_database(db_url, create=True) as database:
        with database.write() as connection:
            bulk.insert(connection, verdicts, rows)
        assert stored(database) == list(rows)


def test_a_page_may_end_after_any_row():
    """Each of these rows takes 72 bytes, so 910 fill a page."""
    pages = {assert_is_a_sound_database(solved("1 1\n.\n" * count)) for count in range(900, 920)}
    assert pages == {2, 4}


def test_a_row_that_is_longer_than_a_page_is_stored_too(db_url):
    """The bars leave out any one of a board's unknown cells, and its proof has a fleet for each."""
    bars = [Ship(f"bar {size}", ("#" * size,), 12 if size == 16 else 1, False) for size in (16, 8, 4, 2, 1)]
    boards = [("." * unknown).ljust(16 * 13, "x") for unknown in range(154, 160)]
    texts = ["16 13\n" + "".join(board[at : at + 16] + "\n" for at in range(0, 208, 16)) for board in boards]
    batches = [solved(text * 2, Rules(tuple(bars)), 2 * n) for n, text in enumerate(texts)]
    assert [bool(rows.for_sqlite()) for rows in batches] == [True] * 3 + [False] * 3
    assert assert_is_a_sound_database(batches[2]) == 4
    with open_database(db_url, create=True) as database:
        with database.write() as connection:
            for rows in batches:
                bulk.insert(connection, verdicts, rows)
        assert stored(database) == [row for rows in batches for row in rows]


def test_one_connection_stores_many_batches_also_after_an_error(tmp_path):
    batches = [solved("1 1\n.\n" * 3, first_id=3 * n) for n in range(30)]  # SQLite attaches ten at most
    with open_database(tmp_path / "a.db", create=True) as database:
        for first, second in zip(batches[::2], batches[1::2], strict=True):
            with pytest.raises(ServiceError, match="UNIQUE"), database.write() as connection:
                bulk.insert(connection, verdicts, first)
                unfinished = connection.execute(select(verdicts))
                assert unfinished.fetchone()
                bulk.insert(connection, verdicts, first)
            with database.write() as connection:
                bulk.insert(connection, verdicts, first)
                bulk.insert(connection, verdicts, second)
        assert stored(database) == [row for rows in batches for row in rows]


def test_a_reader_without_locks_notices_a_write_before_it_returns_a_large_value(tmp_path, monkeypatch):
    path = tmp_path / "store.db"
    with open_database(str(path), create=True) as database, database.write() as connection:
        rules_id = rule_set(connection, DEFAULT_RULES, SHIPS)
        bulk.insert(connection, batches, [(1, 1, rules_id, b"packed")])
    monkeypatch.setattr("db.connection.sqlite.may_write", lambda _: False)
    with open_database(str(path)) as database, database.read() as connection:
        assert bulk.large_value(connection, batches.c.packed, 1) == b"packed"
        before = os.stat(path)
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns + 1))
        with pytest.raises(StoreChanged):
            bulk.large_value(connection, batches.c.packed, 1)
