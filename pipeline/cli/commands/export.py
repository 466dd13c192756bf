import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import counted, say

if TYPE_CHECKING:
    from fleetline.formats.headers import HeaderOrder
    from pipeline.strength.export.icpc import Version


def _one_line(_context: click.Context, _option: click.Parameter, title: str | None) -> str | None:
    """Return the title with its white space made single spaces. Refuse one that no judge could show."""
    if title is None:
        return None
    line = " ".join(title.split())
    if not line or not line.isprintable():
        raise click.BadParameter("expected some text, without control characters")
    return line


@click.command()
@options.sources
@click.option(
    "--format", "layout", type=click.Choice(["icpc", "hydro"]), required=True, help="The judge's format."
)
@click.option(
    "--out",
    metavar="FILE",
    type=options.Destination("a .zip", ".zip", path_type=Path),
    required=True,
    help="The zip to write.",
)
@click.option(
    "--icpc-version",
    type=click.Choice(["legacy", "2025-09"]),
    help="legacy (the default) for DOMjudge and Kattis, or 2025-09 for BAPCtools.",
)
@click.option("--kind", type=click.Choice(["ships", "jigsaw"]), help="Take only the inputs of this puzzle.")
@click.option("--title", callback=_one_line, help="The problem's name.  [default: Ships or Jigsaw]")
@click.option(
    "--time-limit",
    type=AmountType("seconds"),
    metavar="SECONDS",
    default="2",
    help="A program's time for one test.  [default: 2]",
)
@click.option(
    "--memory-limit",
    type=AmountType("size"),
    metavar="MIB",
    default="256",
    help="A program's memory.  [default: 256]",
)
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    help="Ships: UVa's or POJ's.  [default: that of most boards in the sources]",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(
    sources: list[str],
    layout: str,
    out: Path,
    icpc_version: "Version | None",
    kind: str | None,
    title: str | None,
    time_limit: float,
    memory_limit: int,
    header_order: "HeaderOrder | None",
    force: bool,
) -> None:
    """Write tests as a package that a judge can import.

    The zip holds the inputs in the judge's exact format, computed keys, the limits, a statement, and a
    checker and a validator in C++ that need no Fleetline.

    \b
    Example:
      fleetline export tests --format icpc --out ships.zip
      fleetline export tests.zip --format hydro --time-limit 1 --out hydro.zip
    """
    from tempfile import TemporaryDirectory

    from fleetline.kinds import KINDS
    from pipeline.strength.export import archive, hydro, icpc
    from pipeline.strength.export.collecting import collect
    from pipeline.strength.export.problem import Problem

    if icpc_version and layout != "icpc":
        raise click.UsageError("--icpc-version needs --format icpc")
    archive.check_destination(out, sources, force=force)
    with TemporaryDirectory(prefix="fleetline-export-") as folder:
        tests = collect(sources, Path(folder), KINDS[kind] if kind else None, header_order, say)
        problem = Problem(
            **tests._asdict(),
            title=title or tests.kind.name.capitalize(),
            milliseconds=max(1, round(1000 * time_limit)),
            mebibytes=max(1, math.ceil(memory_limit / 2**20)),
        )
        if layout == "icpc":
            version = icpc_version or "legacy"
            files, notes = icpc.package(problem, version), list(icpc.notes(problem, version))
        else:
            files, notes = hydro.package(problem), list(hydro.notes(problem))
        archive.write_zip(out, files, force=force)
    if tests.kind.syntax.has_header_order:
        notes.append(f"the boards are headed {'rows cols' if tests.rows_first else 'cols rows'}")
    elif header_order:
        notes.append(f"--header-order has no effect: the sources hold {tests.kind.full_noun}s")
    for note in notes:
        say(note)
    say(f"{counted(len(tests.samples), 'sample')} and {counted(len(tests.secrets), 'secret test')}: {out}")
