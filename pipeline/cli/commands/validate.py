import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.protocols.calls import ToolCommand
from pipeline.cli.protocols.validators import PROTOCOLS, recognise
from pipeline.terminal.text import counted, plain, say

if TYPE_CHECKING:
    from fleetline.formats.headers import HeaderOrder
    from fleetline.model.rules import Rules


@click.command(cls=ToolCommand, protocols=PROTOCOLS, recognise=recognise)
@click.argument(
    "files", metavar="[FILE]...", nargs=-1, type=click.Path(exists=True, dir_okay=False, allow_dash=True)
)
@click.option("--strict", is_flag=True, help="Accept only the judge's exact format.")
@click.option(
    "--header-order", type=click.Choice(["cols-rows", "rows-cols"]), help="Ships: accept only this order."
)
@click.option(
    "--protocol",
    type=click.Choice(["plain", *PROTOCOLS]),
    expose_value=False,
    help="plain exits with 0 or 1, icpc with 42 or 43, testlib with 0 or 3."
    "  [default: icpc if no FILE is given]",
)
@options.rules
def command(
    files: tuple[str, ...],
    strict: bool,
    header_order: "HeaderOrder | None",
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
    from pipeline.cli.single_file import opened

    call, faults = click.get_current_context().obj, []
    for path in files or ["-"]:
        name = "stdin" if path == "-" else path
        try:
            with opened(path) as file:
                reader = validate(chunks_of(file), name, rules, strict=strict, order=header_order)
        except InputError as error:
            faults.append(str(error))
            if not call:
                say(error)
            continue
        for warning in reader.warnings:
            say(f"{name}:{warning}")
        assert reader.kind
        print(plain(f"{name}: valid, {counted(reader.cases, reader.kind.noun)}"), flush=True)
    sys.exit(call.reply(faults) if call else int(bool(faults)))
