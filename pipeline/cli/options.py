"""Options that several commands share."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, Literal, get_args

import click

from fleetline.errors import FleetlineError
from fleetline.model.row import KindName, Outcome
from pipeline.cli.endings import refuse_other_format

Command = Callable[..., None]


class AmountType(click.ParamType):  # type: ignore[type-arg]
    """An option's value that may have a unit, such as 200k, 1.5s or 512M.

    `reader` names the function of `fleetline.amounts` that parses it, and `arguments` are passed to that
    function. It is imported on first use, so that `--help` need not load the kernel.
    """

    def __init__(self, reader: Literal["amount", "seconds", "size"] = "amount", **arguments: Any) -> None:
        self.name, self._arguments = reader, arguments

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        from fleetline import amounts

        return getattr(amounts, self.name)(param.opts[0] if param else self.name, value, **self._arguments)


class Destination(click.Path):
    """A path to write to. It expands `~`, because a shell does not do so in `--out=~/answers`.

    If `writes` says what goes there, an ending that names a format is refused, unless it is among `endings`.
    """

    def __init__(self, writes: str | None = None, *endings: str, **options: Any) -> None:
        super().__init__(**options)
        self._writes, self._endings = writes, endings

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = os.path.expanduser(value)
        if self._writes and param:
            refuse_other_format(path, param.opts[0], self._writes, self._endings)
        return super().convert(path, param, ctx)


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Combine several click options into one decorator."""

    def apply(function: Command) -> Command:
        for option in reversed(options):
            function = option(function)
        return function

    return apply


def complete_run(context: click.Context, _: click.Parameter, begun: str) -> list[str]:
    """Return the names of the runs that start with `begun`, for shell completion."""
    from db.connection.opening import open_database
    from db.store import runs

    with (
        suppress(FleetlineError),
        open_database(context.params["db"]) as database,
        database.read() as connection,
    ):
        return [run.name for run in runs.every(connection) if run.name.startswith(begun)]
    return []


db = click.option(
    "--db",
    metavar="PATH|URL",
    type=click.Path(readable=False),
    envvar="FLEETLINE_DB",
    default="fleetline.db",
    help="A SQLite file or a Postgres address.  [env: FLEETLINE_DB; default: fleetline.db]",
)
broker = click.option(
    "--broker",
    metavar="URL",
    envvar="FLEETLINE_BROKER",
    help="The redis:// URL of the Celery workers.  [env: FLEETLINE_BROKER]",
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1),
    metavar="N",
    help="How many cores to use.  [default: all, within any CPU quota]",
)
_execution = _together(
    jobs,
    broker,
    click.option(
        "--wait",
        type=click.FloatRange(0),
        default=300,
        metavar="SECONDS",
        help="How long to wait for a lost server, or for a worker.  [default: 300]",
    ),
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
force = click.option("--force", is_flag=True, help="Replace files that Fleetline did not write.")
run_name = click.argument("run", required=False, shell_complete=complete_run)
sources = click.argument(
    "sources",
    metavar="SOURCE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, readable=False, allow_dash=True),
    callback=lambda _context, _argument, given: [
        path if path == "-" else os.path.abspath(path) for path in given
    ],
)
name = click.option(
    "--name",
    metavar="RUN",
    shell_complete=complete_run,
    help="The run to continue or begin.  [default: that of these sources]",
)
max_work = click.option(
    "--max-work",
    type=AmountType(unlimited="none"),
    default="1G",
    metavar="WORK|none",
    help="For one puzzle; past it, a count is estimated. 100M is about a second.  [default: 1G]",
)
_rules = _together(
    click.option(
        "--fleet",
        metavar="NAME|FILE",
        type=click.Path(),
        help="Ships: tetrominoes (the default), classic, or a TOML file.",
    ),
    click.option(
        "--board",
        metavar="WxH|auto|FILE",
        type=click.Path(),
        help="Jigsaw: the board to fill.  [default: the judges' 4x4]",
    ),
    click.option("--turn", is_flag=True, help="Jigsaw: pieces may be turned."),
    click.option("--flip", is_flag=True, help="Jigsaw: pieces may be mirrored."),
)
_programs = _together(
    click.option(
        "--exec",
        "commands",
        metavar="COMMAND",
        multiple=True,
        help="Run this program. Without --sandbox it runs with your rights. May be repeated.",
    ),
    click.option(
        "--submissions",
        metavar="SOURCE",
        multiple=True,
        type=click.Path(exists=True, readable=False),
        help="Build and run the hand-ins in this download, folder or source file. May be repeated.",
    ),
    click.option(
        "--languages",
        metavar="FILE",
        type=click.Path(exists=True, dir_okay=False),
        help="A TOML file that adds languages for --submissions, or changes them.",
    ),
    click.option(
        "--sandbox/--no-sandbox",
        default=None,
        help="Confine programs and compilers.  [default: for --submissions, but not for --exec]",
    ),
    click.option(
        "--time-limit",
        type=AmountType("seconds"),
        metavar="SECONDS",
        default="10",
        help="A program's CPU time for one file.  [default: 10]",
    ),
    click.option(
        "--memory-limit",
        type=AmountType("size"),
        metavar="MIB",
        default="1024",
        help="A program's memory.  [default: 1024]",
    ),
    click.option(
        "--output-limit",
        type=AmountType("size"),
        metavar="MIB",
        default="256",
        help="A program's output for one file.  [default: 256]",
    ),
    click.option("--input-file", metavar="NAME", help="Programs read their input from this file."),
    click.option("--output-file", metavar="NAME", help="Programs write their answers to this file."),
)
_filters = _together(
    click.option("--file", metavar="GLOB", help="Only this file, or those that match, such as 'secret/*'."),
    click.option("--kind", type=click.Choice(get_args(KindName)), help="Only this kind of puzzle."),
    click.option(
        "--verdict",
        type=click.Choice(list(dict.fromkeys(outcome.verdict for outcome in Outcome))),
        help="Only this verdict.",
    ),
    click.option(
        "--reason",
        type=click.Choice(list(dict.fromkeys(outcome.reason for outcome in Outcome))),
        metavar="REASON",
        help="Only this reason, such as ambiguous, impossible or several.",
    ),
    click.option("--size", metavar="WxH", help="Only boards of this width and height."),
    click.option("--uncovered", metavar="LOW-HIGH", help="Only Ships boards with this percentage uncovered."),
)
disputed = click.option(
    "--disputed", is_flag=True, help="Also test the points on which accepted solutions disagree."
)
mistakes = _together(
    disputed,
    click.option(
        "--without",
        metavar="NAME",
        multiple=True,
        help="Leave out the mistakes with this name or pattern, such as 'slow-*'. May be repeated.",
    ),
)


def programs(command: Command) -> Command:
    """Add the options that name programs and limit them, and pass on the arguments of `read_programs`."""

    @_programs
    @wraps(command)
    def gathered(
        time_limit: float,
        memory_limit: int,
        output_limit: int,
        input_file: str | None,
        output_file: str | None,
        **others: Any,
    ) -> None:
        from workers.judge.runner import FileNames, ProgramLimits

        limits = ProgramLimits(time_limit, memory_limit, output_limit)
        command(limits=limits, names=FileNames(input_file, output_file), **others)

    return gathered


def filters(command: Command) -> Command:
    """Add the options that filter a run's puzzles, and pass them to the command as one `filters` argument."""

    @_filters
    @wraps(command)
    def gathered(**given: Any) -> None:
        from pipeline.reports.statistics.filters import Filters

        chosen = Filters(*map(given.pop, Filters._fields))
        command(filters=chosen, **given)

    return gathered


def execution(command: Command) -> Command:
    """Add the options that say where tasks run, and pass them to the command as one `execution` argument."""

    @_execution
    @wraps(command)
    def gathered(jobs: int | None, broker: str | None, wait: float, **others: Any) -> None:
        from pipeline.runs.context import Execution

        command(execution=Execution(jobs, broker, wait), **others)

    return gathered


def rules(command: Command) -> Command:
    """Add the options that change the rules, and pass them to the command as one `rules` argument."""

    @_rules
    @wraps(command)
    def gathered(fleet: str | None, board: str | None, turn: bool, flip: bool, **others: Any) -> None:
        from fleetline.model.rules import DEFAULT_RULES

        if not rule_words():
            return command(rules=DEFAULT_RULES, **others)
        from fleetline.formats.rules_files import load_rules

        return command(rules=load_rules(fleet, board, turn=turn, flip=flip), **others)

    return gathered


def rule_words() -> list[str]:
    """Return the rule options that the current command was given, as command-line words."""
    given, words = click.get_current_context().params, []
    for name in ("fleet", "board"):
        words += [] if given.get(name) is None else [f"--{name}", given[name]]
    return words + [f"--{name}" for name in ("turn", "flip") if given.get(name)]
