"""Publishes a run's tasks to Celery workers.

A message carries only a task's id, and the ledger holds the task, so the broker may lose or repeat any
message.
"""

import shlex
import ssl
import time
from collections import defaultdict
from concurrent.futures import Future
from contextlib import closing

from db.connection.database import Database, Unreachable
from db.ledger import presence, publishing
from db.ledger.progress import Remaining
from db.ledger.publishing import Waiting
from fleetline.errors import ServiceError
from workers.cluster.link import Link, Listeners
from workers.cluster.protocol import ORDINARY, URGENT, QueueName
from workers.cluster.rights import causes

# Seconds before a task that is still pending is published again, since its message may be lost or held by a
# busy worker. The first applies if the broker's queue is empty, and the second if it is short.
AGAIN_IF_EMPTY = 2.0
AGAIN_ANYWAY = 10.0
HEAD_START = 32  # this many of a run's first messages are urgent, so that a small run overtakes older ones
SILENCE = 2.0  # seconds in which no task is taken, before asking the workers which queues they listen to
SETBACKS = 5  # times that one task meets a failing disk or database, before the run stops


def check_broker(url: str) -> None:
    """Check that the broker can be reached.

    Raises `UsageError` for a bad URL, and `ServiceError` within seconds if the broker does not answer.
    """
    try:
        with closing(Link(url)) as link, link.connected():
            pass
    except Unreachable as error:
        distrusted = any(isinstance(cause, ssl.SSLCertVerificationError) for cause in causes(error))
        what = (
            "the host's name, and ssl_ca_certs" if distrusted else "that Redis runs there, and the password"
        )
        raise ServiceError(f"{error}; check {what} in --broker") from None


class Publisher:
    """The executor for Celery. It keeps the first few pending tasks of each queue published to the broker."""

    def __init__(self, database: Database, run_id: int, url: str) -> None:
        self._database, self._run_id, self._link = database, run_id, Link(url)
        self._names: dict[str, QueueName] = {}
        self._sent = 0
        self._taken: float | None = None  # the share of a full window that was taken since the last feed
        self._pace = 1.0  # the pause between feeds, as a multiple of the usual one
        self._setbacks = defaultdict[int, set[int]](set)  # for each task, the attempts that met a setback
        self._processes, self._runs, self._counted_at = 0, 1, float("-inf")
        self._heads: dict[str, int | None] = {}  # each queue's first waiting task
        self._moved_at: dict[str, float] = {}  # when each queue was last seen to be served
        self._listeners_query: Future[Listeners | None] | None = None
        self._troubles: dict[str, tuple[str, str]] = {}  # for each stalled queue, the cause and the advice

    def feed(self, remaining: Remaining) -> None:
        self._count_processes()
        self._taken = None
        queues = sorted({queue for queue, _ in remaining.tasks})
        for queue in queues:
            if queue not in self._names:
                self._names[queue] = QueueName.of(self._database, queue)
            head = self._fill(queue) if remaining.tasks[queue, "pending"] else None
            if remaining.tasks[queue, "running"] or head != self._heads.get(queue, -1):
                self._moved_at[queue] = time.monotonic()
                self._troubles.pop(queue, None)
            self._heads[queue] = head
        self._check_listeners([queue for queue in queues if self._is_silent(queue)])

    def wait(self, seconds: float) -> None:
        """Pause. While many tasks wait, that is for as long as the workers need for most of a window."""
        if self._taken is None:
            self._pace = 1.0
        else:
            factor = 0.5 if self._taken == 1 else min(0.7 / max(self._taken, 0.1), 1.5)
            self._pace = min(max(self._pace * factor, 0.2), 4.0)
        time.sleep(seconds * self._pace)

    def close(self) -> None:
        self._link.close()

    def _count_processes(self) -> None:
        """Count the living Celery processes and dispatchers, at most once a second."""
        if time.monotonic() - self._counted_at > 1:
            with self._database.read() as connection:
                self._processes = presence.count_living(connection, "celery")
                self._runs = max(presence.count_living(connection, "dispatcher"), 1)
            self._counted_at = time.monotonic()

    def _fill(self, queue: str) -> int | None:
        """Publish a queue's tasks that are new or overdue, and return the id of its first pending task."""
        name, size = self._names[queue], 8 * self._processes + 8
        with self._database.read() as connection:
            window = publishing.window(connection, self._run_id, queue, size)
        due = [task for task in window if task.age is None]
        if len(window) == size:
            self._taken = max(self._taken or 0, len(due) / size)
        self._stop_at_setbacks(due)
        if late := [task for task in window if task.age is not None and task.age > AGAIN_IF_EMPTY]:
            backlog = self._link.backlog(name)
            if backlog == 0:
                due += late
            elif backlog < 3 * size * self._runs:
                due += [task for task in late if (task.age or 0) > AGAIN_ANYWAY]
        for task in due:
            taken_back = task.attempt > 0 and task.age is None
            self._link.send(name, task.id, URGENT if taken_back or self._sent < HEAD_START else ORDINARY)
            self._sent += 1
        if due:
            with self._database.write() as connection:
                publishing.mark_published(connection, [task.id for task in due])
        return window[0].id if window else None

    def _stop_at_setbacks(self, tasks: list[Waiting]) -> None:
        """Raise `ServiceError` if one of these tasks has met `SETBACKS` setbacks."""
        for task in tasks:
            if task.setback:
                self._setbacks[task.id].add(task.attempt)
                if len(self._setbacks[task.id]) >= SETBACKS:
                    raise ServiceError(task.setback)

    def _is_silent(self, queue: str) -> bool:
        return time.monotonic() - self._moved_at[queue] > SILENCE

    def _check_listeners(self, silent: list[str]) -> None:
        """Raise `Unreachable` if no worker can take tasks from one of these stalled queues.

        A queue also stalls while its workers are busy with other runs, and that is not an error. The workers
        are asked in the background, so a later call acts on their replies.
        """
        if not silent:
            self._listeners_query = None
        elif self._listeners_query is None:
            self._listeners_query = self._link.ask_listeners()
        elif self._listeners_query.done():
            query, self._listeners_query = self._listeners_query, None
            for queue in silent:
                if refusal := query.exception():  # the run needs no such right if a worker turns up
                    self._troubles[queue] = (
                        "no worker takes the tasks, and none can be asked why",
                        str(refusal),
                    )
                elif (heard := query.result()) is None:
                    self._link.backlog(self._names[queue])  # raises, if the broker is still down
                elif trouble := self._diagnose(self._names[queue], set().union(*heard.values())):
                    self._troubles[queue] = trouble
                else:
                    self._troubles.pop(queue, None)
                    self._moved_at[queue] = time.monotonic()
        for queue in silent:
            if queue in self._troubles:
                raise Unreachable(*self._troubles[queue])

    def _diagnose(self, wanted: QueueName, heard: set[QueueName]) -> tuple[str, str] | None:
        """Return why no worker takes from a queue and what to do about it, or None if a worker could."""
        location = self._database.location
        words = ["fleetline", "worker", "--broker", str(self._link), "--db", location.path or str(location)]
        command = shlex.join(words + ["--allow-exec"] * (wanted.queue == "exec"))
        ours = {name for name in heard if name.database == wanted.database}
        if wanted in heard:
            return (
                None
                if self._processes
                else (f"the workers cannot reach the database {location}", "see their logs")
            )
        if any(name.version == wanted.version for name in ours):
            return "no worker may run programs", f"start one with `{command}`"
        if ours:
            versions = f"{', '.join(sorted({name.version for name in ours}))}, not {wanted.version}"
            advice = "install the same Fleetline everywhere, and restart them"
            return f"the workers run an incompatible version ({versions})", advice
        if heard:
            return f"the workers on {self._link} use another database", f"start one with `{command}`"
        return f"no worker is listening on {self._link}", f"start one with `{command}`"
