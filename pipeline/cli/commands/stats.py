from typing import Any, get_args

import click

from fleetline.model.row import KindName, Outcome
from pipeline.cli import options


@click.command()
@options.run_name
@click.option(
    "--by",
    type=click.Choice(["size", "file", "kind", "uncovered"]),
    help="Add a table with one row for each group.",
)
@click.option("--file", metavar="GLOB", help="Only this file, or those that match, such as 'secret/*'.")
@click.option("--kind", type=click.Choice(get_args(KindName)), help="Only this kind of puzzle.")
@click.option(
    "--verdict",
    type=click.Choice(list(dict.fromkeys(outcome.verdict for outcome in Outcome))),
    help="Only this verdict.",
)
@click.option(
    "--reason",
    type=click.Choice(list(dict.fromkeys(outcome.reason for outcome in Outcome))),
    metavar="REASON",
    help="Only this reason, such as ambiguous, impossible or several.",
)
@click.option("--size", metavar="WxH", help="Only boards of this width and height.")
@click.option("--uncovered", metavar="LOW-HIGH", help="Only Ships boards with this percentage uncovered.")
@click.option(
    "--top",
    type=click.IntRange(0, 1000),
    default=10,
    metavar="N",
    help="The length of each list of cases.  [default: 10]",
)
@click.option("--duplicates", is_flag=True, help="Scan for repeated puzzles, turned and mirrored ones too.")
@options.db
@options.as_json
def command(
    run: str | None, by: Any, top: int, duplicates: bool, db: str, as_json: bool, **filters: Any
) -> None:
    """Show what a run holds: verdicts, histograms, hard cases, grades.

    RUN is the latest run unless given. Filters combine.

    \b
    Example:
      fleetline stats --by size
      fleetline stats tests --file 'secret/*' --verdict no --duplicates
    """
    from db.connection.opening import open_database
    from db.store import runs
    from pipeline.reports.statistics import statistics
    from pipeline.reports.statistics.filters import Filters

    with open_database(db) as database, database.read() as connection:
        chosen = runs.find(connection, run)
        found = statistics(connection, chosen, Filters(**filters), by, top, duplicates=duplicates)
    if as_json:
        import json

        print(json.dumps(found))
    else:
        from pipeline.cli.printing.statistics import print_statistics

        print_statistics(found)
