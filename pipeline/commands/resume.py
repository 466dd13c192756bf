from typing import TYPE_CHECKING

import click

from pipeline.commands import options

if TYPE_CHECKING:
    from pipeline.request import Execution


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
    from db.opening import open_database
    from pipeline.commands.summaries import attend
    from pipeline.running import resume_run

    with open_database(db) as database:
        attend(database, as_json, lambda display: resume_run(database, run, execution, display, force=force))
