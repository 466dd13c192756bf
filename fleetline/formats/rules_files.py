"""Turns the `--fleet` and `--board` options, and the files that they name, into `Rules`."""

import os
import re
import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from math import comb, prod
from typing import Any, TypeVar
from unicodedata import category

from fleetline.errors import InputError, UsageError
from fleetline.formats.decoding import normalise
from fleetline.kinds import SHIPS, pack
from fleetline.model.puzzles import Board
from fleetline.model.rules import (
    FLEETS,
    MAX_CELLS,
    MAX_SHIPS,
    MAX_SIDE,
    PIECE_LABELS,
    TOUCHES,
    Rules,
    Ship,
    Touch,
)

MAX_FILE = 16 << 10
MAX_NAME = 40
MAX_BOARD_SIDE = MAX_CELLS - 1
COUNT_BITS = 128  # the width of the kernel's largest counters

_MARKS = str.maketrans("xX1*oO0-_", "####.....")
_QUOTES = str.maketrans("“”‘’", "\"\"''")
_TYPES = {bool: "true or false", int: "a whole number", str: "text in quotes"}

_Value = TypeVar("_Value")
_Source = str | os.PathLike[str]
_KeyPath = tuple[str | int, ...]  # the keys and indices that lead to a value of a TOML file


def load_rules(
    fleet: _Source | None = None, board: _Source | None = None, *, turn: bool = False, flip: bool = False
) -> Rules:
    """Build `Rules` from the same values that the command line's options take.

    `fleet` is `tetrominoes`, `classic` or a TOML file. `board` is `WxH`, `auto` or a file with a drawing.
    `turn` and `flip` allow a jigsaw's pieces to be rotated and mirrored. A bad file raises `InputError`, and
    a bad value raises `UsageError`.
    """
    if fleet is None:
        rules = Rules()
    elif isinstance(fleet, str) and fleet.lower() in FLEETS:
        rules = Rules(FLEETS[fleet.lower()])
    else:
        rules = parse_fleet(_read(fleet, "--fleet", f"{', '.join(FLEETS)} or a TOML file"), os.fspath(fleet))
    if board is None and (turn or flip):
        board = "4x4"
    return rules._replace(board=None if board is None else _board(board), turn=turn, flip=flip)


def _read(path: _Source, option: str, choices: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read(MAX_FILE + 1)
    except (FileNotFoundError, ValueError):
        raise UsageError(f"{option} takes {choices}, and there is no file {os.fspath(path)!r}") from None
    except OSError as error:
        raise InputError(os.fspath(path), None, f"cannot be read: {error.strerror}") from None


def _lines(data: bytes, name: str) -> list[str]:
    if len(data) > MAX_FILE:
        raise InputError(name, 1, f"a rules file has at most {MAX_FILE >> 10} KiB; is this the right file?")
    text = b"".join(normalise([data], name)).decode()
    if "\0" in text:
        raise InputError(name, 1, "this is binary data, not text")
    if not text.strip():
        raise InputError(name, 1, "the file is empty")
    return text.split("\n")


class _BadDrawing(Exception):
    """A drawing is invalid. The arguments are the index of the line at fault, and the cause."""


def _drawing(lines: list[str]) -> tuple[str, ...]:
    """Parse a drawing into rows of `#` and `.`, ignoring spaces and blank lines."""
    drawn = {at: line.rstrip().translate(_MARKS) for at, line in enumerate(lines) if line.strip()}
    rows = {at: "".join(line.split()) for at, line in drawn.items()}
    first = next(iter(rows), 0)
    spaces_only = not any("." in row for row in rows.values())
    for at, row in rows.items():
        if unknown := row.strip("#."):
            raise _BadDrawing(at, f"found {unknown[0]!r}; draw a cell as '#' and a gap as '.'")
        if len(row) != len(rows[first]):
            cause = f"this row is {len(row)} long and the first is {len(rows[first])}"
            raise _BadDrawing(at, f"{cause}; fill every gap with '.'")
        if spaces_only and drawn[at] != drawn[first]:
            raise _BadDrawing(at, "this row is spaced unlike the first; line them up, or draw gaps as '.'")
    if not any("#" in row for row in rows.values()):
        raise _BadDrawing(first, "the drawing has no cell; draw a cell as '#' and a gap as '.'")
    return tuple(rows.values())


def _board(source: _Source) -> tuple[str, ...]:
    if isinstance(source, str):
        if source.lower() == "auto":
            return ()
        if size := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×*]\s*([0-9]{1,9})\s*", source):
            width, height = map(int, size.groups())
            if cause := _size_fault(width, height):
                raise UsageError(f"--board: {cause}")
            return ("#" * width,) * height
    return parse_board(_read(source, "--board", "WxH (such as 10x6), auto or a file"), os.fspath(source))


def _size_fault(width: int, height: int) -> str | None:
    """Return why a jigsaw board cannot have this size, or None if it can."""
    if 1 <= width * height <= MAX_CELLS and max(width, height) <= MAX_BOARD_SIDE:
        return None
    limits = f"1 to {MAX_CELLS} cells, holes included, and no side over {MAX_BOARD_SIDE}"
    return f"a board has {limits}; this one is {width}x{height}"


def parse_board(data: bytes, name: str) -> tuple[str, ...]:
    """Parse a file with a drawing of a jigsaw board, and return its rows.

    Lines of words above the drawing are skipped as titles.
    """
    lines = _lines(data, name)
    start = 0
    while start + 1 < len(lines) and (not lines[start].strip() or _is_title(lines[start])):
        start += 1
    try:
        rows = _drawing(lines[start:])
    except _BadDrawing as fault:
        raise InputError(name, start + fault.args[0] + 1, fault.args[1]) from None
    if cause := _size_fault(len(rows[0]), len(rows)):
        raise InputError(name, start + 1, cause)
    return rows


def _is_title(line: str) -> bool:
    marked = line.translate(_MARKS)
    return len(set(filter(str.isalpha, marked))) > 1 and "##" not in marked


def parse_fleet(data: bytes, name: str) -> Rules:
    """Parse a TOML fleet file into rules: its ships, and how they may touch."""
    return _FleetFile(_lines(data, name), name).rules()


class _FleetFile:
    """A TOML fleet file."""

    def __init__(self, lines: list[str], name: str) -> None:
        self.name = name
        text = "\n".join(lines)
        try:
            self.document = self._parse(text)
        except InputError:
            # Retry with straight quotes, in case a word processor made them curly.
            self.document = self._parse(text.translate(_QUOTES))

    def _parse(self, text: str) -> dict[str, Any]:
        try:
            return tomllib.loads(text)
        except RecursionError:
            raise InputError(self.name, 1, "not valid TOML: nested too deeply") from None
        except ValueError as error:
            cause, _, where = str(error).rpartition(" (at ")
            line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.count("\n")
            hint = 'a fleet is [[ship]] tables with lines such as shape = "###"'
            raise InputError(self.name, line, f"not valid TOML: {cause or error}; {hint}") from None

    def rules(self) -> Rules:
        self._check_keys((), self.document, ("ship", "touch", "turn", "mirror"))
        tables = self.document.get("ship")
        if not isinstance(tables, list) or not tables or not all(isinstance(t, dict) for t in tables):
            raise self._fault((), "a fleet needs a [[ship]] table, in double brackets, for each ship")
        ships: list[Ship] = []
        for index, table in enumerate(tables):
            place = ("ship", index)
            ship = self._ship(place, table, PIECE_LABELS[9 + index])
            if any(ship.name == other.name for other in ships):
                cause = f"two ships are named {ship.name!r}; rename one, or use copies"
                raise self._fault((*place, "name"), cause)
            ships.append(ship)
            if cause_of_refusal := _too_large(ships):
                raise self._fault(place, cause_of_refusal)
        return Rules(tuple(ships), self._touch())

    def _touch(self) -> Touch:
        touch = self.document.get("touch", True)
        if isinstance(touch, bool):
            return "any" if touch else "none"
        for known in TOUCHES:
            if isinstance(touch, str) and touch.lower() == known:
                return known
        raise self._fault(("touch",), 'must be "any", "corners" (only at corners) or "none"')

    def _ship(self, place: _KeyPath, table: dict[str, Any], letter: str) -> Ship:
        self._check_keys(place, table, ("name", "shape", "copies", "turn", "mirror"))
        name = self._get(place, table, "name", letter)
        if not (name.strip() and len(name) <= MAX_NAME and all(category(c) != "Cc" for c in name)):
            raise self._fault((*place, "name"), f"a name has 1 to {MAX_NAME} characters, on one line")
        copies = self._get(place, table, "copies", 1)
        if not 1 <= copies <= MAX_SHIPS:
            raise self._fault((*place, "copies"), f"must be from 1 to {MAX_SHIPS}")
        turn = self._get(place, table, "turn", self._get((), self.document, "turn", True))
        flip = self._get(place, table, "mirror", self._get((), self.document, "mirror", False))
        return Ship(name, self._shape((*place, "shape"), table.get("shape")), copies, turn, flip)

    def _shape(self, place: _KeyPath, shape: object) -> tuple[str, ...]:
        """Parse a ship's shape, and trim the empty rows and columns around it."""
        lines = re.split("[\n/]", shape) if isinstance(shape, str) else shape
        if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
            raise self._fault(place, 'a ship needs a shape, such as shape = "###" or shape = ["#..", "###"]')
        try:
            rows = _drawing(lines)
        except _BadDrawing as fault:
            at, cause = fault.args
            raise self._fault(
                place, f"in the row {lines[at].strip()!r}: {cause}" if lines else cause
            ) from None
        cells = Ship("", rows).cells
        top, bottom = cells[0][0], cells[-1][0]
        left, right = min(col for _, col in cells), max(col for _, col in cells)
        if max(bottom - top, right - left) >= MAX_SIDE:
            raise self._fault(place, f"a ship must fit in {MAX_SIDE}x{MAX_SIDE}")
        return tuple(row[left : right + 1] for row in rows[top : bottom + 1])

    def _get(self, place: _KeyPath, table: Mapping[str, Any], key: str, default: _Value) -> _Value:
        """Return a table's value for `key`, or `default`. The value must have the default's type."""
        value: _Value = table.get(key, default)
        if type(value) is not type(default):
            raise self._fault((*place, key), f"must be {_TYPES[type(default)]}")
        return value

    def _check_keys(self, place: _KeyPath, table: Mapping[str, Any], known: tuple[str, ...]) -> None:
        for key in table:
            if key not in known:
                close = ["mirror"] if key == "flip" else get_close_matches(key.lower(), known, 1)
                hint = f"did you mean {close[0]}?" if close else f"the keys here are {', '.join(known)}"
                if key == "touch":
                    hint = "it holds for the whole fleet, so move it above the first [[ship]]"
                raise self._fault(place, f"unknown key {key[:MAX_NAME]!r}; {hint}")

    def _fault(self, place: _KeyPath, cause: str) -> InputError:
        """Return an error that names the place by its keys, such as `ship 2, shape`."""
        path = "".join(f" {step + 1}" if isinstance(step, int) else f", {step}" for step in place)
        return InputError(self.name, None, f"{path[2:]}: {cause}" if place else cause)


def _too_large(ships: list[Ship]) -> str | None:
    """Return why this fleet is too large for the kernel, or None if it is not."""
    if sum(ship.copies for ship in ships) > MAX_SHIPS:
        return f"a fleet has at most {MAX_SHIPS} ships, copies included"
    if sum(ship.copies * len(ship.cells) for ship in ships) > MAX_CELLS:
        return f"the ships have more cells than the {MAX_CELLS} of the largest board"
    blank = pack(Board(["." * MAX_SIDE] * MAX_SIDE))
    kinds = SHIPS.compiled(Rules(tuple(ships))).pose(blank, []).kinds()
    if prod(comb(len(placements), copies) for copies, placements in kinds) >> COUNT_BITS:
        return f"with this ship a board could have 2^{COUNT_BITS} fleets or more; use fewer ships, or copies"
    return None
