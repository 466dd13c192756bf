from typing import Any

import click

from pipeline.cli import options
from pipeline.terminal.text import counted, duration, plain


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
    _print(found)
    if found["state"] in ("interrupted", "cancelled") or found["failures"]:
        print(plain(f"To go on: {suggest(database, 'resume', found['run'])}"))


def _print(found: dict[str, Any]) -> None:
    from pipeline.terminal.tables import print_table

    took = "" if found["seconds"] is None else f", {duration(found['seconds'])}"
    done = f"{found['done']:,} of {counted(found['puzzles'], 'puzzle')} done"
    lines = [f"Run {found['run']} {found['state']}: {done}, in {counted(found['files'], 'file')}{took}"]
    lines += [f"  {line}" for line in (f"Sources: {', '.join(found['sources'])}", *found["rules"])]
    if found["ungraded"]:
        lines.append(f"  Grading: {counted(found['ungraded'], 'file')} left")
    for title, figures in (("Verdicts", found["verdicts"]), ("Tasks", found["tasks"])):
        if figures:
            lines.append(f"  {title}: " + ", ".join(f"{count:,} {word}" for word, count in figures.items()))
    lines.append(f"  Retries: {found['retries']:,}")
    lines += [f"  Refused: {refusal}" for refusal in found["refusals"]]
    lines += [f"  Failed: {failure}" for failure in found["failures"]]
    for line in lines:
        print(plain(line))
    if boards := found["split_boards"]:
        print(f"\nSplit boards ({len(boards)} of {found['split']:,})")
        print_table(
            ["file", "case", "job", "parts done", "parts", "finished"],
            (list(board.values()) for board in boards),
        )
    if workers := found["workers"]:
        print()
        rows = (
            list((worker | {"per_second": round(worker["per_second"] or 0)}).values()) for worker in workers
        )
        print_table(
            ["worker", "alive", "running", "tasks", "items", "per second", "retries", "failures"], rows
        )
