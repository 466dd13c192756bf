"""Stores each submission's entry for each file."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.schema import entries
from db.store import runs


class Entry(NamedTuple):
    """Either an identity, to be judged, or a grade with its message."""

    file: str
    input_id: int
    identity: str | None = None
    blob: str | None = None
    grade: str | None = None
    message: str | None = None


def enter(connection: Connection, run_id: int, submission_id: int, new: Sequence[Entry]) -> None:
    """Replace what was entered for these files before. Their blobs go in the same transaction."""
    lock(connection, Lock.CATALOGUE)
    runs.get(connection, run_id)  # says so if it is deleted
    ours = entries.c.submission_id == submission_id, entries.c.file.in_([entry.file for entry in new])
    connection.execute(delete(entries).where(*ours))
    bulk.insert(connection, entries, [(submission_id, *entry) for entry in new])
