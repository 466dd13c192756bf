import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import say

if TYPE_CHECKING:
    from fleetline.formats.headers import HeaderOrder
    from fleetline.model.rules import Rules
    from pipeline.runs.context import Execution


def _file_name(_: click.Context, __: click.Parameter, name: str | None) -> str | None:
    if name is not None and (name in ("", ".", "..") or "/" in name):
        raise click.BadParameter("give only the name that the program opens, such as input.txt")
    return name


@click.command()
@options.sources
@click.option(
    "--outputs",
    metavar="SOURCE",
    multiple=True,
    type=click.Path(exists=True, readable=False, allow_dash=True),
    help="Grade the saved outputs in this folder or archive. May be repeated.",
)
@click.option(
    "--exec",
    "commands",
    metavar="COMMAND",
    multiple=True,
    help="Grade this program, run with your rights: it is no sandbox. May be repeated.",
)
@click.option(
    "--program-files",
    metavar="PATH",
    multiple=True,
    help="All the files, folders or patterns that the programs read. Their grades are then reused until one"
    " changes. May be repeated.",
)
@click.option(
    "--time-limit",
    type=AmountType("seconds"),
    metavar="SECONDS",
    default="10",
    help="A program's CPU time for one file.  [default: 10]",
)
@click.option(
    "--memory-limit",
    type=AmountType("size"),
    metavar="MIB",
    default="1024",
    help="A program's memory.  [default: 1024]",
)
@click.option(
    "--output-limit",
    type=AmountType("size"),
    metavar="MIB",
    default="256",
    help="A program's output for one file.  [default: 256]",
)
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    help="Ships: head a program's boards this way.  [default: as in the file]",
)
@click.option("--clean-input", is_flag=True, help="Give programs every input in the judge's exact format.")
@click.option(
    "--input-file", metavar="NAME", callback=_file_name, help="Programs read their input from this file."
)
@click.option(
    "--output-file", metavar="NAME", callback=_file_name, help="Programs write their answers to this file."
)
@click.option("--strict", is_flag=True, help="Any difference of layout is PE.")
@click.option("--fresh", is_flag=True, help="Solve and grade everything again, even what is stored.")
@click.option(
    "--all", "everything", is_flag=True, help="List every wrong file and case, not only the first few."
)
@options.name
@options.max_work
@options.rules
@options.execution
@options.db
@options.as_json
def command(
    sources: list[str],
    outputs: tuple[str, ...],
    commands: tuple[str, ...],
    program_files: tuple[str, ...],
    time_limit: float,
    memory_limit: int,
    output_limit: int,
    header_order: "HeaderOrder | None",
    clean_input: bool,
    input_file: str | None,
    output_file: str | None,
    strict: bool,
    fresh: bool,
    everything: bool,
    name: str | None,
    max_work: int | None,
    rules: "Rules",
    execution: "Execution",
    db: str,
    as_json: bool,
) -> None:
    """Grade answer keys, saved outputs or programs, case by case.

    Without --outputs or --exec, it audits the sources' own keys. After an interruption, the same command goes
    on from where it stopped. The status is 0 only if everything was checked and is right.

    \b
    Example:
      fleetline grade tests.zip
      fleetline grade tests.zip --outputs alice/ --outputs bob.zip
      fleetline grade tests.zip --exec ./solver --exec "python3 solver.py" --time-limit 2
    """
    from contextlib import ExitStack, closing

    from db.connection.opening import open_database
    from pipeline.cli.printing import grades
    from pipeline.grading.grader import begin_grading, grade
    from pipeline.grading.request import GradingRequest
    from pipeline.runs.context import Context
    from pipeline.terminal.progress import for_stderr
    from workers.judge.command import find_program
    from workers.judge.reuse import identify, listed_files
    from workers.judge.runner import FileNames, ProgramLimits

    if input_file and input_file == output_file:
        raise click.UsageError("--input-file and --output-file must be two different names")
    listed = listed_files(program_files, db)
    request = GradingRequest(
        sources=tuple(sources),
        rules=rules,
        max_work=max_work,
        fresh=fresh,
        outputs=list(dict.fromkeys(source.rstrip("/") or "/" for source in outputs)),
        programs={command: identify(find_program(command), listed) for command in commands},
        limits=ProgramLimits(time_limit, memory_limit, output_limit),
        strict=strict,
        order=header_order,
        clean=clean_input,
        names=FileNames(input_file, output_file),
    )
    with open_database(db, create=True) as database, ExitStack() as stack:
        grading = None
        try:
            with closing(for_stderr()) as display:
                context = Context(database, execution, display)
                grading = begin_grading(context, name, request)
                result, snapshot = stack.enter_context(grade(context, grading))
        except KeyboardInterrupt:
            if grading is None:
                raise
            say("Interrupted. Finished files are stored; to go on, repeat the command without --fresh.")
            sys.exit(130)
        if as_json:
            grades.print_json(snapshot, result)
        else:
            grades.print_text(snapshot, result, everything=everything)
        sys.stdout.flush()
    for line in result.unchecked:
        say(f"unchecked: {line}")
    sys.exit(0 if result.ok else 1)
