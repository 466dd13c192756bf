"""The speed of reports and lookups in a SQLite store that release 1.0.0 wrote, beside that release.

python -m benchmarks.store --baseline OLD/bin/fleetline
"""

import filecmp
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

import click

from benchmarks.timing import FLEETLINE, Cost, corpus, line, measure

FEW = 1000


def report(program: str, db: Path, out: Path, *options: str) -> Cost:
    return statistics.median_low(
        measure(program, "report", *options, "--db", db, stdout=out) for _ in range(3)
    )


def lookup(db: Path, view: str, rounds: int) -> float:
    """Return the median seconds that one case takes, from a new connection each time."""
    times = []
    for _ in range(rounds):
        with closing(sqlite3.connect(db)) as connection:
            began = time.perf_counter()
            sql = f"SELECT * FROM {view} WHERE file = 'endgame-{db.stem}.in' AND case_no = 999"
            if not connection.execute(sql).fetchall():
                raise click.ClickException(f"no rows from {sql}")
            times.append(time.perf_counter() - began)
    return statistics.median(times)


@click.command(help=__doc__)
@click.option("--baseline", required=True, metavar="PROGRAM", help="The `fleetline` of release 1.0.0.")
@click.option("--boards", default=1_000_000, show_default=True)
def main(baseline: str, boards: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        few, tenth, many = stores = [scratch / f"{size}.db" for size in (FEW, boards // 10, boards)]
        for db in stores:
            measure(baseline, "run", corpus("endgame", int(db.stem)), "--db", db)
        old = report(baseline, many, scratch / "old.jsonl", "--format", "jsonl")
        line("report as jsonl, release 1.0.0", old)
        measure(baseline, "report", "--format", "csv", "--db", many, stdout=scratch / "old.csv")
        line("one case from `fleets`, release 1.0.0", f"{lookup(many, 'fleets', 1):.2f} s")
        for db in stores:
            line(f"upgrading {int(db.stem):,} boards", measure(FLEETLINE, "runs", "--db", db))
        for form in ("jsonl", "csv", "parquet"):
            smaller = measure(FLEETLINE, "report", "--format", form, "--db", tenth)
            new = report(FLEETLINE, many, scratch / form, "--format", form)
            if form != "parquet" and not filecmp.cmp(scratch / form, scratch / f"old.{form}", shallow=False):
                raise click.ClickException(f"the {form} differs from that of release 1.0.0")
            size = (scratch / form).stat().st_size / 1e6
            line(
                f"report as {form}, {size:.0f} MB",
                new,
                new.seconds / old.seconds,
                "1.0.0's jsonl; target ≤ 0.5",
            )
            line(
                "  a tenth as many boards", smaller, new.megabytes / smaller.megabytes, "its memory, for all"
            )
        line(
            "the hundred hardest",
            report(FLEETLINE, many, scratch / "in", "--hardest", "100", "--format", "input"),
        )
        for view in ("results", "fleets", "fleet_cells"):
            small, large = (lookup(db, view, 101) for db in (few, many))
            line(
                f"one case from `{view}`",
                f"{1000 * large:.2f} ms",
                large / small,
                f"that among {FEW:,} boards",
            )


if __name__ == "__main__":
    main()
