"""Takes tasks back from workers that died or fell silent, and narrows down a task that keeps crashing."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select, text
from sqlalchemy.exc import OperationalError

from db.connection.database import Connection, Database, Lock, lock, now, storable
from db.ledger import tasks
from db.ledger.presence import Presence, connection_name, living
from db.ledger.tasks import Task
from db.schema import ledger
from db.spans import divided
from db.store import results

NARROW_AT = 2  # crashes, before a task of several puzzles is divided
FAIL_AT = 5  # crashes, before a single puzzle is given up
NARROWING_WAYS = 16
_LOCK_TIMEOUT = "55P03"


def rescue(database: Database, run_id: int, witness: Presence | None) -> None:
    """A death counts against a task only if `witness` lived through the whole attempt.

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
                crash(connection, Task.of(row), "its worker died")
            else:
                tasks.release(connection, Task.of(row))


@contextmanager
def _unless_blocked(database: Database) -> Iterator[Connection]:
    """A write that is left for the next round if it must wait.

    The lock may be a frozen worker's, and then only a later round, after that worker's lease, can free it.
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
    """A worker that froze inside a transaction would hold its locks for ever."""
    if connection.dialect.name != "sqlite":
        ending = text(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name"
            " AND datname = current_database() AND usename = current_user AND xact_start IS NOT NULL"
        )
        connection.execute(ending, {"name": connection_name(worker_id)})


def crash(connection: Connection, task: Task, cause: str) -> None:
    """Count a crash. The task is tried again, divided, or in the end marked failed."""
    lock(connection, Lock.RUN, task.run_id)
    crashes = task.crashes + 1
    noted = {"crashes": crashes, "error": storable(cause)}
    if len(task.span) > 1 and crashes >= NARROW_AT:
        if tasks.change(connection, task, state="narrowed", finished_at=now(connection), **noted):
            spans = divided(task.span, NARROWING_WAYS)
            tasks.add(connection, task.run_id, [_narrowed(task, span) for span in spans])
    elif crashes < FAIL_AT:
        tasks.release(connection, task, **noted)
    elif (
        tasks.change(connection, task, state="failed", finished_at=now(connection), **noted)
        and task.job == "verdict"
    ):
        results.mark_failed(connection, task.span.start)


def _narrowed(task: Task, span: range) -> tasks.NewTask:
    """A payload that is a list has one entry for each id of the span, and is divided with it."""
    new = task.follower(span)._replace(crashes=NARROW_AT - 1)
    if isinstance(task.payload, list):
        return new._replace(payload=task.payload[span.start - task.span.start : span.stop - task.span.start])
    return new
