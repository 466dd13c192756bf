"""Judge input to judge output, batch by batch, with no Python object for a puzzle."""

from typing import IO

from fleetline.reader import Reader, chunks_of
from fleetline.rules import Rules, compiled, verdict_cap


def solve_stream(
    source: IO[bytes], name: str, out: IO[bytes], rules: Rules, max_work: int | None
) -> tuple[list[str], int]:
    """Returns the reader's warnings, and the number of puzzles left undecided."""
    reader = Reader(chunks_of(source), name, rules)
    case, undecided = 1, 0
    for kind, packed, size in reader:
        text, capped = compiled(rules, kind).solve_text(packed, case, verdict_cap(rules, kind, max_work))
        out.write(text)
        out.flush()
        case += size
        undecided += capped
    return reader.warnings, undecided
