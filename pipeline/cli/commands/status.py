import click

from pipeline.cli import options
from pipeline.terminal.text import plain


@click.command()
@options.run_name
@options.db
@options.as_json
def command(run: str | None, db: str, as_json: bool) -> None:
    """Show a run's progress, workers, refusals and failures.

    RUN is the latest run unless given.

    \b
    Example:
      fleetline status tests
    """
    import json

    from db.connection.opening import open_database
    from pipeline.cli.printing.summary import suggest
    from pipeline.runs.status import status

    with open_database(db) as database, database.read() as connection:
        found = status(connection, run)
    if as_json:
        print(json.dumps(found))
        return
    from pipeline.cli.printing.status import print_status

    print_status(found)
    if found["state"] in ("interrupted", "cancelled") or found["failures"]:
        print(plain(f"To go on: {suggest(database, 'resume', found['run'])}"))
