"""Adds tasks to the ledger, and lets a worker claim, renew, finish or give back one. See docs/tasks.md.

A task's limits and payload are JSON whose meaning only its job knows; see `workers/jobs/job.py`.
"""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import ColumnElement, Row, and_, insert, select, update

from db.connection.database import Connection, Database, now
from db.connection.locks import Lock, lock
from db.schema import ledger

LEASE = 15.0  # seconds; a worker renews it several times within that
OPEN = ("pending", "running")

L = TypeVar("L")
P = TypeVar("P")


class LeaseLost(Exception):
    """The task was taken over or cancelled, so its worker must drop it."""


class NewTask(NamedTuple):
    """A task to add. `limits` and `payload` are JSON values, or have a `stored` method that gives one."""

    job: str
    span: range  # puzzle ids; a job that works on something else may give any range of the right length
    limits: object
    payload: object = None
    queue: str = "solve"
    board_id: int | None = None  # for a part, the id of its split board's task
    path: str = ""  # a part's place in the order of the parts
    crashes: int = 0
    expected_work: int | None = None


@dataclass(frozen=True, kw_only=True)
class Task(Generic[L, P]):
    """A row of the ledger, with limits of type `L` and a payload of type `P`."""

    id: int
    run_id: int
    job: str
    queue: str
    state: str
    span: range
    limits: L
    payload: P
    board_id: int | None
    path: str
    attempt: int
    crashes: int
    error: str | None

    def follower(self, span: range, payload: object = None) -> NewTask:
        """Return a new task with this one's job and limits, for some of its puzzles."""
        return NewTask(self.job, span, self.limits, payload, self.queue)


StoredTask = Task[Any, Any]  # as the ledger gives it: limits and payload are plain JSON values


def from_row(row: Row[Any]) -> StoredTask:
    return Task(
        id=row.id,
        run_id=row.run_id,
        job=row.job,
        queue=row.queue,
        state=row.state,
        span=range(row.first_id, row.first_id + row.size),
        limits=json.loads(row.limits),
        payload=json.loads(row.payload or "null"),
        board_id=row.board_id,
        path=row.path,
        attempt=row.attempt,
        crashes=row.crashes,
        error=row.error,
    )


def encode(value: object) -> str:
    """Return limits or a payload as JSON. Equal values give equal text."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), default=lambda record: record.stored())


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
        "setback": False,
        "expected_work": task.expected_work,
    }


def add(connection: Connection, run_id: int, tasks: Sequence[NewTask]) -> None:
    if tasks:
        connection.execute(insert(ledger), [as_row(run_id, task) for task in tasks])


def of_job(connection: Connection, run_id: int, job: str, states: Collection[str]) -> Iterator[StoredTask]:
    """Yield the run's tasks of one job that are in these states, the latest first."""
    query = select(ledger).where(ledger.c.run_id == run_id, ledger.c.job == job, ledger.c.state.in_(states))
    return map(from_row, connection.execute(query.order_by(ledger.c.id.desc())).all())


def claim(connection: Connection, worker_id: int, task_id: int) -> StoredTask | None:
    """Claim this task and return it. Return None if it is not pending, since a message may be stale."""
    return _claim(connection, worker_id, ledger.c.id == task_id)


def claim_next(connection: Connection, worker_id: int, run_id: int) -> StoredTask | None:
    """Claim the run's first pending task and return it, or return None if there is none."""
    waiting = select(ledger.c.id).where(ledger.c.run_id == run_id, ledger.c.state == "pending")
    first = waiting.order_by(ledger.c.id).limit(1).with_for_update(skip_locked=True).scalar_subquery()
    return _claim(connection, worker_id, ledger.c.id == first)


def _claim(connection: Connection, worker_id: int, which: ColumnElement[bool]) -> StoredTask | None:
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
    return None if row is None else from_row(row)


def _held(task: StoredTask) -> ColumnElement[bool]:
    """Return the condition that this attempt still holds its task. Only then may it change the task."""
    return and_(ledger.c.id == task.id, ledger.c.attempt == task.attempt, ledger.c.state == "running")


def change(connection: Connection, task: StoredTask, **values: Any) -> bool:
    """Update the task's row if this attempt still holds the task, and return whether it does."""
    return connection.execute(update(ledger).where(_held(task)).values(**values)).rowcount == 1


def renew(connection: Connection, task: StoredTask, **values: Any) -> bool:
    """Extend the task's lease, and return whether this attempt still holds the task."""
    return change(connection, task, lease_until=now(connection) + LEASE, **values)


def release(connection: Connection, task: StoredTask, *, setback: bool = False, **values: Any) -> bool:
    """Make a running task pending again, and return whether this attempt still held it.

    `setback` records that the worker's disk or database has failed.
    """
    return change(connection, task, state="pending", published_at=None, setback=setback, **values)


def shorten(connection: Connection, task: StoredTask, size: int) -> None:
    """Record that a finished task did only its first `size` puzzles or files."""
    connection.execute(update(ledger).where(ledger.c.id == task.id).values(size=size))


@contextmanager
def finishing(database: Database, task: StoredTask) -> Iterator[Connection]:
    """Open the transaction that marks a task done, in which the caller stores its results.

    Raise `LeaseLost` if this attempt no longer holds the task.
    """
    with database.write() as connection:
        # A part reads the results of its board's other parts, so parts must finish one at a time.
        lock(connection, Lock.RUN, task.run_id, shared=task.board_id is None)
        if not change(connection, task, state="done", finished_at=now(connection)):
            raise LeaseLost
        yield connection
