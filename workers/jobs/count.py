"""The job `count`: each puzzle's number of solutions and its heat map, or one part's share of them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from db.connection.database import Connection, Database
from db.ledger import parts
from db.ledger.tasks import Task
from db.schema import counts
from db.store import results
from db.store.request import Request
from db.store.results import Puzzles
from fleetline.search.census import merge_tallies
from fleetline.search.counting import Split, Tally, count_part
from fleetline.search.splitting import Part
from workers.jobs.job import Store
from workers.jobs.puzzle_job import PuzzleJob, SearchLimits, Workload, hand_on


@dataclass(frozen=True)
class PartToCount:
    """The payload of a task that counts one part of a split puzzle."""

    part: Part
    limit: int  # on its work, which may be only a share of its board's

    def stored(self) -> dict[str, Any]:
        return {"part": self.part, "cap": self.limit}


class _CountRow(NamedTuple):
    """The columns of `counts`, which `db/schema.py` explains."""

    id: int
    total: str | None
    estimate: float | None
    error: float | None
    heat: str | None
    work: int
    parts: int


CountTask = Task[SearchLimits, PartToCount | None]


class CountJob(PuzzleJob[SearchLimits, PartToCount | None]):
    """Counts solutions. A task's payload is the part to count, or None for a batch."""

    name, activity, table = "count", "Counting", counts

    def limits_for(self, request: Request) -> SearchLimits | None:
        return SearchLimits.of(request) if request.census else None

    def read_limits(self, stored: Any) -> SearchLimits:
        return SearchLimits(**stored)

    def read_payload(self, stored: Any) -> PartToCount | None:
        return None if stored is None else PartToCount(Part(*stored["part"]), stored["cap"])

    def perform(self, database: Database, task: CountTask) -> Store:
        return (
            _count_batch(database, task)
            if task.payload is None
            else _count_part(database, task, task.payload)
        )


def _count_batch(database: Database, task: CountTask) -> Store:
    workload = Workload(database, counts, task)
    kind, rules, _ = workload.puzzles
    rows, splits = [], []
    for puzzle_id, packed in workload:
        found = count_part(rules, kind, packed, Part(), task.limits.limit, task.limits.split_above)
        workload.spent += found.work
        if isinstance(found, Split):
            splits.append((puzzle_id, found))
        else:
            rows.append(_row(puzzle_id, Puzzles(kind, rules, packed), [found], 0, 0))

    def store(connection: Connection) -> None:
        _store_rows(connection, task, rows)
        for puzzle_id, split in splits:
            _store_split(connection, task, puzzle_id, split)
        hand_on(connection, task, workload.next_id)

    return store


def _count_part(database: Database, task: CountTask, share: PartToCount) -> Store:
    with database.read() as connection:
        kind, rules, packed = puzzle = results.puzzles(connection, task.span)
    found = count_part(rules, kind, packed, share.part, share.limit, task.limits.split_parts_above)

    def store(connection: Connection) -> None:
        if isinstance(found, Split):
            _store_split(connection, task, task.span.start, found)
        elif (finished := parts.record(connection, task, found)).complete:
            tallies = [Tally(*result) for result in finished.results]
            _store_rows(
                connection, task, [_row(task.span.start, puzzle, tallies, finished.work, finished.parts)]
            )
            parts.close(connection, task)

    return store


def _row(puzzle_id: int, puzzle: Puzzles, tallies: Sequence[Tally], splitting: int, ways: int) -> _CountRow:
    """Add up a puzzle's tallies into its row of `counts`.

    `ways` is the number of parts in its first split, and `splitting` is the work spent on splitting.
    """
    census = merge_tallies(puzzle.rules, puzzle.kind, puzzle.packed, tallies, (None, False, splitting))
    heat = census.heat or census.estimate_heat
    total = None if census.count is None else str(census.count)
    text = json.dumps(heat, separators=(",", ":")) if heat else None
    return _CountRow(puzzle_id, total, census.estimate, census.estimate_error, text, census.work, ways)


def _store_rows(connection: Connection, task: CountTask, rows: list[_CountRow]) -> None:
    """Store exact counts as final, and estimates as capped at the task's limit."""
    exact, estimated = (
        [row for row in rows if row.total is not None],
        [row for row in rows if row.total is None],
    )
    results.store(connection, counts, exact, None, fresh=task.limits.fresh)
    results.store(connection, counts, estimated, task.limits.limit, fresh=task.limits.fresh)


def _store_split(connection: Connection, task: CountTask, puzzle_id: int, split: Split) -> None:
    parts.split(
        connection, task, puzzle_id, [PartToCount(part, split.limit) for part in split.parts], split.work
    )


COUNT = CountJob()
