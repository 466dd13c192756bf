"""A task's life as its worker sees it: claimed, renewed, then finished or given back. See docs/tasks.md."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, and_, insert, select, update

from db.connection.database import Connection, Database, Lock, lock, now
from db.schema import ledger

LEASE = 15.0  # seconds; a worker renews it several times within that
OPEN = ("pending", "running")


class LeaseLost(Exception):
    """The task was taken over or cancelled, so its worker must drop it."""


class NewTask(NamedTuple):
    job: str
    span: range  # puzzle ids; a job that works on something else may give any range of the right length
    limits: Any
    payload: Any = None
    queue: str = "solve"
    board_id: int | None = None
    path: str = ""
    crashes: int = 0


@dataclass(frozen=True)
class Task:
    id: int
    run_id: int
    job: str
    queue: str
    span: range
    limits: Any
    payload: Any
    board_id: int | None
    path: str
    attempt: int
    crashes: int

    @staticmethod
    def of(row: Row[Any]) -> "Task":
        span = range(row.first_id, row.first_id + row.size)
        limits, payload = json.loads(row.limits), json.loads(row.payload or "null")
        return Task(
            row.id,
            row.run_id,
            row.job,
            row.queue,
            span,
            limits,
            payload,
            row.board_id,
            row.path,
            row.attempt,
            row.crashes,
        )

    def carrying(self, payload: Any) -> "Task":
        return replace(self, payload=payload)

    def follower(self, span: range) -> NewTask:
        """A task like this one, for some of its puzzles."""
        return NewTask(self.job, span, self.limits, self.payload, self.queue)


def encode(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def as_row(run_id: int, task: NewTask) -> dict[str, Any]:
    return {
        "run_id": run_id,
        "job": task.job,
        "queue": task.queue,
        "state": "pending",
        "first_id": task.span.start,
        "size": len(task.span),
        "limits": encode(task.limits),
        "payload": None if task.payload is None else encode(task.payload),
        "board_id": task.board_id,
        "path": task.path,
        "attempt": 0,
        "crashes": task.crashes,
    }


def add(connection: Connection, run_id: int, tasks: Sequence[NewTask]) -> None:
    if tasks:
        connection.execute(insert(ledger), [as_row(run_id, task) for task in tasks])


def claim(connection: Connection, worker_id: int, task_id: int) -> Task | None:
    """The task, unless it is not waiting: a message may be repeated or stale."""
    return _claim(connection, worker_id, ledger.c.id == task_id)


def claim_next(connection: Connection, worker_id: int, run_id: int) -> Task | None:
    waiting = select(ledger.c.id).where(ledger.c.run_id == run_id, ledger.c.state == "pending")
    first = waiting.order_by(ledger.c.id).limit(1).with_for_update(skip_locked=True).scalar_subquery()
    return _claim(connection, worker_id, ledger.c.id == first)


def _claim(connection: Connection, worker_id: int, which: ColumnElement[bool]) -> Task | None:
    clock = now(connection)
    claimed = (
        update(ledger)
        .where(which, ledger.c.state == "pending")
        .values(
            state="running",
            attempt=ledger.c.attempt + 1,
            worker_id=worker_id,
            started_at=clock,
            lease_until=clock + LEASE,
        )
    )
    row = connection.execute(claimed.returning(ledger)).first()
    return None if row is None else Task.of(row)


def _held(task: Task) -> ColumnElement[bool]:
    """The fence: only the latest attempt may touch a task."""
    return and_(ledger.c.id == task.id, ledger.c.attempt == task.attempt, ledger.c.state == "running")


def change(connection: Connection, task: Task, **values: Any) -> bool:
    """Returns whether the attempt still held the task."""
    return connection.execute(update(ledger).where(_held(task)).values(**values)).rowcount == 1


def renew(connection: Connection, task: Task) -> bool:
    return change(connection, task, lease_until=now(connection) + LEASE)


def release(connection: Connection, task: Task, **values: Any) -> bool:
    """Give it back, through no fault of its own."""
    return change(connection, task, state="pending", published_at=None, **values)


def shorten(connection: Connection, task: Task, size: int) -> None:
    """Record that a finished task did only its first puzzles."""
    connection.execute(update(ledger).where(ledger.c.id == task.id).values(size=size))


@contextmanager
def finishing(database: Database, task: Task) -> Iterator[Connection]:
    """The transaction that stores a task's results and marks it done. Raises `LeaseLost` if too late."""
    with database.write() as connection:
        # Parts look at their siblings, so they take turns.
        lock(connection, Lock.RUN, task.run_id, shared=task.board_id is None)
        if not change(connection, task, state="done", finished_at=now(connection)):
            raise LeaseLost
        yield connection
