"""Lists and reads a zip archive through `zipfile`, within our limits.

The `zipfile` is that of Python 3.14 or its backport. Older ones expand bzip2 and LZMA without bound, and know
neither zstd nor the Unicode copy of a name.
"""

import io
import lzma
import stat
import sys
import zlib
from collections.abc import Iterator
from typing import IO, cast

from fleetline.errors import InputError
from fleetline.formats.reader import CHUNK
from pipeline.sources.limits import MAX_NAME, MAX_WINDOW, Allowance
from pipeline.sources.links import soft_link
from pipeline.sources.members import Entry, InMemory, Link, Member, NoFile, UnreadableMember
from pipeline.sources.names import Speller, as_utf8, speller_for
from pipeline.sources.skips import Skip
from pipeline.sources.storage import (
    CUT_SHORT,
    ENCRYPTED,
    SPLIT,
    Region,
    RegionFile,
    Unreadable,
    corrupt,
    needs_memory,
)

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

_SMALL = 512  # bytes of a member that is read at once and kept, since its `ZipInfo` would take as many
_MAX_COPY = 64 << 20  # bytes of an archive that is held in memory while it is listed
_UNIX = 3
_IS_ENCRYPTED, _IS_UTF8 = 1, 1 << 11  # flags of a member
_METHODS = (
    zipfile.ZIP_STORED,
    zipfile.ZIP_DEFLATED,
    zipfile.ZIP_BZIP2,
    zipfile.ZIP_LZMA,
    zipfile.ZIP_ZSTANDARD,
)
_FAULTS = (zipfile.BadZipFile, NotImplementedError, ValueError, OverflowError, OSError, EOFError)
_MEMBER_FAULTS = (*_FAULTS, zlib.error, lzma.LZMAError, ZstdError, Unreadable)
_DAMAGED_LIST = "its list of files is damaged"


class _AnyName(str):
    """Equals every name. `zipfile` insists that a member's two copies of its name are the same bytes, but
    Windows programs write one with backslashes, or in another code page."""

    def __ne__(self, other: object) -> bool:
        return False


_ANY_NAME = _AnyName()


class ZipMember(Member):
    """A file in a zip archive, which is decompressed and checked as it is read."""

    __slots__ = ("_archive", "_info")

    def __init__(self, name: str, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> None:
        self.name, self.size, self._archive, self._info = name, info.file_size, archive, info

    def chunks(self) -> Iterator[bytes]:
        try:
            with _open_member(self._archive, self._info) as stream:
                for at in range(0, self.size, CHUNK):
                    yield _read(stream, min(self.size - at, CHUNK))
        except _MEMBER_FAULTS as error:
            raise InputError(self.name, None, _cause(error)) from None


def _read_now(name: str, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Member:
    """Read a small member, and return it with its content, or with the reason why it has none."""
    try:
        with _open_member(archive, info) as stream:
            return InMemory(name, _read(stream, info.file_size))
    except _MEMBER_FAULTS as error:
        return UnreadableMember(name, _cause(error))


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    info.orig_filename = _ANY_NAME
    stream = archive.open(info)
    if info.compress_type == zipfile.ZIP_LZMA:
        # `zipfile` would grant any amount of memory. The data begins with how much it needs.
        assert archive.fp
        if int.from_bytes(archive.fp.read(9)[5:], "little") > MAX_WINDOW:
            raise needs_memory(MAX_WINDOW)
    return stream


def _read(stream: IO[bytes], size: int) -> bytes:
    """Return exactly `size` bytes. A member's last ones come only if its checksum is right."""
    data = stream.read(size or 1)  # reading nothing would skip the checksum
    if len(data) != size:
        raise corrupt("a file is smaller than it claims")
    return data


def _cause(error: Exception) -> str:
    return str(error if isinstance(error, Unreadable) else corrupt(str(error)[:100] or "a file is cut short"))


def list_zip(region: Region, allowance: Allowance) -> Iterator[Entry]:
    """Yield a zip's entries from last to first, and deduct the members' sizes from the allowance."""
    archive = _open(region, allowance)
    infos = archive.filelist
    archive.NameToInfo.clear()  # so that each small member's `ZipInfo` is freed as its content is read
    undeclared = {
        info: as_utf8(info.orig_filename.encode("latin-1")) for info in infos if _is_undeclared(info)
    }
    spell = speller_for(undeclared.values(), "cp437")
    if region.size < min(len(infos) * 2 * _SMALL, _MAX_COPY):
        # Most members are small, and `zipfile` makes nine calls on the file for each.
        archive.fp = io.BytesIO(region.read(0, region.size))
    encrypted = readable = False
    while infos:
        info = infos.pop()
        name = spell(undeclared.pop(info)) if info in undeclared else info.filename
        kind = stat.S_IFMT(info.external_attr >> 16) if info.create_system == _UNIX else 0
        if kind == stat.S_IFDIR or name.endswith(("/", "\\")):
            yield name, None
        elif kind == stat.S_IFLNK:
            yield name, _link(ZipMember(name, archive, info), info, spell)
        # `zip` records what it read from standard input as a pipe, with content.
        elif kind and kind != stat.S_IFREG and not (kind == stat.S_IFIFO and info.file_size):
            yield name, NoFile(name, Skip.SPECIAL)
        elif info.flag_bits & _IS_ENCRYPTED:
            encrypted = True
            yield name, UnreadableMember(name, ENCRYPTED)
        elif (method := info.compress_type) not in _METHODS:
            known_as = zipfile.compressor_names.get(method, f"zip method {method}")  # type: ignore[attr-defined]
            yield name, UnreadableMember(name, f"is packed by {known_as}, which is not read; unpack it first")
        elif not allowance.spend(info.file_size):
            yield name, UnreadableMember(name, allowance.too_large())
        else:
            readable = True
            yield name, (_read_now if info.file_size <= _SMALL else ZipMember)(name, archive, info)
    archive.fp = cast(IO[bytes], RegionFile(region))  # drop any copy in memory
    if encrypted and not readable:
        raise Unreadable(ENCRYPTED)


def _open(region: Region, allowance: Allowance) -> zipfile.ZipFile:
    """Read a zip's list of files. Raise `Unreadable` unless that is whole, and small enough to hold."""
    file = cast(IO[bytes], RegionFile(region))
    try:
        # `ZipFile` neither shows its end record nor checks the list against it.
        end = zipfile._EndRecData(file)  # type: ignore[attr-defined]
        if not end:
            raise Unreadable(CUT_SHORT if region.read(0, 2) == b"PK" else "is not a zip archive")
        _, disk, _, _, count, size, offset, _, _, list_end = end
        if disk not in (0, 0xFFFF):
            raise Unreadable(SPLIT)
        # If an archive is cut short after a zip stored inside it, this is that inner zip's end record.
        if offset + size < list_end and region.read(0, 4) == b"PK\3\4":
            raise Unreadable(CUT_SHORT)
        if size > list_end:
            raise corrupt(_DAMAGED_LIST)
        if size > MAX_WINDOW:
            raise needs_memory(MAX_WINDOW)
        # `count` may lie, but every record has this mark.
        allowance.expect(sum(chunk.count(b"PK\1\2") for chunk in region.chunks(list_end - size, size)))
        archive = zipfile.ZipFile(file, metadata_encoding="latin-1")
    except _FAULTS:
        raise corrupt(_DAMAGED_LIST) from None
    if len(archive.filelist) < count != 0xFFFF:
        raise corrupt(_DAMAGED_LIST)
    return archive


def _is_undeclared(info: zipfile.ZipInfo) -> bool:
    """Return whether a member's name is other than plain ASCII, in an encoding that the archive omits."""
    name = info.orig_filename  # `filename` is its Unicode copy if there is one, and ends at a zero byte
    if name.isascii() and "\0" not in name:
        return False
    return not info.flag_bits & _IS_UTF8 and name.startswith(info.filename)


def _link(member: Member, info: zipfile.ZipInfo, spell: Speller) -> Link:
    """Read a symbolic link, whose content is its target. One that cannot be read gets no target."""
    if info.flag_bits & _IS_ENCRYPTED or member.size > MAX_NAME:
        return Link(None)
    try:
        return soft_link(member.name, spell(as_utf8(b"".join(member.chunks()))))
    except InputError:
        return Link(None)
