import json
import sys
import time
from pathlib import Path
from typing import Any

import click

from pipeline.cli import options
from pipeline.cli.options import AmountType
from pipeline.terminal.text import counted, duration, plain, say


@click.command()
@click.option("--kind", type=click.Choice(["ships", "jigsaw"]), required=True, help="The puzzle to solve.")
@options.programs
@click.option(
    "--out",
    metavar="FILE",
    type=options.Destination("a judge's input, as plain text", path_type=Path, dir_okay=False),
    required=True,
    help="Where to write a failing input.",
)
@click.option("--key", is_flag=True, help="Write the answers beside the --out file, as NAME.ans.")
@click.option(
    "--seconds",
    type=AmountType("seconds"),
    default="60",
    metavar="N",
    help="How long to look. A run that has begun is finished.  [default: 60]",
)
@click.option("--seed", type=int, default=0, help="Another seed tries other puzzles.  [default: 0]")
@click.option(
    "--header-order",
    type=click.Choice(["cols-rows", "rows-cols"]),
    help="Ships: UVa's (the default) or POJ's.",
)
@options.disputed
@click.option("--force", is_flag=True, help="Replace files that exist.")
@options.jobs
@options.as_json
def command(
    kind: str,
    out: Path,
    key: bool,
    seconds: float,
    seed: int,
    disputed: bool,
    force: bool,
    jobs: int | None,
    as_json: bool,
    **others: Any,
) -> None:
    """Look for a small input that a program fails.

    It tries a strong set, and then fresh and mutated puzzles. The status is 0 only if every program was run
    and none has failed.

    \b
    Example:
      fleetline hunt --kind ships --exec ./solver --out failing.in
    """
    from contextlib import closing

    from fleetline.errors import INTERRUPTED
    from fleetline.formats.writer import exact_input
    from fleetline.generating.files import check_destinations, write_corpus
    from fleetline.kinds import KINDS
    from fleetline.model.rules import DEFAULT_RULES
    from fleetline.strength.catalogue import CATALOGUES
    from pipeline.cli.printing.strength import result_line, result_record
    from pipeline.grading.programs import read_programs
    from pipeline.strength.hunter import State
    from pipeline.strength.searches import Search, failing_input
    from pipeline.terminal.progress import for_stderr

    if not (others["commands"] or others["submissions"]):
        raise click.UsageError("name a program with --exec or --submissions")
    if out == Path("-"):
        raise click.UsageError("--out needs a file, since the report goes to standard output")
    check_destinations([out], keys=key, force=force)
    began, catalogue = time.monotonic(), CATALOGUES[KINDS[kind]].chosen(disputed=disputed)
    with closing(for_stderr()) as display:
        found = failing_input(Search(catalogue, read_programs(**others), seed, seconds, jobs, display))
    if found.rows:
        texts = exact_input(catalogue.kind, found.rows, rows_first=others["header_order"] == "rows-cols")
        plan = {out: len(found.rows)}
        write_corpus(texts, catalogue.kind, DEFAULT_RULES, plan, keys=key, max_work=None, force=force)
    spent, ok = time.monotonic() - began, all(result.state == State.OPEN for result in found.results)
    if as_json:
        whole = {
            "ok": ok and not found.interrupted,
            "out": str(out) if found.rows else None,
            "cases": len(found.rows),
            "seconds": round(spent, 1),
        }
        print(json.dumps(whole | {"programs": list(map(result_record, found.results))}))
    else:
        print(*map(result_line, found.results), sep="\n")
        wrote = (
            f"Wrote {counted(len(found.rows), 'puzzle')} to {out}" if found.rows else "Found no failing input"
        )
        print(plain(f"{wrote} after {duration(spent)}."))
    if not found.rows and out.is_file():
        say(f"{out} is left from before")
    if found.interrupted:
        say("interrupted")
    sys.exit(INTERRUPTED if found.interrupted else 0 if ok else 1)
