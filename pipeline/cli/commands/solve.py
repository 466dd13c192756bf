import sys
from typing import TYPE_CHECKING, BinaryIO

import click

from pipeline.cli import options
from pipeline.terminal.text import counted, say

if TYPE_CHECKING:
    from fleetline.model.rules import Rules


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@options.rules
@options.max_work
@options.jobs
def command(file: BinaryIO, rules: "Rules", max_work: int | None, jobs: int | None) -> None:
    """Turn one judge input into judge output, with no database.

    Reads standard input unless FILE is given, and streams.

    \b
    Example:
      fleetline solve examples/puzzles/ships.in
    """
    from fleetline.search.solver import solve_stream
    from workers.cores import cores

    name = str(file.name).replace("<stdin>", "stdin")
    warnings, undecided = solve_stream(file, name, sys.stdout.buffer, rules, max_work, jobs or cores())
    for warning in warnings:
        say(f"{name}:{warning}")
    if undecided:
        say(f"{name}: {counted(undecided, 'puzzle')} undecided; raise --max-work")
        sys.exit(1)
