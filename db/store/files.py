"""Stores and reads a run's list of files, each of which refers to its stored input."""

import hashlib
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from sqlalchemy import and_, delete, func, insert, select

from db.connection import bulk
from db.connection.database import Connection, storable
from db.connection.locks import Lock, lock
from db.schema import file_spans, files, inputs, rule_sets, runs
from db.spans import merged
from fleetline.kinds import KINDS, Kind


class NewFile(NamedTuple):
    """A row to add to `files`, without its run and position."""

    name: str
    input_id: int | None
    refusal: str | None
    key_name: str | None
    answer: str | None


class File(NamedTuple):
    """One of a run's inputs. If it was refused, it has no cases, and no kind."""

    name: str
    refusal: str | None
    key_name: str | None
    answer: str | None
    input_id: int | None
    digest: str | None
    kind: Kind
    first_id: int
    cases: int


class Contents(NamedTuple):
    """The numbers of files, refused files, keys and puzzles in a run."""

    files: int
    refused: int
    keys: int
    puzzles: dict[str, int]  # by kind


def replace_files(connection: Connection, run_id: int, listed: Iterable[NewFile]) -> str:
    """Replace the run's list of files, and return a digest of the new list."""
    lock(connection, Lock.RUN, run_id)
    for table in (files, file_spans):
        connection.execute(delete(table).where(table.c.run_id == run_id))
    rows, digest = ((run_id, position, *file) for position, file in enumerate(listed)), hashlib.sha256()
    while some := list(islice(rows, 10_000)):
        bulk.insert(connection, files, some)
        digest.update(ascii(some).encode())
    names = runs.c.name, files.c.name, rule_sets.c.kind
    spans = select(files.c.run_id, files.c.position, *names, *inputs.c["rules_id", "first_id", "cases"])
    spans = spans.select_from(files.join(runs).join(inputs).join(rule_sets)).where(files.c.run_id == run_id)
    connection.execute(insert(file_spans).from_select(list(file_spans.c), spans))
    bulk.analyse(connection, file_spans)
    return digest.hexdigest()


def files_of(connection: Connection, run_id: int, name: str | None = None) -> Iterator[File]:
    """Yield the run's files in natural order, or only the one with this name."""
    query = (
        select(
            files.c.position,
            files.c.name,
            files.c.refusal,
            files.c.key_name,
            files.c.answer,
            files.c.input_id,
            inputs.c.digest,
            rule_sets.c.kind,
            inputs.c.first_id,
            inputs.c.cases,
        )
        .select_from(files.outerjoin(inputs).outerjoin(rule_sets))
        .where(files.c.run_id == run_id)
        .order_by(files.c.position)
        .limit(5000)
    )
    if name is not None:
        query = query.where(files.c.name == storable(name))
    position = -1
    while rows := connection.execute(query.where(files.c.position > position)).all():
        position = rows[-1][0]
        for _, *described, kind, first_id, cases in rows:
            yield File._make((*described, KINDS.get(kind), first_id or 0, cases or 0))


def contents(connection: Connection, run_id: int) -> Contents:
    query = select(rule_sets.c.kind, func.count(), func.count(files.c.key_name), func.sum(inputs.c.cases))
    query = query.select_from(files.outerjoin(inputs).outerjoin(rule_sets)).where(files.c.run_id == run_id)
    rows = connection.execute(query.group_by(rule_sets.c.kind)).all()
    return Contents(
        files=sum(count for _, count, _, _ in rows),
        refused=sum(count for kind, count, _, _ in rows if kind is None),
        keys=sum(keys for kind, _, keys, _ in rows if kind),
        puzzles={kind: int(cases) for kind, _, _, cases in rows if kind},
    )


def refusals(connection: Connection, run_id: int) -> list[str]:
    """Return the message for each of the run's files that was refused."""
    query = select(files.c.refusal).where(files.c.run_id == run_id, files.c.input_id.is_(None))
    return list(connection.scalars(query.order_by(files.c.position)))


def puzzle_spans(connection: Connection, run_id: int, kinds: Collection[Kind]) -> list[range]:
    """Return the ids of the run's puzzles of these kinds."""
    query = select(inputs.c.first_id, inputs.c.cases).select_from(files.join(inputs).join(rule_sets))
    wanted = files.c.run_id == run_id, rule_sets.c.kind.in_([kind.name for kind in kinds])
    return merged(
        range(first_id, first_id + cases) for first_id, cases in connection.execute(query.where(*wanted))
    )


def place_of(connection: Connection, run_id: int, puzzle_id: int) -> tuple[str, int] | None:
    """Return the file and the case number that a puzzle has in a run."""
    owner = (
        select(func.max(inputs.c.first_id))
        .where(inputs.c.first_id <= puzzle_id)
        .correlate(None)
        .scalar_subquery()
    )
    query = (
        select(files.c.name, inputs.c.first_id)
        .join(inputs)
        .where(and_(files.c.run_id == run_id, inputs.c.first_id == owner, inputs.c.cases > 0))
    )
    row = connection.execute(query.limit(1)).first()
    return None if row is None else (row.name, puzzle_id - row.first_id + 1)


def header_counts(connection: Connection, run_id: int) -> dict[int | None, tuple[int, int]]:
    """Return each input's numbers of boards headed `cols rows` and `rows cols`. Squares do not count."""
    query = select(inputs.c.id, inputs.c.cols_first, inputs.c.rows_first).join_from(files, inputs)
    rows = connection.execute(
        query.where(files.c.run_id == run_id, inputs.c.cols_first + inputs.c.rows_first > 0)
    )
    return {number: (cols_first, rows_first) for number, cols_first, rows_first in rows}
