"""The end of a grading, whether `grade` or `resume` saw it through."""

from dataclasses import replace

from db.connection.database import Connection, Database, Lock, lock
from db.grading import entries, judgements, scoreboard
from db.grading import submissions as gradings
from db.grading.submissions import JOB, Open
from pipeline.runs.summary import Summary
from workers.jobs.grade import items_of
from workers.judge.judge import unchecked


def settle_failures(connection: Connection, run_id: int) -> None:
    for task, error in entries.withdraw_failed(connection, run_id, JOB):
        failed = [unchecked(item, f"Fleetline failed to grade it: {error}") for item in items_of(task)]
        judgements.store(connection, failed, [])


def with_grades(database: Database, run_id: int, resumed: list[Open], summary: Summary) -> Summary:
    """Grades count only for a submission that was entered, and that nobody has asked for again since."""
    versions = {each.id: each.version for each in resumed}
    with database.write() as connection:
        lock(connection, Lock.CATALOGUE)
        settle_failures(connection, run_id)
        scores = scoreboard.scoreboard(connection, run_id, list(versions))
        entered = {each.id for each in resumed if each.entered} & gradings.unchanged(connection, versions)
        gradings.mark_reported(connection, run_id, versions)
    counts = {s.submission: s.counts if s.id in entered else {"ungraded": s.files} for s in scores}
    strays = dict.fromkeys(line for each in resumed for line in each.unchecked)
    return replace(summary, grades=counts, unchecked=list(strays))
