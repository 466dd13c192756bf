"""Dumps a store as plain SQL, and restores a release's dump into an empty database."""

import re
import socket
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import psycopg

from tests.contract.describing.views import VIEWS
from tests.contract.folders import RECORDINGS, copy_data
from tests.support.servers import require

PLACEHOLDER = "/data/"  # stands in a dump for the folder in which the store was written


@dataclass(frozen=True)
class Store:
    """A release's store, restored. Its runs are:

    - `finished`: a census of both kinds of puzzle, a refused file, answers, and three graded submissions;
    - `wide`: finished, with a count that is an estimate;
    - `counting`: killed with some parts of the blank 6×6 counted;
    - `solving`: killed with some boards solved, one half solved and the rest waiting, and no answers written;
    - `fresh`: finished once, and then killed like `solving` during `--fresh`;
    - `grading`: killed with two of four files judged.
    """

    db: str  # as `--db` takes it
    folder: Path  # holds each run's sources under its name, and the graded script
    before: dict[str, list[dict]]  # each view's rows as the release left them

    def rows(self, view: str) -> list[dict]:
        """Read a view as it is now, without Fleetline."""
        return _read_view(self.db, view)


def restore(release: str, db: str, folder: Path) -> Store:
    """Load a release's dump into the empty database `db`, and copy the files that it names into `folder`.

    Fleetline has not opened the store when this returns, so it is not migrated.
    """
    folder = copy_data(folder)
    script = (RECORDINGS / release / dump_name(db)).read_text().replace(PLACEHOLDER, f"{folder}/")
    with closing(connect(db)) as connection:
        if _is_postgres(db):
            connection.execute(script)
        else:
            connection.executescript(script)
            connection.execute("PRAGMA journal_mode = WAL")  # as Fleetline leaves it; a dump does not say
    return Store(db, folder, {view: _read_view(db, view) for view in VIEWS})


def dump(db: str, folder: Path) -> str:
    """Return the store as SQL that names neither `folder` nor this host."""
    if _is_postgres(db):
        program = require("postgres").resolve().with_name("pg_dump")
        options = "--no-owner", "--no-acl", "--rows-per-insert=1000"
        script = subprocess.check_output([program, *options, db], text=True)
        # Drop comments, psql's commands, and settings, which differ between versions of Postgres.
        script = re.sub(r"(?m)^(--.*|\\.*|SET .*|SELECT pg_catalog\.set_config.*|)\n", "", script)
    else:
        with closing(connect(db)) as connection:
            script = "".join(f"{statement}\n" for statement in connection.iterdump())
    assert PLACEHOLDER not in script
    script = re.sub(rf"'{re.escape(socket.gethostname())}:(\d+)'", r"'host:\1'", script)
    return script.replace(f"{folder}/", PLACEHOLDER)


def dump_name(db: str) -> str:
    return "postgres.sql" if _is_postgres(db) else "sqlite.sql"


def connect(db: str) -> sqlite3.Connection | psycopg.Connection:
    return psycopg.connect(db, autocommit=True) if _is_postgres(db) else sqlite3.connect(db)


def _is_postgres(db: str) -> bool:
    return db.startswith("postgresql://")


def _read_view(db: str, view: str) -> list[dict]:
    with closing(connect(db)) as connection:
        cursor = connection.execute(f"SELECT * FROM {view}")
        columns = [column[0] for column in cursor.description]
        return [dict(zip(columns, row, strict=True)) for row in cursor]
