"""Starts, resumes and cancels runs. It finds the run that is meant, and gives `steps.py` a goal for it."""

import time
from dataclasses import replace

from db import renewal
from db.connection.database import Connection, Database
from db.ledger import planning, presence, progress
from db.store import runs
from db.store.request import Request
from db.store.runs import Run
from fleetline.errors import UsageError
from fleetline.model.rules import Rules
from pipeline.answers import writer
from pipeline.runs import loader
from pipeline.runs.context import Context
from pipeline.runs.goal import Goal
from pipeline.runs.steps import carry_out
from pipeline.runs.summary import Summary, stored_summary


def start_run(context: Context, name: str | None, goal: Goal) -> Summary:
    """Do what `fleetline run` does: give the run the goal's request, and do what is left of it."""
    began, request = time.monotonic(), goal.request
    run = open_run(context, name, request)
    fingerprint = _fingerprint(context, run, request)
    summary = None
    if not goal.fresh and run.request == request and _is_loaded_from(run, fingerprint):
        summary = _finished_already(context.database, run)
    if summary is None:
        with context.database.write() as connection:
            run = runs.locked(connection, run.id)
            if run.request == request and _is_halfway_fresh(connection, run, goal, fingerprint):
                goal = replace(goal, fresh=False)
            runs.set_request(connection, run.id, request)
            runs.set_fresh(connection, run.id, goal.fresh)
            run = _prepare(connection, runs.restart(connection, run.id), goal, fingerprint)
        summary = carry_out(context, run, goal)
    return replace(summary, seconds=time.monotonic() - began)


def solve_for_grading(
    context: Context, run: Run, sources: tuple[str, ...], rules: Rules, max_work: int | None, *, fresh: bool
) -> Summary:
    """Bring the run's files and verdicts up to date for a grading.

    The run keeps the rest of its own request. If new files or verdicts leave its census or its answer files
    incomplete, those wait for `resume`.
    """
    fingerprint = _fingerprint(context, run, replace(run.request, sources=sources, rules=rules))
    with context.database.write() as connection:
        request = replace(runs.locked(connection, run.id).request, sources=sources, rules=rules)
        run = runs.set_request(connection, run.id, request)
        if not fresh and _is_loaded_from(run, fingerprint) and (summary := stored_summary(run, census=False)):
            runs.make_latest(connection, run.id)
            return summary
        goal = Goal(replace(request, out=None, census=False, max_work=max_work), fresh)
        if _is_halfway_fresh(connection, run, goal, fingerprint):
            goal = replace(goal, fresh=False)
        if goal.fresh and goal.has_every_job_of(request):
            runs.set_fresh(connection, run.id, True)
        if run.state in ("finished", "rechecking"):
            runs.make_latest(connection, run.id)
            run = runs.begin_recheck(connection, run.id)
        else:
            run = runs.restart(connection, run.id)
        run = _prepare(connection, run, goal, fingerprint)
    return carry_out(context, run, goal)


def reopen_run(context: Context, name: str | None, *, force: bool) -> tuple[Run, Goal]:
    """Make a run ready to be resumed, and return it with the goal of finishing its stored request."""
    context.check_broker()
    with context.database.write() as connection:
        run = renewal.renew(connection, runs.find(connection, name).id)
        context.display.run = run.name
        if not run.loaded and run.request.reads_a_stream:
            raise UsageError(
                f"{run.name} was stopped while it read standard input or a pipe; repeat the original command"
            )
        return runs.restart(connection, run.id), Goal(run.request, run.fresh, force)


def cancel_run(database: Database, name: str | None) -> tuple[Run, int]:
    """Stop a run's tasks. Return the run, and the number that were stopped. A finished run stays finished."""
    with database.write() as connection:
        run = runs.locked(connection, runs.find(connection, name).id)
        stopped = planning.cancel(connection, run.id)
        return (run if run.state == "finished" else runs.mark_cancelled(connection, run.id)), stopped


def open_run(context: Context, name: str | None, request: Request) -> Run:
    """Return the run of this name, or else that of the request's sources and rules, or a new one."""
    context.check_broker()
    with context.database.write() as connection:
        run = runs.find_or_create(connection, request, name)
        presence.delete_dead_workers(connection)
        if same_puzzles := run.request.has_same_puzzles(request):
            run = renewal.renew(connection, run.id)
    context.display.run = run.name
    if not same_puzzles:
        context.display.note(f"the run {run.name} had other sources or rules, and now stands for these")
    return run


def _prepare(connection: Connection, run: Run, goal: Goal, fingerprint: str | None) -> Run:
    """Cancel the tasks that nobody is waiting for, and note it if the sources must be read again."""
    if not progress.has_dispatcher(connection, run.id):
        planning.cancel_other_jobs(connection, run.id, [job.name for job in goal.jobs])
    return run if _is_loaded_from(run, fingerprint) else runs.mark_unloaded(connection, run.id)


def _fingerprint(context: Context, run: Run, request: Request) -> str | None:
    """Return the sources' present fingerprint, unless the run has none to compare it with."""
    return loader.fingerprint_of(context.database, request) if run.fingerprint else None


def _is_loaded_from(run: Run, fingerprint: str | None) -> bool:
    return fingerprint is not None and run.fingerprint == fingerprint


def _is_halfway_fresh(connection: Connection, run: Run, goal: Goal, fingerprint: str | None) -> bool:
    """Return whether this fresh goal was planned before and interrupted. It then goes on, not starts over."""
    if not goal.fresh or run.fresh or run.state == "finished" or not _is_loaded_from(run, fingerprint):
        return False
    return any(job.has_unfinished_tasks(connection, run.id, limits) for job, limits in goal.jobs.items())


def _finished_already(database: Database, run: Run) -> Summary | None:
    """If doing the run's request again would change nothing, make it the latest and return its summary."""
    summary = stored_summary(run, census=run.request.census)
    if summary is None or summary.conflicts:
        return None
    if run.request.out:
        with database.read() as connection:
            if run.answers_stamp != writer.stamp(connection, run.id, run.request.out):
                return None
    with database.write() as connection:
        runs.make_latest(connection, run.id)
    return summary
