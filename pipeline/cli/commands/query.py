import sys

import click
from click.core import ParameterSource

from pipeline.cli import endings, options


@click.command()
@click.argument("sql")
@click.option(
    "--format",
    "form",
    type=click.Choice(["table", "csv", "json", "jsonl", "parquet"]),
    default="table",
    help="The form of the rows.  [default: by the ending of --out, or else table]",
)
@click.option(
    "--out", metavar="FILE", type=options.Destination(dir_okay=False), help="Write the rows to this file."
)
@options.as_json
@options.force
@options.db
def command(sql: str, form: str, out: str | None, as_json: bool, force: bool, db: str) -> None:
    """Ask the store in SQL, read-only.

    The views are results, fleets, fleet_cells, run_files, tasks, grades, wrong_cases, scores and
    group_scores. They cover every run, and name it in their column `run`. `SELECT * FROM results LIMIT 1`
    shows a view's columns. SQL of - is read from standard input.

    \b
    Example:
      fleetline query "SELECT run, verdict, count(*) FROM results GROUP BY 1, 2"
      fleetline query "SELECT * FROM fleets WHERE file = '1.in'" --out fleets.parquet
    """
    from db.connection.opening import open_database
    from db.queries.user_sql import select
    from pipeline.answers.single_file import output_to
    from pipeline.cli.printing.query_rows import WRITERS

    is_given = click.get_current_context().get_parameter_source("form") != ParameterSource.DEFAULT
    write = WRITERS[
        endings.format_for(out, "json" if as_json else form if is_given else None, endings.ROWS, form)
    ]
    with (
        open_database(db) as database,
        output_to(database, out, force=force) as stream,
        select(database, sys.stdin.read() if sql == "-" else sql) as (names, rows),
    ):
        write(names, rows, stream)
