"""The count job: each puzzle's number of solutions and heat map, or one part's share of them."""

import json
from collections.abc import Sequence
from typing import Any

from db.connection.database import Connection, Database
from db.ledger import parts
from db.ledger.tasks import Task
from db.store import results
from db.store.results import Puzzles
from fleetline.search.census import merge_tallies
from fleetline.search.counting import Split, Tally, count_part
from fleetline.search.splitting import Part
from workers.jobs import Store, hand_on
from workers.jobs.workload import Workload


def perform(database: Database, task: Task) -> Store:
    return _count_batch(Workload(database, task)) if task.board_id is None else _count_part(database, task)


def _count_batch(workload: Workload) -> Store:
    task, (kind, rules, _) = workload.task, workload.puzzles
    rows, splits = [], []
    for puzzle_id, packed in workload:
        outcome = count_part(rules, kind, packed, Part(), task.limits["limit"], task.limits["split_above"])
        workload.spent += outcome.work
        if isinstance(outcome, Split):
            splits.append((puzzle_id, outcome))
        else:
            rows.append(_row(puzzle_id, Puzzles(kind, rules, packed), [outcome], 0, 0))

    def store(connection: Connection) -> None:
        _store(connection, task, rows)
        for puzzle_id, split in splits:
            _split(connection, task, puzzle_id, split)
        hand_on(connection, task, workload.next_id)

    return store


def _count_part(database: Database, task: Task) -> Store:
    with database.read() as connection:
        puzzle = results.puzzles(connection, task.span)
    part, cap = Part(*task.payload["part"]), task.payload["cap"]
    outcome = count_part(
        puzzle.rules, puzzle.kind, puzzle.packed, part, cap, task.limits["split_parts_above"]
    )

    def store(connection: Connection) -> None:
        if isinstance(outcome, Split):
            _split(connection, task, task.span.start, outcome)
        elif (finished := parts.record(connection, task, outcome)).complete:
            tallies = [Tally(*result) for result in finished.results]
            _store(connection, task, [_row(task.span.start, puzzle, tallies, finished.work, finished.parts)])
            parts.close(connection, task)

    return store


def _split(connection: Connection, task: Task, puzzle_id: int, split: Split) -> None:
    parts.split(
        connection, task, puzzle_id, [{"part": part, "cap": split.limit} for part in split.parts], split.work
    )


def _row(puzzle_id: int, puzzle: Puzzles, tallies: Sequence[Tally], work: int, ways: int) -> tuple[Any, ...]:
    census = merge_tallies(puzzle.rules, puzzle.kind, puzzle.packed, tallies, (None, False, work))
    heat = census.heat or census.estimate_heat
    total = None if census.count is None else str(census.count)
    text = json.dumps(heat, separators=(",", ":")) if heat else None
    return puzzle_id, total, census.estimate, census.estimate_error, text, census.work, ways


def _store(connection: Connection, task: Task, rows: list[tuple[Any, ...]]) -> None:
    exact, estimated = [row for row in rows if row[1] is not None], [row for row in rows if row[1] is None]
    results.store(connection, task.job, exact, None, fresh=task.limits["fresh"])
    results.store(connection, task.job, estimated, task.limits["limit"], fresh=task.limits["fresh"])
