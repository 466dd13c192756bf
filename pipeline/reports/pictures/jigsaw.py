"""Draws a jigsaw's pieces, and its solution or the board that they cannot fill."""

from math import isqrt

from fleetline.kinds import JIGSAW
from fleetline.model.puzzles import Jigsaw
from fleetline.model.results import JigsawResult
from fleetline.model.rules import PIECE_LABELS, Rules
from pipeline.reports.case import Case
from pipeline.reports.pictures.model import Grid, Section, Tile
from pipeline.reports.quantities import solutions_of
from pipeline.terminal.text import counted

_GAP, _EMPTY = Tile("gap"), Tile("unknown", ".")


def draw(case: Case, jigsaw: Jigsaw, _most_fleets: int | None) -> tuple[list[str], list[Section]]:
    """Return the facts for the picture's heading, and its sections."""
    return _facts(case, jigsaw), _sections(case, jigsaw)


def _facts(case: Case, jigsaw: Jigsaw) -> list[str]:
    rules, board = case.run.rules, _board(case.run.rules, jigsaw)
    found = [
        f"Jigsaw {len(board[0])}x{len(board)}" if board else "Jigsaw",
        counted(len(jigsaw.pieces), "piece"),
    ]
    if moves := [word for word, allowed in (("turned", rules.turn), ("mirrored", rules.flip)) if allowed]:
        found.append(f"may be {' and '.join(moves)}")
    if case.row and (solutions := solutions_of(case.counts)):
        found.append(solutions.words("solution"))
    return found


def _sections(case: Case, jigsaw: Jigsaw) -> list[Section]:
    result, board = case.result, _board(case.run.rules, jigsaw)
    lines = [_reason(case, result, board)] if isinstance(result, JigsawResult) and result.exact else []
    if isinstance(result, JigsawResult) and result.grid:
        rows = [
            [_piece(PIECE_LABELS.index(c)) if c in PIECE_LABELS else _GAP for c in row] for row in result.grid
        ]
        first = Section("Solution", lines or [_reason(case, result, board)], [Grid("", rows)])
    else:
        rows = [[_EMPTY if mark == "#" else _GAP for mark in row] for row in board]
        first = Section("Board", lines, [Grid("", rows)] if rows else [])
    pieces = [
        Grid("", [[_piece(n) if mark == "1" else _EMPTY for mark in row] for row in piece])
        for n, piece in enumerate(jigsaw.pieces)
    ]
    return [first, Section("Pieces", [], pieces)]


def _piece(n: int) -> Tile:
    return Tile("piece", PIECE_LABELS[n], n)


def _area(jigsaw: Jigsaw) -> int:
    return sum(row.count("1") for piece in jigsaw.pieces for row in piece)


def _board(rules: Rules, jigsaw: Jigsaw) -> tuple[str, ...]:
    """Return the rows of the board to fill.

    With `--board auto` it is a square of the pieces' area. If no square has that area, there are no rows.
    """
    if rules.board:
        return rules.board
    area = 16 if rules.board is None else _area(jigsaw)
    side = isqrt(area)
    return ("#" * side,) * side if side * side == area else ()


def _reason(case: Case, result: JigsawResult, board: tuple[str, ...]) -> str:
    """Return a short explanation of the verdict."""
    area = counted(_area(result.puzzle), "cell")
    if result.reason == "area":
        ending = f"and the board has {''.join(board).count('#')}" if board else "which make no square"
        return f"The pieces have {area}, {ending}."
    if result.reason == "misfit":
        return f"The pieces have the board's {area}, but no arrangement fills it."
    solutions = solutions_of(case.counts)
    assert solutions
    if solutions == (1, "exact"):
        return "This is the only solution."
    if result.reason == "uncounted" and solutions.certainty != "exact":
        return "This is one solution. The search for a second reached the work cap."
    which = "the first, in the judges' order," if JIGSAW.is_standard(case.run.rules) else "one"
    return f"This is {which} of {solutions.words('solution')}. Any is right, so grading needs a checker."
