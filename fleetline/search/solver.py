"""Reads and solves puzzles in this process: one at a time as Python values, or a whole input at once."""

import os
import warnings
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from functools import cache
from typing import IO, TYPE_CHECKING, overload

from fleetline.amounts import Amount, work_limit
from fleetline.errors import InputError
from fleetline.formats.reader import Batch, Reader, chunks_of
from fleetline.interrupts import threads
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import kind_of
from fleetline.model.puzzles import Board, Jigsaw, Puzzle
from fleetline.model.results import JigsawResult, Result, ShipsResult
from fleetline.model.row import Row
from fleetline.model.rules import DEFAULT_RULES, Rules

if TYPE_CHECKING:
    from concurrent.futures import Future

_PIECES = 4  # of a batch for each thread, so that one slow piece does not leave the other threads idle


def read(source: str | os.PathLike[str] | IO[bytes], *, rules: Rules = DEFAULT_RULES) -> Iterator[Puzzle]:
    """Stream the puzzles of a judge input, given as a path or a binary file. Faults raise `InputError`."""
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as stream:
            yield from read(stream, rules=rules)
    else:
        yield from _puzzles(chunks_of(source), str(getattr(source, "name", "<input>")), rules)


def parse(text: str | bytes, *, rules: Rules = DEFAULT_RULES) -> list[Puzzle]:
    """Return the puzzles of a judge input that is already in memory."""
    return list(
        _puzzles([text.encode(errors="replace") if isinstance(text, str) else text], "<input>", rules)
    )


def _puzzles(chunks: Iterable[bytes], name: str, rules: Rules) -> Iterator[Puzzle]:
    reader = Reader(chunks, name, rules)
    for batch in reader:
        for packed in batch.kind.compiled(rules).cut(batch.packed):
            yield batch.kind.unpack(packed)
    for warning in reader.warnings:
        warnings.warn(f"{name}:{warning}", stacklevel=3)


@overload
def solve(puzzle: Board, *, rules: Rules = ..., max_work: Amount | None = ...) -> ShipsResult: ...
@overload
def solve(puzzle: Jigsaw, *, rules: Rules = ..., max_work: Amount | None = ...) -> JigsawResult: ...
def solve(puzzle: Puzzle, *, rules: Rules = DEFAULT_RULES, max_work: Amount | None = MAX_WORK) -> Result:
    """Solve one puzzle, and return its verdict with the proof.

    The verdict is `undecided` if it would take more than `max_work`. That limit does not apply under the
    judges' rules.
    """
    kind = kind_of(puzzle)
    return kind.result(solve_row(puzzle, rules, kind.verdict_limit(rules, work_limit(max_work))), rules)


def solve_row(puzzle: Puzzle, rules: Rules, limit: int) -> Row:
    """Solve one puzzle within a limit on work, which here holds under the judges' rules too."""
    kind = kind_of(puzzle)
    return Row(*kind.compiled(rules).pose(kind.pack(puzzle), []).solve(limit))


def solve_stream(
    source: IO[bytes], name: str, out: IO[bytes], rules: Rules, max_work: int | None, jobs: int = 1
) -> tuple[list[str], int]:
    """Solve a judge input in `jobs` threads, and write its judge output to `out` as it goes.

    Return the reader's warnings, and the number of puzzles left undecided.
    """
    reader, undecided = Reader(chunks_of(source), name, rules), 0
    with closing(_answers(reader, rules, max_work, jobs, read_ahead=source.seekable())) as answers:
        for text, capped in answers:
            out.write(text)
            out.flush()
            undecided += capped
    return reader.warnings, undecided


def _answers(
    batches: Iterable[Batch], rules: Rules, max_work: int | None, jobs: int, *, read_ahead: bool
) -> Generator[tuple[bytes, int], None, None]:
    """Yield the judge output of the batches piece by piece, each with its number of undecided puzzles.

    Without `read_ahead`, a batch is answered before the next is asked for, as a pipe needs.
    """
    case, pieces = 1, _PIECES * jobs
    waiting: deque[Future[tuple[bytes, int]]] = deque()
    fault = None
    with ExitStack() as stack:
        start = cache(lambda: stack.enter_context(threads(jobs)))  # a single puzzle needs none
        try:
            for kind, packed, size in batches:
                solver, limit = kind.compiled(rules), kind.verdict_limit(rules, max_work)
                if not waiting and 1 in (jobs, size):
                    yield solver.solve_text(packed, case, limit)
                else:
                    step = -(-size // pieces)
                    for n, piece in enumerate(solver.cut(packed, step)):
                        waiting.append(start()(solver.solve_text, piece, case + n * step, limit))
                while len(waiting) > pieces * read_ahead:
                    yield waiting.popleft().result()
                case += size
        except InputError as error:
            fault = error  # the puzzles before it are still answered
        yield from (future.result() for future in waiting)
    if fault:
        raise fault


def solved_rows(text: bytes) -> list[Row]:
    """Solve an input that Fleetline itself has written, under the judges' rules."""
    return list(solve_all(Reader([text], "<input>"), DEFAULT_RULES, None))


def solve_all(batches: Iterable[Batch], rules: Rules, max_work: int | None) -> Iterator[Row]:
    """Solve every puzzle of the batches, and yield their rows in order."""
    for kind, packed, size in batches:
        limit = kind.verdict_limit(rules, max_work)
        yield from map(Row._make, kind.compiled(rules).solve_rows(packed, 0, b"\1" * size, limit, UNLIMITED))
