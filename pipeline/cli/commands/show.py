import re
from typing import Any

import click

from pipeline.cli import endings, options


class _CaseNumber(click.IntRange):
    """A case's number, also as people paste it: `32,549` or `#12`."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        digits: Any = re.sub(r"^#|(?<=\d),(?=\d{3}(,|$))", "", str(value))
        return super().convert(digits, param, ctx)


@click.command()
@click.argument("file")
@click.argument("case", type=_CaseNumber(1))
@click.option(
    "--run",
    metavar="RUN",
    shell_complete=options.complete_run,
    help="The run that holds FILE.  [default: the latest]",
)
@click.option(
    "--svg", metavar="PATH", type=options.Destination(), help="Save the picture; - for standard output."
)
@click.option("--input", "as_input", is_flag=True, help="Print the case as a judge file of its own.")
@options.force
@options.db
@options.as_json
def command(
    file: str,
    case: int,
    run: str | None,
    svg: str | None,
    as_input: bool,
    force: bool,
    db: str,
    as_json: bool,
) -> None:
    """Draw one puzzle, and the reason for its verdict.

    FILE is the file's name in the run, or an ending that only one name has. CASE counts from 1.

    \b
    Example:
      fleetline show secret/07.in 12
      fleetline show 07.in 12 --input > case.in
    """
    if as_input + as_json + (svg == "-") > 1:
        raise click.UsageError("--input, --json and --svg - all print to standard output; choose one")
    endings.warn_of_other_format(svg, "SVG", [".svg", ".xml"])
    import json

    from db.connection.opening import open_database
    from db.store import runs
    from pipeline.answers.single_file import output_to
    from pipeline.reports.case import find
    from pipeline.reports.pictures.explaining import explain
    from pipeline.reports.pictures.ships import heat_map_advice
    from pipeline.reports.pictures.svg import picture_svg
    from pipeline.reports.pictures.text import print_picture
    from pipeline.terminal.tables import console

    with open_database(db) as database:
        with database.read() as connection:
            found = find(connection, runs.find(connection, run), file, case)
        if svg is not None:
            with output_to(database, svg, force=force) as stream:
                stream.write(picture_svg(explain(found)))
    if as_input:
        print(found.judge_input(), end="")
    elif as_json:
        print(json.dumps(found.record()))
    elif svg is None:
        print_picture(explain(found), console())
        if advice := heat_map_advice(found):
            print(f"\n{advice}")
