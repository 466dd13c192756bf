"""The end of a grading, whether `grade` or `resume` saw it through."""

from db import grades, judgements, submissions
from db.database import Database
from db.grades import Score
from workers.grading import JOB, items_of
from workers.judging import unchecked


def final_scores(database: Database, run_id: int, submission_ids: list[int]) -> list[Score]:
    with database.write() as connection:
        for task, error in submissions.withdraw_failed(connection, run_id, JOB):
            failed = [unchecked(item, f"Fleetline failed to grade it: {error}") for item in items_of(task)]
            judgements.store(connection, failed, [])
    with database.read() as connection:
        return grades.scoreboard(connection, run_id, submission_ids)
