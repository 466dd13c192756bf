"""Costly results under the puzzle itself, a task's expected work, and the automatic split threshold."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from fleetline.kinds import KINDS
from fleetline.model.rules import from_json

revision = "0008"
down_revision = "0007"

COSTLY = 1_000_000  # units of work


def upgrade() -> None:
    op.add_column("ledger", sa.Column("expected_work", sa.BigInteger()))
    op.create_table(
        "costly_results",
        sa.Column("puzzle", sa.Text(), primary_key=True),
        sa.Column("question", sa.Text(), primary_key=True),
        sa.Column("cap", sa.BigInteger()),
        sa.Column("result", sa.Text(), nullable=False),
    )
    # The default threshold was 3G. The same `run` must still recognise its request and its unfinished tasks.
    connection = op.get_bind()
    for statement, colon in (
        ("UPDATE runs SET request = replace(request, :old, :new)", ": "),
        ("UPDATE ledger SET limits = replace(limits, :old, :new) WHERE job = 'count'", ":"),
    ):
        texts = {"old": f'"split_above"{colon}3000000000,', "new": f'"split_above"{colon}null,'}
        connection.execute(sa.text(statement), texts)
    keep = sa.text(
        "INSERT INTO costly_results VALUES (:puzzle, 'count', NULL, :result) ON CONFLICT DO NOTHING"
    )
    for rows in _costly_counts(connection):
        connection.execute(keep, rows)


def _costly_counts(connection: sa.Connection) -> Iterator[list[dict[str, Any]]]:
    """Yield the exact counts that are costly, batch by batch.

    Estimates are left out, because the formula counts many of their boards within the same limit.
    """
    batches = sa.text(
        "SELECT b.first_id, b.size, s.digest, s.kind, s.rules"
        " FROM batches b JOIN rule_sets s ON s.id = b.rules_id"
    )
    counts = sa.text(
        "SELECT id, total, estimate, error, heat, work, parts FROM counts"
        " WHERE id >= :first AND id < :stop AND work >= :costly AND total IS NOT NULL"
    )
    batch = sa.text("SELECT packed FROM batches WHERE first_id = :first")
    for first, size, digest, kind, rules in connection.execute(batches).all():
        if rows := connection.execute(counts, {"first": first, "stop": first + size, "costly": COSTLY}).all():
            packed = bytes(connection.execute(batch, {"first": first}).scalar_one())
            puzzles = KINDS[kind].compiled(from_json(rules)).cut(packed)
            yield [
                {
                    "puzzle": hashlib.sha256(digest.encode() + puzzles[puzzle_id - first]).hexdigest(),
                    "result": json.dumps(result, separators=(",", ":")),
                }
                for puzzle_id, *result in rows
            ]
