"""Builds rar and 7z archives. No free program writes rar, so those are made here, uncompressed."""

import os
import stat
import struct
from ctypes.util import find_library
from zlib import crc32

import pytest

from tests.support.archives import Files

needs_libarchive = pytest.mark.skipif(
    not (find_library("archive") or os.environ.get("CI")), reason="libarchive is not installed"
)


def seven_zip_of(files: Files | list[tuple[str, bytes]]) -> bytes:
    """A solid archive, packed by LZMA."""
    import libarchive

    blocks: list[bytes] = []

    def write(block) -> int:
        blocks.append(bytes(block))
        return len(block)

    with libarchive.custom_writer(write, "7zip", block_size=1) as archive:
        for name, content in files if isinstance(files, list) else files.items():
            archive.add_file_from_memory(name, len(content), content)
    return b"".join(blocks)


def patch_7z_header(archive: bytes, old: bytes, new: bytes) -> bytes:
    """Replace some bytes of the header of an archive with one file, and mend the checksums."""
    at, size = struct.unpack_from("<QQ", archive, 12)
    header = archive[32 + at :][:size]
    assert old in header
    header = header.replace(old, new)
    start = struct.pack("<QQI", at, len(header), crc32(header))
    return archive[:8] + struct.pack("<I", crc32(start)) + start + archive[32 : 32 + at] + header


def rar4_of(files: dict[bytes, bytes], flags: int = 0, links: tuple[bytes, ...] = ()) -> bytes:
    """`flags` are those of each file's header. The files named in `links` are symbolic links."""

    def block(kind: int, flags: int, body: bytes = b"") -> bytes:
        header = struct.pack("<BHH", kind, flags, 7 + len(body)) + body
        return struct.pack("<H", crc32(header) & 0xFFFF) + header

    archive = b"Rar!\x1a\7\0" + block(0x73, 0, bytes(6))
    for name, content in files.items():
        size, mode = len(content), stat.S_IFLNK if name in links else stat.S_IFREG
        fields = struct.pack("<IIBIIBBHI", size, size, 3, crc32(content), 0, 20, 0x30, len(name), mode)
        archive += block(0x74, 0x8000 | flags, fields + name) + content
    return archive + block(0x7B, 0x4000)


def rar5_of(files: Files, compression: int = 0, volume: bool = False) -> bytes:
    def numbers(*values: int) -> bytes:
        groups = [[value >> at & 0x7F for at in range(0, value.bit_length() or 1, 7)] for value in values]
        return b"".join(bytes([*(low | 0x80 for low in group[:-1]), group[-1]]) for group in groups)

    def block(body: bytes) -> bytes:
        header = numbers(len(body)) + body
        return struct.pack("<I", crc32(header)) + header

    archive = b"Rar!\x1a\7\1\0" + block(numbers(1, 0, volume))
    for name, content in files.items():
        sizes = numbers(2, 2, len(content), 4, len(content), stat.S_IFREG)
        named = numbers(compression, 1, len(name.encode())) + name.encode()
        archive += block(sizes + struct.pack("<I", crc32(content)) + named) + content
    return archive + block(numbers(5, 0, 0))
