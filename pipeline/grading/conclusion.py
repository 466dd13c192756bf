"""Ends a grading, and finishes an interrupted one for `resume`."""

from collections.abc import Collection, Iterator
from contextlib import closing
from dataclasses import replace

from db.connection.database import Connection, Database
from db.grading import judgements, scoreboard, submissions
from db.grading.submissions import OpenSubmission, Versions
from db.ledger import planning, tasks
from db.ledger.tasks import OPEN
from db.renewal import original_identity
from db.store import runs
from pipeline.runs.context import Context
from pipeline.runs.dispatcher import Dispatcher
from pipeline.runs.summary import Summary
from workers.jobs.grade import GRADE, GradeTask, unchecked_rows
from workers.judge.command import Program
from workers.judge.reuse import has_changed


def settle_failures(connection: Connection, run_id: int) -> None:
    """Give the grade UNCHECKED to the files whose tasks have failed for good."""
    for task in map(GRADE.read, planning.withdraw_failed(connection, run_id, GRADE.name)):
        judgements.store(
            connection, unchecked_rows(task.payload, f"Fleetline failed to grade it: {task.error}"), []
        )


def end_gradings(connection: Connection, run_id: int, versions: Versions) -> None:
    """Mark submissions as reported, except for those with a file that `resume` could still judge."""
    submissions.locked(connection, versions)  # so that no grading enters files meanwhile
    unjudged = scoreboard.unjudged(connection, list(versions))
    planned = _identities(connection, run_id, *OPEN, "cancelled") if unjudged else set()
    waiting = {entry.submission_id for entry in unjudged if entry.identity in planned}
    submissions.mark_reported(connection, versions, waiting)


def interrupted_gradings(context: Context, run_id: int) -> list[OpenSubmission]:
    """Return the submissions for `resume` to finish. A program that has since changed loses its grades."""
    with context.database.read() as connection:
        interrupted = submissions.still_open(connection, run_id)
    if not interrupted:
        return []
    changed = [
        each for each in interrupted if each.program and has_changed(Program.from_stored(each.program))
    ]
    for each in changed:
        context.display.note(
            f"{each.name} cannot be resumed: the code near it, or its environment, has changed"
        )
    with context.database.write() as connection:
        entered = {each.id: each.version for each in interrupted if each.entered}
        submissions.take_up(connection, entered, [each.id for each in changed])
        return submissions.still_open(connection, run_id)


def resume_gradings(
    context: Context, run_id: int, interrupted: list[OpenSubmission], summary: Summary
) -> Summary:
    """Judge what is left of interrupted gradings, and return the run's summary with their grades."""
    with closing(Dispatcher(context, run_id)) as dispatcher:
        dispatcher.retry(
            _plan_again, context.database, run_id, [each.id for each in interrupted if each.entered]
        )
        dispatcher.drain()
        return dispatcher.retry(_with_grades, context.database, run_id, interrupted, summary)


def _plan_again(database: Database, run_id: int, ids: Collection[int]) -> None:
    """Add tasks for these submissions' unjudged entries, by copying the tasks that had them before.

    That is a cancelled task, or any task from before a newer solver gave the entry a new identity.
    """
    with database.write() as connection:
        runs.locked(connection, run_id)  # so that no task finishes meanwhile
        taken = _identities(connection, run_id, *OPEN, "failed")
        unjudged = scoreboard.unjudged(connection, ids)
        wanted = {
            original_identity(entry.identity): entry for entry in unjudged if entry.identity not in taken
        }
        for task in _tasks(connection, run_id, "done", "cancelled") if wanted else ():
            again = []
            for item in task.payload:
                entry = wanted.get(key := original_identity(item.identity))
                if entry and (task.state == "cancelled" or entry.identity != item.identity):
                    again.append(item._replace(identity=entry.identity, first_id=entry.first_id))
                    del wanted[key]
            tasks.add(connection, run_id, GRADE.tasks_for(task.limits, again, len(again)))


def _with_grades(
    database: Database, run_id: int, interrupted: list[OpenSubmission], summary: Summary
) -> Summary:
    """End the gradings, and add their grades to the summary.

    A submission counts as ungraded if it was never entered, or if a new grading has asked for it since.
    """
    versions = {each.id: each.version for each in interrupted}
    with database.write() as connection:
        entered = {each.id for each in interrupted if each.entered} & submissions.locked(connection, versions)
        settle_failures(connection, run_id)
        scores = scoreboard.scoreboard(connection, run_id, list(versions))
        end_gradings(connection, run_id, versions)
    counts = {s.submission: s.counts if s.id in entered else {"ungraded": s.files} for s in scores}
    unchecked = dict.fromkeys(line for each in interrupted for line in each.unchecked)
    reused = sum(score.reused for score in scores if score.id in entered)
    return replace(summary, grades=counts, unchecked=list(unchecked), reused=reused)


def _tasks(connection: Connection, run_id: int, *states: str) -> Iterator[GradeTask]:
    """Yield the run's `grade` tasks in these states, the latest first."""
    return map(GRADE.read, tasks.of_job(connection, run_id, GRADE.name, states))


def _identities(connection: Connection, run_id: int, *states: str) -> set[str]:
    return {item.identity for task in _tasks(connection, run_id, *states) for item in task.payload}
