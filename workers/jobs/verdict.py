"""The verdict job: a batch of puzzles, or one part of a split board."""

from collections.abc import Sequence
from typing import Any

from db.connection.database import Connection, Database
from db.ledger import parts
from db.ledger.tasks import Task
from db.store import results
from fleetline.model.row import Outcome, Row
from fleetline.search.splitting import Part, merge_verdicts, split, ways_for
from workers.jobs import TASK_WORK, Store, hand_on
from workers.jobs.workload import Workload

_CAPPED = frozenset({Outcome.UNDECIDED, Outcome.ONE_OR_MORE})


def perform(database: Database, task: Task) -> Store:
    return _solve_batch(Workload(database, task)) if task.board_id is None else _solve_part(database, task)


def _solve_batch(workload: Workload) -> Store:
    task, (kind, rules, packed) = workload.task, workload.puzzles
    cap = kind.verdict_limit(rules, task.limits["limit"])
    limit = min(cap, task.limits["split_above"]) if kind.can_split_verdict else cap
    wanted = (
        bytes(n not in workload.settled for n in task.span) if workload.settled else b"\1" * len(task.span)
    )
    native = kind.compiled(rules)
    rows = native.solve_rows(packed, task.span.start, wanted, limit, TASK_WORK)
    next_id = task.span.start + wanted.find(1, rows[-1][0] + 1 - task.span.start if rows else 0)
    decided = [row for row in rows if row[1] not in _CAPPED]
    capped = [row for row in rows if row[1] in _CAPPED] if len(decided) < len(rows) else []
    splits = []
    if capped and limit < cap:
        boards = workload.puzzles.each()
        for row in map(Row._make, capped):
            board = boards[row.id - task.span.start]
            if divided := split(rules, kind, board, Part(), ways_for(limit)):
                splits.append((row.id, divided, row.work))
            else:  # no ship has a placement, which the search is about to find
                decided += native.solve_rows(board, row.id, b"\1", cap, cap)
        capped = []
        decided.sort()

    def store(connection: Connection) -> None:
        results.store(connection, task.job, decided, None, fresh=workload.fresh)
        results.store(connection, task.job, capped, cap, fresh=workload.fresh)
        for puzzle_id, divided, work in splits:
            parts.split(connection, task, puzzle_id, divided, work)
        if next_id >= task.span.start:
            hand_on(connection, task, next_id)

    return store


def _solve_part(database: Database, task: Task) -> Store:
    with database.read() as connection:
        kind, rules, packed = results.puzzles(connection, task.span)
    part, cap = Part(*task.payload), kind.verdict_limit(rules, task.limits["limit"])
    posed = kind.compiled(rules).pose(packed, part.pins)
    limit = min(cap, task.limits["split_parts_above"])
    row = Row(*posed.solve(limit))
    if row.outcome == Outcome.UNDECIDED and limit < cap:
        if divided := split(rules, kind, packed, part, ways_for(limit)):
            return lambda connection: parts.split(connection, task, task.span.start, divided, row.work)
        row = Row(*posed.solve(cap))
    return lambda connection: _merge(connection, task, row, cap)


def _merge(connection: Connection, task: Task, row: Sequence[Any], cap: int) -> None:
    finished = parts.record(connection, task, row)
    if merged := merge_verdicts(map(Row._make, finished.results), finished.complete):
        merged = merged._replace(
            id=task.span.start,
            outcome=int(merged.outcome),
            work=merged.work + finished.work,
            parts=finished.parts,
        )
        results.store(
            connection,
            task.job,
            [merged],
            cap if merged.outcome in _CAPPED else None,
            fresh=task.limits["fresh"],
        )
        parts.close(connection, task)
