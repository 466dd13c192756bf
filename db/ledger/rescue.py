"""Takes tasks back from workers that died or froze, and narrows a task that keeps crashing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Protocol

from sqlalchemy import select, text
from sqlalchemy.exc import OperationalError

from db.connection.database import Connection, Database, now, storable
from db.connection.locks import Lock, lock
from db.ledger import tasks
from db.ledger.presence import Presence, connection_name, living
from db.ledger.tasks import NewTask, StoredTask
from db.schema import ledger
from db.spans import divided

NARROW_AT = 2  # crashes, before a task of several puzzles is divided
FAIL_AT = 5  # crashes, before a single puzzle is given up
NARROWING_WAYS = 16  # the most tasks that replace a narrowed one
_LOCK_TIMEOUT = "55P03"  # the SQLSTATE


class CrashHandler(Protocol):
    """What the ledger asks of a job whose task keeps crashing."""

    def narrowed(self, task: StoredTask, span: range) -> NewTask:
        """Return a task that does this share of `task`."""

    def give_up(self, connection: Connection, task: StoredTask) -> None:
        """Store whatever should stand in for the result of a task that has failed for good."""


def rescue(
    database: Database, run_id: int, witness: Presence | None, jobs: Mapping[str, CrashHandler]
) -> None:
    """Take back the run's tasks whose worker is dead, or whose lease has run out.

    A worker's death counts as a crash only if the process `witness` was connected for the whole attempt.
    Otherwise the cause may have been Ctrl-C, a restart of the machine or an outage of the database.
    """
    with database.read() as connection:
        expired = (ledger.c.lease_until < now(connection)).label("expired")
        running = select(ledger, expired).where(ledger.c.run_id == run_id, ledger.c.state == "running")
        rows = connection.execute(running).all()
        alive = living(connection, {row.worker_id for row in rows})
    for row in rows:
        dead = row.worker_id not in alive
        if not dead and not row.expired:
            continue
        if witness:
            witness.confirm()
        with _unless_blocked(database) as connection:
            if not dead:
                _disconnect(connection, row.worker_id)
            if dead and witness and row.started_at >= witness.since:
                crash(connection, tasks.from_row(row), jobs[row.job], "its worker died")
            else:
                tasks.release(connection, tasks.from_row(row))


@contextmanager
def _unless_blocked(database: Database) -> Iterator[Connection]:
    """Open a write transaction that is silently rolled back if it waits a second for a Postgres lock.

    The next call of `rescue` tries again. Waiting longer could hang: a frozen worker may hold the lock, and
    only a later call, after that worker's lease has run out, can free it.
    """
    with database.write() as connection:
        if connection.dialect.name != "sqlite":
            connection.exec_driver_sql("SET LOCAL lock_timeout = '1s'")
        try:
            yield connection
        except OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != _LOCK_TIMEOUT:
                raise
            connection.rollback()


def _disconnect(connection: Connection, worker_id: int) -> None:
    """End a frozen worker's open Postgres transactions, which would otherwise hold their locks for ever."""
    if connection.dialect.name != "sqlite":
        ending = text(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name"
            " AND datname = current_database() AND usename = current_user AND xact_start IS NOT NULL"
        )
        connection.execute(ending, {"name": connection_name(worker_id)})


def crash(connection: Connection, task: StoredTask, job: CrashHandler, cause: str) -> None:
    """Count a crash. The task is tried again, divided into smaller ones, or in the end marked failed."""
    lock(connection, Lock.RUN, task.run_id)
    crashes = task.crashes + 1
    noted: dict[str, Any] = {"crashes": crashes, "error": storable(cause)}
    if len(task.span) > 1 and crashes >= NARROW_AT:
        if tasks.change(connection, task, state="narrowed", finished_at=now(connection), **noted):
            smaller = [job.narrowed(task, span) for span in divided(task.span, NARROWING_WAYS)]
            tasks.add(connection, task.run_id, [new._replace(crashes=NARROW_AT - 1) for new in smaller])
    elif crashes < FAIL_AT:
        tasks.release(connection, task, **noted)
    elif tasks.change(connection, task, state="failed", finished_at=now(connection), **noted):
        job.give_up(connection, task)
