"""Reads judge input as a stream, and yields its puzzles in packed batches. There is no other reader."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import IO, NamedTuple

from fleetline.errors import InputError
from fleetline.formats.decoding import MAX_LINE, LongLine, normalise
from fleetline.formats.scan_errors import Fault, is_row, quote
from fleetline.kinds import JIGSAW, KINDS, SHIPS, Kind
from fleetline.kinds.syntax import Scan, Stop
from fleetline.model.rules import DEFAULT_RULES, Rules

CHUNK = 1 << 20
MAX_TITLES = 20  # the most lines of text that are skipped above the first puzzle

_LINE = re.compile(rb"[^\s][^\n]*")
_HEADER = re.compile(rb"\s*+\d++([^\S\n]++\d++)?[^\S\n]*+\n(?=\s*+(\S)?)")


class Batch(NamedTuple):
    """Consecutive puzzles of one input in the kernel's packed form. `size` is their number."""

    kind: Kind
    packed: bytes
    size: int


def chunks_of(stream: IO[bytes] | BufferedIOBase) -> Iterator[bytes]:
    """Yield a stream's bytes in chunks. From a pipe, yield what has arrived without waiting for more."""
    read = getattr(stream, "read1", stream.read)
    while chunk := read(CHUNK):
        if isinstance(chunk, str):
            raise TypeError("expected a path or a binary file; open it with 'rb'")
        yield chunk


class Reader:
    """Parses one input. Iterate over it once to get the batches; its attributes are complete after that.

    A fault raises `InputError`, but only after the puzzles before it have been yielded.
    """

    def __init__(self, chunks: Iterable[bytes], name: str, rules: Rules = DEFAULT_RULES) -> None:
        self.name = name
        self.kind: Kind | None = None
        self.cases = 0
        self.cols_first = self.rows_first = 0  # boards that are not square, by their header's order
        self.warnings: list[str] = []  # each `line: cause`, to go after the file's name
        self._blocks = normalise(chunks, name)
        self._rules = rules
        self._text = b""  # read, but not yet consumed
        self._line = 1  # the line number at which `_text` starts

    def __iter__(self) -> Iterator[Batch]:
        kind = self.kind = self._find_start()
        while True:
            scan = kind.scan(self._text, self._rules)
            self.cases += scan.size
            self.cols_first += scan.cols_first
            self.rows_first += scan.rows_first
            if scan.size:
                yield Batch(kind, scan.packed, scan.size)
            text, line = self._text, self._line
            self._text, self._line = text[scan.consumed :], line + scan.lines
            if scan.stop == Stop.TERMINATOR:
                self._skip_the_rest()
                return
            fault = Fault(kind, self._rules, Stop(scan.stop), text, *scan.place)
            if fault.needs_more() and self._read_more():
                continue
            if scan.stop == Stop.MORE:
                return
            at, cause = fault.explain()
            raise InputError(self.name, line + fault.text.count(b"\n", 0, at), cause)

    def _consume(self, size: int) -> None:
        self._line += self._text.count(b"\n", 0, size)
        self._text = self._text[size:]

    def _read_more(self) -> bool:
        """Append the next block of lines to the buffer. Return False at the end of the file."""
        if len(self._text) > MAX_LINE:
            raise InputError(self.name, self._line, f"one puzzle spans more than {MAX_LINE >> 20} MiB")
        try:
            block = next(self._blocks, b"")
        except LongLine as error:
            raise LongLine(self.name, self._line + self._text.count(b"\n"), error.cause) from None
        self._text += block
        return bool(block)

    def _find_start(self) -> Kind:
        """Skip any titles, and tell the kind of puzzle from the first header."""
        titles: list[tuple[int, str]] = []
        self._read_more()
        while not (header := _HEADER.match(self._text)):
            if found := _LINE.search(self._text):
                self._consume(found.start())
                titles.append((self._line, found[0].decode()))
                self._check_titles(titles)
                self._consume(len(found[0]))
                continue
            self._consume(len(self._text))
            if not self._read_more():
                raise self._no_header(titles) if titles else InputError(self.name, 1, "the file is empty")
        if titles:
            more = f" and {len(titles) - 1} more" if len(titles) > 1 else ""
            self.warnings.append(f"{titles[0][0]}: ignored the title {quote(titles[0][1])}{more}")
        if header[1]:
            return SHIPS
        below = header[2]
        while not below and self._read_more():
            below = self._text[header.end() :].lstrip()[:1]
        # One number above a row of a board is a Ships header that lacks its space.
        return SHIPS if below and chr(below[0]) in SHIPS.syntax.marks else JIGSAW

    def _check_titles(self, titles: list[tuple[int, str]]) -> None:
        """Raise `InputError` if the newest of these lines cannot be skipped as a title."""
        line, title = titles[-1]
        if "\0" in title:
            hint = "; an archive needs `fleetline run`" if title.startswith(("PK", "\x1f")) else ""
            raise InputError(self.name, line, f"this is binary data, not text{hint}")
        # A board's row here means that the header above it is malformed. Skipping it would drop a puzzle.
        if is_row(title, SHIPS):
            raise self._no_header(titles[-2:])
        if len(titles) > MAX_TITLES:
            raise self._no_header(titles)

    def _no_header(self, titles: list[tuple[int, str]]) -> InputError:
        line, title = titles[0]
        wanted = "a board's size (two numbers) or a jigsaw's number of pieces"
        return InputError(self.name, line, f"expected {wanted}, found {quote(title)}")

    def _skip_the_rest(self) -> None:
        """Read what follows the terminator, and add a warning unless it is blank."""
        line, ignored = self._line, 0
        try:
            while self._text or self._read_more():
                if not self._text.isspace():
                    ignored += sum(1 for _ in _LINE.finditer(self._text))
                self._text = b""
        except LongLine:
            ignored += 1
        if ignored:
            lines = "1 line" if ignored == 1 else f"{ignored:,} lines"
            self.warnings.append(f"{line}: ignored {lines} after the terminator; is a second file glued on?")


def read_clean(text: bytes, rules: Rules = DEFAULT_RULES) -> tuple[Kind, Scan] | None:
    """Scan a small, faultless file in one call. Return None if it needs a `Reader`.

    Setting up a `Reader` costs several times as much as scanning a puzzle, and most files need none.
    """
    if len(text) > MAX_LINE:
        return None
    text = text.replace(b"\r\n", b"\n")
    for kind in KINDS.values():
        if (scan := kind.scan(text, rules)).size:
            whole = scan.stop in (Stop.MORE, Stop.TERMINATOR) and not text[scan.consumed :].strip()
            return (kind, scan) if whole else None
    return None
