"""Finds repeated puzzles. A turned or mirrored copy counts only where the rules make it the same puzzle."""

from hashlib import blake2b
from heapq import heappush, heappushpop, nsmallest
from itertools import groupby
from typing import Any
from zlib import crc32

from db.connection.database import Connection
from db.queries import statistics
from db.queries.selection import Selection
from fleetline.kinds import KINDS
from fleetline.model.rules import Rules

PLACES_SHOWN = 5

# A place is a file's position followed by a case number, so `_PLACE_BITS` includes `_CASE_BITS`.
_CASE_BITS, _PLACE_BITS, _FORM_BITS = 40, 72, 32


def duplicates(connection: Connection, selection: Selection, rules: Rules, limit: int) -> dict[str, Any]:
    """Count the repeated puzzles, and list up to `limit` of those with the most copies.

    To save memory, each puzzle becomes one integer, which takes about 60 bytes. From the high bits down, it
    holds a digest of the puzzle's canonical text, a checksum of its exact text (its form), and its place.
    Sorting the integers brings the copies of a puzzle together.
    """
    canonical = {name: kind.canonical_text(rules) for name, kind in KINDS.items()}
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
