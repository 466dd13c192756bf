"""Stores the puzzles themselves, each distinct file once, and a run's list of files."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from sqlalchemy import ARRAY, ColumnElement, Text, any_, delete, func, insert, literal, select, update

from db.connection import bulk
from db.connection.database import Connection, Lock, lock
from db.schema import answer_files, batches, files, inputs, installation, rule_cells, rule_sets
from fleetline.kernel import SOLVER_VERSION
from fleetline.kinds import Kind
from fleetline.model.rules import Rules, ship_labels, to_json

BATCH_BYTES = 1 << 18  # small files are gathered up to this size


class NewInput(NamedTuple):
    digest: str
    cases: int
    cols_first: int
    rows_first: int
    batches: Iterable[tuple[int, bytes]]  # (puzzles, packed); read only if the input is not stored yet


class NewFile(NamedTuple):
    name: str
    input_id: int | None
    refusal: str | None
    key_name: str | None
    answer: str | None


def rule_set(connection: Connection, rules: Rules, kind: Kind) -> int:
    lock(connection, Lock.CATALOGUE)
    text = to_json(kind.own_rules(rules))
    digest = hashlib.sha256(f"{kind.name} {SOLVER_VERSION} {text}".encode()).hexdigest()
    if known := connection.scalar(select(rule_sets.c.id).where(rule_sets.c.digest == digest)):
        return int(known)
    cells = [(ship.name, label) for ship, label in ship_labels(rules) for _ in ship.cells if kind.has_fleets]
    labels = "".join(label for _, label in cells)
    row = insert(rule_sets).values(
        digest=digest, kind=kind.name, rules=text, solver=SOLVER_VERSION, labels=labels
    )
    rules_id: int = connection.execute(row.returning(rule_sets.c.id)).scalar_one()
    bulk.insert(connection, rule_cells, [(rules_id, slot, name) for slot, (name, _) in enumerate(cells)])
    return rules_id


def store(connection: Connection, rules_id: int, news: Sequence[NewInput]) -> list[int]:
    """The inputs' ids, storing those that are not there yet."""
    lock(connection, Lock.CATALOGUE)
    ours = inputs.c.rules_id == rules_id, _among(connection, inputs.c.digest, [new.digest for new in news])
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


def _among(connection: Connection, column: ColumnElement[str], values: Sequence[str]) -> ColumnElement[bool]:
    """Like `IN`, but with one parameter: thousands cost more to compile than to look up."""
    if connection.dialect.name == "sqlite":
        return column.in_(select(func.json_each(json.dumps(sorted(values))).table_valued("value").c.value))
    return column == any_(literal(list(values), ARRAY(Text)))


def _gathered(small: Iterable[tuple[int, bytes]]) -> Iterator[tuple[int, bytes]]:
    size, packed = 0, bytearray()
    for more, data in small:
        size += more
        packed += data
        if len(packed) >= BATCH_BYTES:
            yield size, bytes(packed)
            size, packed = 0, bytearray()
    if size:
        yield size, bytes(packed)


def replace_files(connection: Connection, run_id: int, listed: Iterable[NewFile]) -> str:
    """Returns a digest of the rows."""
    lock(connection, Lock.RUN, run_id)
    connection.execute(delete(files).where(files.c.run_id == run_id))
    rows, digest = ((run_id, position, *file) for position, file in enumerate(listed)), hashlib.sha256()
    while some := list(islice(rows, 10_000)):
        bulk.insert(connection, files, some)
        digest.update(ascii(some).encode())
    return digest.hexdigest()


def written_answers(connection: Connection, paths: Sequence[str]) -> set[tuple[str, str]]:
    """(path, digest) of what Fleetline has written at any of these paths."""
    rows = connection.execute(select(answer_files).where(_among(connection, answer_files.c.path, paths)))
    return {(path, digest) for path, digest in rows}


def answers_under(connection: Connection, folder: str) -> Iterator[tuple[str, str]]:
    """(path, digest) of what Fleetline has written in a folder or below it."""
    inside = answer_files.c.path.startswith(folder, autoescape=True)
    rows = connection.execute(select(answer_files).where(inside).execution_options(yield_per=5000))
    return ((path, digest) for path, digest in rows)


def record_answers(connection: Connection, written: Sequence[tuple[str, str]]) -> None:
    lock(connection, Lock.CATALOGUE)
    known = written_answers(connection, [path for path, _ in written])
    bulk.insert(connection, answer_files, [row for row in written if row not in known])
