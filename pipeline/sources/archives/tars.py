"""Lists an uncompressed tar. Its members are then read in place."""

import io
import tarfile
from collections.abc import Iterator

from pipeline.sources.limits import MAX_HEADER
from pipeline.sources.links import soft_link
from pipeline.sources.members import Entry, Link, NoFile, Slice, UnreadableMember
from pipeline.sources.names import clean, from_system
from pipeline.sources.skips import Skip
from pipeline.sources.storage import CUT_SHORT, Region, Unreadable, corrupt

_MAX_GLOBALS = 64  # global pax header fields, which `tarfile` keeps and applies to every later member


class _Headers(io.RawIOBase):
    """A file object over a region, which limits how many bytes `tarfile` may read for one header.

    Without it, `tarfile` would read a header of whatever size the archive claims.
    """

    def __init__(self, region: Region) -> None:
        self._region = region
        self._at = 0
        self.allowed = MAX_HEADER

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._at = offset
        return offset

    def read(self, size: int = -1, /) -> bytes:
        self.allowed -= size
        if size < 0 or self.allowed < 0:
            raise corrupt(f"a header is larger than {MAX_HEADER >> 10} KiB")
        data = self._region.read(self._at, size)
        self._at += len(data)
        return data


def list_tar(region: Region) -> Iterator[Entry]:
    for info in _read_headers(region):
        name = from_system(info.name)
        if info.isdir():
            yield name, None
        elif info.issym() or info.islnk():
            target = from_system(info.linkname)
            yield name, soft_link(name, target) if info.issym() else Link(clean(target))
        elif not info.isreg():
            yield name, NoFile(name, Skip.SPECIAL)
        elif info.issparse():
            yield (
                name,
                UnreadableMember(name, "is stored as a sparse file, which is not read; unpack it first"),
            )
        else:
            yield name, Slice(name, info.size, region, info.offset_data)


def _read_headers(region: Region) -> Iterator[tarfile.TarInfo]:
    """Yield each member's header. Raise `Unreadable` if the archive is damaged or truncated."""
    file = _Headers(region)
    end = 0
    try:
        with tarfile.TarFile(fileobj=file) as archive:
            while info := archive.next():
                if info.size < 0 or archive.offset <= end or len(archive.pax_headers) > _MAX_GLOBALS:
                    raise corrupt("a header is damaged")
                end = archive.offset
                if end > region.size:
                    raise Unreadable(CUT_SHORT)
                archive.members.clear()  # type: ignore[attr-defined]  # it would keep every header
                file.allowed = MAX_HEADER
                yield info
    except (tarfile.TarError, ValueError, IndexError, OverflowError, RecursionError):
        if file.tell() < region.size:
            raise corrupt("a header is damaged") from None
        raise Unreadable(CUT_SHORT) from None
    # `tarfile` takes a missing or damaged header for the end of the archive.
    mark = region.read(end, 2 * tarfile.BLOCKSIZE)
    if len(mark) < tarfile.BLOCKSIZE:
        raise Unreadable(CUT_SHORT)
    if any(mark):
        raise corrupt("a header is damaged")
