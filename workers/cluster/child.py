"""Claims and does tasks in one process of a Celery worker's pool."""

import logging
import threading
import time
from collections.abc import Callable, Collection

from db.connection.database import Database, Unreachable
from db.connection.location import Location
from db.connection.opening import revisions, schema_revision
from db.ledger import tasks
from db.ledger.presence import Presence
from db.ledger.tasks import StoredTask
from fleetline.errors import ServiceError
from workers.attempt import attempt

log = logging.getLogger(__name__)

PULSE = 2.0  # seconds between checks that the process still holds its presence lock, even while it is idle


class Child:
    """One pool process's connection to the database, and its presence there.

    Create it after the fork. It never migrates the database.
    """

    def __init__(self, given: str, name: str, queues: Collection[str], leaving: Callable[[], bool]) -> None:
        self._database = Database(Location.parse(given))
        self._name, self._queues, self._leaving = name, queues, leaving
        self._revision = revisions()[-1]
        self._presence: Presence | None = None
        self._lock = threading.Lock()
        self._trouble: str | None = None
        threading.Thread(target=self._stay_present, daemon=True).start()

    def handle_message(self, task_id: int) -> None:
        """Claim and do the task that a message names.

        It is safe to drop a message, since the dispatcher publishes a task again if it stays pending.
        """
        try:
            if not self._leaving() and (task := self._claim(task_id)):
                attempt(self._database, task, self._leaving)
        except ServiceError as error:
            self._report(error)
            if not isinstance(error, Unreachable):
                time.sleep(0.5)  # so that a healthy worker gets the task first

    def _claim(self, task_id: int) -> StoredTask | None:
        worker_id = self._confirm()
        with self._database.write() as connection:
            self._check_revision(schema_revision(connection))
            task = tasks.claim(connection, worker_id, task_id)
            if task and task.queue not in self._queues:  # the ledger decides what a task is, not the message
                tasks.release(connection, task)
                return None
        return task

    def _confirm(self) -> int:
        """Register this process, or make sure that it still holds its lock. Return its worker id."""
        with self._lock:
            if self._presence is None:
                with self._database.read() as connection:
                    self._check_revision(schema_revision(connection))
                self._presence = Presence(self._database, self._name, "celery")
            else:
                self._presence.confirm()
            return self._presence.id

    def _check_revision(self, revision: str) -> None:
        if revision != self._revision:
            cause = "now belongs to another version of Fleetline, and was left alone"
            raise ServiceError(f"{self._database.location} {cause}; upgrade this worker")

    def _stay_present(self) -> None:
        while True:
            try:
                self._confirm()
            except ServiceError as error:
                self._report(error)
            else:
                self._trouble = None
            time.sleep(PULSE)

    def _report(self, error: ServiceError) -> None:
        """Log an error, unless it repeats the previous one."""
        if str(error) != self._trouble:
            self._trouble = str(error)
            log.warning("%s", error)
