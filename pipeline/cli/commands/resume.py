from typing import TYPE_CHECKING

import click

from pipeline.cli import options

if TYPE_CHECKING:
    from pipeline.runs.context import Execution


@click.command()
@options.run_name
@options.force
@options.execution
@options.db
@options.as_json
def command(run: str | None, force: bool, execution: "Execution", db: str, as_json: bool) -> None:
    """Finish an interrupted or cancelled run.

    Failed tasks get fresh attempts. RUN is the latest run unless given. Once a run is loaded, it
    needs its sources no more.

    \b
    Example:
      fleetline resume
    """
    from db.connection.opening import open_database
    from pipeline.cli.printing.summary import run_and_print_summary
    from pipeline.resuming import resume_run

    with open_database(db) as database:
        run_and_print_summary(
            database, execution, as_json, lambda context: resume_run(context, run, force=force)
        )
