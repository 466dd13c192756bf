"""Finds repeated puzzles. A turned or mirrored copy counts only where the rules make it the same puzzle."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache
from hashlib import blake2b
from heapq import heappush, heappushpop, nsmallest
from itertools import groupby, product
from typing import Any
from zlib import crc32

from db.connection.database import Connection
from db.queries import statistics
from db.queries.selection import Selection
from fleetline.model.rules import Cell, Rules
from fleetline.model.shapes import Shape, orientations, shape_of

PLACES_SHOWN = 5

Symmetry = tuple[int, int, int]  # (swap rows and columns, then reverse the rows, and the columns)
_SYMMETRIES: list[Symmetry] = list(product((0, 1), (0, 1), (0, 1)))
_CASE_BITS, _PLACE_BITS, _FORM_BITS = 40, 72, 32


def duplicates(connection: Connection, selection: Selection, rules: Rules, limit: int) -> dict[str, Any]:
    """Each puzzle becomes one integer, about 60 bytes: (digest of its class, its very form, its place)."""
    canonical = {"ships": _board_classes(rules), "jigsaw": _jigsaw_classes(rules)}
    keys = []
    for position, case, kind, text in statistics.puzzle_texts(connection, selection):
        digest = int.from_bytes(blake2b(canonical[kind](text).encode(), digest_size=13).digest())
        keys.append(
            (digest << _FORM_BITS | crc32(text.encode())) << _PLACE_BITS | position << _CASE_BITS | case
        )
    keys.sort()

    distinct = forms = repeated = 0
    largest: list[tuple[int, int, int, list[int]]] = []
    for _, members in groupby(keys, lambda key: key >> _FORM_BITS + _PLACE_BITS):
        alike = list(members)
        its_forms = len({key >> _PLACE_BITS for key in alike})
        distinct, forms = distinct + 1, forms + its_forms
        if len(alike) > 1:
            repeated += 1
            places = nsmallest(PLACES_SHOWN, (key % (1 << _PLACE_BITS) for key in alike))
            entry = len(alike), -places[0], its_forms, places
            (heappush if len(largest) < limit else heappushpop)(largest, entry)

    def named(place: int) -> dict[str, Any]:
        position, case = divmod(place, 1 << _CASE_BITS)
        return {"file": statistics.file_name(connection, selection.run_id, position), "case": case}

    return {
        "distinct": distinct,
        "repeated": repeated,
        "identical": len(keys) - forms,
        "transformed": forms - distinct,
        "largest": [
            {"copies": copies, "forms": its_forms, "cases": list(map(named, places))}
            for copies, _, its_forms, places in sorted(largest, reverse=True)
        ],
    }


def _moved(cells: Iterable[Cell], symmetry: Symmetry) -> Shape:
    swap, rows, cols = symmetry
    swapped = ((col, row) if swap else (row, col) for row, col in cells)
    return shape_of((-row if rows else row, -col if cols else col) for row, col in swapped)


def _cells(rows: Iterable[str], mark: str) -> list[Cell]:
    return [(r, c) for r, row in enumerate(rows) for c, its in enumerate(row) if its == mark]


def _board_classes(rules: Rules) -> Callable[[str], str]:
    def fleet(symmetry: Symmetry) -> Counter[frozenset[Shape]]:
        return Counter(
            frozenset(_moved(shape, symmetry) for shape in orientations(ship.cells, ship.turn, ship.flip))
            for ship in rules.ships
            for _ in range(ship.copies)
        )

    kept = [n for n, symmetry in enumerate(_SYMMETRIES) if fleet(symmetry) == fleet(_SYMMETRIES[0])]

    def least(text: str) -> str:
        rows = text.split("/")
        step = len(rows[0]) + 1
        columns = [text[col::step] for col in range(step - 1)]
        flipped, swapped, turned = "/".join(rows[::-1]), "/".join(columns), "/".join(columns[::-1])
        # In the order of `_SYMMETRIES`: to reverse a text reverses its rows and its columns.
        forms = text, flipped[::-1], flipped, text[::-1], swapped, turned[::-1], turned, swapped[::-1]
        return min([forms[n] for n in kept])

    return least


def _jigsaw_classes(rules: Rules) -> Callable[[str], str]:
    """The order of the pieces and their empty borders make no other puzzle."""
    board = shape_of(_cells(rules.board or ["#"], "#"))  # the judges' board and `auto` are squares
    # Where pieces may only be mirrored left to right, a quarter turn would change that rule.
    may_swap = rules.turn or not rules.flip
    kept = [one for one in _SYMMETRIES if _moved(board, one) == board and (may_swap or not one[0])]

    @lru_cache(20_000)
    def forms(piece: str) -> list[str]:
        cells = _cells(piece.split("/"), "1")
        shapes = (min(orientations(_moved(cells, symmetry), rules.turn, rules.flip)) for symmetry in kept)
        return ["".join(chr(48 + row) + chr(48 + col) for row, col in shape) for shape in shapes]

    def least(text: str) -> str:
        return min(" ".join(sorted(pieces)) for pieces in zip(*map(forms, text.split()), strict=True))

    return least
