"""The speed of a census on large boards, beside release 1.0.0. Every count is checked.

python -m benchmarks.large_grids --baseline OLD/bin/fleetline [--wide wide.in]
"""

import csv
import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

import click

from benchmarks.timing import FLEETLINE, Cost, line, measure
from fleetline import Board, format_input

BLANK_FLEETS = {9: 21_776_015_178_688, 10: 299_430_808_999_680}
UNLIMITED, UNSPLIT = ("--max-work", "none"), ("--split-above", "1000T")


class Census(NamedTuple):
    cost: Cost
    rows: list[dict[str, Any]]  # of the view `results`
    counting: float  # seconds, of all its `count` tasks

    @property
    def work(self) -> int:
        return sum(row["census_work"] for row in self.rows)

    @property
    def counts(self) -> list[int | None]:
        return [row["fleet_count"] for row in self.rows]


@dataclass
class Bench:
    scratch: Path
    baseline: str
    _stores = count()

    def census(self, source: Path, *options: str, program: str = FLEETLINE) -> Census:
        db = str(self.scratch / f"{next(self._stores)}.db")
        cost = measure(program, "run", source, "--census", "--db", db, *options)

        def ask(sql: str) -> Any:
            return json.loads(subprocess.check_output([program, "query", sql, "--json", "--db", db]))

        rows = ask("SELECT * FROM results ORDER BY case_no")
        for row in rows:
            if row["heat"] and sum(map(sum, json.loads(row["heat"]))) != 28 * row["fleet_count"]:
                raise click.ClickException(f"a wrong heat map in {source.name}")
        return Census(cost, rows, ask("SELECT sum(seconds) AS s FROM tasks WHERE job = 'count'")[0]["s"])

    def blank(self, side: int, *options: str, program: str = FLEETLINE) -> Census:
        source = self.scratch / f"blank-{side}.in"
        source.write_text(format_input([Board(["." * side] * side)]))
        census = self.census(source, *UNLIMITED, *options, program=program)
        check(f"the blank {side}x{side}", census.counts, [BLANK_FLEETS[side]])
        return census


def check(name: str, found: list[int | None], known: list[int | None]) -> None:
    if any(ours != theirs for ours, theirs in zip(found, known, strict=True) if theirs is not None):
        raise click.ClickException(f"wrong counts for {name}")


def opening(bench: Bench) -> None:
    source = bench.scratch / "opening.in"
    measure(FLEETLINE, "generate", "opening", "--count", "60", "--seed", "5", "--out", source)
    old, new = (bench.census(source, "--jobs", "1", program=each) for each in (bench.baseline, FLEETLINE))
    check(source.name, new.counts, old.counts)
    for name, census in (("1.0.0", old), ("now", new)):
        exact, pace = sum(fleets is not None for fleets in census.counts), census.counting / census.work
        line(f"60 opening boards, {name}: {exact} exact", census.cost, 1e9 * pace, "ns for a unit of work")


def splitting(bench: Bench, unit: float) -> None:
    two = bench.blank(10, "--jobs", "2")
    line("blank 10x10, two workers", two.cost, two.cost.seconds / unit, "units; target ≤ 4, and 150 MB")
    one = bench.blank(10, "--jobs", "1")
    line("  one worker", one.cost, one.cost.seconds / two.cost.seconds, "two workers' time; target ≥ 1.9")
    line("  CPU time of two workers", f"{two.cost.cpu:.2f} s", two.cost.cpu / one.cost.cpu, "that of one")
    whole = bench.blank(10, *UNSPLIT)
    line("  not split", whole.cost, two.work / whole.work, "its work when split; target ≤ 1.1")
    bare = bench.blank(10, "--jobs", "2", "--no-heat")
    line("  two workers, no heat", bare.cost, bare.cost.seconds / two.cost.seconds, "the time with heat")
    for build in ("avx2", "portable"):
        os.environ["FLEETLINE_KERNEL"] = build
        other = bench.blank(10, "--jobs", "2")
        del os.environ["FLEETLINE_KERNEL"]
        if other.rows != two.rows:
            raise click.ClickException(f"the {build} build gives another result")
        line(f"  two workers, {build}", other.cost, other.cost.seconds / unit, "units")


def wide(bench: Bench, unit: float, source: Path) -> None:
    with source.with_suffix(".csv").open() as table:
        known: list[int | None] = [int(row["fleets"]) for row in csv.DictReader(table)]
    two, one, whole = (
        bench.census(source, *UNLIMITED, *options) for options in (["--jobs", "2"], ["--jobs", "1"], UNSPLIT)
    )
    for census in (two, one, whole):
        check(source.name, census.counts, known)
    line(f"{source.name}, two workers", two.cost, two.cost.seconds / unit, "units; target ≤ 10, and 150 MB")
    line("  one worker", one.cost, one.cost.seconds / two.cost.seconds, "two workers' time; target ≥ 1.9")
    added = max(
        ours["census_work"] / its["census_work"] for ours, its in zip(two.rows, whole.rows, strict=True)
    )
    line("  not split", whole.cost, added, "its work when split, at most; target ≤ 1.1")


@click.command(help=__doc__)
@click.option("--baseline", required=True, metavar="PROGRAM", help="The `fleetline` of release 1.0.0.")
@click.option(
    "--wide",
    "wide_boards",
    type=click.Path(exists=True, path_type=Path),
    help="Large boards, with their counts in the column `fleets` of a CSV file of the same name.",
)
def main(baseline: str, wide_boards: Path | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), baseline)
        old = bench.blank(9, program=baseline).cost
        line("the unit: blank 9x9, release 1.0.0", old)
        new = bench.blank(9).cost
        line("blank 9x9", new, new.seconds / old.seconds, "units")
        splitting(bench, old.seconds)
        if wide_boards:
            wide(bench, old.seconds, wide_boards)
        opening(bench)


if __name__ == "__main__":
    main()
