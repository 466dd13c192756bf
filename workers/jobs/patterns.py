"""The patterns job: each board's distinct patterns, counted up to a limit."""

from db.connection.database import Connection, Database
from db.ledger.tasks import Task
from db.store import results
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.search.census import count_patterns
from workers.jobs import Store, hand_on
from workers.jobs.workload import Workload

WORK_PER_PATTERN = 1000  # many fleets may share each; this bounds the search where they do


def perform(database: Database, task: Task) -> Store:
    workload, most = Workload(database, task), task.limits["limit"]
    cap = min(max(MAX_WORK, WORK_PER_PATTERN * most), UNLIMITED)
    rows: dict[bool, list[tuple[int, int | None]]] = {True: [], False: []}
    for puzzle_id, packed in workload:
        patterns, exact, work = count_patterns(
            workload.puzzles.rules, workload.puzzles.kind, packed, most, cap
        )
        workload.spent += work
        rows[exact].append((puzzle_id, patterns))

    def store(connection: Connection) -> None:
        results.store(connection, task.job, rows[True], None, fresh=workload.fresh)
        results.store(connection, task.job, rows[False], most, fresh=workload.fresh)
        hand_on(connection, task, workload.next_id)

    return store
