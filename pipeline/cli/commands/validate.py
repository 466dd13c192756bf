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
@click.argument("sources", metavar="[SOURCE]...", nargs=-1, type=click.Path(exists=True, allow_dash=True))
@click.option("--strict", is_flag=True, help="Accept only the judge's exact format.")
@click.option(
    "--header-order", type=click.Choice(["cols-rows", "rows-cols"]), help="Ships: accept only this order."
)
@click.option(
    "--protocol",
    type=click.Choice(["plain", *PROTOCOLS]),
    expose_value=False,
    help="plain exits with 0 or 1, icpc with 42 or 43, testlib with 0 or 3."
    "  [default: icpc if no SOURCE is given]",
)
@options.rules
@options.as_json
def command(
    sources: tuple[str, ...], strict: bool, header_order: "HeaderOrder | None", rules: "Rules", as_json: bool
) -> None:
    """Check inputs against the format, with no database.

    A SOURCE is a file, a folder, an archive, or - for standard input. With no SOURCE it is an ICPC input
    validator, and reads standard input.

    \b
    Example:
      fleetline validate --strict tests.zip
    """
    import json
    from functools import partial

    from fleetline.errors import InputError
    from fleetline.formats.validator import validate
    from pipeline.cli.validating import validate_source

    validator = partial(validate, rules=rules, strict=strict, order=header_order)
    call, faults, records = click.get_current_context().obj, [], []
    for source in sources or ["-"]:
        for found in validate_source(source, validator, say):
            if isinstance(found.outcome, InputError):
                faults.append(str(found.outcome))
            if as_json:
                records.append(found.record())
            elif not isinstance(found.outcome, InputError):
                for warning in found.warnings:
                    say(warning)
                assert found.outcome.kind
                cases = counted(found.outcome.cases, found.outcome.kind.noun)
                print(plain(f"{found.name}: valid, {cases}"), flush=True)
            elif not call:
                say(found.outcome)
    if as_json:
        print(json.dumps({"ok": not faults, "files": records}))
    sys.exit(call.reply(faults) if call else int(bool(faults)))
