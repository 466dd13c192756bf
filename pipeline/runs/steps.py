"""A run's steps: load, plan, dispatch, write the answers. Each is safe to repeat."""

import os
from contextlib import closing
from dataclasses import asdict, replace
from functools import cache, partial

from db.connection.database import Connection, Database, Lock, lock, storable
from db.ledger import planning
from db.store import inputs, runs
from db.store.runs import Overtaken, Run
from pipeline.answers import writer
from pipeline.runs.dispatcher import Dispatcher
from pipeline.runs.request import Execution, Request
from pipeline.runs.summary import Summary, summarise
from pipeline.sources import fingerprint
from pipeline.terminal.progress import Display


def finish(
    database: Database, run: Run, request: Request, execution: Execution, display: Display, force: bool
) -> Summary:
    """`request` is what to do now. It is less than `run.request` for a grading that leaves the rest owed."""
    with closing(Dispatcher(database, run.id, execution, display)) as dispatcher:
        if not run.loaded:
            run = dispatcher.patiently(partial(_load, database, run, display))
        dispatcher.drain(dispatcher.patiently(lambda: _plan(database, run, request)))
        return dispatcher.patiently(lambda: _conclude(database, run, request, display, force))


def _load(database: Database, run: Run, display: Display) -> Run:
    from pipeline.runs.loader import load

    request = Request(**run.request)
    before = fingerprint_of(database, request)
    files = load(database, request.sources, run.rules, display)
    with database.write() as connection:
        runs.locked(connection, run.id)  # says so if it is deleted
        loaded = runs.mark_loaded(connection, run, before, inputs.replace_files(connection, run.id, files))
    return replace(loaded, request=run.request)


def _confirm(connection: Connection, run: Run) -> Run:
    """Commands may share a run for as long as they agree on its puzzles, and on the jobs that both want."""
    present = runs.confirm(connection, run)
    ours, theirs = (Request(**each.request).settled().jobs() for each in (run, present))
    if any(ours[job] != theirs[job] for job in ours.keys() & theirs.keys()):
        raise Overtaken(run)
    return present


def is_ours(connection: Connection, run: Run, request: Request) -> bool:
    """Locks the run. Only the command whose request it holds may say how far that has come."""
    lock(connection, Lock.RUN, run.id)
    return Request(**runs.confirm(connection, run).request).settled() == request.settled()


def _plan(database: Database, run: Run, request: Request) -> dict[str, int]:
    """Returns the number of puzzles in each job."""
    asked = Request(**run.request)
    with database.write() as connection:
        lock(connection, Lock.RUN, run.id)
        if _confirm(connection, run).state == "cancelled":
            return {}
        if request.census == asked.census and is_ours(connection, run, asked):
            runs.mark_planned(connection, run.id, asked.settled().stored())
        jobs = request.jobs().items()
        return {job: planning.plan(connection, run.id, job, kinds, limits) for job, (kinds, limits) in jobs}


def _conclude(database: Database, run: Run, request: Request, display: Display, force: bool) -> Summary:
    with database.read() as connection:
        summary = summarise(connection, _confirm(connection, run), census=request.census)
    if summary.state != "finished" or run.request != request.stored():
        return summary
    stamp = None
    if request.out:
        written = writer.write_answers(
            database, run, request.out, display, force=force, total=summary.puzzles
        )
        summary, stamp = replace(summary, answers=written.files, conflicts=written.conflicts), written.stamp
    with database.write() as connection:
        if is_ours(connection, run, request):
            runs.mark_finished(connection, run.id, {"summary": asdict(summary), "answers": stamp})
    return summary


def fingerprint_of(database: Database, request: Request) -> str | None:
    """Fleetline's own answers are left out, since `--out` may lie inside a source."""
    out = request.out and os.path.join(os.path.realpath(request.out), "")

    @cache
    def own() -> set[int]:
        with database.read() as connection:
            return {hash(path) for path, _ in inputs.answers_under(connection, storable(out or ""))}

    return fingerprint(
        request.sources, lambda path: bool(out and path.startswith(out) and hash(storable(path)) in own())
    )
