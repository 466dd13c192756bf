"""Cancels and reopens a run's tasks, so that the open ones are those that it still needs."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, or_, select, update

from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.ledger import tasks
from db.ledger.tasks import OPEN, StoredTask
from db.schema import ledger
from db.spans import merged, without
from db.store import files, inputs
from fleetline.kinds import Kind

_UNFINISHED = ledger.c.state.in_([*OPEN, "split", "cancelled", "failed"])


class Coverage(NamedTuple):
    """How far a job's unfinished tasks cover the run's puzzles."""

    puzzles: int  # the number that the job applies to, done or not
    uncovered: list[range]  # the puzzles that are in no such task; each span lies within one batch


def cancel(connection: Connection, run_id: int, job: str | None = None) -> int:
    """Cancel the run's open tasks, or one job's, and return their number.

    A worker drops a cancelled task when it next renews the lease.
    """
    return _cancel(connection, run_id, *([] if job is None else [ledger.c.job == job]))


def cancel_other_jobs(connection: Connection, run_id: int, jobs: Collection[str]) -> None:
    _cancel(connection, run_id, ledger.c.job.not_in(jobs))


def _cancel(connection: Connection, run_id: int, *which: ColumnElement[bool]) -> int:
    lock(connection, Lock.RUN, run_id)
    query = update(ledger).where(ledger.c.run_id == run_id, ledger.c.state.in_(OPEN), *which)
    return connection.execute(query.values(state="cancelled")).rowcount


def withdraw_failed(connection: Connection, run_id: int, job: str) -> list[StoredTask]:
    """Turn a job's failed tasks into cancelled ones, and return them."""
    lock(connection, Lock.RUN, run_id)
    failed = update(ledger).where(ledger.c.run_id == run_id, ledger.c.state == "failed", ledger.c.job == job)
    return [
        tasks.from_row(row) for row in connection.execute(failed.values(state="cancelled").returning(ledger))
    ]


def unfinished_limits(connection: Connection, run_id: int, job: str) -> list[Any]:
    """Return the different limits, as JSON values, that a job's unfinished tasks have."""
    query = select(ledger.c.limits).where(ledger.c.run_id == run_id, ledger.c.job == job, _UNFINISHED)
    return [json.loads(text) for text in connection.scalars(query.distinct())]


def reconcile(
    connection: Connection, run_id: int, job: str, kinds: Collection[Kind], limits: Collection[object]
) -> Coverage:
    """Open the job's unfinished tasks that the run still needs, and cancel the others.

    A task is needed if it has one of these limits, and its puzzles are still in the run. The others are not
    deleted, so a later plan with their limits gets a split board's finished parts back.
    """
    lock(connection, Lock.RUN, run_id)
    wanted = files.puzzle_spans(connection, run_id, kinds)
    starts, accepted = [span.start for span in wanted], set(map(tasks.encode, limits))
    query = select(ledger.c.id, ledger.c.first_id, ledger.c.size, ledger.c.limits).where(
        ledger.c.run_id == run_id, ledger.c.job == job, _UNFINISHED, ledger.c.board_id.is_(None)
    )
    keep, drop, covered = [], [], []
    for row in connection.execute(query).all():
        span, at = range(row.first_id, row.first_id + row.size), bisect_right(starts, row.first_id) - 1
        if row.limits in accepted and at >= 0 and span.stop <= wanted[at].stop:
            keep.append(row.id)
            covered.append(span)
        else:
            drop.append(row.id)
    for family in _with_their_parts(drop):
        unwanted = update(ledger).where(family, ledger.c.state.in_([*OPEN, "failed"]))
        connection.execute(unwanted.values(state="cancelled"))
    for family in _with_their_parts(keep):
        stopped = update(ledger).where(family, ledger.c.state.in_(["cancelled", "failed"]))
        connection.execute(stopped.values(state="pending", crashes=0, published_at=None))
    uncovered = _cut_at_batches(connection, list(without(wanted, merged(covered))))
    return Coverage(sum(map(len, wanted)), list(uncovered))


def _with_their_parts(ids: list[int]) -> Iterator[ColumnElement[bool]]:
    """Yield conditions that together match these tasks and their parts, each short enough for one query."""
    for at in range(0, len(ids), 5000):
        some = ids[at : at + 5000]
        yield or_(ledger.c.id.in_(some), ledger.c.board_id.in_(some))


def _cut_at_batches(connection: Connection, spans: list[range]) -> Iterator[range]:
    """Yield the spans, cut wherever a new batch starts."""
    starts = inputs.batch_starts(connection)
    for span in spans:
        inside = starts[bisect_right(starts, span.start) : bisect_left(starts, span.stop)]
        cuts = [span.start, *inside, span.stop]
        yield from map(range, cuts, cuts[1:])
