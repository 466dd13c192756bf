"""The fleets job: keeps each board's first fleets. A long listing goes on from task to task, by a cursor."""

from db.connection.database import Connection, Database
from db.ledger.tasks import Task
from db.schema import CHUNK_FLEETS
from db.store import results
from db.store.results import Listing
from fleetline.kernel import MAX_WORK
from workers.jobs import TASK_WORK, Store, hand_on
from workers.jobs.workload import Workload

WORK_PER_FLEET = 200  # to store it; so a task holds at most 250,000


def perform(database: Database, task: Task) -> Store:
    workload, goal = Workload(database, task), task.limits["limit"]
    with database.read() as connection:
        begun = results.listed_so_far(connection, task.span)
        workload.settled |= results.listed_beyond(connection, task.span, goal)  # even `fresh` discards none
    # A fresh listing starts again, except for the board that the task before this one left unfinished.
    begun = {id: place for id, place in begun.items() if not workload.fresh or id == task.payload}
    listings, unfinished = [], None
    for puzzle_id, packed in workload:
        listing, stopped = _extend(workload, puzzle_id, packed, goal, *begun.get(puzzle_id, (0, [])))
        listings.append(listing)
        if stopped:
            unfinished = puzzle_id
            break

    def store(connection: Connection) -> None:
        results.store_listings(connection, listings, fresh=workload.fresh)
        hand_on(connection, task.carrying(unfinished), workload.next_id if unfinished is None else unfinished)

    return store


def _extend(
    workload: Workload, puzzle_id: int, packed: bytes, goal: int, kept: int, cursor: list[int]
) -> tuple[Listing, bool]:
    """List on from the last full chunk. Also returns whether the task's share ran out first."""
    posed = workload.puzzles.kind.compiled(workload.puzzles.rules).pose(packed, [])
    chunks: list[tuple[int, int, str]] = []
    kept -= kept % CHUNK_FLEETS
    while kept < goal:
        if chunks and workload.spent > TASK_WORK:
            return Listing(puzzle_id, chunks, kept, cursor, kept), True
        wanted = min(CHUNK_FLEETS, goal - kept)
        text, size, last, work = posed.solutions(wanted, cursor, MAX_WORK)
        workload.spent += work + WORK_PER_FLEET * size
        if size:
            chunks.append((kept, size, text))
        kept += size
        if size < wanted:
            return Listing(puzzle_id, chunks, kept, cursor, None if work <= MAX_WORK else goal), False
        if size == CHUNK_FLEETS:
            cursor = last
        else:  # the goal is reached; the listing is final if nothing follows
            _, more, _, work = posed.solutions(1, last, MAX_WORK)
            return Listing(puzzle_id, chunks, kept, cursor, goal if more or work > MAX_WORK else None), False
    return Listing(puzzle_id, chunks, kept, cursor, goal), False
