import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import counted, say

if TYPE_CHECKING:
    from fleetline.kinds import Kind
    from fleetline.model.rules import Rules


STRONG = "strong"  # the one family that is searched for, not drawn
_FOR_PROGRAMS = (
    "--seconds --jobs --sandbox --time-limit --memory-limit --output-limit --input-file --output-file"
)


def _complete_family(_context: click.Context, _argument: click.Parameter, begun: str) -> list[str]:
    from fleetline.generating import FAMILIES

    return [family for family in (*FAMILIES, STRONG) if family.startswith(begun)]


def _kind_of(family: str, name: str | None) -> "Kind":
    """Return the kind of puzzle that a family makes. Refuse the options that it cannot obey."""
    from fleetline.generating import kind_of_family
    from fleetline.kinds import KINDS

    if family == STRONG:
        if refused := _given("--yes --size --reason --fleet --board --turn --flip"):
            raise click.UsageError(
                f"{refused[0]} does not go with the family strong, which chooses for itself"
            )
        if not name:
            raise click.UsageError("the family strong needs --kind ships or --kind jigsaw")
        return KINDS[name]
    kind = kind_of_family(family)
    if refused := _given("--submissions --exec --languages --disputed --without"):
        raise click.UsageError(f"{refused[0]} goes only with the family strong")
    if name not in (None, kind.name):
        raise click.UsageError(f"--kind {name}: the family {family} makes {kind.full_noun}s")
    return kind


def _given(names: str) -> list[str]:
    """Return those of some options that stand on the command line."""
    context = click.get_current_context()
    sources = {
        option.opts[0]: context.get_parameter_source(option.name or "") for option in context.command.params
    }
    return [
        name
        for name, source in sources.items()
        if name in names.split() and source == ParameterSource.COMMANDLINE
    ]


def _warn_of_idle_options(family: str, kind: "Kind", rules: "Rules", *, keys: bool, to_files: bool) -> None:
    """Say which of the given options change nothing, and why."""
    from fleetline.generating import IGNORES_THE_FLEET

    others = ("--board", "--turn", "--flip") if kind.has_fleets else ("--fleet", "--header-order")
    idle = dict.fromkeys(others, f"the family {family} makes {kind.full_noun}s")
    if family in IGNORES_THE_FLEET and not (keys or _given("--yes --reason")):
        idle["--fleet"] = f"the family {family} hides no fleet, and there is no key to write"
    if not keys or kind.is_standard(rules):
        idle["--max-work"] = "it limits only the work for a key under rules other than the judges'"
    if not to_files:
        idle["--force"] = "no file is written"
    if not _given("--submissions --exec"):
        idle |= dict.fromkeys(_FOR_PROGRAMS.split(), "no program is run")
    for name in _given(" ".join(idle)):
        say(f"{name} has no effect: {idle[name]}")


@click.command()
@click.argument("family", default="endgame", shell_complete=_complete_family)
@click.option(
    "--kind", "kind_name", type=click.Choice(["ships", "jigsaw"]), help="The puzzle of the family strong."
)
@click.option(
    "--count",
    "-n",
    type=AmountType(),
    default="100",
    metavar="N",
    help="Puzzles in all.  [default: 100; strong: 60]",
)
@click.option("--seed", type=int, default=0, help="The same seed gives the same corpus.  [default: 0]")
@click.option(
    "--yes",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="The exact share, from 0 to 1, that are yes or solvable.  [default: as they come]",
)
@click.option("--size", metavar="WxH", help="Ships: the width and height of every board.")
@click.option(
    "--reason",
    "reasons",
    metavar="REASON",
    multiple=True,
    help="Only puzzles whose verdict has this reason, such as winnable or misfit. May be repeated.",
)
@click.option(
    "--out",
    metavar="FILE|DIR",
    type=options.Destination("a judge's input, as plain text", path_type=Path, allow_dash=True),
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
@options.mistakes
@options.programs
@click.option(
    "--seconds",
    type=AmountType("seconds"),
    metavar="N",
    help="How long to hunt programs that pass the strong set.  [default: until 45 s have passed in all]",
)
@options.jobs
@options.rules
@options.max_work
def command(
    family: str,
    kind_name: str | None,
    count: int,
    seed: int,
    yes: float | None,
    size: str | None,
    reasons: tuple[str, ...],
    out: Path | None,
    key: bool,
    files: int | None,
    header_order: str,
    force: bool,
    rules: "Rules",
    max_work: int | None,
    **for_strong: Any,
) -> None:
    """Write a seeded corpus, in which no puzzle comes twice.

    FAMILY is jigsaw, or one of Ships: endgame (the default), midgame, opening, hunted, packed, corrupted,
    scattered, mixed or edge. The family strong, for either --kind, is a small set that catches every mistake
    that `audit` knows, and each wrong program that you give it.

    \b
    Example:
      fleetline generate endgame --count 1M --seed 7 --out big.in
      fleetline generate jigsaw --count 500 --yes 0.5 --files 20 --out package
      fleetline generate strong --kind ships --out strong.in --key
    """
    from fleetline.generating import puzzle_texts
    from fleetline.generating.files import (
        check_destinations,
        input_chunks,
        leftovers,
        tree_plan,
        write_corpus,
    )

    kind, keys = _kind_of(family, kind_name), key or bool(files)
    out, rows_first = None if out == Path("-") else out, header_order == "rows-cols"
    if keys and not out:
        raise click.UsageError("--key and --files need --out")
    if out and out.is_dir() and not files:
        raise click.UsageError(f"{out} is a folder; name a file, or add --files N for a data/ tree")
    _warn_of_idle_options(family, kind, rules, keys=keys, to_files=bool(out))

    def plan(cases: int) -> dict[Path, int]:
        return tree_plan(out, cases, files) if out and files else {out or Path(): cases}

    if family == STRONG:
        from fleetline.strength.strong_set import MOST_CASES

        count = count if _given("--count") else MOST_CASES
        check_destinations(plan(count) if out else [], keys=keys, force=force)
        made, is_whole = _strong_texts(kind, count, seed, plan, header_order=header_order, **for_strong)
        texts, count = iter(made), len(made)
    else:
        chosen: dict[str, Any] = {"yes": yes, "size": size, "reasons": reasons, "rules": rules}
        texts, is_whole = puzzle_texts(family, count, seed=seed, rows_first=rows_first, **chosen), True
    if out:
        write_corpus(texts, kind, rules, plan(count), keys=keys, max_work=max_work, force=force)
        if older := leftovers(plan(count), keys=keys, tree=bool(files)):
            others = f" and {counted(len(older) - 1, 'more file')}" if older[1:] else ""
            say(f"left from before, and no part of this corpus: {older[0]}{others}")
        say(f"{counted(count, 'puzzle')} in {counted(files or 1, 'file')}: {out}")
    else:
        sys.stdout.buffer.writelines(input_chunks(texts, kind))
    if not is_whole:
        sys.exit(1)


def _strong_texts(
    kind: "Kind",
    count: int,
    seed: int,
    plan: Callable[[int], dict[Path, int]],
    *,
    disputed: bool,
    without: tuple[str, ...],
    seconds: float | None,
    jobs: int | None,
    **for_programs: Any,
) -> tuple[list[bytes], bool]:
    """Search for a strong set, and report on it. Return its puzzles, and whether it does all it should."""
    from contextlib import closing

    from fleetline.formats.writer import exact_input
    from fleetline.strength.catalogue import CATALOGUES
    from pipeline.cli.printing.strength import judged_strong_set
    from pipeline.grading.programs import read_programs
    from pipeline.strength.searches import Search, strong_tests
    from pipeline.terminal.progress import for_stderr

    catalogue = CATALOGUES[kind].chosen(disputed=disputed, without=without)
    with closing(for_stderr()) as display:
        search = Search(catalogue, read_programs(**for_programs), seed, seconds, jobs, display)
        found = strong_tests(search, count, lambda cases: list(plan(cases).values()))
    *texts, _terminator = exact_input(
        kind, found.rows, rows_first=for_programs["header_order"] == "rows-cols"
    )
    return texts, judged_strong_set(found, catalogue)
