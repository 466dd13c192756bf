"""The steps of a run, in order: load, plan, solve, write the answers, finish.

Each step reads what it needs from the store and is safe to repeat, and that is all there is to resuming.
"""

from contextlib import closing
from dataclasses import asdict, replace

from db.connection.database import Connection
from db.deletion import free_unused_inputs
from db.ledger import presence, progress
from db.store import briefs, files, runs
from db.store.files import NewFile
from db.store.runs import Overtaken, Run
from pipeline.answers import writer
from pipeline.runs import loader
from pipeline.runs.context import Context
from pipeline.runs.dispatcher import Dispatcher
from pipeline.runs.goal import Goal
from pipeline.runs.summary import Summary, summarise


def carry_out(context: Context, run: Run, goal: Goal) -> Summary:
    """Take the steps that the run still needs to reach the goal.

    A step is retried for as long as a server is away. It raises `Overtaken` if another command has given the
    run other files, rules or limits since `run` was read.
    """
    with closing(Dispatcher(context, run.id)) as dispatcher:
        if not run.loaded:
            run = _load(context, run, dispatcher)
        totals = dispatcher.retry(_plan, context, run, goal)
        dispatcher.retry(_free_replaced, context)
        dispatcher.drain(totals)
        summary = dispatcher.retry(_summarise, context, run, goal)
        # Another command may have replaced our tasks by ones with a lower limit, and may do so again.
        has_tasks = True
        while has_tasks and summary.verdicts.get("undecided") and not summary.failed:
            totals = dispatcher.retry(_plan, context, run, replace(goal, fresh=False))
            dispatcher.drain(totals)
            summary, has_tasks = dispatcher.retry(_summarise, context, run, goal), bool(totals)
        if summary.state == "finished":
            summary, stamp = dispatcher.retry(_write_answers, context, run, goal, summary)
            dispatcher.retry(_finish, context, run, goal, summary, stamp)
    return summary


def _load(context: Context, run: Run, dispatcher: Dispatcher) -> Run:
    """Store the sources' puzzles and the run's list of files. Return the run with that list.

    Only its uses of the database are retried, never the whole step: a pipe cannot be read again.
    """
    retry = dispatcher.retry
    retry(_begin_loading, context, dispatcher)
    # The fingerprint comes first, so that a later change is noticed.
    fingerprint = retry(loader.fingerprint_of, context.database, run.request)
    listed = loader.load(context.database, run.request.sources, run.rules, context.display, retry)
    return retry(_list_files, context, run, dispatcher, listed, fingerprint)


def _begin_loading(context: Context, dispatcher: Dispatcher) -> None:
    with context.database.write() as connection:
        presence.set_loading(connection, dispatcher.id, True)


def _list_files(
    context: Context, run: Run, dispatcher: Dispatcher, listed: list[NewFile], fingerprint: str | None
) -> Run:
    with context.database.write() as connection:
        if not runs.locked(connection, run.id).request.has_same_puzzles(run.request):
            raise Overtaken(run)
        runs.set_files_digest(connection, run.id, files.replace_files(connection, run.id, listed))
        loaded = runs.mark_loaded(connection, run.id, fingerprint)
        presence.set_loading(connection, dispatcher.id, False)
    return replace(run, fingerprint=loaded.fingerprint, files_digest=loaded.files_digest)


def _plan(context: Context, run: Run, goal: Goal) -> dict[str, int]:
    """Add tasks for the results that are missing. Return the number of puzzles in each job.

    Return no jobs if the run has no open task.
    """
    with context.database.write() as connection:
        runs.locked(connection, run.id)  # so that what is confirmed stays true
        present = _confirm_goal(connection, run, goal)
        if present.state == "cancelled":
            return {}
        if present.revision == run.revision and goal.has_every_job_of(run.request):
            runs.mark_planned(connection, run.id)
        totals = {job.name: job.plan(connection, run.id, limits) for job, limits in goal.jobs.items()}
        return totals if progress.remaining(connection, run.id).tasks else {}


def _free_replaced(context: Context) -> None:
    """Delete the contents that the run's files had before, so that the new results can take their space."""
    with context.database.write() as connection:
        free_unused_inputs(connection)


def _summarise(context: Context, run: Run, goal: Goal) -> Summary:
    with context.database.read() as connection:
        return summarise(connection, _confirm_goal(connection, run, goal), census=goal.request.census)


def _write_answers(context: Context, run: Run, goal: Goal, summary: Summary) -> tuple[Summary, str | None]:
    """Write the answer files, if any are wanted. Return the summary with their number, and their stamp."""
    if not goal.request.out:
        return summary, None
    written = writer.write_answers(
        context.database, run, goal.request.out, context.display, force=goal.force, total=summary.puzzles
    )
    return replace(summary, answers=written.files, conflicts=written.conflicts), written.stamp


def _finish(context: Context, run: Run, goal: Goal, summary: Summary, stamp: str | None) -> None:
    """Mark the run finished, if the goal was all that its request asks for."""
    with context.database.write() as connection:
        runs.locked(connection, run.id)  # so that what is confirmed stays true
        present = runs.confirm(connection, run)
        if present.revision != run.revision:
            return  # the command that stored the later request will finish the run
        briefs.drop(connection, run.id)
        if goal.fulfils(run.request, summary):
            runs.mark_finished(connection, run.id, asdict(summary), stamp)
        elif present.state == "rechecking":
            runs.end_recheck(connection, present, summary.verdicts)


def _confirm_goal(connection: Connection, run: Run, goal: Goal) -> Run:
    """Return the run as it is now, or raise `Overtaken` if a later command's request rules out the goal."""
    present = runs.confirm(connection, run)
    if present.revision != run.revision and not goal.has_same_limits_as(present.request):
        raise Overtaken(run)
    return present
