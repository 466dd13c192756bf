"""Shows a run's status again and again, until the run stops."""

import json
import sys
import time
from collections.abc import Iterator
from typing import Any

from rich.live import Live

from pipeline.cli.printing.status import headline, status_view
from pipeline.runs.watching import is_active
from pipeline.terminal.tables import console
from pipeline.terminal.text import plain

LINE_EVERY = 5.0  # seconds, in a pipe or a log


def watch(statuses: Iterator[dict[str, Any]], *, as_json: bool) -> dict[str, Any]:
    """Show each status of a run that is at work, and return the last one, without showing it."""
    if not as_json and sys.stdout.isatty():
        with Live(console=console(), auto_refresh=False, transient=True, redirect_stderr=False) as live:
            while is_active(found := next(statuses)):
                live.update(status_view(found), refresh=True)
        return found
    due = 0.0
    while is_active(found := next(statuses)):
        if as_json:
            print(json.dumps(found), flush=True)
        elif time.monotonic() >= due:
            # The first status has no rates yet, so the second is shown too.
            due = time.monotonic() + LINE_EVERY if due else time.monotonic()
            workers = sum(worker["processes"] for worker in found["workers"])
            print(plain("; ".join([*headline(found), f"Workers: {workers:,} alive"])), flush=True)
    return found
