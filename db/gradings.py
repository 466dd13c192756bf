"""Where each submission's grading stands, so that an interrupted one is never taken for finished.

A submission is `asked` before any solving, `entered` once every file has its entry, and `reported` when a
command has given its result.
"""

import json
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import insert, select, update

from db import ledger as tasks
from db import planning
from db.database import Connection, Lock, lock, storable
from db.grade_schema import submissions
from db.grades import unjudged
from db.presence import living
from db.schema import ledger


class Open(NamedTuple):
    id: int
    entered: bool
    unchecked: list[str]


def ask(connection: Connection, run_id: int, name: str, kind: str, *, fresh: bool) -> int:
    """The id of the submission, made if it is new. Once fresh, it stays so until it is entered."""
    lock(connection, Lock.CATALOGUE)
    key = {"run_id": run_id, "name": storable(name), "kind": kind}
    known = update(submissions).filter_by(**key).values(_asked(fresh))
    new = insert(submissions).values(**key, stage="asked", fresh=fresh)
    number = connection.scalar(known.returning(submissions.c.id))
    return int(connection.execute(new.returning(submissions.c.id)).scalar_one() if number is None else number)


def _asked(fresh: bool) -> dict[str, Any]:
    return {"stage": "asked", "fresh": fresh or submissions.c.fresh}


def take(connection: Connection, ids: Collection[int], holder: int, *, fresh: bool) -> set[int] | None:
    """Hold all of them, and return the fresh ones. None while another living process holds any."""
    lock(connection, Lock.CATALOGUE)
    ours = submissions.c.id.in_(list(ids))
    others = select(submissions.c.holder).where(ours, submissions.c.holder != holder)
    if living(connection, connection.scalars(others).all()):
        return None
    taken = update(submissions).where(ours).values(holder=holder, **_asked(fresh))
    rows = connection.execute(taken.returning(submissions.c.id, submissions.c.fresh))
    return {row.id for row in rows if row.fresh}


def holds(connection: Connection, ids: Collection[int], holder: int) -> bool:
    held = select(submissions.c.id).where(submissions.c.id.in_(list(ids)), submissions.c.holder == holder)
    return set(connection.scalars(held)) == set(ids)


def mark_entered(connection: Connection, ids: Collection[int], unchecked: Iterable[str]) -> None:
    lock(connection, Lock.CATALOGUE)
    values = {"stage": "entered", "fresh": False, "unchecked": json.dumps(list(unchecked))}
    connection.execute(update(submissions).where(submissions.c.id.in_(list(ids))).values(values))


def mark_reported(connection: Connection, ids: Collection[int]) -> None:
    """Those with a file that waits for a cancelled task stay open."""
    lock(connection, Lock.CATALOGUE)
    waiting = {number for number, _ in unjudged(connection, ids)}
    done = (
        submissions.c.id.in_(list(ids)),
        (submissions.c.stage == "asked") | submissions.c.id.not_in(waiting),
    )
    connection.execute(update(submissions).where(*done).values(stage="reported", unchecked=None))


def abandon_others(connection: Connection, run_id: int, job: str, ids: Collection[int]) -> None:
    """End the run's earlier gradings. The tasks that these submissions still need are planned anew."""
    lock(connection, Lock.CATALOGUE)
    others = update(submissions).where(submissions.c.run_id == run_id, submissions.c.id.not_in(ids))
    connection.execute(others.values(stage="reported", unchecked=None))
    planning.cancel(connection, run_id, ledger.c.job == job)


def still_open(connection: Connection, run_id: int) -> list[Open]:
    query = select(submissions).where(submissions.c.run_id == run_id, submissions.c.stage != "reported")
    return [
        Open(row.id, True, json.loads(row.unchecked)) if row.stage == "entered" else Open(row.id, False, [])
        for row in connection.execute(query.order_by(submissions.c.id))
    ]


def revive(connection: Connection, run_id: int, job: str, ids: Collection[int]) -> None:
    """Take up the cancelled tasks that these submissions still need, and no earlier version's."""
    lock(connection, Lock.RUN, run_id)
    wanted = {identity for _, identity in unjudged(connection, ids)}
    stopped = select(ledger).where(
        ledger.c.run_id == run_id, ledger.c.job == job, ledger.c.state == "cancelled"
    )
    for row in connection.execute(stopped.order_by(ledger.c.id.desc())).all() if wanted else ():
        if needed := wanted.intersection(identity for identity, *_ in tasks.Task.of(row).payload):
            wanted -= needed
            again = update(ledger).where(ledger.c.id == row.id)
            connection.execute(again.values(state="pending", crashes=0, published_at=None))
