"""The job `fleets`: keep each board's first fleets. Many fleets take several tasks, linked by a cursor."""

from typing import Any

from db.connection.database import Connection, Database
from db.ledger.tasks import Task
from db.schema import CHUNK_FLEETS, kept_fleets
from db.store import fleets
from db.store.fleets import KeptFleets
from db.store.request import KEEP, Request
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import KINDS
from workers.jobs.job import Store
from workers.jobs.puzzle_job import TASK_WORK, PuzzleJob, ResultLimits, Workload, hand_on

WORK_PER_FLEET = 200  # the work charged for storing a fleet, so that a task holds about 250,000 at most


class FleetLimits(ResultLimits):
    """The limits of a `fleets` task. `limit` is the number of fleets to keep for each board."""


class FleetsJob(PuzzleJob[FleetLimits, int | None]):
    """Keeps fleets. A task's payload is the id of the board that the previous task left half done, if any."""

    name, activity, table = "fleets", "Keeping fleets", kept_fleets
    kinds = tuple(kind for kind in KINDS.values() if kind.has_fleets)

    def limits_for(self, request: Request) -> FleetLimits | None:
        keep = request.keep
        if keep is None:  # even "all" obeys the work limit: an open board's fleets would fill any disk
            keep = max((request.max_work or UNLIMITED) // WORK_PER_FLEET, KEEP)
        return FleetLimits(limit=keep) if request.census and keep else None

    def read_limits(self, stored: Any) -> FleetLimits:
        return FleetLimits(**stored)

    def read_payload(self, stored: Any) -> int | None:
        return None if stored is None else int(stored)

    def perform(self, database: Database, task: Task[FleetLimits, int | None]) -> Store:
        workload, most, fresh = Workload(database, kept_fleets, task), task.limits.limit, task.limits.fresh
        with database.read() as connection:
            begun = fleets.unfinished(connection, task.span)
            workload.settled |= fleets.with_more_than(connection, task.span, most)  # even `fresh` keeps these
        # A fresh task starts each board again, except for the one that it was handed half done.
        begun = {board: place for board, place in begun.items() if not fresh or board == task.payload}
        found, half_done = [], None
        for puzzle_id, packed in workload:
            kept, stopped = _extend(workload, puzzle_id, packed, most, *begun.get(puzzle_id, (0, [])))
            found.append(kept)
            if stopped:
                half_done = puzzle_id
                break

        def store(connection: Connection) -> None:
            fleets.store(connection, found, fresh=fresh)
            hand_on(connection, task, workload.next_id if half_done is None else half_done, half_done)

        return store


def _extend(
    workload: Workload, puzzle_id: int, packed: bytes, most: int, kept: int, cursor: list[int]
) -> tuple[KeptFleets, bool]:
    """Find more fleets for a board, continuing after its last full chunk, until it has `most`.

    Return them, and whether the board was left half done because the task has done its share of work.
    """
    posed = workload.puzzles.kind.compiled(workload.puzzles.rules).pose(packed, [])
    chunks: list[tuple[int, int, str]] = []
    kept -= kept % CHUNK_FLEETS
    while kept < most:
        if chunks and workload.spent > TASK_WORK:
            return KeptFleets(puzzle_id, chunks, kept, cursor, kept), True
        wanted = min(CHUNK_FLEETS, most - kept)
        text, size, last, work = posed.solutions(wanted, cursor, MAX_WORK)
        workload.spent += work + WORK_PER_FLEET * size
        if size:
            chunks.append((kept, size, text))
        kept += size
        if size < wanted:
            return KeptFleets(puzzle_id, chunks, kept, cursor, None if work <= MAX_WORK else most), False
        if size == CHUNK_FLEETS:
            cursor = last
        else:  # the limit is reached; the row is final if nothing follows
            _, more, _, work = posed.solutions(1, last, MAX_WORK)
            return KeptFleets(
                puzzle_id, chunks, kept, cursor, most if more or work > MAX_WORK else None
            ), False
    return KeptFleets(puzzle_id, chunks, kept, cursor, most), False


FLEETS = FleetsJob()
