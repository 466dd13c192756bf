import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import counted, say

if TYPE_CHECKING:
    from fleetline.model.rules import Rules


def _complete_family(_context: click.Context, _argument: click.Parameter, begun: str) -> list[str]:
    from fleetline.generating import FAMILIES

    return [family for family in FAMILIES if family.startswith(begun)]


def _idle_options(family: str, rules: "Rules", *, keys: bool, share: bool, to_files: bool) -> dict[str, str]:
    """Return the options that would change nothing, each with the reason."""
    from fleetline.generating import FAMILIES, IGNORES_THE_FLEET

    kind = FAMILIES[family]
    others = ("--board", "--turn", "--flip") if kind.has_fleets else ("--fleet", "--header-order")
    idle = dict.fromkeys(others, f"the family {family} makes {kind.full_noun}s")
    if family in IGNORES_THE_FLEET and not (keys or share):
        idle["--fleet"] = f"the family {family} hides no fleet, and there is no key to write"
    if not keys or kind.is_standard(rules):
        idle["--max-work"] = "it limits only the work for a key under rules other than the judges'"
    if not to_files:
        idle["--force"] = "no file is written"
    return idle


def _warn_if_given(idle: dict[str, str]) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        given = context.get_parameter_source(option.name or "") == ParameterSource.COMMANDLINE
        if given and (reason := idle.get(option.opts[0])):
            say(f"{option.opts[0]} has no effect: {reason}")


@click.command()
@click.argument("family", default="endgame", shell_complete=_complete_family)
@click.option(
    "--count", "-n", type=AmountType(), default="100", metavar="N", help="Puzzles in all.  [default: 100]"
)
@click.option("--seed", type=int, default=0, help="The same seed gives the same corpus.  [default: 0]")
@click.option(
    "--yes",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="The exact share, from 0 to 1, that are yes or solvable.  [default: as they come]",
)
@click.option(
    "--out",
    metavar="FILE|DIR",
    type=options.Destination(path_type=Path, allow_dash=True),
    help="Where to write.  [default: standard output]",
)
@click.option("--key", is_flag=True, help="Write the answers beside the --out file, as NAME.ans.")
@click.option(
    "--files",
    type=AmountType(),
    metavar="N",
    help="Write an ICPC data/ tree of N inputs with keys, under --out.",
)
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    default="cols-rows",
    help="Ships: UVa's (the default) or POJ's.",
)
@click.option("--force", is_flag=True, help="Replace files that exist.")
@options.rules
@options.max_work
def command(
    family: str,
    count: int,
    seed: int,
    yes: float | None,
    out: Path | None,
    key: bool,
    files: int | None,
    header_order: str,
    force: bool,
    rules: "Rules",
    max_work: int | None,
) -> None:
    """Write a seeded corpus, in which no puzzle comes twice.

    FAMILY is jigsaw, or one of Ships: endgame (the default), midgame, opening, hunted, packed, corrupted,
    scattered, mixed or edge.

    \b
    Example:
      fleetline generate endgame --count 1M --seed 7 --out big.in
      fleetline generate jigsaw --count 500 --yes 0.5 --files 20 --out package
    """
    from fleetline.generating import FAMILIES, puzzle_texts
    from fleetline.generating.files import input_chunks, leftovers, tree_plan, write_corpus

    texts = puzzle_texts(
        family, count, seed=seed, yes=yes, rules=rules, rows_first=header_order == "rows-cols"
    )
    kind, keys = FAMILIES[family], key or bool(files)
    out = None if out == Path("-") else out
    if keys and not out:
        raise click.UsageError("--key and --files need --out")
    _warn_if_given(_idle_options(family, rules, keys=keys, share=yes is not None, to_files=bool(out)))
    if not out:
        sys.stdout.buffer.writelines(input_chunks(texts, kind))
        return
    if out.is_dir() and not files:
        raise click.UsageError(f"{out} is a folder; name a file, or add --files N for a data/ tree")
    plan = tree_plan(out, count, files) if files else {out: count}
    write_corpus(texts, kind, rules, plan, keys=keys, max_work=max_work, force=force)
    if older := leftovers(plan, keys=keys, tree=bool(files)):
        others = f" and {counted(len(older) - 1, 'more file')}" if older[1:] else ""
        say(f"left from before, and no part of this corpus: {older[0]}{others}")
    say(f"{counted(count, 'puzzle')} in {counted(len(plan), 'file')}: {out}")
