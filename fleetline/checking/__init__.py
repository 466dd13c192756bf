"""Checks an output against its input. The right answers come from solving the input, never from a key."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import chain
from typing import IO

from fleetline.amounts import Amount, work_limit
from fleetline.checking.checker import Checker
from fleetline.checking.findings import Finding, Verdict
from fleetline.checking.layout import Strictness
from fleetline.formats.reader import Reader, chunks_of
from fleetline.kernel import MAX_WORK
from fleetline.model.rules import DEFAULT_RULES, Rules
from fleetline.search.solver import solve_all

__all__ = ["Finding", "Verdict", "check", "checker_for"]

Source = str | os.PathLike[str] | IO[bytes]


def check(
    puzzles: Source,
    output: Source,
    *,
    rules: Rules = DEFAULT_RULES,
    strict: bool = False,
    max_work: Amount | None = MAX_WORK,
) -> Iterator[Finding]:
    """Check an output against the input `puzzles`, and yield its faults. A correct output has none.

    Each file is a path or a binary file. `strict` also reports faults of layout. A fault in the input raises
    `InputError`.
    """
    with ExitStack() as stack:
        given, written = (
            stack.enter_context(open(file, "rb")) if isinstance(file, str | os.PathLike) else file
            for file in (puzzles, output)
        )
        reader = Reader(chunks_of(given), str(getattr(given, "name", "<input>")), rules)
        limit = work_limit(max_work)
        yield from checker_for(reader, chunks_of(written), rules, limit, strict=strict, titles=False)


def checker_for(
    reader: Reader,
    output: Iterable[bytes],
    rules: Rules,
    max_work: int | None,
    *,
    strict: bool | Strictness,
    titles: bool,
) -> Checker:
    """Return a `Checker` for `output` that solves the reader's puzzles as it needs their answers."""
    truths = solve_all(reader, rules, max_work)
    first = [row] if (row := next(truths, None)) else []  # the reader knows the kind only once it has begun
    assert reader.kind
    return Checker(reader.kind, rules, chain(first, truths), output, strict=strict, titles=titles)
