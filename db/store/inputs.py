"""Stores the puzzles themselves, in batches. Each distinct file is stored once, and owns a span of ids."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sqlalchemy import insert, select, update

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.schema import batches, inputs, installation, rule_cells, rule_sets
from fleetline.kernel import SOLVER_VERSION
from fleetline.kinds import Kind
from fleetline.model.rules import Rules, ship_labels, to_json

BATCH_BYTES = 1 << 19  # puzzles are gathered up to this size, also from several files


class NewInput(NamedTuple):
    """A file of puzzles to store. `db/schema.py` explains the fields, under `inputs`."""

    digest: str
    cases: int
    cols_first: int
    rows_first: int
    batches: Iterable[tuple[int, bytes]]  # (puzzles, packed); read only if the input is not stored yet


def rule_set_digest(rules: Rules, kind: Kind) -> str:
    """Return a hash of this kind, its rules and the current solver's version."""
    return hashlib.sha256(
        f"{kind.name} {SOLVER_VERSION} {to_json(kind.own_rules(rules))}".encode()
    ).hexdigest()


def rule_set(connection: Connection, rules: Rules, kind: Kind) -> int:
    """Return the rule set's id for these rules, this kind and the current solver, storing it if new."""
    lock(connection, Lock.CATALOGUE)
    written, digest = to_json(kind.own_rules(rules)), rule_set_digest(rules, kind)
    if known := connection.scalar(select(rule_sets.c.id).where(rule_sets.c.digest == digest)):
        return int(known)
    cells = [(ship.name, label) for ship, label in ship_labels(rules) for _ in ship.cells if kind.has_fleets]
    labels = "".join(label for _, label in cells)
    row = insert(rule_sets).values(
        digest=digest, kind=kind.name, rules=written, solver=SOLVER_VERSION, labels=labels
    )
    rules_id: int = connection.execute(row.returning(rule_sets.c.id)).scalar_one()
    bulk.insert(connection, rule_cells, [(rules_id, slot, name) for slot, (name, _) in enumerate(cells)])
    return rules_id


def store(connection: Connection, rules_id: int, news: Sequence[NewInput]) -> list[int]:
    """Store those of the inputs that are not stored yet, and return the ids of them all, in order."""
    lock(connection, Lock.CATALOGUE)
    ours = (
        inputs.c.rules_id == rules_id,
        bulk.among(connection, inputs.c.digest, [new.digest for new in news]),
    )
    ids: dict[str, int] = dict(connection.execute(select(inputs.c.digest, inputs.c.id).where(*ours)).all())
    next_input, next_puzzle = connection.execute(
        select(installation.c.next_input, installation.c.next_puzzle)
    ).one()
    first_id, rows, pieces = next_puzzle, [], []
    for new in news:
        if new.digest not in ids:
            rows.append(
                (next_input, new.digest, rules_id, next_puzzle, new.cases, new.cols_first, new.rows_first)
            )
            pieces.append(new.batches)
            ids[new.digest] = next_input
            next_input += 1
            next_puzzle += new.cases
    bulk.insert(connection, inputs, rows)
    for size, packed in _gathered(batch for piece in pieces for batch in piece):
        connection.execute(
            insert(batches), {"first_id": first_id, "size": size, "rules_id": rules_id, "packed": packed}
        )
        first_id += size
    connection.execute(update(installation).values(next_input=next_input, next_puzzle=next_puzzle))
    return [ids[new.digest] for new in news]


def _gathered(small: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    """Join small batches until each has at least `BATCH_BYTES`. The last may have fewer."""
    size, packed = 0, bytearray()
    for more, data in small:
        size += more
        packed += data
        if len(packed) >= BATCH_BYTES:
            yield size, bytes(packed)
            size, packed = 0, bytearray()
    if size:
        yield size, bytes(packed)


def batch_starts(connection: Connection) -> Sequence[int]:
    """Return the first puzzle id of every batch, in order."""
    return connection.scalars(select(batches.c.first_id).order_by(batches.c.first_id)).all()
