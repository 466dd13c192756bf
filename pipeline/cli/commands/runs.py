import click

from pipeline.cli import options


@click.command()
@options.db
@options.as_json
def command(db: str, as_json: bool) -> None:
    """List the stored runs, the latest last.

    \b
    Example:
      fleetline runs --json
    """
    import json

    from db.connection.opening import open_database
    from pipeline.cli.printing.status import print_runs
    from pipeline.runs.status import list_runs

    with open_database(db) as database, database.read() as connection:
        found = list_runs(connection)
    if as_json:
        print(json.dumps(found))
    else:
        print_runs(found)
