"""Keeps costly results under the puzzle itself, so that any file and any run finds them again.

Other results belong to a file's contents, and a changed file starts without them. These are never deleted.
"""

import hashlib
import json
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import delete, select, text

from db.connection import bulk
from db.connection.database import Connection
from db.schema import costly_results
from db.store.inputs import rule_set_digest
from db.store.results import Puzzles
from fleetline.kernel import WORK_PER_SECOND

COSTLY = WORK_PER_SECOND // 100  # a result that took less work than this is not kept


class Kept(NamedTuple):
    """A costly result. `db/schema.py` explains the fields, under `costly_results`."""

    puzzle: str
    question: str
    cap: int | None
    result: Any  # a JSON value


def digests(puzzles: Puzzles) -> list[str]:
    """Return the key of each puzzle. It covers the rules and the solver's version too."""
    rules = rule_set_digest(puzzles.rules, puzzles.kind).encode()
    return [hashlib.sha256(rules + packed).hexdigest() for packed in puzzles.each()]


def find(connection: Connection, puzzles: Collection[str], question: str, limit: int) -> dict[str, Kept]:
    """Return, by puzzle, the answers to a question that are final or were capped at `limit` or higher."""
    table = costly_results.c
    query = select(costly_results).where(
        bulk.among(connection, table.puzzle, list(puzzles)),
        table.question == question,
        table.cap.is_(None) | (table.cap >= limit),
    )
    return {
        row.puzzle: Kept(row.puzzle, question, row.cap, json.loads(row.result))
        for row in connection.execute(query)
    }


def keep(connection: Connection, results: Iterable[Kept]) -> None:
    """Store results. One that is stored already stays if it is final, or has a higher cap."""
    storing = text("""
        INSERT INTO costly_results VALUES (:puzzle, :question, :cap, :result)
        ON CONFLICT (puzzle, question) DO UPDATE SET cap = excluded.cap, result = excluded.result
        WHERE excluded.cap IS NULL OR excluded.cap >= costly_results.cap
    """)
    ordered = sorted(results, key=lambda kept: kept.puzzle)  # so that two workers lock rows in the same order
    rows = [kept._asdict() | {"result": json.dumps(kept.result, separators=(",", ":"))} for kept in ordered]
    if rows:
        connection.execute(storing, rows)


def drop(connection: Connection, puzzle: str, questions_from: str) -> None:
    """Delete a puzzle's answers to the questions that begin with `questions_from`."""
    table = costly_results.c
    connection.execute(
        delete(costly_results).where(table.puzzle == puzzle, table.question.startswith(questions_from))
    )
