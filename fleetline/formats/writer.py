"""Writes the judges' formats. `solve` has a native twin of `answers`; a test holds the two together."""

from collections.abc import Iterable

from fleetline.model.puzzles import Board, Puzzle
from fleetline.model.results import Result, ShipsResult
from fleetline.model.row import Kind, Outcome

_VERDICTS = [outcome.verdict for outcome in Outcome]
_WITHOUT_GRID = {"unsolvable": "No solution possible", "undecided": "Undecided", "failed": "Failed"}


def _game(case: int, verdict: str) -> str:
    return f"Game #{case}\n{verdict}.\n\n"


def _grid(case: int, verdict: str, rows: str) -> str:
    return ("\n" if case > 1 else "") + (rows.replace("/", "\n") or _WITHOUT_GRID[verdict]) + "\n"


def answers(kind: Kind, first_case: int, solved: Iterable[tuple[int, str]]) -> str:
    """Judge output for consecutive cases, each given as (outcome, a jigsaw's proof)."""
    cases = enumerate(solved, first_case)
    if kind == "ships":
        return "".join([_game(case, _VERDICTS[outcome]) for case, (outcome, _) in cases])
    return "".join([_grid(case, _VERDICTS[outcome], proof) for case, (outcome, proof) in cases])


def format_output(results: Iterable[Result]) -> str:
    """The judge output of one file's results."""
    return "".join(
        _game(case, result.verdict)
        if isinstance(result, ShipsResult)
        else _grid(case, result.verdict, "/".join(result.grid or ()))
        for case, result in enumerate(results, 1)
    )


def puzzle_input(puzzle: Puzzle, *, rows_first: bool = False) -> str:
    """One puzzle's lines of a judge input."""
    if isinstance(puzzle, Board):
        size = (puzzle.height, puzzle.width) if rows_first else (puzzle.width, puzzle.height)
        return "\n".join(["{} {}".format(*size), *puzzle.rows, "", ""])
    pieces = ("\n".join([f"{len(piece)} {len(piece[0])}", *piece]) for piece in puzzle.pieces)
    return "\n".join([str(len(puzzle.pieces)), *pieces, ""])


def terminator(kind: Kind) -> str:
    return "0 0\n" if kind == "ships" else "0\n"


def format_input(puzzles: Iterable[Puzzle], *, rows_first: bool = False) -> str:
    """A judge input file. Boards are headed `cols rows` as on UVa, or `rows cols` as on POJ."""
    listed = list(puzzles)
    if len({puzzle.kind for puzzle in listed}) != 1:
        raise ValueError("a file holds puzzles of one kind, and at least one")
    return "".join(puzzle_input(puzzle, rows_first=rows_first) for puzzle in listed) + terminator(
        listed[0].kind
    )
