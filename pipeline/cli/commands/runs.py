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
    import time

    from db.connection.opening import open_database
    from pipeline.runs.status import list_runs
    from pipeline.terminal.tables import print_table

    with open_database(db) as database, database.read() as connection:
        found = list_runs(connection)
    if as_json:
        print(json.dumps(found))
        return
    rows = []
    for run in found:
        started = time.strftime("%Y-%m-%d %H:%M", time.localtime(run["started_at"]))
        notes = [
            run["done"] < run["puzzles"] and f"{run['done']:,} done",
            run["refused"] and f"{run['refused']:,} refused",
            run["census"] and "census",
            *run["rules"],
        ]
        rows.append(
            [run["run"], run["state"], run["files"], run["puzzles"], started, "; ".join(filter(None, notes))]
        )
    print_table(["run", "state", "files", "puzzles", "started", "notes"], rows)
