"""The base class of the jobs, which says what each must provide."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Generic, TypeVar

from db.connection.database import Connection, Database
from db.ledger.tasks import NewTask, StoredTask, Task

L = TypeVar("L")
P = TypeVar("P")

Store = Callable[[Connection], None]  # stores a task's results in the given transaction


class Job(ABC, Generic[L, P]):
    """A type of work, whose tasks have limits of type `L` and a payload of type `P`.

    Both are stored as JSON. A release's unfinished tasks must stay readable, so changing either needs a
    migration.
    """

    name: str  # in the ledger and the `tasks` view
    activity: str  # for the progress bar
    unit: str  # what a task's size counts

    @abstractmethod
    def read_limits(self, stored: Any) -> L: ...

    @abstractmethod
    def read_payload(self, stored: Any) -> P: ...

    def read(self, task: StoredTask) -> Task[L, P]:
        """Return a task from the ledger with this job's types in place of its JSON."""
        return replace(task, limits=self.read_limits(task.limits), payload=self.read_payload(task.payload))

    @abstractmethod
    def perform(self, database: Database, task: Task[L, P]) -> Store:
        """Do the work outside any write transaction, and return a function that stores the results.

        That function is called in the transaction that marks the task done.
        """

    def narrowed(self, task: StoredTask, span: range) -> NewTask:
        """Return a task for one share of a task that keeps crashing."""
        return task.follower(span, task.payload)

    def give_up(self, connection: Connection, task: StoredTask) -> None:
        """Store what stands in for the result of a task that has failed for good. Most jobs store nothing."""
