"""The jigsaw's implementation of `Kind`. `native/kinds/jigsaw.hpp` describes the packed form."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING

from fleetline.kernel import native
from fleetline.kinds.interface import Kind
from fleetline.kinds.syntax import Scan, SizeLimits, Stop, Syntax
from fleetline.model.puzzles import Jigsaw
from fleetline.model.results import JigsawResult
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import MAX_CELLS, MAX_PIECE_SIDE, PIECE_LABELS, Rules
from fleetline.model.shapes import SYMMETRIES, cells_of, orientations, shape_of, transformed

if TYPE_CHECKING:
    from fleetline.kernel import NativeRules

_ROW_OF_ZEROS = re.compile(rb"00++(?!\S)")
_WITHOUT_GRID = {"unsolvable": "No solution possible", "undecided": "Undecided", "failed": "Failed"}


class JigsawKind(Kind):
    name = Jigsaw.kind
    noun = full_noun = "jigsaw"
    syntax = Syntax(
        marks="01",
        marks_in_words="0 and 1",
        typos={"o": "the digit 0", "O": "the digit 0", ".": "0", "l": "the digit 1", "I": "the digit 1"},
        grid_noun="piece",
        grid_name="piece {piece}",
        size_name="the size of piece {piece}",
        terminator="0\n",
        has_header_order=False,
    )
    outcomes = frozenset(outcome for outcome in Outcome if outcome.verdict in ("solved", "unsolvable"))
    has_fleets = False
    can_split_verdict = False  # the answer is the first solution that the whole search finds
    tells_copies_apart = True  # each piece is printed with its own number

    def own_rules(self, rules: Rules) -> Rules:
        return Rules(board=rules.board, turn=rules.turn, flip=rules.flip)

    def compiled(self, rules: Rules) -> NativeRules:
        return _compiled(rules)

    def describe_rules(self, rules: Rules) -> str:
        rows = rules.board
        board = f"{len(rows[0])}x{len(rows)}" if rows else "4x4" if rows is None else "auto"
        holes = " with holes" * ("." in "".join(rows or ()))
        return f"Jigsaw board: {board}{holes}{', turning' * rules.turn}{', mirroring' * rules.flip}"

    def pack(self, puzzle: Jigsaw) -> bytes:
        packed = bytes([len(puzzle.pieces)])
        for piece in puzzle.pieces:
            cells = "".join(piece)
            packed += bytes([len(piece), len(piece[0])])
            packed += int(cells[::-1], 2).to_bytes((len(cells) + 7) // 8, "little")
        return packed

    def unpack(self, packed: bytes) -> Jigsaw:
        pieces, at = [], 1
        while at < len(packed):
            height, width = packed[at : at + 2]
            end = at + 2 + (height * width + 7) // 8
            cells = f"{int.from_bytes(packed[at + 2 : end], 'little'):0{height * width}b}"[::-1]
            pieces.append([cells[r * width : (r + 1) * width] for r in range(height)])
            at = end
        return Jigsaw(pieces)

    def to_text(self, puzzle: Jigsaw) -> str:
        return " ".join("/".join(rows) for rows in puzzle.pieces)

    def from_text(self, text: str) -> Jigsaw:
        return Jigsaw(piece.split("/") for piece in text.split())

    def result(self, row: Row, rules: Rules) -> JigsawResult:
        puzzle, outcome = self.from_text(row.puzzle), Outcome(row.outcome)
        grid = tuple(row.proof.split("/")) if row.proof else None
        return JigsawResult(
            puzzle, outcome.verdict, outcome.reason, grid, row.found, outcome.counted, row.work
        )

    def canonical_text(self, rules: Rules) -> Callable[[str], str]:
        board = shape_of(cells_of(rules.board or ["#"], "#"))  # the judges' board and `auto` are squares
        # Where pieces may only be mirrored left to right, a quarter turn would change that rule.
        may_swap = rules.turn or not rules.flip
        kept = [one for one in SYMMETRIES if transformed(board, one) == board and (may_swap or not one.swap)]

        # Gives a piece's canonical text under each of the symmetries in `kept`.
        @lru_cache(20_000)
        def forms(piece: str) -> list[str]:
            cells = cells_of(piece.split("/"), "1")
            shapes = (min(orientations(transformed(cells, one), rules.turn, rules.flip)) for one in kept)
            return ["".join(chr(48 + row) + chr(48 + col) for row, col in shape) for shape in shapes]

        def canonical(text: str) -> str:
            return min(" ".join(sorted(pieces)) for pieces in zip(*map(forms, text.split()), strict=True))

        return canonical

    def size_limits(self, rules: Rules) -> SizeLimits:
        return _size_limits(rules)

    def scan(self, text: bytes, rules: Rules) -> Scan:
        limits = _size_limits(rules)
        scan = Scan(*native.scan_jigsaw(text, limits.grids, limits.side, limits.area))
        # An extra row of zeros under a piece would be read as the terminator `0`, hiding every later puzzle.
        if scan.stop == Stop.TERMINATOR and _ROW_OF_ZEROS.match(text, scan.place[0]):
            return scan._replace(stop=Stop.COUNT)
        return scan

    def input_text(self, puzzle: Jigsaw, *, rows_first: bool = False) -> str:
        pieces = ("\n".join([f"{len(piece)} {len(piece[0])}", *piece]) for piece in puzzle.pieces)
        return "\n".join([str(len(puzzle.pieces)), *pieces, ""])

    def answer_text(self, case: int, verdict: str, proof: str) -> str:
        return ("\n" if case > 1 else "") + (proof.replace("/", "\n") or _WITHOUT_GRID[verdict]) + "\n"


@lru_cache(64)
def _compiled(rules: Rules) -> NativeRules:
    rows = ("####",) * 4 if rules.board is None else rules.board
    width = len(rows[0]) if rows else 0
    return native.JigsawRules(
        width, len(rows), "".join(rows), rules.turn, rules.flip, JIGSAW.is_standard(rules)
    )


@lru_cache(64)
def _size_limits(rules: Rules) -> SizeLimits:
    if JIGSAW.is_standard(rules):
        # The judges allow up to five pieces, each at most 4×4.
        return SizeLimits(5, 4, 5 * 16, "; --board allows more")
    pieces = len(PIECE_LABELS)
    return SizeLimits(pieces, MAX_PIECE_SIDE, MAX_CELLS if rules.board == () else pieces * MAX_PIECE_SIDE**2)


JIGSAW = JigsawKind()
