"""Turns the faults that the native scanner finds into error messages."""

from typing import NamedTuple

from fleetline.kinds import JIGSAW, SHIPS, Kind
from fleetline.kinds.syntax import Stop
from fleetline.model.rules import MAX_SIDE, Rules


def quote(text: str) -> str:
    """Return text in quotes for a message, shortened to 40 characters."""
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:37] + "...")


def is_row(line: str, kind: Kind) -> bool:
    """Return whether a line looks like a row of this kind's grids, whatever its length."""
    cells = "".join(line.split())
    return bool(cells) and not cells.strip(kind.syntax.marks)


class Fault(NamedTuple):
    """Why and where the scanner stopped in `text`. The last four fields are those of `Scan.place`."""

    kind: Kind
    rules: Rules
    stop: Stop
    text: bytes
    header_at: int
    line_at: int
    piece: int
    row: int

    def needs_more(self) -> bool:
        """Return whether reading more text could remove the fault, or show that another line is at fault."""
        if self.stop == Stop.ROW and self.kind.syntax.has_header_order and self.row == 1:
            width, height = self._size()
            return [length for _, length in self._rows()] == [width, height]
        return self.stop in (Stop.MORE, Stop.CUT)

    def explain(self) -> tuple[int, str]:
        """Return the offset of the line at fault, and a message that gives the cause."""
        line = self._line(self.line_at)
        if "\0" in line:
            return self.line_at, "this is binary data, not text"
        match self.stop:
            case Stop.CUT:
                return self.line_at, f"the file ends early: {self._missing()}"
            case Stop.HEADER:
                return self.line_at, self._bad_header(line)
            case Stop.SIZE:
                return self.line_at, self._bad_size(line)
            case Stop.COUNT:
                return self.line_at, self._bad_count(line)
            case Stop.EMPTY_PIECE:
                return self.header_at, f"piece {self.piece} has no cell: it needs at least one 1"
            case Stop.AREA:
                return self.line_at, f"these pieces need a square larger than {MAX_SIDE}×{MAX_SIDE}"
            case _:
                at, cause = self._bad_row(line)
                return at, cause + self._missing_count_hint(line)

    def _missing_count_hint(self, line: str) -> str:
        """Return a hint if a file's first board may be a jigsaw's piece, with no number of pieces above."""
        first = self.row == 0 and not self.text[: self.header_at].strip()
        if self.kind is SHIPS and first and is_row(line, JIGSAW):
            return " (if this is a jigsaw, the number of pieces is missing above this piece's size)"
        return ""

    def _line(self, at: int) -> str:
        return self.text[at : self.text.index(b"\n", at)].decode(errors="replace").strip()

    def _rows(self) -> list[tuple[int, int]]:
        """Return the offset and number of cells of up to three rows under the header."""
        at, rows = self.text.index(b"\n", self.header_at) + 1, list[tuple[int, int]]()
        while at < len(self.text) and len(rows) < 3:
            end = self.text.index(b"\n", at) + 1
            if cells := b"".join(self.text[at:end].split()):
                rows.append((at, len(cells)))
            at = end
        return rows

    def _size(self) -> tuple[int, int]:
        """Return the grid's width and height. For a board, the first row decides the header's order."""
        first, second = (int(word.lstrip("0")) for word in self._line(self.header_at).split())
        swapped = not self.kind.syntax.has_header_order or (self.row > 0 and self._rows()[0][1] != first)
        return (second, first) if swapped else (first, second)

    def _missing(self) -> str:
        if self.row < 0:
            return f"piece {self.piece} is missing"
        owner = self.kind.syntax.grid_name.format(piece=self.piece)
        return f"{owner} has only {self.row} of its {self._size()[1]} rows"

    def _bad_header(self, line: str) -> str:
        wanted = self.kind.syntax.size_name.format(piece=self.piece)
        cause = f"expected {wanted} as two numbers, found {quote(line)}"
        if is_row(line, self.kind) and self.piece != 1:  # no rows stand above a jigsaw's first piece
            return f"{cause}; is there a row too many above, or a size missing?"
        if line.isascii() and line.isdigit() and 2 <= len(line) <= 4:
            # The space is probably missing. Split the digits so that the first number is a likely side.
            cut = 2 if len(line) == 4 or (len(line) == 3 and line[:2] <= str(MAX_SIDE)) else 1
            return f"{cause}; did you mean '{line[:cut]} {line[cut:]}'?"
        return cause

    def _bad_size(self, line: str) -> str:
        limits, grid = self.kind.size_limits(self.rules), self.kind.syntax.grid_noun
        return f"a {grid}'s sides are from 1 to {limits.side}, found {quote(line)}{limits.hint}"

    def _bad_count(self, line: str) -> str:
        limits = self.kind.size_limits(self.rules)
        cause = f"expected the number of pieces, from 1 to {limits.grids}, found {quote(line)}"
        if len(words := line.split()) == 2 and all(word.isdigit() and word[0] != "0" for word in words):
            return f"{cause}; is that number missing, or is there a piece too many above?"
        if is_row(line, self.kind):
            return f"{cause}; is there a row too many above?"
        return cause + limits.hint if line.isdigit() else cause

    def _bad_row(self, line: str) -> tuple[int, str]:
        words, syntax = line.split(), self.kind.syntax
        width, height = self._size()
        cells = "".join(words)
        if len(words) == 2 and cells.isdigit() and not (is_row(line, self.kind) and len(cells) != 2):
            return self.line_at, f"a row is missing: {self._missing()}"
        if unknown := next((c for c in line if c not in syntax.marks + " \t\f\v"), None):
            mend = syntax.typos.get(unknown)
            advice = f"did you mean {mend}?" if mend else f"a row holds only {syntax.marks_in_words}"
            return self.line_at, f"unknown character {unknown!r} in {quote(line)}; {advice}"
        at, length, expected = self.line_at, len(cells), str(width)
        rows = self._rows()
        if syntax.has_header_order and self.row == 0 and width != height:
            expected = f"{width} or {height}"
        elif syntax.has_header_order and self.row == 1 and [n for _, n in rows[1:]] == [height, height]:
            # The later rows fit the other header order, so it is the first row that is wrong.
            (at, length), expected, width = rows[0], str(height), height
        found = "1 cell" if length == 1 else f"{length} cells"
        return at, f"this row is too {'short' if length < width else 'long'}: {found}, expected {expected}"
