import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.terminal.text import counted, plain, say

if TYPE_CHECKING:
    from fleetline.formats.headers import HeaderOrder
    from fleetline.model.rules import Rules


@click.command()
@click.argument(
    "files", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, dir_okay=False, allow_dash=True)
)
@click.option("--strict", is_flag=True, help="Accept only the judge's exact format.")
@click.option(
    "--header-order", type=click.Choice(["cols-rows", "rows-cols"]), help="Ships: accept only this order."
)
@click.option(
    "--protocol",
    type=click.Choice(["plain", "icpc"]),
    help="plain exits with 0 or 1, icpc with 42 or 43.  [default: icpc if no FILE is given]",
)
@options.rules
def command(
    files: tuple[str, ...],
    strict: bool,
    header_order: "HeaderOrder | None",
    protocol: str | None,
    rules: "Rules",
) -> None:
    """Check inputs against the format, with no database.

    With no FILE it is an ICPC input validator, and reads standard input. A FILE of - does that too.

    \b
    Example:
      fleetline validate --strict tests/*.in
    """
    from fleetline.errors import InputError
    from fleetline.formats.reader import chunks_of
    from fleetline.formats.validator import validate
    from pipeline.cli.checker_protocols import ICPC_ACCEPTED, ICPC_REJECTED, opened

    valid = True
    for path in files or ["-"]:
        name = "stdin" if path == "-" else path
        try:
            with opened(path) as file:
                reader = validate(chunks_of(file), name, rules, strict=strict, order=header_order)
        except InputError as error:
            say(error)
            valid = False
            continue
        for warning in reader.warnings:
            say(f"{name}:{warning}")
        assert reader.kind
        print(plain(f"{name}: valid, {counted(reader.cases, reader.kind.noun)}"))
    if protocol == "icpc" or not (protocol or files):
        sys.exit(ICPC_ACCEPTED if valid else ICPC_REJECTED)
    sys.exit(0 if valid else 1)
