"""Reads batches of puzzles for workers, and stores their results: one row for each puzzle and job.

A row is *settled* for a limit if it is final, or is capped at that limit or a higher one. A job need not
redo a settled row.
"""

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Table, and_, delete, func, or_, select

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.schema import batches, rule_sets, verdicts
from db.store import numbering
from fleetline.kernel import UNLIMITED, Rows
from fleetline.kinds import KINDS, Kind
from fleetline.model.rules import Rules, from_json

ResultTable = Table  # one of those that `db.schema._results` makes

# The cap of an exact count that has no heat map. It ranks above every estimate and below a final row, and
# it is settled only for this limit itself.
WITHOUT_HEAT = UNLIMITED + 1


class Puzzles(NamedTuple):
    """Consecutive puzzles, packed end to end."""

    kind: Kind
    rules: Rules
    packed: bytes

    def each(self) -> list[bytes]:
        """Return the packed bytes of each puzzle separately."""
        return self.kind.compiled(self.rules).cut(self.packed)


def within(column: ColumnElement[int], span: range) -> ColumnElement[bool]:
    return and_(column >= span.start, column < span.stop)


def _batch_of(puzzle_id: int) -> ColumnElement[int]:
    """Return a subquery for the first id of the batch that holds this puzzle."""
    return (
        select(func.max(batches.c.first_id))
        .where(batches.c.first_id <= puzzle_id)
        .correlate(None)
        .scalar_subquery()
    )


def whole_batch(connection: Connection, puzzle_id: int) -> tuple[range, Puzzles]:
    """Return the span and the puzzles of the batch that holds this puzzle."""
    query = select(batches.c.first_id, batches.c.size, rule_sets.c.kind, rule_sets.c.rules)
    query = query.join(rule_sets).where(batches.c.first_id == _batch_of(puzzle_id))
    first_id, size, kind, rules = connection.execute(query).one()
    packed = bulk.large_value(connection, batches.c.packed, first_id)
    return range(first_id, first_id + size), Puzzles(KINDS[kind], from_json(rules), packed)


def puzzles(connection: Connection, span: range) -> Puzzles:
    """Return the puzzles of a span, which must lie within one batch."""
    whole, batch = whole_batch(connection, span.start)
    if span == whole:
        return batch
    return batch._replace(packed=b"".join(batch.each()[span.start - whole.start : span.stop - whole.start]))


def _is_settled(table: Table, limit: int) -> ColumnElement[bool]:
    return or_(table.c.cap.is_(None), table.c.cap.between(limit, max(limit, UNLIMITED)))


def settled(connection: Connection, table: ResultTable, span: range, limit: int) -> set[int]:
    """Return the ids in the span whose rows are settled for this limit."""
    return set(
        connection.scalars(select(table.c.id).where(within(table.c.id, span), _is_settled(table, limit)))
    )


def all_settled(connection: Connection, table: ResultTable, span: range, limit: int) -> bool:
    query = select(func.count()).where(within(table.c.id, span), _is_settled(table, limit))
    return connection.scalar(query) == len(span)


def capped(connection: Connection, table: ResultTable, span: range) -> list[int]:
    """Return the ids in the span whose rows ran into a limit."""
    return list(
        connection.scalars(select(table.c.id).where(within(table.c.id, span), table.c.cap <= UNLIMITED))
    )


def store(
    connection: Connection,
    table: ResultTable,
    rows: Sequence[Sequence[Any]] | Rows,
    cap: int | None,
    *,
    fresh: bool = False,
) -> set[int]:
    """Store rows of one batch, given in id order, and return the ids whose older rows were kept instead.

    `cap` is the limit that all of them ran into, or None if they are final. An older row is replaced only
    by a better one, or with `fresh` by one that is as good.
    """
    if not rows:
        return set()
    lock_batch(connection, rows[0][0])
    span = range(rows[0][0], rows[-1][0] + 1)
    stored = connection.execute(select(table.c.id, table.c.cap).where(within(table.c.id, span))).all()
    stay = {id for id, old in stored if _worth(old) > _worth(cap) or (old == cap and not fresh)}
    if stored:
        rows = [row for row in rows if row[0] not in stay]
        discard(connection, table, {row[0] for row in rows} & {id for id, _ in stored})
    bulk.insert(connection, table, rows if cap is None else [(*row, cap) for row in rows])
    if table is verdicts:
        numbering.cover(connection, span)
    return stay


def _worth(cap: int | None) -> float:
    """Rank a row by its cap: a higher cap is better, and a final row is best."""
    return inf if cap is None else cap


def lock_batch(connection: Connection, puzzle_id: int) -> None:
    """Lock the results of the batch that holds this puzzle, until the transaction ends."""
    if connection.dialect.name != "sqlite":
        lock(connection, Lock.BATCH, connection.execute(select(_batch_of(puzzle_id))).scalar_one())


def discard(connection: Connection, table: ResultTable, ids: set[int]) -> None:
    """Delete these puzzles' rows. The caller must have locked their batch."""
    ordered = sorted(ids)
    for at in range(0, len(ordered), 10_000):
        connection.execute(delete(table).where(table.c.id.in_(ordered[at : at + 10_000])))
