"""Describes a kind's input format to the reader, and what the native scanner reports back."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple


class Syntax(NamedTuple):
    """The characters of an input format, and the words for it in error messages.

    A *grid* is a size followed by rows: a Ships board, or one piece of a jigsaw. In `grid_name` and
    `size_name`, `{piece}` stands for the piece's number.
    """

    marks: str  # the characters that a row may hold
    marks_in_words: str
    typos: Mapping[str, str]  # for a wrong character, what was probably meant
    grid_noun: str
    grid_name: str
    size_name: str
    terminator: str
    has_header_order: bool  # whether a size may be `cols rows` as well as `rows cols`


class SizeLimits(NamedTuple):
    """How large one puzzle of an input may be."""

    grids: int
    side: int  # of one grid
    area: int  # of all its grids together
    hint: str = ""  # how to allow more, as the end of an error message


class Stop(IntEnum):
    """Why a scan stopped. The numbers are those of `native/formats/scanner.hpp`."""

    MORE = 0  # the text ended between two puzzles
    TERMINATOR = 1
    CUT = 2  # the text ended inside a puzzle
    HEADER = 3  # a grid's size is not two numbers
    SIZE = 4  # a side is 0 or too long
    ROW = 5  # a row has the wrong length or an unknown character
    COUNT = 6  # a jigsaw's number of pieces is malformed or too large
    EMPTY_PIECE = 7
    AREA = 8  # a jigsaw's pieces have too many cells in all


class Scan(NamedTuple):
    """The whole puzzles at the start of some text, and where and why the scanner stopped."""

    packed: bytes
    size: int  # puzzles
    stop: int  # a `Stop`
    consumed: int  # bytes of the text
    lines: int  # the line ends among those bytes
    cols_first: int  # boards that are not square, by the order of their header
    rows_first: int
    place: tuple[int, int, int, int]  # the offsets of the last header and the last line; the piece; the row
