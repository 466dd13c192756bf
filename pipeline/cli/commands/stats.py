from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options

if TYPE_CHECKING:
    from pipeline.reports.statistics.filters import Filters


@click.command()
@options.run_name
@click.option(
    "--by",
    type=click.Choice(["size", "file", "kind", "uncovered"]),
    help="Add a table with one row for each group.",
)
@options.filters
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
    run: str | None, by: Any, filters: "Filters", top: int, duplicates: bool, db: str, as_json: bool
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

    with open_database(db) as database, database.read() as connection:
        chosen = runs.find(connection, run)
        found = statistics(connection, chosen, filters, by, top, duplicates=duplicates)
    if as_json:
        import json

        print(json.dumps(found))
    else:
        from pipeline.cli.printing.statistics import print_statistics

        print_statistics(found)
