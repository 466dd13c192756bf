"""Feeds a run's tasks to the executor, takes them back from dead workers, and retries during outages."""

import time
from collections.abc import Callable
from contextlib import closing
from typing import ParamSpec, Protocol, TypeVar

from db.connection.database import Unreachable
from db.ledger import progress
from db.ledger.presence import Presence
from db.ledger.progress import Remaining, TimeLeft
from db.ledger.rescue import rescue
from fleetline.errors import ServiceError
from pipeline.runs.context import Context
from pipeline.terminal.text import counted, resume_command, time_to_go
from workers.cores import cores
from workers.executor import Executor
from workers.jobs import JOBS
from workers.jobs.count import COUNT
from workers.pool import Pool

Arguments = ParamSpec("Arguments")
T = TypeVar("T")

POLL = 0.1  # seconds between looks at the ledger, at most


class Retry(Protocol):
    """Calls a step that is safe to repeat, as `Dispatcher.retry` does."""

    def __call__(
        self, step: Callable[Arguments, T], /, *arguments: Arguments.args, **options: Arguments.kwargs
    ) -> T: ...


class Dispatcher:
    """Keeps one run's tasks moving.

    Until it is closed it holds a presence lock, by which other commands see that the run is being worked on.
    """

    def __init__(self, context: Context, run_id: int) -> None:
        self._database, self._execution, self._display = context.database, context.execution, context.display
        self._run_id = run_id
        self._presence = Presence(context.database, str(run_id), "dispatcher")
        self.id = self._presence.id
        self._totals: dict[str, int] = {}

    def close(self) -> None:
        self._presence.close()

    def drain(self, totals: dict[str, int] | None = None) -> None:
        """Feed the executor until the run has no open task.

        `totals` gives each job's size, for the progress bar.
        """
        self._totals = dict(totals or {})
        with closing(self._executor()) as executor:
            while self.retry(self._tick, executor):
                executor.wait(POLL)

    def retry(
        self, step: Callable[Arguments, T], /, *arguments: Arguments.args, **options: Arguments.kwargs
    ) -> T:
        """Call `step` and return its result, retrying while a server is unreachable.

        The step must be safe to repeat. Raise `ServiceError` once the outage has lasted for `--wait` seconds.
        """
        patience, deadline, shown = self._execution.patience, None, set[str]()
        while True:
            try:
                if shown:  # the outage may have cost us the lock
                    self._presence.confirm()
                result = step(*arguments, **options)
            except Unreachable as error:
                deadline = deadline or time.monotonic() + patience
                if time.monotonic() >= deadline:
                    advice = f"finished work is stored, and `{resume_command(self._display.run)}` goes on"
                    raise ServiceError(f"{error}; gave up after {patience:g} s: {advice}") from None
                if error.trouble not in shown:
                    shown.add(error.trouble)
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
        return Pool(self._database, self._run_id, execution.processes or cores(), isolated=execution.isolated)

    def _tick(self, executor: Executor) -> bool:
        """Take back lost tasks, show progress and feed the executor.

        Return whether any task is still open.
        """
        self._presence.confirm()
        rescue(self._database, self._run_id, self._presence, JOBS)
        with self._database.read() as connection:
            remaining = progress.remaining(connection, self._run_id)
            parts_done = progress.parts_done(connection, self._run_id) if remaining.parts else 0
            is_counting = remaining.puzzles[COUNT.name] > 0
            time_left = progress.time_left(connection, self._run_id, COUNT.name) if is_counting else None
        if not remaining.tasks:
            return False
        self._show(remaining, parts_done, time_left)
        executor.feed(remaining)
        return True

    def _show(self, remaining: Remaining, parts_done: int, time_left: TimeLeft | None) -> None:
        job = next((job for job in JOBS.values() if remaining.puzzles[job.name]), COUNT)
        left = remaining.puzzles[job.name]
        total = self._totals[job.name] = max(self._totals.get(job.name, 0), left)
        details = (
            [f"{parts_done:,} of {counted(parts_done + remaining.parts, 'part')}"] if remaining.parts else []
        )
        if time_left:
            details.append(time_to_go(time_left.seconds, at_least=not time_left.is_all))
        self._display.progress(job.activity, total - left, total, job.unit, ", ".join(details))
