"""Decompresses gz, bz2, xz and zstd files in bounded steps.

It uses the libraries' decompressors rather than their `open`, because `lzma.open` takes any amount of memory,
and both it and `bz2.open` silently drop a later stream whose start is damaged.
"""

import bz2
import lzma
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Protocol

from fleetline.formats.reader import CHUNK
from pipeline.sources.limits import MAX_WINDOW, MAX_ZSTD_WINDOW
from pipeline.sources.storage import CUT_SHORT, Region, Unreadable, corrupt, needs_memory

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_STEP = 1 << 16  # compressed bytes fed at a time; small, since zlib copies the unconsumed rest at each call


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
    (re.compile(rb"\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18"), zstd.ZstdDecompressor),
)


def codec_of(head: bytes) -> Codec | None:
    """Return the codec for a file with these first bytes, or None if it is not gz, bz2, xz or zstd."""
    return next((codec for magic, codec in _CODECS if magic.match(head)), None)


def expand_file(codec: Codec, region: Region) -> Iterator[bytes]:
    """Yield the decompressed chunks of a file.

    The file may hold several streams end to end, with zeros for padding.
    """
    packed = region.chunks(0, region.size, _STEP)
    rest = b""
    while rest or (rest := next(packed, b"")):
        if rest := rest.lstrip(b"\0"):
            decompressor = codec()
            yield from _expand_stream(decompressor, chain([rest], packed))
            rest = decompressor.unused_data


def _expand_stream(decompressor: Decompressor, packed: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the decompressed chunks of one stream, and take no more data than that needs."""
    for data in packed:
        while True:
            try:
                chunk = decompressor.decompress(data, CHUNK)
            except (zlib.error, lzma.LZMAError, zstd.ZstdError, OSError) as error:
                raise _explain(error) from None
            if chunk:
                yield chunk
            if decompressor.eof:
                return
            data = getattr(decompressor, "unconsumed_tail", b"")
            if not data and len(chunk) < CHUNK:
                break
    raise Unreadable(CUT_SHORT)


def _explain(error: Exception) -> Unreadable:
    """Word a decompressor's error. Only its text tells a lack of memory from damage."""
    if "memory" not in str(error).lower():
        return corrupt("bad compressed data")
    return needs_memory(MAX_ZSTD_WINDOW if isinstance(error, zstd.ZstdError) else MAX_WINDOW)
