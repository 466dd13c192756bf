"""The Ships implementation of `Kind`. `native/kinds/ships.hpp` describes the packed form."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from fleetline.kernel import native
from fleetline.kinds.interface import Kind
from fleetline.kinds.syntax import Scan, SizeLimits, Syntax
from fleetline.model.puzzles import Board
from fleetline.model.results import ShipsResult, cells_from_text, fleets_from_text
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import FLEETS, MAX_CELLS, MAX_SIDE, TOUCHES, Rules
from fleetline.model.shapes import SYMMETRIES, Shape, Symmetry, orientations, transformed

if TYPE_CHECKING:
    from fleetline.kernel import NativeRules

_HITS, _WATER = str.maketrans("xo.", "100"), str.maketrans("xo.", "010")
_TOUCH_WORDS = {"any": "", "corners": "; they touch only at corners", "none": "; they never touch"}


class ShipsKind(Kind):
    name = Board.kind
    noun, full_noun = "board", "Ships board"
    syntax = Syntax(
        marks="xXoO.",
        marks_in_words="x, o and .",
        typos={"0": "the letter o", "×": "the letter x", "*": "x", "#": "x", ",": ".", "·": ".", "_": "."},
        grid_noun="board",
        grid_name="the board",
        size_name="a board's size",
        terminator="0 0\n",
        has_header_order=True,
    )
    outcomes = frozenset({Outcome.ONE_PATTERN, Outcome.WINNABLE, Outcome.AMBIGUOUS, Outcome.IMPOSSIBLE})
    has_fleets = True
    can_split_verdict = True
    tells_copies_apart = False

    def own_rules(self, rules: Rules) -> Rules:
        return Rules(rules.ships, rules.touch)

    def compiled(self, rules: Rules) -> NativeRules:
        return _compiled(rules)

    def describe_rules(self, rules: Rules) -> str:
        listed = ", ".join(f"{ship.copies} x " * (ship.copies > 1) + ship.name for ship in rules.ships)
        name = next((name for name, ships in FLEETS.items() if ships == rules.ships), listed)
        return f"Fleet: {name}{_TOUCH_WORDS[rules.touch]}"

    def pack(self, puzzle: Board) -> bytes:
        masks = (int(row.translate(marks)[::-1], 2) for row in puzzle.rows for marks in (_HITS, _WATER))
        return bytes([puzzle.width, puzzle.height]) + b"".join(mask.to_bytes(2, "little") for mask in masks)

    def unpack(self, packed: bytes) -> Board:
        # Each row is 16 bits of hits, then 16 bits of water.
        rows = (int.from_bytes(packed[at : at + 4], "little") for at in range(2, len(packed), 4))
        return Board(
            "".join(".xo"[(row >> c & 1) + (row >> c + 15 & 2)] for c in range(packed[0])) for row in rows
        )

    def to_text(self, puzzle: Board) -> str:
        return "/".join(puzzle.rows)

    def from_text(self, text: str) -> Board:
        return Board(text.split("/"))

    def board_size(self, packed: bytes) -> tuple[int, int]:
        return packed[0], packed[1]

    def result(self, row: Row, rules: Rules) -> ShipsResult:
        outcome, fleets, plan = (
            Outcome(row.outcome),
            fleets_from_text(row.proof, rules),
            cells_from_text(row.plan),
        )
        return ShipsResult(
            self.from_text(row.puzzle), outcome.verdict, outcome.reason, fleets, plan, row.work
        )

    def canonical_text(self, rules: Rules) -> Callable[[str], str]:
        def fleet(symmetry: Symmetry) -> Counter[frozenset[Shape]]:
            return Counter(
                frozenset(
                    transformed(shape, symmetry) for shape in orientations(ship.cells, ship.turn, ship.flip)
                )
                for ship in rules.ships
                for _ in range(ship.copies)
            )

        # A turned or mirrored board is the same puzzle only if that leaves the fleet as it is.
        kept = [n for n, symmetry in enumerate(SYMMETRIES) if fleet(symmetry) == fleet(SYMMETRIES[0])]

        def canonical(text: str) -> str:
            rows = text.split("/")
            step = len(rows[0]) + 1
            columns = [text[col::step] for col in range(step - 1)]
            flipped, swapped, turned = "/".join(rows[::-1]), "/".join(columns), "/".join(columns[::-1])
            # In the order of `SYMMETRIES`. Reversing a text reverses both its rows and its columns.
            forms = text, flipped[::-1], flipped, text[::-1], swapped, turned[::-1], turned, swapped[::-1]
            return min([forms[n] for n in kept])

        return canonical

    def size_limits(self, rules: Rules) -> SizeLimits:
        return SizeLimits(1, MAX_SIDE, MAX_CELLS)

    def scan(self, text: bytes, rules: Rules) -> Scan:
        return Scan(*native.scan_ships(text))

    def input_text(self, puzzle: Board, *, rows_first: bool = False) -> str:
        size = (puzzle.height, puzzle.width) if rows_first else (puzzle.width, puzzle.height)
        return "\n".join(["{} {}".format(*size), *puzzle.rows, "", ""])

    def answer_text(self, case: int, verdict: str, proof: str) -> str:
        return f"Game #{case}\n{verdict}.\n\n"


@lru_cache(64)
def _compiled(rules: Rules) -> NativeRules:
    ships = [(ship.cells, ship.copies, ship.turn, ship.flip) for ship in rules.ships]
    return native.ShipsRules(ships, TOUCHES.index(rules.touch))


SHIPS = ShipsKind()
