"""Makes a run's open tasks match what it still needs."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from sqlalchemy import ColumnElement, func, or_, select, update

from db.connection.database import Connection, Lock, lock
from db.ledger import tasks
from db.ledger.tasks import OPEN, NewTask
from db.schema import batches, files, inputs, ledger, rule_sets
from db.spans import merged, without
from db.store.results import TABLES, is_settled, within
from fleetline.kinds import Kind

_UNFINISHED = ledger.c.state.in_([*OPEN, "split", "cancelled", "failed"])


def cancel(connection: Connection, run_id: int, which: ColumnElement[bool] | None = None) -> int:
    """Cancel open tasks, and return their number. A worker drops its task at its next renewal."""
    lock(connection, Lock.RUN, run_id)
    query = (
        update(ledger).where(ledger.c.run_id == run_id, ledger.c.state.in_(OPEN)).values(state="cancelled")
    )
    return connection.execute(query if which is None else query.where(which)).rowcount


def cancel_other_jobs(connection: Connection, run_id: int, jobs: Collection[str]) -> None:
    cancel(connection, run_id, ledger.c.job.not_in(jobs))


def is_mid_fresh(connection: Connection, run_id: int) -> bool:
    """Whether tasks that redo stored results are unfinished."""
    limits = select(ledger.c.limits).where(ledger.c.run_id == run_id, _UNFINISHED, ledger.c.job.in_(TABLES))
    return any(json.loads(text)["fresh"] for text in connection.scalars(limits.distinct()))


def plan(
    connection: Connection, run_id: int, job: str, kinds: Collection[Kind], limits: Mapping[str, Any]
) -> int:
    """`limits["limit"]` says which stored rows are good enough; with `limits["fresh"]`, none is.

    Tasks with other limits are cancelled, not deleted. A later plan with their limits revives them, and so
    keeps a split board's finished parts. Returns the number of puzzles in the job, done or not.
    """
    lock(connection, Lock.RUN, run_id)
    wanted = _spans(connection, run_id, kinds)
    ours = [ledger.c.run_id == run_id, ledger.c.job == job]
    columns = ledger.c.id, ledger.c.state, ledger.c.first_id, ledger.c.size, ledger.c.limits
    rows = connection.execute(select(*columns).where(*ours, _UNFINISHED, ledger.c.board_id.is_(None))).all()

    # A run that was cut short while fresh goes on as one, even if the command no longer says so.
    alike = {tasks.encode(limits), tasks.encode({**limits, "fresh": True})}
    starts = [span.start for span in wanted]
    keep, drop, covered = [], [], []
    for row in rows:
        span, at = range(row.first_id, row.first_id + row.size), bisect_right(starts, row.first_id) - 1
        needed = at >= 0 and span.stop <= wanted[at].stop
        if row.limits in alike and needed:
            keep.append(row.id)
            covered.append(span)
        else:
            drop.append(row.id)
    for family in _families(drop):
        cancel(connection, run_id, family)
        connection.execute(update(ledger).where(family, ledger.c.state == "failed").values(state="cancelled"))
    for family in _families(keep):
        stopped = update(ledger).where(family, ledger.c.state.in_(["cancelled", "failed"]))
        connection.execute(stopped.values(state="pending", crashes=0, published_at=None))

    spans = _by_batch(connection, list(without(wanted, merged(covered))))
    needed_spans = [
        span for span in spans if limits["fresh"] or not _all_settled(connection, job, span, limits["limit"])
    ]
    tasks.add(connection, run_id, [NewTask(job, span, limits) for span in needed_spans])
    return sum(map(len, wanted))


def _families(ids: list[int]) -> Iterator[ColumnElement[bool]]:
    for at in range(0, len(ids), 5000):
        some = ids[at : at + 5000]
        yield or_(ledger.c.id.in_(some), ledger.c.board_id.in_(some))


def _spans(connection: Connection, run_id: int, kinds: Collection[Kind]) -> list[range]:
    query = select(inputs.c.first_id, inputs.c.cases).select_from(files.join(inputs).join(rule_sets))
    rows = connection.execute(
        query.where(files.c.run_id == run_id, rule_sets.c.kind.in_([kind.name for kind in kinds]))
    )
    return merged(range(first_id, first_id + cases) for first_id, cases in rows)


def _by_batch(connection: Connection, spans: list[range]) -> Iterator[range]:
    starts = connection.scalars(select(batches.c.first_id).order_by(batches.c.first_id)).all()
    for span in spans:
        cuts = [
            span.start,
            *starts[bisect_right(starts, span.start) : bisect_left(starts, span.stop)],
            span.stop,
        ]
        yield from map(range, cuts, cuts[1:])


def _all_settled(connection: Connection, job: str, span: range, limit: int) -> bool:
    table = TABLES[job]
    query = select(func.count()).where(within(table.c.id, span), is_settled(table, limit))
    return connection.scalar(query) == len(span)
