"""Reads zip archives, as PKWARE's APPNOTE describes them.

`zipfile` will not do here. It holds the whole directory before a limit can be checked, gives up on an
archive for one badly encoded name, expands bzip2 and LZMA members without bound, and takes longer to open
a small member than Fleetline takes to solve and store it.
"""

import bz2
import lzma
import stat
import struct
import zlib
from collections.abc import Iterator

from fleetline.errors import InputError
from fleetline.formats.reader import CHUNK
from pipeline.sources.archives.compression import STEP, Decompressor, expand_stream, needs_too_much_memory
from pipeline.sources.limits import MAX_NAME, MAX_WINDOW, Allowance
from pipeline.sources.links import soft_link
from pipeline.sources.members import Entry, Link, Member, NoFile, UnreadableMember
from pipeline.sources.names import decode
from pipeline.sources.skips import Skip
from pipeline.sources.storage import CUT_SHORT, Region, Unreadable, corrupt

_END = struct.Struct("<4xH6xII2x")  # this disk's number; the directory's size and offset
_END64 = struct.Struct("<4s36xQQ20x")  # the zip64 end record, with the locator that follows it
_RECORD = struct.Struct("<4sxB2xHH4xIIIHHH6xHI")  # a member's record in the central directory
_LOCAL = struct.Struct("<4s22xHH")  # the local header, which precedes a member's data
_LONGEST_RECORD = _RECORD.size + 3 * 0xFFFF  # with the longest name, extra field and comment
_IN_ZIP64 = 0xFFFFFFFF  # in place of a size or offset whose real value is in the zip64 extra field
_STORED, _DEFLATE, _BZIP2, _LZMA = _METHODS = 0, 8, 12, 14
_UNIX = 3
_HEADROOM = 256  # enough for nearly every local header, so that one read gets the data too
_ENCRYPTED = "is encrypted; unpack it with its password first"


class ZipMember(Member):
    """A file in a zip archive, which is decompressed and checked as it is read."""

    __slots__ = ("_at", "_crc", "_method", "_packed", "_region")

    def __init__(self, name: str, size: int, region: Region, at: int, packed: int, method: int, crc: int):
        self.name, self.size, self._region, self._at = name, size, region, at
        self._packed, self._method, self._crc = packed, method, crc

    def chunks(self) -> Iterator[bytes]:
        try:
            block = self._region.read(self._at, min(self._packed, STEP) + _HEADROOM)
            if len(block) < _LOCAL.size or not block.startswith(b"PK\3\4"):
                raise corrupt("a file's header is missing")
            _, name_size, extra_size = _LOCAL.unpack_from(block)
            start = _LOCAL.size + name_size + extra_size
            if whole := self._at_once(block[start : start + self._packed]):
                yield whole
            else:
                yield from self._in_steps(self._at + start)
        except Unreadable as error:
            raise InputError(self.name, None, str(error)) from None

    def _at_once(self, data: bytes) -> bytes | None:
        """Return a small, intact member's content in one step, as a fast path.

        Return None for any other member. `_in_steps` then reads it, and reports any fault.
        """
        if self.size > CHUNK or len(data) < self._packed:
            return None
        if self._method == _DEFLATE:
            try:
                data = zlib.decompressobj(-zlib.MAX_WBITS).decompress(data, self.size + 1)
            except zlib.error:
                return None
        return data if len(data) == self.size and zlib.crc32(data) == self._crc else None

    def _in_steps(self, at: int) -> Iterator[bytes]:
        """Yield the content chunk by chunk, and check its size and checksum."""
        size = crc = 0
        held = b""  # the last chunk waits for the checksum, so that damage is not reported as bad input
        for chunk in self._expanded(at):
            size += len(chunk)
            if size > self.size:
                raise corrupt("a file is larger than it claims")
            crc = zlib.crc32(chunk, crc)
            if held:
                yield held
            held = chunk
        if size < self.size or crc != self._crc:
            raise corrupt("a file's checksum is wrong")
        if held:
            yield held

    def _expanded(self, at: int) -> Iterator[bytes]:
        packed = self._packed
        decompressor: Decompressor
        if self._method == _STORED:
            return self._region.chunks(at, packed)
        if self._method == _DEFLATE:
            decompressor = zlib.decompressobj(-zlib.MAX_WBITS)
        elif self._method == _BZIP2:
            decompressor = bz2.BZ2Decompressor()
        else:
            # The data follows a 4-byte header and 5 bytes of LZMA properties.
            decompressor = _lzma(self._region.read(at + 4, 5))
            at, packed = at + 9, packed - 9
        return expand_stream(decompressor, self._region.chunks(at, packed, STEP))


def _lzma(properties: bytes) -> Decompressor:
    window = int.from_bytes(properties[1:], "little")
    if window > MAX_WINDOW:
        raise needs_too_much_memory()
    bits = int.from_bytes(properties[:1])
    options = {"dict_size": window, "lc": bits % 9, "lp": bits // 9 % 5, "pb": bits // 45}
    try:
        return lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, **options}])
    except lzma.LZMAError:
        raise corrupt("bad compressed data") from None


def list_zip(region: Region, allowance: Allowance) -> Iterator[Entry]:
    """Yield the entries of a zip's central directory, and deduct the members' sizes from the allowance."""
    start, end, shift = _find_directory(region)
    source = region.chunks(start, end - start)
    block, at = b"", 0
    encrypted = readable = False
    while True:
        if len(block) - at < _LONGEST_RECORD and (more := next(source, b"")):
            block, at = block[at:] + more, 0
        if at == len(block):
            break
        if len(block) - at < _RECORD.size:
            raise corrupt("its list of files is damaged")
        magic, system, flags, method, crc, packed, size, name_size, extra_size, comment_size, mode, offset = (
            _RECORD.unpack_from(block, at)
        )
        extra_at = at + _RECORD.size + name_size
        raw = block[extra_at - name_size : extra_at]
        at = extra_at + extra_size + comment_size
        if magic != b"PK\1\2" or at > len(block):
            raise corrupt("its list of files is damaged")
        name = raw.decode() if raw.isascii() else _name(raw, block[extra_at : extra_at + extra_size])
        if _IN_ZIP64 in (size, packed, offset):
            size, packed, offset = _zip64_values(
                block[extra_at : extra_at + extra_size], size, packed, offset
            )
        kind = stat.S_IFMT(mode) if system == _UNIX else 0
        if kind == stat.S_IFDIR or name.endswith(("/", "\\")):
            yield name, None
        elif kind == stat.S_IFLNK:
            known = method in _METHODS and not flags & 1 and size <= MAX_NAME
            member = ZipMember(name, size, region, offset + shift, packed, method, crc) if known else None
            yield name, _link(member)
        # `zip` records what it read from standard input as a pipe, with content.
        elif kind and kind != stat.S_IFREG and not (kind == stat.S_IFIFO and size):
            yield name, NoFile(name, Skip.SPECIAL)
        elif flags & 1:  # the flag for encryption
            encrypted = True
            yield name, UnreadableMember(name, _ENCRYPTED)
        elif method not in _METHODS:
            yield (
                name,
                UnreadableMember(
                    name, f"is packed by zip method {method}, which is not read; unpack it first"
                ),
            )
        elif not allowance.spend(size):
            yield name, UnreadableMember(name, allowance.too_large())
        else:
            readable = True
            yield name, ZipMember(name, size, region, offset + shift, packed, method, crc)
    if encrypted and not readable:
        raise Unreadable(_ENCRYPTED)


def _link(member: Member | None) -> Link:
    """Read a symbolic link, whose content is its target. One that cannot be read gets no target."""
    try:
        return soft_link(member.name, decode(b"".join(member.chunks()), "cp437")) if member else Link(None)
    except InputError:
        return Link(None)


def _find_directory(region: Region) -> tuple[int, int, int]:
    """Return the central directory's start and end, and how many other bytes precede the archive."""
    tail_at = max(0, region.size - _END.size - 0xFFFF)
    tail = region.read(tail_at, region.size)
    found = tail.rfind(b"PK\5\6", 0, max(0, len(tail) - _END.size + 4))
    if found < 0:
        raise Unreadable(CUT_SHORT if region.read(0, 2) == b"PK" else "is not a zip archive")
    disk, size, offset = _END.unpack_from(tail, found)
    if disk not in (0, 0xFFFF):
        raise Unreadable("is one part of a split archive; join or unpack the parts first")
    end = tail_at + found
    wide = region.read(end - _END64.size, _END64.size)
    if len(wide) == _END64.size and wide.startswith(b"PK\6\6"):
        _, size, offset = _END64.unpack(wide)
        end -= _END64.size
    # If an archive is truncated after a zip stored inside it, we have found that inner zip's end record.
    if size + offset < end and region.read(0, 4) == b"PK\3\4":
        raise Unreadable(CUT_SHORT)
    if size + offset > end:
        raise corrupt("its list of files is damaged")
    return end - size, end, end - size - offset


def _field(extra: bytes, wanted: int) -> bytes:
    """Return the data of the extra field with this tag, or no bytes if there is none."""
    while len(extra) >= 4:
        tag, size = struct.unpack_from("<HH", extra)
        if tag == wanted:
            return extra[4 : 4 + size]
        extra = extra[4 + size :]
    return b""


def _name(raw: bytes, extra: bytes) -> str:
    """Decode a member's name. Prefer Info-ZIP's Unicode path field, if its checksum matches the raw name."""
    copy = _field(extra, 0x7075)
    return decode(copy[5:] if copy[1:5] == zlib.crc32(raw).to_bytes(4, "little") else raw, "cp437")


def _zip64_values(extra: bytes, *values: int) -> list[int]:
    """Return the values, with each `_IN_ZIP64` replaced by its 64-bit value from the zip64 extra field."""
    field = _field(extra, 1)
    if len(field) < 8 * values.count(_IN_ZIP64):
        raise corrupt("its list of files is damaged")
    wide = struct.iter_unpack("<Q", field[: len(field) // 8 * 8])
    return [next(wide)[0] if value == _IN_ZIP64 else value for value in values]
