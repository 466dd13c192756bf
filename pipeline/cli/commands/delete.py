import click

from pipeline.cli import options
from pipeline.terminal.text import counted, plain


@click.command()
@click.argument("run", shell_complete=options.complete_run)
@options.db
def command(run: str, db: str) -> None:
    """Remove a run, and the results that no other run uses.

    Answer files stay where they are.

    \b
    Example:
      fleetline delete tests
    """
    from db.connection.opening import open_database
    from db.deletion import delete_run
    from db.store.runs import find

    with open_database(db) as database, database.write() as connection:
        puzzles = delete_run(connection, find(connection, run).id)
    print(plain(f"Deleted {run}, and {counted(puzzles, 'puzzle')} that no other run uses."))
