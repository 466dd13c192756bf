"""Removes a run or some of its submissions, and whatever nothing else uses."""

from collections.abc import Iterable
from difflib import get_close_matches

from sqlalchemy import delete, exists, select

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.grading import scoreboard
from db.ledger import presence, progress
from db.ledger.tasks import OPEN
from db.schema import RESULT_TABLES, batches, entries, files, fleet_chunks, inputs, ledger, runs, submissions
from db.spans import merged, overlaps
from db.store.results import within
from db.store.runs import Run
from fleetline.errors import FleetlineError, UsageError


def delete_submissions(connection: Connection, run: Run, names: Iterable[str]) -> list[str]:
    """Delete the run's submissions with these names, or else these ids in the LMS. Return their names."""
    lock(connection, Lock.CATALOGUE)
    lock(connection, Lock.RUN, run.id)
    if progress.has_dispatcher(connection, run.id):
        raise FleetlineError(f"a command is at work on the run {run.name}; let it finish, or stop it")
    rows = connection.execute(select(submissions).where(submissions.c.run_id == run.id)).all()
    chosen: dict[int, str] = {}
    for name in names:
        found = [row for row in rows if row.name == name] or [row for row in rows if row.lms_id == name]
        if not found:
            near = get_close_matches(name, [row.name for row in rows], 1)
            advice = f"did you mean {near[0]!r}?" if near else "`fleetline stats` lists them"
            raise UsageError(f"the run {run.name} has no submission {name!r}; {advice}")
        chosen |= {row.id: row.name for row in found}
    connection.execute(delete(submissions).where(submissions.c.id.in_(chosen)))
    scoreboard.delete_unused(connection)
    return list(chosen.values())


def delete_run(connection: Connection, run_id: int) -> int:
    """Delete a run and the data that no other run uses. Return the number of puzzles deleted."""
    lock(connection, Lock.CATALOGUE)
    lock(connection, Lock.RUN, run_id)
    connection.execute(delete(runs).where(runs.c.id == run_id))
    scoreboard.delete_unused(connection)
    return free_unused_inputs(connection)


def free_unused_inputs(connection: Connection) -> int:
    """Delete the inputs that nothing uses, with their results. Return the number of their puzzles.

    While a living process is loading, its new inputs look unused, so nothing is deleted. That process calls
    this function itself afterwards.
    """
    lock(connection, Lock.CATALOGUE)
    if presence.is_anyone_loading(connection) or not (unused := _unused_inputs(connection)):
        return 0
    connection.execute(delete(inputs).where(bulk.among(connection, inputs.c.id, list(unused))))
    spans = merged(unused.values())
    for span in spans:
        for table in (*RESULT_TABLES, fleet_chunks):
            connection.execute(delete(table).where(within(table.c.id, span)))
    # Small inputs share a batch. Delete a batch only if the last input that starts before its end does not
    # reach into it.
    holder = inputs.c.first_id < batches.c.first_id + batches.c.size, inputs.c.cases > 0
    last = (
        select(inputs.c.first_id + inputs.c.cases)
        .where(*holder)
        .order_by(inputs.c.first_id.desc())
        .limit(1)
        .scalar_subquery()
    )
    connection.execute(delete(batches).where(last.is_(None) | (last <= batches.c.first_id)))
    return sum(map(len, spans))


def _unused_inputs(connection: Connection) -> dict[int, range]:
    """Return, by id, the spans of the inputs that no run lists and no unfinished work would read."""
    unlisted = select(inputs.c.id, inputs.c.first_id, inputs.c.cases).where(
        ~exists().where(files.c.input_id == inputs.c.id)
    )
    found = {id: range(first_id, first_id + cases) for id, first_id, cases in connection.execute(unlisted)}
    if not found:
        return {}
    graded = select(entries.c.input_id).join(submissions).where(submissions.c.stage != "reported").distinct()
    for input_id in connection.scalars(graded):
        found.pop(input_id, None)
    open_tasks = select(ledger.c.first_id, ledger.c.size).where(ledger.c.state.in_(OPEN))
    busy = merged(range(first_id, first_id + size) for first_id, size in connection.execute(open_tasks))
    return {id: span for id, span in found.items() if not overlaps(busy, span)}
