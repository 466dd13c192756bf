"""Sees a run's tasks through: feeds the workers, takes back what they drop, and waits out outages."""

import time
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from db.connection.database import Database, Unreachable
from db.ledger import progress
from db.ledger.presence import Presence
from db.ledger.progress import Remaining
from db.ledger.rescue import rescue
from fleetline.errors import ServiceError
from pipeline.runs.request import Execution
from pipeline.terminal.progress import Display
from pipeline.terminal.text import counted, resume_command
from workers.executor import Executor
from workers.pool import Pool, cores

T = TypeVar("T")

POLL = 0.1
_PHASES = {
    "verdict": ("Solving", "puzzles"),
    "count": ("Counting", "puzzles"),
    "patterns": ("Counting patterns", "puzzles"),
    "fleets": ("Keeping fleets", "puzzles"),
    "grade": ("Grading", "files"),
}


class Dispatcher:
    """Its presence in the store marks the run as attended until it is closed."""

    def __init__(self, database: Database, run_id: int, execution: Execution, display: Display) -> None:
        self._database, self._run_id, self._execution, self._display = database, run_id, execution, display
        self._presence = Presence(database, str(run_id), "dispatcher")
        self.id = self._presence.id
        self._totals: dict[str, int] = {}

    def close(self) -> None:
        self._presence.close()

    def drain(self, totals: dict[str, int] | None = None) -> None:
        """Return when the run has no open task. `totals` gives each job's size, for the progress bar."""
        self._totals = dict(totals or {})
        with closing(self._executor()) as executor:
            while self.patiently(lambda: self._tick(executor)):
                executor.wait(POLL)

    def patiently(self, step: Callable[[], T]) -> T:
        """Repeat a step, which must be safe to repeat, for as long as a server is away."""
        patience, deadline, shown = self._execution.patience, None, set[str]()
        while True:
            try:
                result = step()
            except Unreachable as error:
                deadline = deadline or time.monotonic() + patience
                if time.monotonic() >= deadline:
                    advice = f"finished work is stored, and `{resume_command(self._display.run)}` goes on"
                    raise ServiceError(f"{error}; gave up after {patience:g} s: {advice}") from None
                if (subject := str(error).partition(": ")[0]) not in shown:
                    shown.add(subject)
                    self._display.note(f"{error}; waiting up to {patience:g} s")
                time.sleep(0.25)
            else:
                if shown:
                    self._display.note("going on")
                return result

    def _executor(self) -> Executor:
        execution = self._execution
        if execution.broker:
            from workers.cluster.publisher import Publisher

            return Publisher(self._database, self._run_id, execution.broker)
        return Pool(self._database, self._run_id, execution.jobs or cores(), isolated=execution.isolated)

    def _tick(self, executor: Executor) -> bool:
        self._presence.confirm()
        rescue(self._database, self._run_id, self._presence)
        with self._database.read() as connection:
            remaining = progress.remaining(connection, self._run_id)
            parts_done = progress.parts_done(connection, self._run_id) if remaining.parts else 0
        if not remaining.tasks:
            return False
        self._show(remaining, parts_done)
        executor.feed(remaining)
        return True

    def _show(self, remaining: Remaining, parts_done: int) -> None:
        job = next((job for job in _PHASES if remaining.puzzles[job]), "count")
        left = remaining.puzzles[job]
        total = self._totals[job] = max(self._totals.get(job, 0), left)
        parts = (
            f"{parts_done:,} of {counted(parts_done + remaining.parts, 'part')}" if remaining.parts else ""
        )
        self._display.progress(_PHASES[job][0], total - left, total, _PHASES[job][1], parts)
