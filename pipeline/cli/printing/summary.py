"""Prints the summary that ends `run` and `resume`: what happened, and what to type next."""

import json
import os
import shlex
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict

from db.connection.database import Database
from db.store import runs
from db.store.request import Request
from db.store.runs import Run
from fleetline.model.rules import DEFAULT_RULES
from pipeline.cli import options
from pipeline.runs.context import Context, Execution
from pipeline.runs.summary import NO_INPUTS, Summary
from pipeline.terminal.progress import for_stderr
from pipeline.terminal.text import counted, duration, plain, say


def suggest(database: Database, *words: str) -> str:
    """Return a `fleetline` command line to suggest, with `--db` if this is not the default store."""
    given = database.location.given
    if given != os.environ.get("FLEETLINE_DB", "fleetline.db"):
        words += ("--db", str(database.location))
    return shlex.join(["fleetline", *words])


def run_and_print_summary(
    database: Database, execution: Execution, as_json: bool, work: Callable[[Context], Summary]
) -> None:
    """Call `work` with a progress display, print the summary that it returns, and exit with its status."""
    display = for_stderr()
    try:
        with closing(display):
            summary = work(Context(database, execution, display))
    except KeyboardInterrupt:
        if not display.run:
            raise
        say(f"Interrupted. Finished work is stored; to go on: {suggest(database, 'resume', display.run)}")
        sys.exit(130)
    for trouble in (*summary.refused, *summary.failed, *summary.conflicts):
        say(trouble)
    for stray in summary.unchecked:
        say(f"unchecked: {stray}")
    if as_json:
        print(json.dumps(asdict(summary)))
    else:
        with database.read() as connection:
            run = runs.find(connection, summary.run)
        for line in (*_outcome(summary, run.request), *_next_steps(database, summary, run)):
            print(plain(line))
    sys.exit(0 if summary.ok else 1)


def _short_path(path: str) -> str:
    """Return the path relative to the working folder if it lies inside it, or else unchanged."""
    try:
        relative = os.path.relpath(path)
    except FileNotFoundError:  # the working folder is deleted
        return path
    return path if relative.startswith("..") else relative


def _outcome(summary: Summary, request: Request) -> list[str]:
    if not summary.files:
        return [f"Run {summary.run}: {NO_INPUTS}"]
    size = f"{counted(summary.puzzles, 'puzzle')} in {counted(summary.files - len(summary.refused), 'file')}"
    lines = [f"Run {summary.run} {summary.state}: {size}, {duration(summary.seconds)}"]
    if summary.verdicts:
        lines.append("  " + ", ".join(f"{count:,} {verdict}" for verdict, count in summary.verdicts.items()))
    if summary.verdicts.get("undecided"):
        lines.append("  A higher --max-work may decide the rest")
    if request.census:
        rough = f", {summary.estimated:,} only estimated (raise --max-work)" if summary.estimated else ""
        lines.append(f"  Census: {summary.counted:,} counted exactly{rough}")
        if request.keep is None and summary.truncated:
            lines.append(
                f"  {counted(summary.truncated, 'board')} had more fleets than --max-work allows to keep"
            )
    if summary.refused:
        lines.append(f"  {counted(len(summary.refused), 'file')} refused")
    if request.out and summary.answers:
        lines.append(f"  {counted(summary.answers, 'answer file')} in {_short_path(request.out)}")
    for submission, counts in summary.grades.items():
        lines.append(f"  Graded {submission}: " + ", ".join(f"{n:,} {word}" for word, n in counts.items()))
    if summary.grades:
        lines.append(f"  Reused {counted(summary.reused, 'verdict')} from before the interruption")
    return lines


def _next_steps(database: Database, summary: Summary, run: Run) -> list[str]:
    if summary.state != "finished" or summary.failed:
        steps = {suggest(database, "resume", summary.run): "finish it"}
    elif any("ungraded" in counts for counts in summary.grades.values()):
        return ["Next: repeat the `fleetline grade` command to grade the rest."]
    elif summary.grades:
        steps = {suggest(database, "report", summary.run, "--out", "grades.html"): "the wrong cases"}
    elif not summary.puzzles:
        return []
    else:
        steps = {
            suggest(database, "report", summary.run): "the answers; also --format jsonl, csv or html",
            suggest(database, "stats", summary.run): "what the corpus holds",
        }
        sources, rule_words = run.request.sources, options.rule_words()
        if summary.keys and "-" not in sources and (rule_words or run.rules == DEFAULT_RULES):
            grade = suggest(database, "grade", *map(_short_path, sources), *rule_words)
            steps[grade] = f"audit the {counted(summary.keys, 'answer key')}"
    width = max(map(len, steps))
    return ["Next:", *(f"  {command:{width}}  # {purpose}" for command, purpose in steps.items())]
