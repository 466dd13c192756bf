"""Limits on how much the sources of one command may hold. `docs/inputs.md` states the same figures."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

MAX_NAME = 1024  # bytes; with `--out` in front, a path must still fit an entry of a Postgres index
MAX_HEADER = 1 << 16  # bytes of one tar header
MAX_WINDOW = 96 << 20  # bytes of memory for one xz stream or a zip's list of files; `xz -9` needs 65 MiB
MAX_ZSTD_WINDOW = 128 << 20  # the library's own limit, which `zstd --long` and `--ultra -22` just reach


class SourceLimits(NamedTuple):
    members: int = 300_000  # the list of members is held in memory
    names: int = 24_000_000  # bytes of all names together, for the same reason
    nesting: int = 8  # levels of archives within archives; a compressed tar counts as two
    expanded: int = 1 << 30  # bytes that all archives together may expand to
    ratio: int = 100  # each outermost archive adds this many times its own size to `expanded`
    piped: int = 16 << 30  # bytes from one pipe, which wait in a temporary file
    processes: int = 5_000  # rar and 7z archives, each of which takes a process to unpack
    memory: int = 512 << 20  # bytes for such a process; 7-Zip's highest level needs 256 MiB
    seconds: float = 10  # of CPU time for such a process, and one more for each MiB that it has unpacked


LIMITS = SourceLimits()


class PastLimit(Exception):
    """A source has passed a limit.

    The outermost archive or folder is then refused, so that an archive bomb is not tried again part by part.
    """


class Allowance:
    """How much of each limit is still unused."""

    def __init__(self, limits: SourceLimits) -> None:
        self.limits = limits
        self.members = limits.members
        self.names = limits.names
        self.expanded = limits.expanded
        self.processes = limits.processes

    def expect(self, members: int) -> None:
        """Raise `PastLimit` if there is no room for this many more members."""
        if members > self.members:
            raise PastLimit(f"more than {self.limits.members:,} files; split them over several runs")

    def count(self, name: str) -> None:
        """Count one more member and its name. Raise `PastLimit` if that passes a limit."""
        if self.members < 1:
            self.expect(1)
        self.members -= 1
        self.names -= len(name) if name.isascii() else 4 * len(name)
        if self.names < 0:
            raise PastLimit(
                f"the files' names take more than {self.limits.names:,} bytes; split them over several runs"
            )

    def spend(self, size: int) -> bool:
        """Deduct `size` expanded bytes and return True, or return False if fewer are left."""
        if size > self.expanded:
            return False
        self.expanded -= size
        return True

    def metered(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Yield the chunks, deducting each from the expanded bytes. Raise `PastLimit` when those run out."""
        for chunk in chunks:
            if not self.spend(len(chunk)):
                raise PastLimit(self.too_large())
            yield chunk

    def count_process(self) -> None:
        """Count one more rar or 7z archive. Raise `PastLimit` if that passes the limit."""
        self.processes -= 1
        if self.processes < 0:
            raise PastLimit(f"more than {self.limits.processes:,} rar and 7z archives; unpack them first")

    def too_large(self) -> str:
        """Return the message for a file that expands past the limit."""
        return (
            f"expands past the limit of {self.limits.expanded >> 20:,} MiB plus {self.limits.ratio} times "
            "the packed size; if you trust it, unpack it first"
        )
