"""The puzzles of a task that still need its job done."""

from collections.abc import Iterator

from db.connection.database import Database
from db.ledger.tasks import Task
from db.store import results
from workers.jobs import TASK_WORK


class Workload:
    """Gives (id, packed puzzle) until `spent` passes a task's share; `next_id` is then the first left."""

    def __init__(self, database: Database, task: Task) -> None:
        self.task = task
        self.fresh: bool = task.limits["fresh"]
        self.spent = 0
        self.next_id = task.span.stop
        with database.read() as connection:
            self.puzzles = results.puzzles(connection, task.span)
            limit = task.limits["limit"]
            self.settled = set() if self.fresh else results.settled(connection, task.job, task.span, limit)

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        for puzzle_id, packed in zip(self.task.span, self.puzzles.each(), strict=True):
            if puzzle_id in self.settled:
                continue
            if self.spent > TASK_WORK:
                self.next_id = puzzle_id
                return
            self.spent += 5000  # Python's share
            yield puzzle_id, packed
