"""Stores the fleets that a census keeps: in chunks, with a row that says how far each board has come."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select

from db.connection import bulk
from db.connection.database import Connection
from db.schema import fleet_chunks, kept_fleets
from db.store import results
from db.store.results import within


class KeptFleets(NamedTuple):
    """New chunks of one board's fleets, and where its search stands after them."""

    id: int  # the board's
    chunks: list[tuple[int, int, str]]  # (the number of fleets before it, its size, its fleets)
    kept: int  # the total, including earlier chunks
    cursor: list[int]  # where the kernel resumes its search: after the last full chunk
    cap: int | None  # None if the board has no more fleets


def unfinished(connection: Connection, span: range) -> dict[int, tuple[int, list[int]]]:
    """Return the number kept and the cursor, for each board that has more fleets than are kept."""
    query = select(kept_fleets).where(within(kept_fleets.c.id, span), kept_fleets.c.cap.is_not(None))
    return {row.id: (row.kept, json.loads(row.cursor)) for row in connection.execute(query)}


def with_more_than(connection: Connection, span: range, number: int) -> set[int]:
    """Return the ids of the boards for which more than `number` fleets are kept."""
    query = select(kept_fleets.c.id).where(within(kept_fleets.c.id, span), kept_fleets.c.kept > number)
    return set(connection.scalars(query))


def store(connection: Connection, found: Sequence[KeptFleets], *, fresh: bool) -> None:
    """Store the fleets of boards of one batch, unless another run has stored more of them meanwhile."""
    if fresh and found:
        # Many fleets take several tasks. The first one's row is worse than the old row, but must replace it.
        results.lock_batch(connection, found[0].id)
        results.discard(connection, kept_fleets, {one.id for one in found})
    stay: set[int] = set()
    for cap in {one.cap for one in found}:
        rows = [(one.id, one.kept, json.dumps(one.cursor)) for one in found if one.cap == cap]
        stay |= results.store(connection, kept_fleets, rows, cap)
    if better := [one for one in found if one.chunks and one.id not in stay]:
        stale = delete(fleet_chunks).where(
            fleet_chunks.c.id == bindparam("board"), fleet_chunks.c.first_no >= bindparam("start")
        )
        connection.execute(stale, [{"board": one.id, "start": one.chunks[0][0]} for one in better])
        bulk.insert(connection, fleet_chunks, [(one.id, *chunk) for one in better for chunk in one.chunks])
