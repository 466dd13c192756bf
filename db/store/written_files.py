"""Records the path and digest of the files that Fleetline wrote, the only ones it may replace by default."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from db.connection import bulk
from db.connection.database import Connection
from db.connection.locks import Lock, lock
from db.schema import answer_files


def at(connection: Connection, paths: Sequence[str]) -> set[tuple[str, str]]:
    """Return the (path, digest) of everything that was written at these paths."""
    rows = connection.execute(select(answer_files).where(bulk.among(connection, answer_files.c.path, paths)))
    return {(path, digest) for path, digest in rows}


def under(connection: Connection, folder: str) -> Iterator[tuple[str, str]]:
    """Yield the (path, digest) of everything that was written in a folder or below it."""
    inside = answer_files.c.path.startswith(folder, autoescape=True)
    rows = connection.execute(select(answer_files).where(inside).execution_options(yield_per=5000))
    return ((path, digest) for path, digest in rows)


def record(connection: Connection, written: Sequence[tuple[str, str]]) -> None:
    """Add each (path, digest) that is not known yet."""
    lock(connection, Lock.CATALOGUE)
    known = at(connection, [path for path, _ in written])
    bulk.insert(connection, answer_files, [row for row in written if row not in known])
