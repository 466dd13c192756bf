"""Prints what `fleetline status` and `fleetline runs` found."""

import time
from typing import Any

from rich.console import Group
from rich.text import Text

from pipeline.terminal.tables import CaseNumber, console, print_table, table
from pipeline.terminal.text import counted, duration, plain, time_to_go

FAULTS_SHOWN = 10  # in a live display


def print_status(found: dict[str, Any]) -> None:
    for line in _lines(found) + _faults(found):
        print(plain(line))
    if tables := _tables(found):
        console().print(Group(*tables))


def status_view(found: dict[str, Any]) -> Group:
    """Return the status for a live display. That is cut to the terminal's height, so long lists come last."""
    lines, faults = ([Text(plain(line)) for line in its] for its in (_lines(found), _faults(found)))
    return Group(*lines, *reversed(_tables(found)), *faults[:FAULTS_SHOWN])


def headline(found: dict[str, Any]) -> list[str]:
    """Return sentences on how far the run has come, and how fast."""
    took = "" if found["seconds"] is None else f", {duration(found['seconds'])}"
    done = f"{found['done']:,} of {counted(found['puzzles'], 'puzzle')} done"
    lines = [f"Run {found['run']} {found['state']}: {done}, in {counted(found['files'], 'file')}{took}"]
    if rate := found.get("per_second"):
        unit = "puzzles" if found["done"] < found["puzzles"] else "files"
        pace = f"{rate:,.0f} {unit} a second" if rate >= 10 else f"{60 * rate:.3g} {unit} a minute"
        lines.append(
            f"Rate: {pace}" + ("" if found["time_left"] else f", {time_to_go(found['seconds_left'])}")
        )
    if left := found["time_left"]:
        lines.append(f"Counting: {time_to_go(left['seconds'], at_least=not left['is_all'])}")
    if found["ungraded"]:
        lines.append(f"Grading: {counted(found['ungraded'], 'file')} left")
    return lines


def _lines(found: dict[str, Any]) -> list[str]:
    first, *progress = headline(found)
    lines = [f"Sources: {', '.join(found['sources'])}", *found["rules"], *progress]
    for title, figures in (("Verdicts", found["verdicts"]), ("Tasks", found["tasks"])):
        if figures:
            lines.append(f"{title}: " + ", ".join(f"{count:,} {word}" for word, count in figures.items()))
    return [first, *(f"  {line}" for line in [*lines, f"Retries: {found['retries']:,}"])]


def _faults(found: dict[str, Any]) -> list[str]:
    refused = [f"  Refused: {refusal}" for refusal in found["refusals"]]
    return refused + [f"  Failed: {failure}" for failure in found["failures"]]


def _tables(found: dict[str, Any]) -> list[Group]:
    tables = []
    if boards := found["split_boards"]:
        rows = [list((board | {"case": CaseNumber(board["case"])}).values()) for board in boards]
        title = Text(f"\nSplit boards ({len(boards)} of {found['split']:,})")
        tables.append(Group(title, table(["file", "case", "job", "parts done", "parts", "finished"], rows)))
    if workers := found["workers"]:
        rows = [list((one | {"per_second": round(one["per_second"] or 0)}).values()) for one in workers]
        headers = ["worker", "alive", "running", "tasks", "items", "per second", "retries", "failures"]
        tables.append(Group(Text(), table(headers, rows)))
    return tables


def print_runs(found: list[dict[str, Any]]) -> None:
    rows = []
    for run in found:
        started = time.strftime("%Y-%m-%d %H:%M", time.localtime(run["started_at"]))
        notes = [
            run["done"] < run["puzzles"] and f"{run['done']:,} done",
            run["refused"] and f"{run['refused']:,} refused",
            run["census"] and "census",
            *run["rules"],
        ]
        rows.append(
            [run["run"], run["state"], run["files"], run["puzzles"], started, "; ".join(filter(None, notes))]
        )
    print_table(["run", "state", "files", "puzzles", "started", "notes"], rows)
