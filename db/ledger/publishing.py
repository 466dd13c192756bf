"""Which waiting tasks a dispatcher has rung the broker for, and when."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select, update

from db.connection.database import Connection, now
from db.connection.opening import VERSION_TABLE
from db.schema import ledger


class Waiting(NamedTuple):
    id: int
    age: float | None  # seconds since it was published, if it was
    attempt: int
    error: str | None


def window(connection: Connection, run_id: int, queue: str, size: int) -> list[Waiting]:
    """The first waiting tasks of a run's queue. Only these are ever in the broker."""
    query = select(
        ledger.c.id, now(connection) - ledger.c.published_at, ledger.c.attempt, ledger.c.error
    ).where(ledger.c.run_id == run_id, ledger.c.state == "pending", ledger.c.queue == queue)
    return [Waiting(*row) for row in connection.execute(query.order_by(ledger.c.id).limit(size))]


def mark_published(connection: Connection, ids: Sequence[int]) -> None:
    free = (
        select(ledger.c.id)
        .where(ledger.c.id.in_(ids), ledger.c.state == "pending")
        .with_for_update(skip_locked=True)
    )
    connection.execute(update(ledger).where(ledger.c.id.in_(free)).values(published_at=now(connection)))


def schema_revision(connection: Connection) -> str:
    """A worker outlives many runs, and a newer Fleetline may have migrated the database meanwhile."""
    return str(connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar_one())
