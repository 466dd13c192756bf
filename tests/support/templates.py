"""Makes new stores as copies of one that the migrations have made, which takes a tenth of their time."""

import secrets
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from db.connection import opening

migrate = opening._migrate


def copy_or_migrate(database):
    """Stand in for `opening._migrate`: fill an empty SQLite file from the template, and migrate any other."""
    if path := database.location.path:
        with database.sole_writer(), closing(sqlite3.connect(path)) as store:
            if not store.execute("SELECT * FROM sqlite_master").fetchall():
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    copy.deserialize(sqlite_template())
                    copy.execute(_new_token())
                    copy.backup(store)
                return
    migrate(database)


@cache
def sqlite_template():
    """The bytes of a new SQLite store."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "template.db")
        opening.open_database(path, create=True).close()
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")  # a database in memory can have no log
        return path.read_bytes()


def postgres_store(server):
    """Return the URL of a new store on this server."""
    url = server.new_database(template=_postgres_template(server))
    with psycopg.connect(url) as connection:
        connection.execute(_new_token())
    return url


@cache
def _postgres_template(server):
    opening.open_database(server.new_database("new_store"), create=True).close()
    return "new_store"


def _new_token():
    """The SQL that gives a copy its own identity, which names its queues."""
    return f"UPDATE installation SET token = '{secrets.token_hex(6)}'"
