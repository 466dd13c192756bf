import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from db import schema
from db.connection import opening
from db.connection.opening import open_database
from db.schema import VERSION_TABLE
from fleetline.errors import ServiceError
from tests.contract.stores import restore
from tests.support import corpus
from tests.support.cli import fleetline, without_root_powers


@pytest.mark.usefixtures("from_scratch")
def test_the_migrations_produce_the_schema(empty_db_url):
    with open_database(empty_db_url, create=True) as database, database.read() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []


def newer(path):
    open_database(path, create=True).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(f"UPDATE {VERSION_TABLE} SET version_num = '9999'")


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE addresses (name)")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer Fleetline"),
        (foreign, "not a Fleetline database"),
        (lambda path: path.write_text("my notes"), "not a Fleetline database"),
        (lambda path: path.write_text("x" * 1024), "not a Fleetline database"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(make, cause, tmp_path):
    corpus.write(tmp_path, {"a.in": corpus.text("endgame", 1)})
    make(tmp_path / "other.db")
    before = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in fleetline("run", "a.in", "--db", "other.db", cwd=tmp_path, status=3).stderr
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_read_only_folder_can_be_read_but_not_run_in(tmp_path):
    source = corpus.text("endgame", 5)
    fleetline("run", corpus.write(tmp_path, {"a.in": source}) / "a.in", cwd=tmp_path)
    before = (tmp_path / "fleetline.db").read_bytes()

    def call(*arguments, status=0):
        return fleetline(*arguments, cwd=tmp_path, status=status, program=without_root_powers())

    for path in [*tmp_path.iterdir(), tmp_path]:
        path.chmod(0o555)
    try:
        assert call("report").stdout == corpus.answers(source)
        call("status")
        for option in ("--fresh", "--db=new.db"):
            said = call("run", "a.in", option, status=3).stderr
            assert ("--db" in said, said.count("\n")) == (True, 1)
    finally:
        tmp_path.chmod(0o755)
    assert (tmp_path / "fleetline.db").read_bytes() == before


def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(ServiceError, match=r"needs SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        open_database(tmp_path / "a.db", create=True)
    assert not list(tmp_path.iterdir())


def test_an_upgrade_that_fails_for_another_cause_than_rights_does_not_blame_the_owner(tmp_path, monkeypatch):
    db = restore("1.0.0", str(tmp_path / "old.db"), tmp_path / "data").db

    def on_a_full_disk(database):
        with database.write() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            connection.exec_driver_sql("CREATE TABLE more AS SELECT zeroblob(1000000)")

    monkeypatch.setattr(opening, "_migrate", on_a_full_disk)
    with pytest.raises(ServiceError, match=r"disk is full; free some space and repeat the command$"):
        open_database(db)
