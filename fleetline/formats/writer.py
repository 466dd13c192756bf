"""Writes the judges' input and output formats."""

from collections.abc import Iterable, Iterator

from fleetline.kinds import Kind, kind_of
from fleetline.model.puzzles import Puzzle
from fleetline.model.results import Result
from fleetline.model.row import VERDICT_OF, Row


def answers(kind: Kind, first_case: int, solved: Iterable[tuple[int, str]]) -> str:
    """Return the judge output of consecutive cases, each given as (outcome, proof).

    The kernel writes the same text by itself for `fleetline solve`, and a test compares the two.
    """
    answer_text, cases = kind.answer_text, enumerate(solved, first_case)
    return "".join([answer_text(case, VERDICT_OF[outcome], proof) for case, (outcome, proof) in cases])


def format_output(results: Iterable[Result]) -> str:
    """Return the judge output of one file's results."""
    return "".join(
        kind_of(result.puzzle).answer_text(
            case, result.verdict, "/".join(getattr(result, "grid", None) or ())
        )
        for case, result in enumerate(results, 1)
    )


def format_input(puzzles: Iterable[Puzzle], *, rows_first: bool = False) -> str:
    """Return a judge input file. Boards are headed `cols rows` as on UVa, or `rows cols` as on POJ."""
    listed = list(puzzles)
    if len({puzzle.kind for puzzle in listed}) != 1:
        raise ValueError("a file holds puzzles of one kind, and at least one")
    kind = kind_of(listed[0])
    return (
        "".join(kind.input_text(puzzle, rows_first=rows_first) for puzzle in listed) + kind.syntax.terminator
    )


def exact_input(kind: Kind, rows: Iterable[Row], *, rows_first: bool = False) -> Iterator[bytes]:
    """Yield stored puzzles as an input in the judge's exact format."""
    for row in rows:
        yield kind.input_text(kind.from_text(row.puzzle), rows_first=rows_first).encode()
    yield kind.syntax.terminator.encode()
