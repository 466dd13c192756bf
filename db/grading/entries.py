"""Enters submissions into a run, and withdraws their failed tasks."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import delete, select, update

from db.connection import bulk
from db.connection.database import Connection, Lock, lock
from db.ledger.tasks import Task
from db.schema import entries, files, inputs, ledger
from db.store import runs


class Entry(NamedTuple):
    """Either an identity, to be judged, or a verdict with its message."""

    file: str
    input_id: int
    identity: str | None = None
    blob: str | None = None
    verdict: str | None = None
    message: str | None = None


def enter(connection: Connection, run_id: int, submission_id: int, new: Sequence[Entry]) -> None:
    """Replace what was entered for these files before. Their blobs go in the same transaction."""
    lock(connection, Lock.CATALOGUE)
    runs.get(connection, run_id)  # says so if it is deleted
    ours = entries.c.submission_id == submission_id, entries.c.file.in_([entry.file for entry in new])
    connection.execute(delete(entries).where(*ours))
    bulk.insert(connection, entries, [(submission_id, *entry) for entry in new])


def header_orders(connection: Connection, run_id: int) -> dict[int, tuple[bool, bool]]:
    """For each input with boards that are not square: whether any are headed `cols rows`, and `rows cols`."""
    query = select(inputs.c.id, inputs.c.cols_first > 0, inputs.c.rows_first > 0).join_from(files, inputs)
    rows = connection.execute(
        query.where(files.c.run_id == run_id, inputs.c.cols_first + inputs.c.rows_first > 0)
    )
    return {number: (cols_first, rows_first) for number, cols_first, rows_first in rows}


def withdraw_failed(connection: Connection, run_id: int, job: str) -> list[tuple[Task, str]]:
    """Cancel the tasks of this job that were given up, and return each with its error."""
    lock(connection, Lock.RUN, run_id)
    failed = update(ledger).where(ledger.c.run_id == run_id, ledger.c.state == "failed", ledger.c.job == job)
    return [
        (Task.of(row), row.error)
        for row in connection.execute(failed.values(state="cancelled").returning(ledger))
    ]
