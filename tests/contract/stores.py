"""Dumps a store as plain SQL, and restores a release's dump into an empty database."""

import hashlib
import json
import os
import re
import socket
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import psycopg

from tests.contract.folders import RECORDINGS, SCRIPT, copy_data
from tests.support.servers import require

PLACEHOLDER = "/data/"  # stands in a dump for the folder in which the store was written
# The last three fields of a stored `--exec` program, since release 1.1.0. The hash is its `surroundings`.
_SURROUNDINGS = re.compile(r'(?<=\]\],) ?\[\], ?false, ?"([0-9a-f]{32})"')


@dataclass(frozen=True)
class Store:
    """A release's store, restored. Its runs are:

    - `finished`: a census of both kinds of puzzle, a refused file, answers, and three graded submissions;
    - `wide`: finished, with a count that is an estimate;
    - `counting`: killed with some parts of the blank 6×6 counted;
    - `solving`: killed with some boards solved, one half solved and the rest waiting, and no answers written;
    - `fresh`: finished once, and then killed like `solving` during `--fresh`;
    - `grading`: killed with two of four files judged, or since release 1.1.0 one, because the exam after
      the second file is then the call that waits.

    Since release 1.1.0 it also has:

    - `class`: four hand-ins graded in two groups of points, with one failure shrunk;
    - `heatless`: a census with `--no-heat`, whose count is a costly result;
    - `half-class`: the same class, all or nothing, killed with most files judged and no report written;
    - `briefs`: killed with two tasks done, which have left their briefs, and no answers written.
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
    for recorded in set(_SURROUNDINGS.findall(script)):
        script = script.replace(recorded, _surroundings(folder / SCRIPT))
    with closing(connect(db)) as connection:
        if _is_postgres(db):
            connection.execute(script)
        else:
            connection.executescript(script)
            connection.execute("PRAGMA journal_mode = WAL")  # as Fleetline leaves it; a dump does not say
    views = json.loads((RECORDINGS / release / "views.json").read_text())
    return Store(db, folder, {view: _read_view(db, view) for view in views})


def _surroundings(program: Path) -> str:
    """Return the hash of the graded script's surroundings that release 1.1.0 would have stored here.

    It covers the script's path and change time, which no copy keeps. Fleetline is not asked for it, so that
    the tests fail if a later release hashes differently and takes an untouched program for a changed one.
    """
    variables = {name: value for name, value in os.environ.items() if name.startswith("LD_")}
    code = [[str(program), program.stat().st_size, program.stat().st_ctime_ns]]
    return hashlib.sha256(json.dumps([variables, code], sort_keys=True).encode()).hexdigest()[:32]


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
