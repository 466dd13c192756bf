"""The rules of both puzzles: which ships hide, and which board the pieces must fill."""

from __future__ import annotations

from functools import cache
from typing import Literal, NamedTuple

from fleetline.model.shapes import Cell, cells_of

# How ships may touch one another: in any way, only at their corners, or not at all.
Touch = Literal["any", "corners", "none"]
TOUCHES: tuple[Touch, ...] = ("any", "corners", "none")

MAX_SIDE = 16
MAX_SHIPS = 16
MAX_CELLS = 256
MAX_PIECE_SIDE = 32
PIECE_LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Ship(NamedTuple):
    """A kind of ship. `shape` is its rows, with `#` for a cell and `.` for none."""

    name: str
    shape: tuple[str, ...]
    copies: int = 1
    turn: bool = True
    flip: bool = False

    @property
    def cells(self) -> list[Cell]:
        return cells_of(self.shape, "#")


TETROMINOES = (
    Ship("O", ("##", "##")),
    Ship("S", (".##", "##.")),
    Ship("Z", ("##.", ".##")),
    Ship("J", ("#..", "###")),
    Ship("L", ("..#", "###")),
    Ship("T", (".#.", "###")),
    Ship("I", ("####",)),
)
_CLASSIC = {"carrier": 5, "battleship": 4, "cruiser": 3, "submarine": 3, "destroyer": 2}
FLEETS = {
    "tetrominoes": TETROMINOES,
    "classic": tuple(Ship(name, ("#" * length,)) for name, length in _CLASSIC.items()),
}


class Rules(NamedTuple):
    """Rules for both puzzles; the defaults are the judges'. Make others with `load_rules`."""

    ships: tuple[Ship, ...] = TETROMINOES
    touch: Touch = "any"
    # The jigsaw's board, as rows of `#` (a cell) and `.` (a hole). None is the judges' 4×4, and () is `auto`:
    # a square with the area of the pieces.
    board: tuple[str, ...] | None = None
    turn: bool = False
    flip: bool = False


DEFAULT_RULES = Rules()


def ship_labels(rules: Rules) -> list[tuple[Ship, str]]:
    """Return every ship of a fleet, copies included, with the character that stands for it in pictures.

    The ships' names are used if each is a different digit or capital from `PIECE_LABELS`. Otherwise the ships
    are lettered from A.
    """
    ships = [ship for ship in rules.ships for _ in range(ship.copies)]
    names = [ship.name for ship in ships]
    usable = len(set(names)) == len(names) and all(len(n) == 1 and n in PIECE_LABELS for n in names)
    return list(zip(ships, names if usable else PIECE_LABELS[9:], strict=False))


def to_json(rules: Rules) -> str:
    """Return the rules as the JSON that the store keeps. Equal rules give equal text."""
    import json

    fields = rules._asdict() | {"ships": [ship._asdict() for ship in rules.ships]}
    return json.dumps(fields, separators=(",", ":"))


@cache
def from_json(text: str) -> Rules:
    import json

    fields = json.loads(text)
    ships = tuple(Ship(**ship | {"shape": tuple(ship["shape"])}) for ship in fields["ships"])
    board = None if fields["board"] is None else tuple(fields["board"])
    return Rules(**fields | {"ships": ships, "board": board})
