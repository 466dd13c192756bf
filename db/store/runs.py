"""Finds and creates runs, and moves them from state to state.

Several commands may work on one run at once, each with the `Run` that it read when it began. The stored
request has a revision number, so a command can tell whether the request is still its own.
"""

import json
import os
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from typing import Any, Literal

from sqlalchemy import Row, insert, select, update

from db.connection.database import Connection, now, storable
from db.connection.locks import Lock, lock
from db.schema import runs
from db.store.files import replace_files
from db.store.request import Request
from fleetline.errors import FleetlineError, UsageError
from fleetline.model.rules import Rules

State = Literal[
    "loading",  # until all the tasks of its request are planned
    "solving",
    "finished",
    "rechecking",  # it was finished, but a grading is reading its sources or solving its puzzles again
    "cancelled",
]


@dataclass(frozen=True, kw_only=True)
class Run:
    """A run as it was stored at one moment."""

    id: int
    name: str
    request: Request
    revision: int  # rises when the request changes
    fresh: bool  # whether its next plan must redo the stored results
    state: State
    census: bool  # whether one was ever asked for these puzzles
    fingerprint: str | None  # of the sources; None until they are loaded, and empty if they have none
    files_digest: str | None  # of its list of files and their contents
    summary: dict[str, Any] | None  # the fields of the `Summary` that it finished with
    answers_stamp: str | None  # of its answer files, as they were when it finished
    created_at: float
    started_at: float
    finished_at: float | None

    @property
    def rules(self) -> Rules:
        return self.request.rules

    @property
    def loaded(self) -> bool:
        return self.fingerprint is not None


class Overtaken(FleetlineError):
    """Another command has changed the run, so that this one cannot give the answers it was asked for."""

    def __init__(self, run: Run) -> None:
        super().__init__(
            f"another command has given the run {run.name} other files, rules or limits meanwhile;"
            " repeat this one, with a --name of its own if both are wanted"
        )


def _run(row: Row[Any]) -> Run:
    fields = row._asdict()
    request = Request.from_columns(fields.pop("request"), fields.pop("rules"))
    ending = json.loads(fields.pop("summary") or "{}")
    return Run(request=request, summary=ending.get("summary"), answers_stamp=ending.get("answers"), **fields)


def every(connection: Connection) -> list[Run]:
    """Return all runs, the latest last."""
    return [_run(row) for row in connection.execute(select(runs).order_by(runs.c.started_at, runs.c.id))]


def get(connection: Connection, run_id: int) -> Run:
    """Return the run as it is now, or raise `FleetlineError` if it was deleted."""
    if row := connection.execute(select(runs).where(runs.c.id == run_id)).first():
        return _run(row)
    raise FleetlineError("the run was deleted meanwhile")


def locked(connection: Connection, run_id: int) -> Run:
    """Like `get`, but no other transaction can change or delete the run until this one ends."""
    lock(connection, Lock.RUN, run_id)
    return get(connection, run_id)


def confirm(connection: Connection, run: Run) -> Run:
    """Return the run as it is now. Raise `Overtaken` if its files or rules are no longer those of `run`."""
    present = get(connection, run.id)
    if present.files_digest != run.files_digest or not present.request.has_same_puzzles(run.request):
        raise Overtaken(run)
    return present


def named(connection: Connection, name: str) -> Run | None:
    row = connection.execute(select(runs).where(runs.c.name == storable(name))).first()
    return None if row is None else _run(row)


def find(connection: Connection, name: str | None) -> Run:
    """Return the run of that name, or the latest if there is no name."""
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


def find_or_create(connection: Connection, request: Request, name: str | None) -> Run:
    """Return the run of this name, or without a name the latest of these sources and rules, or a new one."""
    lock(connection, Lock.CATALOGUE)
    if name is not None:
        if run := named(connection, name):
            return run
    elif not request.reads_a_stream:
        for run in reversed(every(connection)):
            if run.request.has_same_puzzles(request):
                return run
    row = insert(runs).values(
        name=_free_name(connection, name or _name_for(request.sources[0])),
        **request.to_columns(),
        revision=1,
        fresh=False,
        state="loading",
        census=request.census,
        created_at=now(connection),
        started_at=now(connection),
    )
    return _run(connection.execute(row.returning(runs)).one())


def _name_for(source: str) -> str:
    return "stdin" if source == "-" else os.path.basename(source).lstrip(".").partition(".")[0] or "run"


def _free_name(connection: Connection, wanted: str) -> str:
    """Return the name, with a number after it if a run has it already."""
    taken, name = set(connection.scalars(select(runs.c.name))), storable(wanted)
    return next(
        n for n in (name if number == 1 else f"{name}-{number}" for number in count(1)) if n not in taken
    )


def _change(connection: Connection, run_id: int, **values: Any) -> Run:
    lock(connection, Lock.RUN, run_id)
    connection.execute(update(runs).where(runs.c.id == run_id).values(**values))
    return get(connection, run_id)


def set_request(connection: Connection, run_id: int, request: Request) -> Run:
    """Store a request under the next revision, unless the run has it already.

    A changed request makes the run unfinished. One for other sources or rules also drops its files.
    """
    run = locked(connection, run_id)
    if request == run.request:
        return run
    if not request.has_same_puzzles(run.request):
        replace_files(connection, run_id, [])
        run = _change(connection, run_id, fingerprint=None, files_digest=None, census=False)
    census = run.census or request.census
    _change(connection, run_id, **request.to_columns(), revision=run.revision + 1, census=census)
    return mark_unfinished(connection, run_id)


def set_files_digest(connection: Connection, run_id: int, digest: str) -> Run:
    """Record the run's new list of files. If it differs from the old one, the run is unfinished."""
    run = locked(connection, run_id)
    if digest != run.files_digest and run.state != "cancelled":
        mark_unfinished(connection, run_id)
    return _change(connection, run_id, files_digest=digest)


def restart(connection: Connection, run_id: int) -> Run:
    """Make the run unfinished and the latest, and start its clock again."""
    mark_unfinished(connection, run_id)
    return _change(connection, run_id, started_at=now(connection))


def set_fresh(connection: Connection, run_id: int, fresh: bool) -> Run:
    """Remember `--fresh` for `resume` until the tasks are planned. From then on, their limits carry it."""
    return _change(connection, run_id, fresh=fresh)


def make_latest(connection: Connection, run_id: int) -> Run:
    """Make a finished run the one that commands mean by default. The time that it took stays the same."""
    moved = now(connection) - runs.c.started_at
    return _change(
        connection, run_id, started_at=runs.c.started_at + moved, finished_at=runs.c.finished_at + moved
    )


def mark_unfinished(connection: Connection, run_id: int) -> Run:
    return _change(connection, run_id, state="loading", summary=None, finished_at=None)


def mark_unloaded(connection: Connection, run_id: int) -> Run:
    """Note that the run's sources must be read again. Its files stay until they are replaced."""
    return _change(connection, run_id, fingerprint=None)


def mark_loaded(connection: Connection, run_id: int, fingerprint: str | None) -> Run:
    return _change(connection, run_id, fingerprint=fingerprint or "")


def mark_planned(connection: Connection, run_id: int) -> Run:
    """Note that the ledger has all the run's tasks."""
    rechecking = locked(connection, run_id).state == "rechecking"
    return _change(connection, run_id, state="rechecking" if rechecking else "solving", fresh=False)


def begin_recheck(connection: Connection, run_id: int) -> Run:
    """Stop trusting a finished run's summary, but keep it and the run's times for `end_recheck`."""
    return _change(connection, run_id, state="rechecking")


def end_recheck(connection: Connection, run: Run, verdicts: dict[str, int]) -> Run:
    """Mark a run finished if its verdicts add up as before. If not, its answer files are outdated."""
    if run.summary and run.summary["verdicts"] == verdicts:
        # Equal totals do not prove equal verdicts. Without a stamp, the next `run` compares the answer files.
        return _change(connection, run.id, state="finished", summary=json.dumps({"summary": run.summary}))
    return _change(connection, run.id, state="solving", summary=None, finished_at=None)


def mark_cancelled(connection: Connection, run_id: int) -> Run:
    return _change(connection, run_id, state="cancelled", summary=None, finished_at=None)


def mark_finished(
    connection: Connection, run_id: int, summary: dict[str, Any], answers_stamp: str | None
) -> Run:
    ending = json.dumps({"summary": summary, "answers": answers_stamp})
    return _change(connection, run_id, state="finished", summary=ending, finished_at=now(connection))
