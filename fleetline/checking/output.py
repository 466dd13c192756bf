"""A window that slides over a decoded output."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from fleetline.errors import InputError
from fleetline.formats.decoding import normalise
from fleetline.formats.scan_errors import quote

REACH = 1 << 15  # how far ahead of an answer's start its end, and the next few answers, are sought

LINE = re.compile(rb"\s*\S[^\n]*")
_MARK = re.compile(rb"\S")
_NAME = "<output>"


class Place(NamedTuple):
    """Where the answer to one case lies. Text before `start` belongs to no case."""

    start: int
    end: int


def quoted(text: bytes) -> str:
    return quote(" ".join(text[:400].decode(errors="replace").split()))


class Output:
    """`text[at:]` is what has not been judged yet."""

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self.text, self.at = b"", 0
        self.ended = False  # whether `text` reaches the end of the output
        self.fault = ""  # why the rest could not be read
        self._blocks = normalise(self._watch(chunks), _NAME)
        self._head, self._has_return, self._last_byte = b"", False, b"\n"
        self._raw_sum = self._decoded_sum = 0

    def fill(self, size: int = REACH) -> None:
        """Have `size` bytes after the next one that is not white space, if the output has so many."""
        while not self.ended and len(self.text) - self._next_mark() < size:
            try:
                block = next(self._blocks, b"")
            except InputError as error:
                if error.file != _NAME:
                    raise
                block, self.fault = b"", error.cause
            self._decoded_sum = crc32(block, self._decoded_sum)
            rest = self.text[self.at :]
            if len(rest) > REACH and rest.isspace():
                rest = rest[-REACH:]
            self.text, self.at, self.ended = rest + block, 0, not block

    def _next_mark(self) -> int:
        mark = _MARK.search(self.text, self.at)
        return mark.start() if mark else len(self.text)

    def is_over(self, at: int) -> bool:
        return self.ended and not _MARK.search(self.text, at)

    def encoding_fault(self) -> str:
        """How the bytes differ from plain lines, once all are read."""
        if self._raw_sum == self._decoded_sum:
            return ""
        if self._head.startswith(b"\xef\xbb\xbf"):
            return "the output begins with a byte order mark"
        if self._has_return and 0 not in self._head:
            return "lines end in a carriage return (CRLF or CR), not in a line feed alone"
        if self._last_byte not in b"\n\0\x1a":
            return "the last line has no line end"
        return "the output is not plain ASCII"

    def _watch(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        for chunk in filter(None, chunks):
            self._head = self._head or chunk[:4]
            self._has_return |= b"\r" in chunk
            self._last_byte = chunk[-1:]
            self._raw_sum = crc32(chunk, self._raw_sum)
            for at in range(0, len(chunk), REACH):
                piece = chunk[at : at + REACH]
                # Answers may all stand on one line, which must not meet the limit on a line's length.
                yield piece.replace(b" ", b"\n", 1) if len(piece) == REACH and b"\n" not in piece else piece
