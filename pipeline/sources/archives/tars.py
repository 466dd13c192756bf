"""Lists an uncompressed tar. Its members are then read in place."""

import posixpath
import tarfile
from collections.abc import Iterator
from copy import copy
from typing import IO, NamedTuple, cast

from pipeline.sources.limits import MAX_HEADER, Allowance
from pipeline.sources.links import soft_link
from pipeline.sources.members import Entry, Link, Member, NoFile, Slice, UnreadableMember
from pipeline.sources.names import clean, has_raw_bytes, speller_for
from pipeline.sources.skips import Skip
from pipeline.sources.storage import CUT_SHORT, Region, RegionFile, Unreadable, corrupt

_MAX_GLOBALS = 64  # global pax header fields, which `tarfile` keeps and applies to every later member


class _Headers(RegionFile):
    """A file that limits how many bytes `tarfile` may read for one header.

    Without it, `tarfile` would read a header of whatever size the archive claims.
    """

    allowed = MAX_HEADER

    def read(self, size: int = -1) -> bytes:
        self.allowed -= size
        if size < 0 or self.allowed < 0:
            raise corrupt(f"a header is larger than {MAX_HEADER >> 10} KiB")
        return super().read(size)


class _RawLink(NamedTuple):
    """A link whose target is not text yet."""

    target: str
    soft: bool


def list_tar(region: Region, allowance: Allowance) -> Iterator[Entry]:
    """Yield what extracting the tar would leave: of the entries with one name, only the last."""
    found: dict[str, Member | _RawLink | None] = {}
    declared = set()  # the names that a pax header gives in UTF-8
    room = copy(allowance)  # the caller counts the names only once all of them are held here
    for info in _read_headers(region):
        name = posixpath.normpath(info.name)
        room.count(name + info.linkname)
        if not name.isascii() and "path" in info.pax_headers and not has_raw_bytes(name):
            declared.add(name)
        # A hard link is to the copy that its target has now, even if a later one replaces that.
        if info.islnk() and isinstance(target := found.get(posixpath.normpath(info.linkname)), Slice):
            fits = allowance.spend(target.size)
            found[name] = copy(target) if fits else UnreadableMember(name, allowance.too_large())
        else:
            found[name] = _content(info, region)
    spell = speller_for((name for name in found if name not in declared), "latin_1")
    for raw, content in found.items():
        as_text = str if raw in declared else spell
        name = as_text(raw)
        if isinstance(content, _RawLink):
            path = as_text(content.target)
            yield name, soft_link(name, path) if content.soft else Link(clean(path))
        else:
            yield name, content


def _content(info: tarfile.TarInfo, region: Region) -> Member | _RawLink | None:
    if info.isdir():
        return None
    if info.issym() or info.islnk():
        return _RawLink(info.linkname, info.issym())
    if not info.isreg():
        return NoFile("", Skip.SPECIAL)
    if info.issparse():
        return UnreadableMember("", "is stored as a sparse file, which is not read; unpack it first")
    return Slice("", info.size, region, info.offset_data)


def _read_headers(region: Region) -> Iterator[tarfile.TarInfo]:
    """Yield each member's header. Raise `Unreadable` if the archive is damaged or truncated."""
    file = _Headers(region)
    end = 0
    try:
        with tarfile.TarFile(fileobj=cast(IO[bytes], file), encoding="utf-8") as archive:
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
