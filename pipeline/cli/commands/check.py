import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.protocols.calls import ToolCommand
from pipeline.cli.protocols.checkers import PROTOCOLS, recognise

if TYPE_CHECKING:
    from fleetline.model.rules import Rules


@click.command(cls=ToolCommand, protocols=PROTOCOLS, recognise=recognise)
@click.argument(
    "arguments",
    metavar="INPUT OUTPUT",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, allow_dash=True),
)
@click.option(
    "--protocol",
    type=click.Choice(["plain", *PROTOCOLS]),
    expose_value=False,
    help="The form of the call.  [default: told from the arguments]",
)
@click.option("--strict", is_flag=True, help="Any difference of layout is a presentation error.")
@options.rules
@options.max_work
@options.as_json
def command(
    arguments: tuple[str, ...], strict: bool, rules: "Rules", max_work: int | None, as_json: bool
) -> None:
    """Check one output against its input, with no database.

    It names every wrong case, and serves as the checker of contest tools:

    \b
      plain    INPUT OUTPUT                        0 right, 1 not
      icpc     INPUT ANSWER FEEDBACK_DIR < OUTPUT  42 right, 43 wrong
      testlib  INPUT OUTPUT ANSWER [REPORT]        0 right, 1 wrong, 2 layout, 3 no verdict
      cms      INPUT ANSWER OUTPUT                 prints 1.0 or 0.0; must be named
      hustoj   INPUT ANSWER OUTPUT                 as testlib; must be named

    \b
    Example:
      ./solver < 1.in | fleetline check 1.in -
      oj test --command ./solver --judge-command "fleetline check"
    """
    from fleetline.checking.layout import Strictness
    from pipeline.cli.single_file import CheckSettings, check_for_tool, check_plainly

    call = click.get_current_context().obj
    if call and as_json:
        raise click.UsageError("--json needs the plain protocol: fleetline check INPUT OUTPUT --json")
    settings = CheckSettings(rules, Strictness.ALL if strict else Strictness.NONE, max_work)
    sys.exit(check_for_tool(call, settings) if call else check_plainly(arguments, settings, as_json=as_json))
