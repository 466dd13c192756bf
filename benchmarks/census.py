"""Checks the known counts that are too slow for the tests, and measures what splitting costs in work.

python -m benchmarks.census [--large]
"""

import resource
import tempfile
import time
from collections.abc import Callable
from functools import partial

import click

from fleetline import Board, Census, take_census
from tests.support.published import PUBLISHED

# Blank boards: width, height, fleets, and patterns where they are known.
BLANK = [(4, 7, 0, 0), (2, 15, 24, 8), (6, 6, 3_519_208, 2_130_112), (7, 7, 7_175_380_456, None)]
LARGE = [(4, 10, 44_066_952, 35_133_224)]


def timed(name: str, count: Callable[[], Census], expected: int | None) -> Census:
    start = time.process_time()
    census = count()
    seconds = time.process_time() - start
    if census.count != expected:
        raise SystemExit(f"{name}: counted {census.count}, not {expected}")
    found = f"{census.estimate:.4g} ± {census.estimate_error:.2g}" if expected is None else f"{expected:,}"
    print(f"{name:36} {found:>22} {seconds:8.2f} s {census.work:16,} units", flush=True)
    return census


@click.command(help=__doc__)
@click.option("--large", is_flag=True, help="Add the blank 10x10 and the 35 million patterns of the 4x10.")
def main(large: bool) -> None:
    for known in PUBLISHED:
        if known.solutions < (10**15 if large else 10**13):  # the blank 16x16 is left to its own command
            with tempfile.TemporaryDirectory() as scratch:
                whole, split = known.check(f"{scratch}/a.db")
            cost = split["census_work"] / whole["census_work"]
            print(f"{known!s:52} {known.solutions:22,}  split: {cost:.1f} times the work", flush=True)
    for width, height, fleets, patterns in BLANK + LARGE * large:
        count = partial(take_census, Board(["." * width] * height), max_work=None, max_patterns=patterns or 1)
        census = timed(f"blank {width}x{height}", count, fleets)
        if patterns is not None and (census.patterns, census.patterns_exact) != (patterns, True):
            raise SystemExit(f"counted {census.patterns} patterns, not {patterns}")
    timed("blank 16x16, past the cap", partial(take_census, Board(["." * 16] * 16)), None)
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10} MB")


if __name__ == "__main__":
    main()
