"""Random access to archives, whether they lie on disk or had to be unpacked into a temporary file."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import IO, NamedTuple

from fleetline.formats.reader import CHUNK

CUT_SHORT = "the archive is cut short; copy or download it again"
ENCRYPTED = "is encrypted; unpack it with its password first"
SPLIT = "is one part of a split archive; join or unpack the parts first"
_MAX_OPEN = 16  # archives open at once; one that was closed is opened again when it is read


class Unreadable(Exception):
    """Some bytes cannot be read. A caller that knows the file's name turns this into an `InputError`."""


def corrupt(detail: object) -> Unreadable:
    return Unreadable(f"the archive is corrupt ({detail}); copy or download it again")


def needs_memory(most: int) -> Unreadable:
    return Unreadable(f"needs more than {most >> 20} MiB of memory to unpack; unpack it first")


def cannot_read(error: OSError) -> str:
    return f"cannot be read: {(error.strerror or str(error)).lower()}"


def open_plain(path: str) -> int:
    """Open a file for reading, and return its descriptor.

    If a link or a pipe has replaced the file since it was listed, this neither follows the link nor blocks.
    """
    return os.open(path, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK)


class Region(NamedTuple):
    """A range of bytes in a file."""

    descriptor: Callable[[], int]  # a function, because `Storage` may close and reopen the file
    start: int
    size: int

    def read(self, at: int, size: int) -> bytes:
        """Return up to `size` bytes from offset `at`; fewer at the end of the region."""
        if not 0 <= at < self.size:
            return b""
        try:
            return os.pread(self.descriptor(), min(size, self.size - at), self.start + at)
        except OSError as error:
            raise Unreadable(cannot_read(error)) from None

    def chunks(self, at: int, size: int, step: int = CHUNK) -> Iterator[bytes]:
        """Yield exactly `size` bytes from offset `at`, in chunks.

        Raise `Unreadable` if the region ends first.
        """
        end = at + size
        while at < end:
            if not (chunk := self.read(at, min(step, end - at))):
                raise Unreadable(CUT_SHORT)
            at += len(chunk)
            yield chunk


class RegionFile:
    """A region as the file object that `zipfile` and `tarfile` read. It holds no descriptor of its own."""

    def __init__(self, region: Region) -> None:
        self._region = region
        self._at = 0

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        if whence:
            offset += self._at if whence == os.SEEK_CUR else self._region.size
        self._at = offset
        return offset

    def read(self, size: int = -1) -> bytes:
        data = self._region.read(self._at, self._region.size if size < 0 else size)
        self._at += len(data)
        return data


class Storage:
    """Owns the open archives, and one temporary file for all unpacked data.

    Only a few files are open at a time, so a folder may hold any number of archives.
    """

    def __init__(self) -> None:
        self._open: dict[str, int] = {}
        self._spool: IO[bytes] | None = None
        self.spooled = 0

    def on_disk(self, path: str, size: int) -> Region:
        return Region(partial(self._descriptor, path), 0, size)

    def spool(self, chunks: Iterable[bytes]) -> Region:
        """Append the chunks to the temporary file, and return the region that they fill."""
        if self._spool is None:
            import tempfile

            self._spool = tempfile.TemporaryFile(buffering=0, prefix="fleetline-")  # noqa: SIM115
        start = self.spooled
        for chunk in chunks:
            rest = memoryview(chunk)
            while rest:
                written = os.pwrite(self._spool.fileno(), rest, self.spooled)
                self.spooled += written
                rest = rest[written:]
        return Region(self._spool.fileno, start, self.spooled - start)

    def truncate(self, size: int) -> None:
        """Give back the disk space of everything that was spooled after the first `size` bytes."""
        if self._spool is not None:
            self.spooled = self._spool.truncate(size)

    def close(self) -> None:
        while self._open:
            os.close(self._open.popitem()[1])
        if self._spool is not None:
            self._spool.close()

    def _descriptor(self, path: str) -> int:
        if path not in self._open:
            if len(self._open) == _MAX_OPEN:
                os.close(self._open.pop(next(iter(self._open))))
            self._open[path] = open_plain(path)
        return self._open[path]
