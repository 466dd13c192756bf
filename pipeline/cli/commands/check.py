import sys
from typing import TYPE_CHECKING

import click

from pipeline.cli import options

if TYPE_CHECKING:
    from fleetline.model.rules import Rules


@click.command()
@click.argument(
    "arguments",
    metavar="INPUT OUTPUT",
    nargs=-1,
    required=True,
    type=click.Path(readable=False, allow_dash=True),
)
@click.option(
    "--protocol",
    type=click.Choice(["plain", "icpc", "testlib"]),
    help="The form of the call.  [default: told from the arguments]",
)
@click.option("--strict", is_flag=True, help="Any difference of layout is a presentation error.")
@options.rules
@options.max_work
def command(
    arguments: tuple[str, ...], protocol: str | None, strict: bool, rules: "Rules", max_work: int | None
) -> None:
    """Check one output against its input, with no database.

    It names every wrong case, and serves as the checker of contest tools:

    \b
      plain    INPUT OUTPUT                        0 right, 1 not
      icpc     INPUT ANSWER FEEDBACK_DIR < OUTPUT  42 right, 43 wrong
      testlib  INPUT OUTPUT ANSWER [REPORT]        0 right, 1 wrong, 2 layout, 3 bad key

    \b
    Example:
      ./solver < 1.in | fleetline check 1.in -
      oj test --command ./solver --judge-command "fleetline check"
    """
    from pipeline.cli.checker_protocols import PROTOCOLS, CheckSettings, protocol_of

    settings = CheckSettings(rules, strict, max_work)
    sys.exit(PROTOCOLS[protocol or protocol_of(arguments)](arguments, settings))
