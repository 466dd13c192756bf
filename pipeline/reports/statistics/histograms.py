"""Histograms that keep exact values, lower bounds and estimates apart."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, count, takewhile
from typing import Any, get_args

from pipeline.reports.quantities import Certainty, Quantity

MOST_BINS = 12


class Histogram:
    """Counts how many puzzles have each value, separately for each certainty."""

    def __init__(self, exact: Counter[int] | None = None) -> None:
        self.values = {certainty: Counter[int]() for certainty in get_args(Certainty)}
        self.values["exact"].update(exact)
        self.unknown = 0

    def add(self, quantity: Quantity | None, puzzles: int) -> None:
        if quantity is None:
            self.unknown += puzzles
        else:
            self.values[quantity.certainty][quantity.value] += puzzles

    def figures(self) -> dict[str, Any] | None:
        """Return the bins for each certainty and a summary of the exact values, or None if it is empty."""
        if not self.unknown and not any(self.values.values()):
            return None
        bins = {
            certainty: _bins(values, MOST_BINS if certainty == "exact" else MOST_BINS // 2)
            for certainty, values in self.values.items()
        }
        return bins | {"unknown": self.unknown, "summary": _summary(self.values["exact"])}


def _summary(values: Counter[int]) -> dict[str, Any] | None:
    if not values:
        return None
    ordered = sorted(values)
    reached = list(accumulate(values[value] for value in ordered))
    puzzles, total = reached[-1], sum(value * n for value, n in values.items())

    def percentile(percent: int) -> int:
        return ordered[bisect_left(reached, -(-puzzles * percent // 100))]

    return {
        "puzzles": puzzles,
        "total": total,
        "mean": total / puzzles,
        "min": ordered[0],
        "median": percentile(50),
        "p99": percentile(99),
        "max": ordered[-1],
    }


def _scales(low: int, high: int) -> Iterator[list[int]]:
    """Yield ever coarser lists of bin edges: single values, then steps of 1, 2, 5, then powers of ten."""
    if high - low < MOST_BINS:
        yield list(range(low, high + 2))
    powers = list(takewhile(lambda power: power <= 10 * high, (10**n for n in count())))
    yield [0, 1, 2, 3, 4, *(step * power for power in powers for step in (1, 2, 5) if step * power > 4)]
    for stride in count(1):
        yield [0, 1, 2, *(10**n for n in range(stride, len(powers) + stride, stride))]


def _bins(values: Counter[int], most: int) -> list[dict[str, int]]:
    """Group the values into at most `most` bins, on the finest scale that allows it.

    A bin includes both its `low` and its `high`. Empty bins between the others are kept, so that a gap shows.
    """
    if not values:
        return []
    low, high = min(values), max(values)
    for edges in _scales(low, high):
        first, last = bisect_right(edges, low), bisect_right(edges, high)
        if last - first < most:
            break
    filled = Counter[int]()
    for value, puzzles in values.items():
        filled[bisect_right(edges, value)] += puzzles
    return [{"low": edges[n - 1], "high": edges[n] - 1, "puzzles": filled[n]} for n in range(first, last + 1)]
