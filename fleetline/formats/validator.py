"""Validates an input. In strict mode it requires the judge's exact format, which the reader does not."""

from collections.abc import Iterable, Iterator
from itertools import tee

from fleetline.errors import InputError
from fleetline.formats.decoding import MAX_LINE
from fleetline.formats.headers import HeaderOrder
from fleetline.formats.reader import Reader
from fleetline.model.rules import Rules


def validate(
    chunks: Iterable[bytes],
    name: str,
    rules: Rules,
    *,
    strict: bool = False,
    order: HeaderOrder | None = None,
) -> Reader:
    """Read the whole input, and return its reader for the counts and warnings.

    A fault raises `InputError`. Every Ships header must be in `order`, if that is given. Otherwise, with
    `strict`, they must all be in the order of the first board that is not square.
    """
    if strict:
        chunks, raw = tee(chunks)
    reader = Reader(chunks, name, rules)
    if strict:
        _compare(reader, _Lines(raw, name), rules, order)
    else:
        for _ in reader:
            pass
        if order and (others := reader.rows_first if order == "cols-rows" else reader.cols_first):
            raise InputError(name, None, f"{others:,} of the boards are not headed {_spoken(order)}")
    return reader


def _spoken(order: HeaderOrder) -> str:
    return repr(order.replace("-", " "))


class _Lines:
    """A cursor over the file's raw lines.

    `line` is the next line with its line end, and is empty at the end of the file.
    """

    def __init__(self, chunks: Iterable[bytes], name: str) -> None:
        self._name, self._lines, self._number = name, self._split(chunks), 0
        self.advance()

    @staticmethod
    def _split(chunks: Iterable[bytes]) -> Iterator[bytes]:
        rest = b""
        for chunk in chunks:
            *lines, rest = (rest + chunk).split(b"\n")
            yield from (line + b"\n" for line in lines)
            if len(rest) > MAX_LINE:
                break
        yield rest

    def advance(self) -> None:
        self.line = next(self._lines, b"")
        self._number += 1

    def expect(self, line: bytes) -> None:
        if self.line != line:
            raise self.fault(f"expected {_shown(line)}, found {_shown(self.line)}")
        self.advance()

    def fault(self, cause: str) -> InputError:
        return InputError(self._name, self._number, cause)


def _shown(line: bytes) -> str:
    return repr(line[:60])[1:] if line else "the end of the file"


def _compare(reader: Reader, lines: _Lines, rules: Rules, order: HeaderOrder | None) -> None:
    """Write each puzzle in the exact format, and raise `InputError` where the file's own lines differ."""
    for kind, packed, _ in reader:
        for one in kind.compiled(rules).cut(packed):
            width, height = kind.board_size(one)
            if width != height:
                rows_first = lines.line.split() == [b"%d" % height, b"%d" % width]
                found: HeaderOrder = "rows-cols" if rows_first else "cols-rows"
                if (order := order or found) != found and lines.line[:1].isdigit():
                    raise lines.fault(f"this board is headed {_spoken(found)}; expected {_spoken(order)}")
            exact = kind.input_text(kind.unpack(one), rows_first=order == "rows-cols")
            for line in exact.encode().splitlines(True):
                # The blank line after a board may be left out.
                if line != b"\n" or lines.line == line:
                    lines.expect(line)
    assert reader.kind
    if not reader.cases:
        raise lines.fault("there is no puzzle before the terminator")
    lines.expect(reader.kind.syntax.terminator.encode())
    lines.expect(b"")
