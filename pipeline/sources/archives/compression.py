"""Decompression in bounded steps, so that memory does not depend on what an archive claims."""

import bz2
import lzma
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from fleetline.formats.reader import CHUNK
from pipeline.sources.limits import MAX_WINDOW
from pipeline.sources.storage import CUT_SHORT, Region, Unreadable, corrupt

STEP = 1 << 16  # compressed bytes fed at a time; small, since zlib copies the unconsumed rest at each call


class Decompressor(Protocol):
    @property
    def eof(self) -> bool: ...
    @property
    def unused_data(self) -> bytes: ...
    def decompress(self, data: bytes, max_length: int, /) -> bytes: ...


Codec = Callable[[], Decompressor]

_CODECS: tuple[tuple[re.Pattern[bytes], Codec], ...] = (
    (re.compile(rb"\x1f\x8b"), lambda: zlib.decompressobj(zlib.MAX_WBITS | 16)),
    (re.compile(rb"BZh[1-9](1AY&SY|\x17rE8P\x90)"), bz2.BZ2Decompressor),
    (re.compile(rb"\xfd7zXZ\0"), lambda: lzma.LZMADecompressor(memlimit=MAX_WINDOW)),
)


def codec_of(head: bytes) -> Codec | None:
    """Return the codec for a file with these first bytes, or None if it is not gz, bz2 or xz."""
    return next((codec for magic, codec in _CODECS if magic.match(head)), None)


def expand_stream(decompressor: Decompressor, packed: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the decompressed chunks of one stream.

    It stops at the end of the stream or of the data; `decompressor.eof` tells which.
    """
    for data in packed:
        while True:
            try:
                chunk = decompressor.decompress(data, CHUNK)
            except (zlib.error, lzma.LZMAError, OSError) as error:
                raise _explain(error) from None
            if chunk:
                yield chunk
            if decompressor.eof:
                return
            data = getattr(decompressor, "unconsumed_tail", b"")
            if not data and len(chunk) < CHUNK:
                break


def expand_file(codec: Codec, region: Region) -> Iterator[bytes]:
    """Yield the decompressed chunks of a gz, bz2 or xz file.

    The file may hold several streams end to end, with zeros for padding.
    """
    packed = region.chunks(0, region.size, STEP)
    rest = b""
    while rest or (rest := next(packed, b"")):
        if rest := rest.lstrip(b"\0"):
            decompressor = codec()
            yield from expand_stream(decompressor, (rest,))
            if not decompressor.eof:
                yield from expand_stream(decompressor, packed)
            if not decompressor.eof:
                raise Unreadable(CUT_SHORT)
            rest = decompressor.unused_data


def needs_too_much_memory() -> Unreadable:
    """Return the error for a stream that needs too much memory to decompress."""
    return Unreadable(f"needs more than {MAX_WINDOW >> 20} MiB of memory to unpack; unpack it first")


def _explain(error: Exception) -> Unreadable:
    return needs_too_much_memory() if "Memory usage limit" in str(error) else corrupt("bad compressed data")
