"""Runs and their files."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from typing import Any, Literal, NamedTuple

from sqlalchemy import Row, delete, insert, select, update

from db.connection.database import Connection, Lock, lock, now, storable
from db.schema import files, inputs, rule_sets, runs
from fleetline.errors import FleetlineError, UsageError
from fleetline.kinds import KINDS, Kind
from fleetline.model.rules import Rules, from_json, to_json

# A run is "loading" until its tasks are planned.
State = Literal["loading", "solving", "finished", "cancelled"]


@dataclass(frozen=True)
class Run:
    id: int
    name: str
    request: dict[str, Any]
    rules: Rules
    state: State
    census: bool
    fingerprint: str | None  # None until its files are loaded; empty if the sources have none
    listing: str | None  # stands for its files and their contents
    summary: dict[str, Any] | None
    created_at: float
    started_at: float
    finished_at: float | None

    @property
    def loaded(self) -> bool:
        return self.fingerprint is not None

    @property
    def subject(self) -> tuple[list[str], Rules]:
        return self.request["sources"], self.rules


class Overtaken(FleetlineError):
    def __init__(self, run: Run) -> None:
        super().__init__(
            f"another command has given the run {run.name} other files, rules or limits meanwhile;"
            " repeat this one, with a --name of its own if both are wanted"
        )


class File(NamedTuple):
    """One of a run's inputs. If it was refused, it has no cases, and no kind."""

    name: str
    refusal: str | None
    key_name: str | None
    answer: str | None
    input_id: int | None
    digest: str | None
    kind: Kind
    first_id: int
    cases: int


def _run(row: Row[Any]) -> Run:
    decoded = {
        "request": json.loads(row.request),
        "rules": from_json(row.rules),
        "summary": json.loads(row.summary or "null"),
    }
    return Run(**row._asdict() | decoded)


def every(connection: Connection) -> list[Run]:
    """The latest last."""
    return [_run(row) for row in connection.execute(select(runs).order_by(runs.c.started_at, runs.c.id))]


def get(connection: Connection, run_id: int) -> Run:
    if row := connection.execute(select(runs).where(runs.c.id == run_id)).first():
        return _run(row)
    raise FleetlineError("the run was deleted meanwhile")


def locked(connection: Connection, run_id: int) -> Run:
    """The run, which no other transaction can change or delete until this one ends."""
    lock(connection, Lock.RUN, run_id)
    return get(connection, run_id)


def confirm(connection: Connection, run: Run) -> Run:
    """The run as it is now, provided that it still stands for the same puzzles."""
    present = get(connection, run.id)
    if (present.subject, present.listing) != (run.subject, run.listing):
        raise Overtaken(run)
    return present


def named(connection: Connection, name: str) -> Run | None:
    row = connection.execute(select(runs).where(runs.c.name == storable(name))).first()
    return None if row is None else _run(row)


def find(connection: Connection, name: str | None) -> Run:
    """The run of that name, or else the latest."""
    if name is not None:
        if run := named(connection, name):
            return run
        close = get_close_matches(os.path.basename(name), connection.scalars(select(runs.c.name)).all(), 1)
        hint = f"did you mean {close[0]!r}? " if close else ""
        raise UsageError(f"no run is named {name!r}; {hint}`fleetline runs` lists them")
    if row := connection.execute(
        select(runs).order_by(runs.c.started_at.desc(), runs.c.id.desc()).limit(1)
    ).first():
        return _run(row)
    raise UsageError("no run is stored; start one with `fleetline run SOURCE`")


def create(connection: Connection, name: str, request: dict[str, Any], rules: Rules) -> Run:
    """A new run, with a number after its name if that is taken."""
    lock(connection, Lock.CATALOGUE)
    taken, name = set(connection.scalars(select(runs.c.name))), storable(name)
    free = next(
        n for n in (name if number == 1 else f"{name}-{number}" for number in count(1)) if n not in taken
    )
    row = insert(runs).values(
        name=free,
        request=json.dumps(request),
        rules=to_json(rules),
        state="loading",
        census=False,
        created_at=now(connection),
        started_at=now(connection),
    )
    return _run(connection.execute(row.returning(runs)).one())


def _change(connection: Connection, run_id: int, **values: Any) -> Run:
    lock(connection, Lock.RUN, run_id)
    connection.execute(update(runs).where(runs.c.id == run_id).values(**values))
    return get(connection, run_id)


def start(connection: Connection, run: Run, request: dict[str, Any], rules: Rules, *, reload: bool) -> Run:
    """Make it the latest run, and unfinished."""
    present, changes = locked(connection, run.id), dict[str, None]()
    if not (same_puzzles := present.subject == (request["sources"], rules)):
        connection.execute(delete(files).where(files.c.run_id == run.id))
        changes["listing"] = None
    if reload or not same_puzzles or present.listing != run.listing:
        changes["fingerprint"] = None
    return _change(
        connection,
        run.id,
        request=json.dumps(request),
        rules=to_json(rules),
        census=request["census"] or (present.census and same_puzzles),
        state="loading",
        summary=None,
        started_at=now(connection),
        finished_at=None,
        **changes,
    )


def touch(connection: Connection, run_id: int) -> Run:
    """Make it the latest run, and leave the time that it took as it is."""
    moved = now(connection) - runs.c.started_at
    return _change(
        connection, run_id, started_at=runs.c.started_at + moved, finished_at=runs.c.finished_at + moved
    )


def restore(connection: Connection, run: Run) -> Run:
    """Mark it finished again, just as it was in `run`."""
    assert run.summary
    mark_finished(connection, run.id, run.summary)
    _change(connection, run.id, started_at=run.started_at, finished_at=run.finished_at)
    return touch(connection, run.id)


def mark_loaded(connection: Connection, run: Run, fingerprint: str | None, listing: str) -> Run:
    if (present := locked(connection, run.id)).subject != run.subject:
        raise Overtaken(run)
    if listing != present.listing and present.state != "cancelled":
        _change(connection, run.id, state="loading", summary=None, finished_at=None)
    return _change(connection, run.id, fingerprint=fingerprint or "", listing=listing)


def mark_planned(connection: Connection, run_id: int, request: dict[str, Any]) -> Run:
    return _change(connection, run_id, state="solving", request=json.dumps(request))


def mark_cancelled(connection: Connection, run_id: int) -> Run:
    return _change(connection, run_id, state="cancelled")


def mark_finished(connection: Connection, run_id: int, summary: dict[str, Any]) -> Run:
    return _change(
        connection, run_id, state="finished", summary=json.dumps(summary), finished_at=now(connection)
    )


def files_of(connection: Connection, run_id: int, name: str | None = None) -> Iterator[File]:
    """In natural order."""
    query = (
        select(
            files.c.position,
            files.c.name,
            files.c.refusal,
            files.c.key_name,
            files.c.answer,
            files.c.input_id,
            inputs.c.digest,
            rule_sets.c.kind,
            inputs.c.first_id,
            inputs.c.cases,
        )
        .select_from(files.outerjoin(inputs).outerjoin(rule_sets))
        .where(files.c.run_id == run_id)
        .order_by(files.c.position)
        .limit(5000)
    )
    if name is not None:
        query = query.where(files.c.name == storable(name))
    position = -1
    while rows := connection.execute(query.where(files.c.position > position)).all():
        position = rows[-1][0]
        for _, *described, kind, first_id, cases in rows:
            yield File._make((*described, KINDS.get(kind), first_id or 0, cases or 0))
