import click

from fleetline.errors import UsageError
from pipeline.cli import options
from pipeline.terminal.text import plain


@click.command()
@options.jobs
@options.broker
@options.db
@click.option(
    "--allow-exec",
    is_flag=True,
    envvar="FLEETLINE_ALLOW_EXEC",
    help="Also run the programs of `grade --exec`, as this user.  [env: FLEETLINE_ALLOW_EXEC]",
)
@click.option(
    "--check", is_flag=True, help="Start none, but exit with 3 unless this host has a healthy worker."
)
def command(jobs: int | None, broker: str | None, db: str, allow_exec: bool, check: bool) -> None:
    """Work on the runs of a database, as a Celery worker.

    Start any number, on any machines that reach both servers. SIGTERM or Ctrl-C gives the work in hand back.

    \b
    Example:
      fleetline worker --broker redis://localhost --db postgresql://localhost/fleetline
    """
    if not broker:
        raise UsageError("a worker needs a broker; give --broker redis://HOST or set FLEETLINE_BROKER")
    from workers.cluster.node import check_health, serve

    if check:
        print(f"{plain(check_health(db, broker))} is healthy")
    else:
        serve(db, broker, jobs, allow_exec=allow_exec)
