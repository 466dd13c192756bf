import os
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import say

if TYPE_CHECKING:
    from fleetline.model.rules import Rules
    from pipeline.runs.context import Execution


@click.command()
@options.sources
@options.name
@click.option(
    "--out",
    metavar="DIR",
    type=options.Destination(
        "a folder of answers, and `fleetline report` exports the results", file_okay=False
    ),
    help="Write each input's answers here, as NAME.ans.",
)
@options.force
@click.option("--fresh", is_flag=True, help="Solve everything again, even what is stored.")
@click.option("--census", is_flag=True, help="Also count every puzzle's fleets or solutions.")
@click.option("--no-heat", is_flag=True, help="Census: count without heat maps, which is quicker.")
@click.option(
    "--keep",
    type=AmountType(least=0, unlimited="all"),
    default="10",
    metavar="N|all",
    help="Census: fleets to store for each board.  [default: 10]",
)
@click.option(
    "--max-patterns",
    type=AmountType(),
    default="100k",
    metavar="N",
    help="Census: count patterns up to this.  [default: 100k]",
)
@options.max_work
@click.option(
    "--split-above",
    type=AmountType(unlimited="auto"),
    default="auto",
    metavar="WORK|auto",
    help="Split a board that needs more work than this. auto splits where that pays.  [default: auto]",
)
@options.rules
@options.execution
@options.db
@options.as_json
def command(
    sources: list[str],
    name: str | None,
    out: str | None,
    force: bool,
    fresh: bool,
    no_heat: bool,
    rules: "Rules",
    execution: "Execution",
    db: str,
    as_json: bool,
    **asked: Any,
) -> None:
    """Solve files, folders and archives, and store the results.

    A SOURCE of - is standard input. The same command again does only what is left.

    \b
    Example:
      fleetline run tests.zip --out answers
      fleetline run boards.in --census --max-work none
    """
    from db.connection.opening import open_database
    from db.store.request import Request
    from pipeline.cli.printing.summary import run_and_print_summary
    from pipeline.runs.goal import Goal
    from pipeline.runs.lifecycle import start_run

    source_of = click.get_current_context().get_parameter_source
    for option in ("no_heat", "keep", "max_patterns"):
        if not asked["census"] and source_of(option) is click.core.ParameterSource.COMMANDLINE:
            say(f"--{option.replace('_', '-')} does nothing without --census")
    request = Request(tuple(sources), rules, out and os.path.abspath(out), heat=not no_heat, **asked)
    goal = Goal(request, fresh, force)
    with open_database(db, create=True) as database:
        run_and_print_summary(database, execution, as_json, lambda context: start_run(context, name, goal))
