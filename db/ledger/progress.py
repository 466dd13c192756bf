"""Reports a run's progress. It counts tasks in the ledger, so it never has to read a row for each puzzle."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sqlalchemy import case, func, select

from db.connection.database import Connection, now
from db.ledger.presence import living
from db.ledger.tasks import OPEN
from db.schema import ledger, workers
from db.spans import merged, without
from db.store.files import place_of
from fleetline.kernel import WORK_PER_SECOND

_TOO_FAST = 20.0 * WORK_PER_SECOND  # units of work in a second; no machine counts at that pace


class Remaining(NamedTuple):
    """The work that a run has left."""

    tasks: Counter[tuple[str, str]]  # open ones, by queue and state
    puzzles: Counter[str]  # by job
    parts: int  # open ones


class Worker(NamedTuple):
    """One worker's figures for a run. The processes of a Celery worker count together."""

    name: str
    processes: int  # living
    running: int  # tasks
    tasks: int  # done
    puzzles: int
    per_second: float | None
    retries: int
    failures: int


class SplitBoard(NamedTuple):
    file: str
    case: int
    job: str
    parts_done: int
    parts: int
    finished: bool


class TimeLeft(NamedTuple):
    seconds: float
    is_all: bool  # False if other counts are waiting, whose work is not known yet


class Failure(NamedTuple):
    file: str | None
    case: int | None
    job: str
    error: str


def remaining(connection: Connection, run_id: int) -> Remaining:
    is_part = ledger.c.board_id.is_not(None)
    groups = ledger.c.job, ledger.c.queue, ledger.c.state, is_part
    query = select(*groups, func.count(), func.sum(ledger.c.size)).where(
        ledger.c.run_id == run_id, ledger.c.state.in_([*OPEN, "split"])
    )
    tasks, puzzles, parts = Counter[tuple[str, str]](), Counter[str](), 0
    for job, queue, state, part, count, size in connection.execute(query.group_by(*groups)):
        if state != "split":
            tasks[queue, state] += count
        if part:
            parts += count
        else:
            puzzles[job] += int(size)
    return Remaining(tasks, puzzles, parts)


def unfinished(connection: Connection, run_id: int, job: str, *, cancelled: bool) -> list[range]:
    """Return the puzzles that a job's tasks have not done yet.

    Cancelled tasks count only if `cancelled` is set, for a run that was cancelled. In any other they were
    replaced. A puzzle that a later task has done is not left either.
    """
    states = [*OPEN, "split", "done", *["cancelled"] * cancelled]
    query = select(ledger.c.state == "done", ledger.c.first_id, ledger.c.size).where(
        ledger.c.run_id == run_id,
        ledger.c.job == job,
        ledger.c.state.in_(states),
        ledger.c.board_id.is_(None),
    )
    left: list[range] = []
    for done, rows in groupby(connection.execute(query.order_by(ledger.c.id)), key=itemgetter(0)):
        spans = merged(range(first, first + size) for _, first, size in rows)
        left = list(without(left, spans)) if done else merged([*left, *spans])
    return left


def parts_done(connection: Connection, run_id: int) -> int:
    query = select(func.count()).where(
        ledger.c.run_id == run_id, ledger.c.state == "done", ledger.c.board_id.is_not(None)
    )
    return connection.execute(query).scalar_one()


def time_left(connection: Connection, run_id: int, job: str) -> TimeLeft | None:
    """Estimate how long a job's running workers need for its tasks whose expected work is known.

    The pace is that of the parts that are done, on these machines. Return None if no such task is running.
    """
    work, state = ledger.c.expected_work, ledger.c.state
    ours = ledger.c.run_id == run_id, ledger.c.job == job
    # A part that was only split again, or found in the store, took no time to speak of.
    taken = ledger.c.finished_at - ledger.c.started_at
    counted = state == "done", work.is_not(None), ledger.c.result.like('{"result"%'), taken > work / _TOO_FAST
    spent, done = connection.execute(select(func.sum(taken), func.sum(work)).where(*ours, *counted)).one()
    pace = spent / float(done) if done else 1 / WORK_PER_SECOND
    query = select(state, work, now(connection) - ledger.c.started_at).where(*ours, state.in_(OPEN))
    rows = connection.execute(query).all()
    running = [max(its * pace - age, 0) for now_in, its, age in rows if its and now_in == "running"]
    if not running:
        return None
    waiting = pace * sum(its for now_in, its, _ in rows if its and now_in == "pending")
    # A worker that is between two tasks counts too.
    at_work = (state == "running") | (ledger.c.finished_at > now(connection) - 1)
    workers = connection.scalar(select(func.count(ledger.c.worker_id.distinct())).where(*ours, at_work)) or 1
    return TimeLeft(
        max((sum(running) + waiting) / workers, *running), all(its is not None for _, its, _ in rows)
    )


def task_states(connection: Connection, run_id: int) -> tuple[dict[str, int], int]:
    """Return the number of the run's tasks in each state, and the total number of retries."""
    retries = func.sum(case((ledger.c.attempt > 1, ledger.c.attempt - 1), else_=0))
    query = (
        select(ledger.c.state, func.count(), retries)
        .where(ledger.c.run_id == run_id)
        .group_by(ledger.c.state)
    )
    rows = connection.execute(query.order_by(ledger.c.state)).all()
    return {state: count for state, count, _ in rows}, sum(int(row[2]) for row in rows)


def workers_of(connection: Connection, run_id: int) -> list[Worker]:
    """Return the figures of the workers that worked on the run, and of all living Celery workers."""
    known = connection.execute(
        select(workers.c.id, workers.c.name, workers.c.role).where(workers.c.role != "dispatcher")
    ).all()
    alive = living(connection, [row.id for row in known])
    processes = Counter(row.name for row in known if row.id in alive)
    done = ledger.c.state == "done"
    query = select(
        workers.c.name,
        func.count().filter(ledger.c.state == "running"),
        func.count().filter(done),
        func.sum(ledger.c.size).filter(done, ledger.c.board_id.is_(None)),
        func.max(func.coalesce(ledger.c.finished_at, now(connection))).filter(done)
        - func.min(ledger.c.started_at),
        func.count().filter(ledger.c.attempt > 1),
        func.count().filter(ledger.c.state == "failed"),
    ).join_from(ledger, workers, workers.c.id == ledger.c.worker_id)
    found = {
        row.name: Worker(row.name, processes[row.name], 0, 0, 0, None, 0, 0)
        for row in known
        if row.id in alive and row.role == "celery"
    }
    for name, running, tasks, size, seconds, retries, failures in connection.execute(
        query.where(ledger.c.run_id == run_id).group_by(workers.c.name)
    ):
        puzzles = int(size or 0)
        found[name] = Worker(
            name,
            processes[name],
            running,
            tasks,
            puzzles,
            puzzles / seconds if seconds else None,
            retries,
            failures,
        )
    return sorted(found.values())


def has_dispatcher(connection: Connection, run_id: int) -> bool:
    """Return whether the run has a living dispatcher."""
    # A dispatcher's name is the id of its run.
    query = select(workers.c.id).where(workers.c.role == "dispatcher", workers.c.name == str(run_id))
    return bool(living(connection, connection.scalars(query).all()))


def split_boards(connection: Connection, run_id: int, limit: int) -> tuple[list[SplitBoard], int]:
    """Return the run's first `limit` split boards, the unfinished ones first, and the number of them all."""
    part = ledger.alias("part")
    query = (
        select(
            ledger.c.first_id,
            ledger.c.job,
            func.count().filter(part.c.state == "done"),
            func.count(),
            ledger.c.state,
        )
        .join_from(ledger, part, part.c.board_id == ledger.c.id)
        .where(ledger.c.run_id == run_id)
        .group_by(ledger.c.id, ledger.c.first_id, ledger.c.job, ledger.c.state)
        .order_by(ledger.c.state.desc(), ledger.c.first_id)
    )
    rows = connection.execute(query).all()
    boards = [
        SplitBoard(*place, job, done, parts, state == "done")
        for puzzle_id, job, done, parts, state in rows[:limit]
        if (place := place_of(connection, run_id, puzzle_id))
    ]
    return boards, len(rows)


def failures(connection: Connection, run_id: int, puzzle_jobs: Collection[str]) -> list[Failure]:
    """Return the run's failed tasks. Those of `puzzle_jobs`, whose spans are puzzle ids, name their case."""
    query = (
        select(ledger)
        .where(ledger.c.run_id == run_id, ledger.c.state == "failed")
        .order_by(ledger.c.first_id)
    )
    found = []
    for row in connection.execute(query).all():
        file, number = (row.job in puzzle_jobs and place_of(connection, run_id, row.first_id)) or (None, None)
        found.append(Failure(file, number, row.job, f"{row.error} ({row.crashes} crashes)"))
    return found
