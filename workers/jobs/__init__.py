"""The kinds of task. A job works outside any transaction, and returns a function to store its results."""

from collections.abc import Callable
from pkgutil import resolve_name

from db.connection.database import Connection, Database
from db.ledger import tasks
from db.ledger.tasks import Task
from db.spans import divided
from fleetline.kernel import WORK_PER_SECOND

Store = Callable[[Connection], None]

# A task that has spent this much stores what it has, and hands on the rest.
TASK_WORK = WORK_PER_SECOND // 2

_JOBS = {
    "verdict": "workers.jobs.verdict:perform",
    "count": "workers.jobs.count:perform",
    "patterns": "workers.jobs.patterns:perform",
    "fleets": "workers.jobs.fleets:perform",
    "grade": "workers.jobs.grade:perform",
}


def perform(database: Database, task: Task) -> Store:
    job: Callable[[Database, Task], Store] = resolve_name(_JOBS[task.job])
    return job(database, task)


def hand_on(connection: Connection, task: Task, next_id: int) -> None:
    """Leave the puzzles from `next_id` on to new tasks, each about as long as this one managed."""
    done, rest = range(task.span.start, next_id), range(next_id, task.span.stop)
    if rest:
        ways = min(16, -(-len(rest) // max(len(done), 1)))
        tasks.add(connection, task.run_id, [task.follower(span) for span in divided(rest, ways)])
        tasks.shorten(connection, task, len(done))
