import sys

import click

from pipeline.cli import options
from pipeline.terminal.text import plain, say


@click.command()
@options.run_name
@click.option(
    "--watch", is_flag=True, help="Keep showing it, with rates and the time left, until the run stops."
)
@options.db
@options.as_json
def command(run: str | None, watch: bool, db: str, as_json: bool) -> None:
    """Show a run's progress, workers, refusals and failures.

    RUN is the latest run unless given. With --watch, the status is 1 unless the run finishes.

    \b
    Example:
      fleetline status tests --watch
    """
    import json

    from db.connection.opening import open_database
    from pipeline.cli.printing.summary import suggest
    from pipeline.runs.status import status

    with open_database(db) as database:
        if watch:
            from pipeline.cli.printing import watching
            from pipeline.runs.watching import follow

            found = watching.watch(follow(database, run, say), as_json=as_json)
        else:
            with database.read() as connection:
                found = status(connection, run)
    if as_json:
        print(json.dumps(found))
    else:
        from pipeline.cli.printing.status import print_status

        print_status(found)
        if found["state"] in ("interrupted", "cancelled") or found["failures"]:
            print(plain(f"To go on: {suggest(database, 'resume', found['run'])}"))
    sys.exit(int(watch and found["state"] != "finished"))
