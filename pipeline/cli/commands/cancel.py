import click

from pipeline.cli import options
from pipeline.terminal.text import counted, plain


@click.command()
@options.run_name
@options.db
def command(run: str | None, db: str) -> None:
    """Stop a run, wherever its workers are. Finished work stays.

    \b
    Example:
      fleetline cancel tests
    """
    from db.connection.opening import open_database
    from pipeline.cli.printing.summary import suggest
    from pipeline.runs.lifecycle import cancel_run

    with open_database(db) as database:
        found, stopped = cancel_run(database, run)
        if found.state == "finished" and not stopped:
            print(plain(f"Run {found.name} is finished already."))
        else:
            next_step = suggest(database, "resume", found.name)
            print(
                plain(f"Cancelled {found.name}, with {counted(stopped, 'task')} left. To go on: {next_step}")
            )
