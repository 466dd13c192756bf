"""Prints what `fleetline status` and `fleetline runs` found."""

import time
from typing import Any

from pipeline.terminal.tables import print_table
from pipeline.terminal.text import counted, duration, plain, time_to_go


def print_status(found: dict[str, Any]) -> None:
    took = "" if found["seconds"] is None else f", {duration(found['seconds'])}"
    done = f"{found['done']:,} of {counted(found['puzzles'], 'puzzle')} done"
    lines = [f"Run {found['run']} {found['state']}: {done}, in {counted(found['files'], 'file')}{took}"]
    lines += [f"  {line}" for line in (f"Sources: {', '.join(found['sources'])}", *found["rules"])]
    if left := found["time_left"]:
        lines.append(f"  Counting: {time_to_go(left['seconds'], at_least=not left['is_all'])}")
    if found["ungraded"]:
        lines.append(f"  Grading: {counted(found['ungraded'], 'file')} left")
    for title, figures in (("Verdicts", found["verdicts"]), ("Tasks", found["tasks"])):
        if figures:
            lines.append(f"  {title}: " + ", ".join(f"{count:,} {word}" for word, count in figures.items()))
    lines.append(f"  Retries: {found['retries']:,}")
    lines += [f"  Refused: {refusal}" for refusal in found["refusals"]]
    lines += [f"  Failed: {failure}" for failure in found["failures"]]
    for line in lines:
        print(plain(line))
    if boards := found["split_boards"]:
        print(f"\nSplit boards ({len(boards)} of {found['split']:,})")
        print_table(
            ["file", "case", "job", "parts done", "parts", "finished"],
            (list(board.values()) for board in boards),
        )
    if workers := found["workers"]:
        print()
        rows = (
            list((worker | {"per_second": round(worker["per_second"] or 0)}).values()) for worker in workers
        )
        print_table(
            ["worker", "alive", "running", "tasks", "items", "per second", "retries", "failures"], rows
        )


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
