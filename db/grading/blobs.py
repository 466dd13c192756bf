"""Files' exact bytes, by their hash, so that a worker needs no shared disk."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

from sqlalchemy import exists, func, select

from db.connection import bulk
from db.connection.database import Connection, Database
from db.schema import blobs

_PIECE = 1 << 20
_SMALL = 1 << 14  # compressed


class Gone(Exception):
    """No submission refers to the file any more, and `delete` has removed it."""


def store(connection: Connection, files: Mapping[str, Iterable[bytes]]) -> None:
    """Each file's chunks, by its digest, are read only if it is not stored yet. Hold the catalogue's lock."""
    known = set(
        connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(files), blobs.c.piece == 0))
    )
    rows, size = [], 0
    for digest, chunks in files.items():
        for number, piece in enumerate(() if digest in known else _pieces(chunks)):
            # Setting up a full window would take longer than all the rest, for a tiny file.
            packer = zlib.compressobj(1, zlib.DEFLATED, *((9, 1) if len(piece) < 1024 else (15, 8)))
            rows.append((digest, number, packer.compress(piece) + packer.flush()))
            if (size := size + len(piece)) >= 4 * _PIECE:
                bulk.insert(connection, blobs, rows)
                rows, size = [], 0
    bulk.insert(connection, blobs, rows)


def _pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """At least one, even for an empty file."""
    piece = b""
    for chunk in chunks:
        if len(piece) >= _PIECE:
            yield piece
            piece = b""
        piece += chunk
    yield piece


def small_ones(connection: Connection, digests: Collection[str]) -> dict[str, bytes]:
    """Those of the files that are worth fetching together, still compressed, for `chunks`."""
    second = blobs.alias()
    longer = exists().where(second.c.digest == blobs.c.digest, second.c.piece == 1)
    query = select(blobs.c.digest, blobs.c.data).where(blobs.c.digest.in_(digests), blobs.c.piece == 0)
    return dict(connection.execute(query.where(func.length(blobs.c.data) <= _SMALL, ~longer)).all())


def chunks(database: Database, digest: str, fetched: Mapping[str, bytes]) -> Iterator[bytes]:
    if digest in fetched:
        yield zlib.decompress(fetched[digest])
        return
    ours = blobs.c.digest == digest
    for number in count():
        with database.read() as connection:
            data = connection.scalar(select(blobs.c.data).where(ours, blobs.c.piece == number))
            if data is None and not connection.scalar(select(exists().where(ours))):
                raise Gone("its stored copy was deleted meanwhile")
        if data is None:
            return
        yield zlib.decompress(data)
