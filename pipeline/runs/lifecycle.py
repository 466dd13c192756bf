"""Starts, resumes and cancels runs: finds the run that is meant, and what it still needs."""

import os
import time
from collections.abc import Collection
from dataclasses import replace

from db.connection.database import Database, Lock, lock
from db.grading import submissions
from db.ledger import planning, presence, progress
from db.store import runs
from db.store.runs import Run
from fleetline.errors import UsageError
from fleetline.model.rules import Rules
from pipeline.answers import writer
from pipeline.runs.request import Execution, Request
from pipeline.runs.steps import fingerprint_of, finish, is_ours
from pipeline.runs.summary import Summary, standing_summary
from pipeline.terminal.progress import Display


def start_run(
    database: Database,
    request: Request,
    rules: Rules,
    name: str | None,
    execution: Execution,
    display: Display,
    *,
    force: bool = False,
) -> Summary:
    """Continue the run of this name, or else of these sources and rules, or begin one."""
    began = time.monotonic()
    run = open_run(database, request, rules, name, execution, display)
    summary = _bring_up_to_date(database, run, request, rules, execution, display, force)
    return replace(summary, seconds=time.monotonic() - began)


def solve_for_grading(
    database: Database, run: Run, request: Request, rules: Rules, execution: Execution, display: Display
) -> Summary:
    """Like `start_run`. But a run that was asked for answer files or a census leaves those to `resume`."""
    asked = replace(Request(**run.request), sources=request.sources)
    if not (asked.out or asked.census):
        return _bring_up_to_date(database, run, request, rules, execution, display, force=False)
    unchanged = _is_unchanged(database, run, asked, rules)
    restarted = _restart(database, run, asked, rules, request.jobs(), reload=not unchanged)
    summary = finish(database, restarted, request, execution, display, force=False)
    if unchanged and run.summary and run.summary["summary"]["verdicts"] == summary.verdicts:
        with database.write() as connection:
            if is_ours(connection, run, asked):
                runs.restore(connection, run)
    return summary


def resume_run(
    database: Database, name: str | None, execution: Execution, display: Display, *, force: bool = False
) -> Summary:
    """Finish a run as it was asked for. Once its files are loaded, it needs no sources."""
    began = time.monotonic()
    _check_broker(execution)
    with database.write() as connection:
        run = runs.find(connection, name)
        request = Request(**run.request)
        display.run = run.name
        if not run.loaded and request.reads_a_stream:
            raise UsageError(
                f"{run.name} was stopped while it read standard input or a pipe; repeat the original command"
            )
        resumed = submissions.take_up(connection, run.id)
        run = runs.start(connection, run, request.stored(), run.rules, reload=not run.loaded)
    summary = finish(database, run, request, execution, display, force)
    if resumed and summary.state == "finished":
        from pipeline.grading import conclusion

        summary = conclusion.with_grades(database, run.id, resumed, summary)
    return replace(summary, seconds=time.monotonic() - began)


def cancel_run(database: Database, name: str | None) -> tuple[Run, int]:
    """The run, and the number of tasks that were stopped. A finished run stays finished."""
    with database.write() as connection:
        run = runs.find(connection, name)
        stopped = planning.cancel(connection, run.id)
        return (run if run.state == "finished" else runs.mark_cancelled(connection, run.id)), stopped


def open_run(
    database: Database,
    request: Request,
    rules: Rules,
    name: str | None,
    execution: Execution,
    display: Display,
) -> Run:
    _check_broker(execution)
    run = _find_or_create(database, request, rules, name)
    display.run = run.name
    if run.subject != (request.sources, rules):
        display.note(f"the run {run.name} had other sources or rules, and now stands for these")
    return run


def _bring_up_to_date(
    database: Database,
    run: Run,
    request: Request,
    rules: Rules,
    execution: Execution,
    display: Display,
    force: bool,
) -> Summary:
    unchanged = _is_unchanged(database, run, request, rules)
    if unchanged and (summary := _already_done(database, run, request)):
        return summary
    if unchanged and request.fresh and _is_mid_fresh(database, run, request):
        request = request.settled()
    run = _restart(database, run, request, rules, request.jobs(), reload=not unchanged)
    return finish(database, run, request, execution, display, force)


def _check_broker(execution: Execution) -> None:
    if execution.broker:
        from workers.cluster.publisher import check_broker

        check_broker(execution.broker)


def _is_unchanged(database: Database, run: Run, request: Request, rules: Rules) -> bool:
    return (
        bool(run.fingerprint) and run.rules == rules and run.fingerprint == fingerprint_of(database, request)
    )


def _is_mid_fresh(database: Database, run: Run, request: Request) -> bool:
    if run.state == "finished" or run.request != request.settled().stored():
        return False
    with database.read() as connection:
        return planning.is_mid_fresh(connection, run.id)


def _find_or_create(database: Database, request: Request, rules: Rules, name: str | None) -> Run:
    with database.write() as connection:
        lock(connection, Lock.CATALOGUE)
        presence.forget_the_dead(connection)
        if name is not None:
            if run := runs.named(connection, name):
                return run
        elif not request.reads_a_stream:
            for run in reversed(runs.every(connection)):
                if run.subject == (request.sources, rules):
                    return run
        first = request.sources[0]
        stem = "stdin" if first == "-" else os.path.basename(first).lstrip(".").partition(".")[0]
        return runs.create(connection, name or stem or "run", request.stored(), rules)


def _restart(
    database: Database, run: Run, request: Request, rules: Rules, jobs: Collection[str], *, reload: bool
) -> Run:
    with database.write() as connection:
        if not progress.is_attended(connection, run.id):
            planning.cancel_other_jobs(connection, run.id, jobs)
        return runs.start(connection, run, request.stored(), rules, reload=reload)


def _already_done(database: Database, run: Run, request: Request) -> Summary | None:
    summary = standing_summary(run, census=request.census)
    if not (summary and run.summary) or summary.conflicts or request.fresh or run.request != request.stored():
        return None
    if request.out:
        with database.read() as connection:
            if run.summary["answers"] != writer.stamp(connection, run.id, request.out):
                return None
    with database.write() as connection:
        runs.touch(connection, run.id)
    return summary
