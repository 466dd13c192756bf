import sys
from typing import TYPE_CHECKING, Any

import click

from pipeline.cli import options
from pipeline.terminal.text import say

if TYPE_CHECKING:
    from pipeline.runs.context import Execution


def _pairs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(text, "") if "=" not in text else text.rpartition("=")[::2] for text in given]


@click.command()
@options.sources
@options.programs
@click.option(
    "--outputs",
    metavar="SOURCE",
    multiple=True,
    type=click.Path(exists=True, readable=False, allow_dash=True),
    help="Grade the saved outputs in this folder or archive. May be repeated.",
)
@click.option(
    "--points",
    metavar="GLOB=N",
    multiple=True,
    callback=_pairs,
    help="The files that match share N points. May be repeated.  [default: all share 100]",
)
@click.option("--all-or-nothing", is_flag=True, help="A group gives its points only if all its files pass.")
@click.option(
    "--gradebook", metavar="FILE", type=options.Destination("a .csv", ".csv"), help="Write the scores as CSV."
)
@click.option(
    "--feedback",
    metavar="DIR",
    type=options.Destination("a folder"),
    help="Write each student's feedback, with a small failing input, into this folder.",
)
@click.option(
    "--junit",
    metavar="FILE",
    type=options.Destination("an .xml file", ".xml"),
    help="Write a JUnit XML report, for CI.",
)
@click.option(
    "--program-files",
    metavar="PATH",
    multiple=True,
    help="All the files, folders or patterns that the programs read. Their grades are then reused until one"
    " changes. May be repeated.",
)
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    help="Ships: head a program's boards this way.  [default: as in the file]",
)
@click.option("--clean-input", is_flag=True, help="Give programs every input in the judge's exact format.")
@click.option("--strict", is_flag=True, help="Any difference of layout is PE.")
@click.option("--fresh", is_flag=True, help="Solve and grade everything again, even what is stored.")
@click.option(
    "--all", "everything", is_flag=True, help="List every wrong file and case, not only the first few."
)
@click.option(
    "--details",
    metavar="NAME",
    multiple=True,
    help="List the wrong files and cases of the submissions with this name, id or pattern. May be repeated.",
)
@options.force
@options.name
@options.max_work
@options.rules
@options.execution
@options.db
@options.as_json
def command(
    gradebook: str | None,
    feedback: str | None,
    junit: str | None,
    force: bool,
    everything: bool,
    details: tuple[str, ...],
    name: str | None,
    execution: "Execution",
    db: str,
    as_json: bool,
    **others: Any,
) -> None:
    """Grade a class's hand-ins, programs, saved outputs or answer keys, case by case.

    Without --submissions, --exec or --outputs, it audits the sources' own keys. After an interruption, the
    same command goes on from where it stopped. The status is 0 only if everything was checked and is right.

    \b
    Example:
      fleetline grade tests.zip
      fleetline grade tests.zip --submissions moodle.zip --gradebook grades.csv --feedback feedback
      fleetline grade tests.zip --outputs alice/ --outputs bob.zip
      fleetline grade tests.zip --exec ./solver --exec "python3 solver.py" --time-limit 2
    """
    from contextlib import ExitStack, closing

    from db.connection.opening import open_database
    from pipeline.cli.printing import grades
    from pipeline.grading.grader import begin_grading, grade
    from pipeline.grading.request import ReportPaths, make_request
    from pipeline.reports.grading.files import write_reports
    from pipeline.runs.context import Context
    from pipeline.terminal.progress import for_stderr

    request = make_request(
        store=db,
        reports=ReportPaths(gradebook, feedback, junit, force),
        **others,
    )
    with open_database(db, create=True) as database, ExitStack() as stack:
        grading = None
        try:
            with closing(for_stderr()) as display:
                context = Context(database, execution, display)
                grading = begin_grading(context, name, request)
                result, snapshot = stack.enter_context(grade(context, grading, write_reports))
        except KeyboardInterrupt:
            if grading is None:
                raise
            say("Interrupted. Finished files are stored; to go on, repeat the command without --fresh.")
            sys.exit(130)
        if as_json:
            grades.print_json(snapshot, result)
        else:
            grades.print_text(snapshot, result, details, everything=everything)
        sys.stdout.flush()
    for line in (*(f"unchecked: {line}" for line in result.unchecked), *result.conflicts):
        say(line)
    sys.exit(0 if result.ok else 1)
