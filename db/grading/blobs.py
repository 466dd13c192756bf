"""Stores files' exact bytes under their hash, so that workers need no shared disk."""

import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

from sqlalchemy import exists, func, select

from db.connection import bulk
from db.connection.database import Connection, Database
from db.schema import blobs

_PIECE = 1 << 20  # a file is stored in pieces of about this many bytes, each compressed separately
_SMALL = 1 << 14  # the most compressed bytes that a file may have for `fetch_small` to fetch it


class Gone(Exception):
    """A stored file is missing: no submission referred to it any more, so `fleetline delete` removed it."""


def store(connection: Connection, files: Mapping[str, Iterable[bytes]]) -> None:
    """Store the files that are not stored yet. The caller must hold `Lock.CATALOGUE`.

    `files` maps each digest to that file's chunks, which are read only if the file is new.
    """
    known = set(
        connection.scalars(select(blobs.c.digest).where(blobs.c.digest.in_(files), blobs.c.piece == 0))
    )
    rows, size = [], 0
    for digest, chunks in files.items():
        for number, piece in enumerate(() if digest in known else _pieces(chunks)):
            # A tiny file gets a small zlib window, since setting up a full one would take most of the time.
            packer = zlib.compressobj(1, zlib.DEFLATED, *((9, 1) if len(piece) < 1024 else (15, 8)))
            rows.append((digest, number, packer.compress(piece) + packer.flush()))
            if (size := size + len(piece)) >= 4 * _PIECE:
                bulk.insert(connection, blobs, rows)
                rows, size = [], 0
    bulk.insert(connection, blobs, rows)


def _pieces(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Join chunks into pieces of about `_PIECE` bytes. Even an empty file gives one piece."""
    piece = b""
    for chunk in chunks:
        if len(piece) >= _PIECE:
            yield piece
            piece = b""
        piece += chunk
    yield piece


def fetch_small(connection: Connection, digests: Collection[str]) -> dict[str, bytes]:
    """Fetch the small files among these in one query, and return them by digest, still compressed.

    Pass the result to `chunks` as `fetched`.
    """
    second = blobs.alias()
    longer = exists().where(second.c.digest == blobs.c.digest, second.c.piece == 1)
    query = select(blobs.c.digest, blobs.c.data).where(blobs.c.digest.in_(digests), blobs.c.piece == 0)
    return dict(connection.execute(query.where(func.length(blobs.c.data) <= _SMALL, ~longer)).all())


def chunks(database: Database, digest: str, fetched: Mapping[str, bytes]) -> Iterator[bytes]:
    """Yield a stored file's bytes, from `fetched` if it is there. Raise `Gone` if the file was deleted."""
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
