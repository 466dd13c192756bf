import os
import sys

import click

from pipeline.cli import options
from pipeline.terminal.text import say

_ENDINGS = {".jsonl": "jsonl", ".csv": "csv", ".html": "html", ".htm": "html"}


@click.command()
@options.run_name
@click.option(
    "--format",
    "form",
    type=click.Choice(["judge", "jsonl", "csv", "html"]),
    help="The form of the report.  [default: by the ending of --out, or else judge]",
)
@click.option(
    "--out",
    metavar="PATH",
    type=options.Destination(),
    help="A file, or for judge output a folder, instead of standard output.",
)
@click.option(
    "--partial", is_flag=True, help="Report what an unfinished run has so far. The status is then 1."
)
@options.force
@options.db
def command(run: str | None, form: str | None, out: str | None, partial: bool, force: bool, db: str) -> None:
    """Give a run's results as judge output, JSON lines, CSV or HTML.

    RUN is the latest run unless given. Judge output goes to a folder, one file for each input, unless
    the run has one input and PATH has an ending.

    \b
    Example:
      fleetline report --format jsonl
      fleetline report tests --format html --out report.html
    """
    from db.connection.opening import open_database
    from pipeline.reports.reporter import report

    form = form or _ENDINGS.get(os.path.splitext(out or "")[1].lower(), "judge")
    with open_database(db) as database:
        troubles = report(database, run, form, None if out == "-" else out, partial=partial, force=force)
    for trouble in troubles:
        say(trouble)
    sys.exit(1 if troubles else 0)
