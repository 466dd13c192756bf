"""The true answers to a stream of puzzles, worked out on the spot."""

from collections.abc import Iterable, Iterator

from fleetline.kernel import UNLIMITED
from fleetline.outcomes import Row
from fleetline.reader import Batch
from fleetline.rules import Rules, compiled, verdict_cap


def solve_all(batches: Iterable[Batch], rules: Rules, max_work: int | None) -> Iterator[Row]:
    for kind, packed, size in batches:
        cap = verdict_cap(rules, kind, max_work)
        yield from map(Row._make, compiled(rules, kind).solve_rows(packed, 0, b"\1" * size, cap, UNLIMITED))
