"""A dispatcher's connection to the broker. No call blocks for long, and each error is a single line."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from kombu.exceptions import KombuError
from redis import RedisError

from db.connection.database import Unreachable
from db.connection.passwords import hide, passwords_in, without_passwords
from fleetline.errors import ServiceError
from workers.cluster.protocol import TASK, App, QueueName
from workers.cluster.rights import missing_right

Listeners = dict[str, set[QueueName]]  # the queues that each worker listens to, by the worker's name

_FAILURES = (KombuError, RedisError, OSError)


class Link:
    """A connection to the broker, which is opened on first use and again after a failure."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._app = App(url, set_as_current=False)
        self._connection: Any = None

    def __str__(self) -> str:
        return without_passwords(self._url)

    def close(self) -> None:
        if self._connection is not None:
            with suppress(*_FAILURES):
                self._connection.collect()
            self._connection = None

    @contextmanager
    def connected(self) -> Iterator[Any]:
        """Give the open Kombu connection, and turn a failure of the broker into `Unreachable`.

        A missing right is a plain `ServiceError`, so that nobody waits for it.
        """
        try:
            if self._connection is None:
                self._connection = self._app.connection_for_write()
                self._connection.ensure_connection(max_retries=0)
            yield self._connection
        except _FAILURES as error:
            self.close()
            if refusal := missing_right(error, self._url):
                raise ServiceError(refusal) from None
            cause = hide(str(error).partition("\n")[0], passwords_in(self._url)).rstrip(".")
            raise Unreachable(f"cannot reach the broker {self}", cause) from None

    def send(self, name: QueueName, task_id: int, priority: int) -> None:
        """Publish a task's id to a queue."""
        with self.connected() as connection:
            self._app.send_task(
                TASK,
                (task_id,),
                queue=str(name),
                priority=priority,
                connection=connection,
                ignore_result=True,
            )

    def backlog(self, name: QueueName) -> int:
        """Return the number of messages in a queue that no worker has fetched, over all runs."""
        with self.connected() as connection:
            return int(connection.default_channel.queue_declare(str(name)).message_count)

    def ask_listeners(
        self, workers: list[str] | None = None, seconds: float = 1.0
    ) -> Future[Listeners | None]:
        """Ask the workers which queues they listen to. The future's result is None if the broker failed.

        It raises `ServiceError` if the broker's user may not ask.

        This runs in a thread, since it waits `seconds` for replies, and Kombu retries a broadcast for as long
        as Redis is down.
        """
        answer: Future[Listeners | None] = Future()

        def ask() -> None:
            heard = None
            try:
                with self._app.connection_for_write() as connection:
                    connection.ensure_connection(max_retries=0)
                    replies = self._app.control.broadcast(
                        "active_queues",
                        connection=connection,
                        reply=True,
                        destination=workers,
                        timeout=seconds,
                    )
                    heard = _listeners(replies)
            except _FAILURES as error:
                if refusal := missing_right(error, self._url):
                    answer.set_exception(ServiceError(refusal))
            finally:
                if not answer.done():
                    answer.set_result(heard)

        threading.Thread(target=ask, daemon=True).start()
        return answer


def _listeners(replies: list[dict[str, Any]]) -> Listeners:
    """Return each worker's Fleetline queues, merging the replies that have the same name.

    Two workers on one host have the same name if Celery's own program started them.
    """
    heard: Listeners = {}
    for reply in replies:
        for worker, queues in reply.items():
            names = (QueueName.parse(queue["name"]) for queue in queues)
            heard.setdefault(worker, set()).update(filter(None, names))
    return heard
