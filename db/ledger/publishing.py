"""Records which pending tasks a dispatcher has published to the broker, and when."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import case, select, update

from db.connection.database import Connection, now
from db.schema import ledger


class Waiting(NamedTuple):
    """A pending task, as the publisher sees it."""

    id: int
    age: float | None  # seconds since it was published, if it was
    attempt: int
    setback: str | None  # the error, if its last attempt met a failing disk or database


def window(connection: Connection, run_id: int, queue: str, size: int) -> list[Waiting]:
    """Return the first `size` pending tasks in one of a run's queues. Only these are published."""
    setback = case((ledger.c.setback, ledger.c.error))
    query = select(ledger.c.id, now(connection) - ledger.c.published_at, ledger.c.attempt, setback).where(
        ledger.c.run_id == run_id, ledger.c.state == "pending", ledger.c.queue == queue
    )
    return [Waiting(*row) for row in connection.execute(query.order_by(ledger.c.id).limit(size))]


def mark_published(connection: Connection, ids: Sequence[int]) -> None:
    """Record that these tasks were published now. Skip any that is locked or no longer pending."""
    free = (
        select(ledger.c.id)
        .where(ledger.c.id.in_(ids), ledger.c.state == "pending")
        .with_for_update(skip_locked=True)
    )
    connection.execute(update(ledger).where(ledger.c.id.in_(free)).values(published_at=now(connection)))
