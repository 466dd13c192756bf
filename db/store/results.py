"""What a worker reads and writes: batches of puzzles, and each job's rows.

A row is settled for a limit if it is final, or ran into a limit at least as high.
"""

import json
from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, and_, bindparam, delete, func, or_, select

from db.connection import bulk
from db.connection.database import Connection, Lock, lock
from db.schema import batches, counts, fleet_chunks, listings, pattern_counts, rule_sets, verdicts
from fleetline.kinds import KINDS, Kind
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import Rules, from_json

TABLES = {"verdict": verdicts, "count": counts, "patterns": pattern_counts, "fleets": listings}


class Puzzles(NamedTuple):
    kind: Kind
    rules: Rules
    packed: bytes

    def each(self) -> list[bytes]:
        return self.kind.compiled(self.rules).cut(self.packed)


def within(column: ColumnElement[int], span: range) -> ColumnElement[bool]:
    return and_(column >= span.start, column < span.stop)


def _batch_of(puzzle_id: int) -> ColumnElement[int]:
    return (
        select(func.max(batches.c.first_id))
        .where(batches.c.first_id <= puzzle_id)
        .correlate(None)
        .scalar_subquery()
    )


def puzzles(connection: Connection, span: range) -> Puzzles:
    """The span lies within one batch."""
    query = select(
        batches.c.first_id, batches.c.size, batches.c.packed, rule_sets.c.kind, rule_sets.c.rules
    ).join(rule_sets)
    first_id, size, packed, kind, rules = connection.execute(
        query.where(batches.c.first_id == _batch_of(span.start))
    ).one()
    batch = Puzzles(KINDS[kind], from_json(rules), packed)
    if len(span) == size:
        return batch
    return batch._replace(packed=b"".join(batch.each()[span.start - first_id : span.stop - first_id]))


def is_settled(table: Table, limit: int) -> ColumnElement[bool]:
    return or_(table.c.cap.is_(None), table.c.cap >= limit)


def settled(connection: Connection, job: str, span: range, limit: int) -> set[int]:
    table = TABLES[job]
    return set(
        connection.scalars(select(table.c.id).where(within(table.c.id, span), is_settled(table, limit)))
    )


def store(
    connection: Connection, job: str, rows: Sequence[Sequence[Any]], cap: int | None, *, fresh: bool = False
) -> set[int]:
    """Store rows of one batch, in id order and without their `cap`. Returns the ids that were passed over.

    Another run may have got there first. Its row stays, unless this one is better, or as good and `fresh`.
    """
    if not rows:
        return set()
    table = TABLES[job]
    _lock_batch(connection, rows[0][0])
    span = range(rows[0][0], rows[-1][0] + 1)
    stored = connection.execute(select(table.c.id, table.c.cap).where(within(table.c.id, span))).all()
    stay = {id for id, old in stored if _worth(old) > _worth(cap) or (old == cap and not fresh)}
    if stored:
        rows = [row for row in rows if row[0] not in stay]
        _delete(connection, table, {row[0] for row in rows} & {id for id, _ in stored})
    bulk.insert(connection, table, rows if cap is None else [(*row, cap) for row in rows])
    return stay


def _worth(cap: int | None) -> float:
    return inf if cap is None else cap


def _lock_batch(connection: Connection, puzzle_id: int) -> None:
    if connection.dialect.name != "sqlite":
        lock(connection, Lock.BATCH, connection.execute(select(_batch_of(puzzle_id))).scalar_one())


def _delete(connection: Connection, table: Table, ids: set[int]) -> None:
    ordered = sorted(ids)
    for at in range(0, len(ordered), 10_000):
        connection.execute(delete(table).where(table.c.id.in_(ordered[at : at + 10_000])))


def mark_failed(connection: Connection, puzzle_id: int) -> None:
    """A row that settles nothing, so that reports can name the puzzle and a later run tries it again."""
    kind, _, packed = puzzles(connection, range(puzzle_id, puzzle_id + 1))
    text = kind.to_text(kind.unpack(packed))
    board = *kind.board_size(packed), text.count("x"), text.count("o")
    row = Row(puzzle_id, int(Outcome.FAILED), *board, 0, 0, 0, 0, text, "", "")
    store(connection, "verdict", [row], -1)


class Listing(NamedTuple):
    """Fleets of one board, from the start of a chunk."""

    id: int
    chunks: list[tuple[int, int, str]]  # (the number of fleets before it, its size, its fleets)
    kept: int
    cursor: list[int]
    cap: int | None


def listed_so_far(connection: Connection, span: range) -> dict[int, tuple[int, list[int]]]:
    """For each unfinished listing, the fleets kept and the cursor behind its last full chunk."""
    query = select(listings).where(within(listings.c.id, span), listings.c.cap.is_not(None))
    return {row.id: (row.kept, json.loads(row.cursor)) for row in connection.execute(query)}


def listed_beyond(connection: Connection, span: range, goal: int) -> set[int]:
    query = select(listings.c.id).where(within(listings.c.id, span), listings.c.kept > goal)
    return set(connection.scalars(query))


def store_listings(connection: Connection, found: Sequence[Listing], *, fresh: bool) -> None:
    if fresh and found:  # a long listing comes in steps, and its first is worse than the whole
        _lock_batch(connection, found[0].id)
        _delete(connection, listings, {listing.id for listing in found})
    stay: set[int] = set()
    for cap in {listing.cap for listing in found}:
        rows = [(one.id, one.kept, json.dumps(one.cursor)) for one in found if one.cap == cap]
        stay |= store(connection, "fleets", rows, cap)
    if better := [one for one in found if one.chunks and one.id not in stay]:
        stale = delete(fleet_chunks).where(
            fleet_chunks.c.id == bindparam("board"), fleet_chunks.c.first_no >= bindparam("start")
        )
        connection.execute(stale, [{"board": one.id, "start": one.chunks[0][0]} for one in better])
        bulk.insert(connection, fleet_chunks, [(one.id, *chunk) for one in better for chunk in one.chunks])
