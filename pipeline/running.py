"""A run from start to finish: load, plan, dispatch, write the answers. Every step is safe to repeat."""

import os
import time
from collections.abc import Collection
from contextlib import closing
from dataclasses import asdict, replace
from functools import cache

from db import inputs, planning, presence, progress, runs
from db.database import Database, Lock, lock, storable
from db.runs import Run
from fleetline.errors import UsageError
from fleetline.rules import Rules
from pipeline import answers
from pipeline.dispatcher import Dispatcher
from pipeline.display import Display
from pipeline.request import Execution, Request
from pipeline.sources import fingerprint
from pipeline.summary import Summary, standing_summary, summarise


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
    summary = _finish(database, restarted, request, execution, display, force=False)
    if unchanged and run.summary and run.summary["summary"]["verdicts"] == summary.verdicts:
        with database.write() as connection:
            runs.restore(connection, run)
    return summary


def resume_run(
    database: Database, name: str | None, execution: Execution, display: Display, *, force: bool = False
) -> Summary:
    """Finish a run as it was asked for. Once its files are loaded, it needs no sources."""
    from pipeline.grading import scores

    began = time.monotonic()
    _check_broker(execution)
    with database.write() as connection:
        run = runs.find(connection, name)
        request = Request(**run.request)
        if not run.loaded and "-" in request.sources:
            raise UsageError(
                f"{run.name} was stopped while it read standard input; repeat the original command"
            )
        gradings = scores.take_up(connection, run.id)
        run = runs.start(connection, run, request.stored(), run.rules, reload=not run.loaded)
    summary = _finish(database, run, request, execution, display, force)
    if gradings and summary.state == "finished":
        summary = scores.with_grades(database, run.id, gradings, summary)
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
    if (run.request["sources"], run.rules) != (request.sources, rules):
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
    run = _restart(database, run, request, rules, request.jobs(), reload=not unchanged)
    return _finish(database, run, request, execution, display, force)


def _check_broker(execution: Execution) -> None:
    if execution.broker:
        from workers.broker import check_broker

        check_broker(execution.broker)


def _fingerprint(database: Database, request: Request) -> str | None:
    """Fleetline's own answers are left out, since `--out` may lie inside a source."""
    out = request.out and os.path.join(os.path.realpath(request.out), "")

    @cache
    def own() -> set[int]:
        with database.read() as connection:
            return {hash(path) for path, _ in inputs.answers_under(connection, storable(out or ""))}

    return fingerprint(
        request.sources, lambda path: bool(out and path.startswith(out) and hash(storable(path)) in own())
    )


def _is_unchanged(database: Database, run: Run, request: Request, rules: Rules) -> bool:
    return bool(run.fingerprint) and run.rules == rules and run.fingerprint == _fingerprint(database, request)


def _find_or_create(database: Database, request: Request, rules: Rules, name: str | None) -> Run:
    with database.write() as connection:
        lock(connection, Lock.CATALOGUE)
        presence.forget_the_dead(connection)
        if name is not None:
            if run := runs.named(connection, name):
                return run
        elif "-" not in request.sources:  # standard input is never the same source twice
            for run in reversed(runs.every(connection)):
                if (run.request["sources"], run.rules) == (request.sources, rules):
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
    if request.out and run.summary["answers"] != answers.stamp(database, run.id, request.out):
        return None
    with database.write() as connection:
        runs.touch(connection, run.id)
    return summary


def _finish(
    database: Database, run: Run, request: Request, execution: Execution, display: Display, force: bool
) -> Summary:
    with closing(Dispatcher(database, run.id, execution, display)) as dispatcher:
        if not run.loaded:
            dispatcher.patiently(lambda: _load(database, run, Request(**run.request), display))
        dispatcher.drain(dispatcher.patiently(lambda: _plan(database, run, request)))
        return dispatcher.patiently(lambda: _conclude(database, run, request, display, force))


def _load(database: Database, run: Run, request: Request, display: Display) -> None:
    from pipeline.loader import load

    before = _fingerprint(database, request)
    files = load(database, request.sources, run.rules, display)
    with database.write() as connection:
        runs.mark_loaded(connection, run.id, before)
        inputs.replace_files(connection, run.id, files)


def _plan(database: Database, run: Run, request: Request) -> dict[str, int]:
    """Returns the number of puzzles in each job."""
    with database.write() as connection:
        lock(connection, Lock.RUN, run.id)
        if runs.get(connection, run.id).state == "cancelled":
            return {}
        if request.census or not run.request["census"]:  # a grading plans no census, and leaves it owed
            # The tasks now carry the freshness, so `resume` must not begin again.
            runs.mark_planned(connection, run.id, run.request | {"fresh": False})
        jobs = request.jobs().items()
        return {job: planning.plan(connection, run.id, job, kinds, limits) for job, (kinds, limits) in jobs}


def _conclude(database: Database, run: Run, request: Request, display: Display, force: bool) -> Summary:
    with database.read() as connection:
        summary = summarise(connection, runs.get(connection, run.id), census=request.census)
    if summary.state != "finished" or run.request != request.stored():
        return summary
    stamp = None
    if request.out:
        written = answers.write_answers(
            database, run.id, request.out, display, force=force, total=summary.puzzles
        )
        summary = replace(summary, answers=written.files, conflicts=written.conflicts)
        stamp = answers.stamp(database, run.id, request.out)
    with database.write() as connection:
        runs.mark_finished(connection, run.id, {"summary": asdict(summary), "answers": stamp})
    return summary
