"""What a grading task reads and writes: the true answers, and its judgements."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import delete, select

from db.connection import bulk
from db.connection.database import Connection, Lock, lock
from db.schema import findings, judgements, verdicts
from db.spans import merged
from db.store.results import within
from fleetline.model.row import Row

FindingRow = tuple[str, int, str, str]  # identity, case, verdict, message


class Judgement(NamedTuple):
    identity: str
    verdict: str
    message: str
    wrong: int = 0
    final: bool = True
    cpu_seconds: float | None = None
    peak_bytes: int | None = None
    better_order: str | None = None


def lock_judgements(connection: Connection) -> None:
    """Any two tasks may meet the same identity. No batch of puzzles has this number."""
    lock(connection, Lock.BATCH, 0)


def true_answers(connection: Connection, spans: Iterable[range]) -> Iterator[Row]:
    query = select(*list(verdicts.c)[: len(Row._fields)])
    for span in merged(spans):
        yield from map(Row._make, connection.execute(query.where(within(verdicts.c.id, span))).all())


def judged(connection: Connection, identities: Collection[str]) -> dict[str, bool]:
    """Those that have a judgement, and whether it is final."""
    query = select(judgements.c.identity, judgements.c.final).where(judgements.c.identity.in_(identities))
    return dict(connection.execute(query).all())


def forget(connection: Connection, identities: Collection[str]) -> None:
    if identities:
        lock_judgements(connection)
        for table in (judgements, findings):
            connection.execute(delete(table).where(table.c.identity.in_(identities)))


def store(connection: Connection, new: Sequence[Judgement], found: Iterable[Sequence[FindingRow]]) -> None:
    """A judgement that another task has stored meanwhile stays."""
    lock_judgements(connection)
    taken = judged(connection, [judgement.identity for judgement in new])
    bulk.insert(connection, judgements, [judgement for judgement in new if judgement.identity not in taken])
    for rows in found:
        bulk.insert(connection, findings, [row for row in rows if row[0] not in taken])
