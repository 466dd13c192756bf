"""Tells from the start of a file whether it holds puzzles, answers or something else.

It is more forgiving than the reader, so that a damaged input is recognised, and then refused by the reader.
"""

import re
from collections.abc import Callable, Iterable
from enum import Enum, auto

from fleetline.errors import InputError
from fleetline.formats.decoding import normalise
from fleetline.formats.reader import MAX_TITLES
from fleetline.formats.scan_errors import is_row
from fleetline.kinds import JIGSAW, SHIPS

_HEAD = 1 << 15  # bytes of text that are looked at
_FEW_TITLES = 3
_LONGEST_HEADING = 12  # words
_LONGEST_SAMPLE = 100  # lines; a file with more lines of puzzles is no mere quotation

_PLAIN_PUZZLES = re.compile(rb"\d+ \d+\r?\n[xo.]+\r?\n|\d+\r?\n\d+ \d+\r?\n[01]+\r?\n")
_PLAIN_ANSWERS = re.compile(rb"Game #1\r?\n(?:yes|no)|No solution possible|(?:[1-9]{4}\r?\n){4}")
_COUNT = re.compile(r"[0-9]+")
_SIZE = re.compile(r"([0-9]+)(?:\s+|\s*[,x×*]\s*)([0-9]+)")
_VERDICT = re.compile(r"(?i)game\s*#\s*[0-9]|no\s*solution\s*possible|(?:yes|no)\s*\.?\Z")
_GRID_ROW = re.compile(r"(?=.*[1-9])[1-9A-Z.]{3,}")
_OUTPUT_HEADING = re.compile(r"(?i)\boutput\b")


class Content(Enum):
    PUZZLES = auto()
    SAMPLE = auto()  # a text that quotes a few puzzles, such as a statement
    ANSWERS = auto()  # right or wrong
    OTHER = auto()


class Hint(Enum):
    """What a file's name suggests."""

    NONE = auto()
    DOCUMENT = auto()  # such as `a.cpp` or `notes.txt`
    PROSE = auto()  # such as `README`


def content_of(chunks: Iterable[bytes], hint: Callable[[], Hint] = lambda: Hint.NONE) -> Content:
    """Return what a file holds. `hint` is called only if the file does not begin in the judge's format."""
    rest = iter(chunks)
    first = next(rest, b"")
    if _PLAIN_ANSWERS.match(first):
        return Content.ANSWERS
    if _PLAIN_PUZZLES.match(first):
        return Content.PUZZLES
    lines = _first_lines(first, next(rest, b""))
    for at, line in enumerate(lines):
        if "\0" in line:
            break
        if line[0].isdigit() and _begins_puzzle(lines, at):
            return Content.SAMPLE if _is_quoted(lines[:at], lines[at:], hint()) else Content.PUZZLES
    titles = _FEW_TITLES if hint() is Hint.NONE else 0
    if any(_begins_answer(*lines[at : at + 2]) for at in range(min(titles + 1, len(lines)))):
        return Content.ANSWERS
    return Content.OTHER


def _first_lines(first: bytes, second: bytes) -> list[str]:
    """Return the first lines that are not blank, decoded as the reader would decode them."""
    text = b""
    try:
        for block in normalise((first, second), ""):
            text += block
            if len(text) >= _HEAD:
                break
    except InputError:
        pass  # the lines above the fault still tell what the file is meant to be
    lines = text.lstrip()[:_HEAD].decode(errors="replace").split("\n")
    return [stripped for line in lines if (stripped := line.strip())]


def _begins_puzzle(lines: list[str], at: int) -> bool:
    """Return whether this line is the header of a board or of a jigsaw, even of a faulty one."""
    header, second, third = [*lines[at : at + 3], "", ""][:3]
    if size := _SIZE.fullmatch(header):
        is_piece = size[2] == str(len(second)) != "1" and _COUNT.fullmatch(second) and is_row(second, JIGSAW)
        return bool(is_piece) or any(_is_like_board_row(row, size.groups()) for row in (second, third))
    if not _COUNT.fullmatch(header):
        return False
    if size := _SIZE.fullmatch(second):
        return is_row(third, JIGSAW) and (at <= _FEW_TITLES or size[2] == str(len("".join(third.split()))))
    width = str(len(second))  # a board's header may lack its space
    return is_row(second, SHIPS) and len(header) > 1 and (header.startswith(width) or header.endswith(width))


def _is_like_board_row(line: str, sides: tuple[str, ...]) -> bool:
    """Return whether a line is a board's row, or has the length of one and mostly its characters."""
    if is_row(line, SHIPS):
        return True
    marks = sum(map(line.count, SHIPS.syntax.marks))
    return str(len(line)) in sides and 2 * marks > len(line) and not _VERDICT.match(line)


def _is_quoted(above: list[str], below: list[str], hint: Hint) -> bool:
    """Return whether the puzzles with which `below` begins are only a sample within a text.

    In doubt they are not, because an input that is skipped does more harm than a text that is graded.
    """
    before, after = ([line for line in lines if not _may_be_in_puzzle(line)] for lines in (above, below))
    if not before or len(below) - len(after) > _LONGEST_SAMPLE:
        return False
    words_before, words_after = (len(" ".join(lines).split()) for lines in (before, after))
    has_prose = words_before > _LONGEST_HEADING
    if hint is not Hint.NONE:
        return hint is Hint.PROSE or has_prose or bool(after)
    if any(_VERDICT.match(line) or _OUTPUT_HEADING.search(line) for line in after):
        return has_prose
    if len(before) > MAX_TITLES:
        return words_before > _LONGEST_HEADING * MAX_TITLES or words_after > _LONGEST_HEADING
    return len(before) > _FEW_TITLES and has_prose and words_after > _LONGEST_HEADING


def _may_be_in_puzzle(line: str) -> bool:
    return 2 * sum(map(line.count, f"{SHIPS.syntax.marks}0123456789 ")) > len(line)


def _begins_answer(line: str, below: str = "") -> bool:
    """Return whether a line is a verdict, or with the line below it the start of a solved jigsaw."""
    rows = ["".join(row.split()) for row in (line, below)]
    return bool(_VERDICT.match(line)) or (
        len(rows[0]) == len(rows[1]) and all(map(_GRID_ROW.fullmatch, rows))
    )
