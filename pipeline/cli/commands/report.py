import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import endings, options
from pipeline.terminal.text import say

if TYPE_CHECKING:
    from pipeline.reports.statistics.filters import Filters

_ENDINGS = endings.ROWS | {".html": "html", ".htm": "html", ".in": "input"}


@click.command()
@options.run_name
@click.option(
    "--format",
    "form",
    type=click.Choice(["judge", "jsonl", "json", "csv", "parquet", "html", "input"]),
    metavar="FORMAT",
    help="judge, jsonl, json, csv, parquet, html, or input for the puzzles themselves."
    "  [default: by the ending of --out, or else judge]",
)
@click.option(
    "--out",
    metavar="PATH",
    type=options.Destination(),
    help="A file, or for judge output a folder, instead of standard output.",
)
@options.filters
@click.option("--where", metavar="SQL", help="Only puzzles that meet this condition on the view `results`.")
@click.option(
    "--hardest", type=options.AmountType(), metavar="N", help="Only the N of those that took the most work."
)
@click.option("--key", is_flag=True, help="With the format input, write the answers beside it, as NAME.ans.")
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    help="With the format input: UVa's Ships headers (the default), or POJ's.",
)
@click.option(
    "--partial", is_flag=True, help="Report what an unfinished run has so far. The status is then 1."
)
@options.force
@options.db
def command(
    run: str | None,
    form: str | None,
    out: str | None,
    filters: "Filters",
    where: str | None,
    hardest: int | None,
    key: bool,
    header_order: str | None,
    partial: bool,
    force: bool,
    db: str,
) -> None:
    """Export a run's results, or some of its puzzles as a new test.

    RUN is the latest run unless given. Judge output goes to a folder, one file for each input, unless
    the run has one input and PATH has an ending.

    \b
    Example:
      fleetline report tests --out report.html
      fleetline report --verdict yes --where 'pattern_count > 5' --out plans.parquet
      fleetline report --hardest 100 --out hard.in --key
    """
    from db.connection.opening import open_database
    from pipeline.reports.reporter import Choice, Output, report

    out = None if out == "-" else out
    form = endings.format_for(out, form, _ENDINGS, "input" if key else "judge")
    if form != "input" and (key or header_order):
        raise click.UsageError("--key and --header-order need --format input")
    if key and not out:
        raise click.UsageError("--key needs --out")
    output = Output(form, out, force, key, header_order == "rows-cols")
    with open_database(db) as database:
        troubles = report(database, run, Choice(filters, where, hardest), output, partial=partial)
    for trouble in troubles:
        say(trouble)
    sys.exit(1 if troubles else 0)
