"""Where each submission's grading stands, so that an interrupted one is never taken for finished.

A submission is `asked` before any solving, `entered` once every file has its entry, and `reported` when a
command has given its result. Its version rises each time it is asked for or taken, and a command moves on
only the version that it saw.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, insert, select, tuple_, update

from db.connection.database import Connection, Lock, lock, storable
from db.grading.scoreboard import unjudged
from db.ledger import planning, tasks
from db.ledger.presence import living
from db.ledger.tasks import OPEN, Task
from db.schema import ledger, submissions
from db.store import runs

JOB = "grade"

Versions = Mapping[int, int]  # by the submission's id


class Turn(NamedTuple):
    versions: Versions
    fresh: set[int]


class Open(NamedTuple):
    id: int
    version: int
    entered: bool
    unchecked: list[str]


def ask(connection: Connection, run_id: int, name: str, kind: str, *, fresh: bool) -> int:
    """The id of the submission, made if it is new. Once fresh, it stays so until it is entered."""
    lock(connection, Lock.CATALOGUE)
    runs.get(connection, run_id)  # says so if it is deleted
    key = {"run_id": run_id, "name": storable(name), "kind": kind}
    known = update(submissions).filter_by(**key).values(_asked(fresh))
    new = insert(submissions).values(**key, stage="asked", version=1, fresh=fresh)
    number = connection.scalar(known.returning(submissions.c.id))
    return int(connection.execute(new.returning(submissions.c.id)).scalar_one() if number is None else number)


def _asked(fresh: bool) -> dict[str, Any]:
    return {"stage": "asked", "version": submissions.c.version + 1, "fresh": fresh or submissions.c.fresh}


def _among(versions: Versions) -> ColumnElement[bool]:
    return tuple_(submissions.c.id, submissions.c.version).in_(list(versions.items()))


def take(connection: Connection, ids: Collection[int], holder: int, *, fresh: bool) -> Turn | None:
    """Hold all of them. None while another living process holds any."""
    lock(connection, Lock.CATALOGUE)
    ours = submissions.c.id.in_(list(ids))
    others = select(submissions.c.holder).where(ours, submissions.c.holder != holder)
    if living(connection, connection.scalars(others).all()):
        return None
    taken = update(submissions).where(ours).values(holder=holder, **_asked(fresh))
    rows = connection.execute(taken.returning(submissions)).all()
    return Turn({row.id: row.version for row in rows}, {row.id for row in rows if row.fresh})


def holds(connection: Connection, ids: Collection[int], holder: int) -> bool:
    held = select(submissions.c.id).where(submissions.c.id.in_(list(ids)), submissions.c.holder == holder)
    return set(connection.scalars(held)) == set(ids)


def unchanged(connection: Connection, versions: Versions) -> set[int]:
    return set(connection.scalars(select(submissions.c.id).where(_among(versions))))


def mark_entered(connection: Connection, versions: Versions, unchecked: Iterable[str]) -> None:
    lock(connection, Lock.CATALOGUE)
    values = {"stage": "entered", "fresh": False, "unchecked": json.dumps(list(unchecked))}
    connection.execute(update(submissions).where(_among(versions)).values(values))


def mark_reported(connection: Connection, run_id: int, versions: Versions) -> None:
    """Those with a file that `resume` could still grade stay open."""
    lock(connection, Lock.CATALOGUE)
    missing = unjudged(connection, list(versions))
    planned = _identities(_tasks(connection, run_id, *OPEN, "cancelled")) if missing else set()
    waiting = {number for number, identity in missing if identity in planned}
    done = _among(versions), (submissions.c.stage == "asked") | submissions.c.id.not_in(waiting)
    connection.execute(update(submissions).where(*done).values(stage="reported", unchecked=None))


def abandon_others(connection: Connection, run_id: int, ids: Collection[int]) -> None:
    """End the run's earlier gradings. The tasks that these submissions still need are planned anew."""
    lock(connection, Lock.CATALOGUE)
    others = update(submissions).where(submissions.c.run_id == run_id, submissions.c.id.not_in(ids))
    connection.execute(others.values(stage="reported", unchecked=None))
    planning.cancel(connection, run_id, ledger.c.job == JOB)


def still_open(connection: Connection, run_id: int) -> list[Open]:
    query = select(submissions).where(submissions.c.run_id == run_id, submissions.c.stage != "reported")
    found = []
    for row in connection.execute(query.order_by(submissions.c.id)):
        entered = row.stage == "entered"
        found.append(Open(row.id, row.version, entered, json.loads(row.unchecked) if entered else []))
    return found


def take_up(connection: Connection, run_id: int) -> list[Open]:
    """The submissions whose grading was cut short. Their tasks are open again."""
    if resumed := still_open(connection, run_id):
        _revive(connection, run_id, [each.id for each in resumed if each.entered])
    return resumed


def _revive(connection: Connection, run_id: int, ids: Collection[int]) -> None:
    """Plan again the cancelled files that these submissions still need, and no earlier version's."""
    lock(connection, Lock.RUN, run_id)
    wanted = {identity for _, identity in unjudged(connection, ids)}
    wanted -= _identities(_tasks(connection, run_id, *OPEN, "failed"))
    again = []
    for task in _tasks(connection, run_id, "cancelled") if wanted else ():
        if items := [item for item in task.payload if item[0] in wanted]:
            wanted.difference_update(item[0] for item in items)
            again.append(task.carrying(items).follower(range(len(items))))
    tasks.add(connection, run_id, again)


def _tasks(connection: Connection, run_id: int, *states: str) -> Iterator[Task]:
    """The latest first. Each item of a payload begins with its identity."""
    query = select(ledger).where(ledger.c.run_id == run_id, ledger.c.job == JOB, ledger.c.state.in_(states))
    return map(Task.of, connection.execute(query.order_by(ledger.c.id.desc())).all())


def _identities(some: Iterable[Task]) -> set[str]:
    return {item[0] for task in some for item in task.payload}
