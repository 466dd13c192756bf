"""What the jobs that store one row for each puzzle have in common: planning, and working through a batch."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from db.connection.database import Connection, Database
from db.ledger import planning, tasks
from db.ledger.tasks import NewTask, Task
from db.spans import divided
from db.store import costly, results
from db.store.costly import Kept
from db.store.request import Request
from db.store.results import ResultTable
from fleetline.kernel import WORK_PER_SECOND
from fleetline.kinds import KINDS, Kind
from workers.jobs.job import Job

# A task that has done this much work stores what it has, and hands the rest on to new tasks.
TASK_WORK = WORK_PER_SECOND // 2
_OVERHEAD = 5000  # the work that Python's handling of one puzzle is charged


@dataclass(frozen=True, kw_only=True)
class ResultLimits:
    """Says which stored rows are good enough, so that a task can skip their puzzles."""

    limit: int  # a row that is capped below this is redone; each job says what it limits
    fresh: bool = False  # every row is redone

    @property
    def needed_cap(self) -> int:
        """The limit for which a stored row must be settled."""
        return self.limit

    def stored(self) -> dict[str, Any]:
        return asdict(self)


L = TypeVar("L", bound=ResultLimits)
P = TypeVar("P")


class PuzzleJob(Job[L, P]):
    """A job whose spans are puzzle ids, and which stores one row in `table` for each."""

    unit = "puzzles"
    table: ResultTable
    kinds: Sequence[Kind] = tuple(KINDS.values())

    @abstractmethod
    def limits_for(self, request: Request) -> L | None:
        """Return the limits with which a request needs this job, or None if it does not."""

    def plan(self, connection: Connection, run_id: int, limits: L) -> int:
        """Make this job's open tasks cover the rows that the run lacks. Return its number of puzzles."""
        # An interrupted fresh run goes on as a fresh one, even if this command no longer says so.
        accepted = limits, replace(limits, fresh=True)
        puzzles, uncovered = planning.reconcile(connection, run_id, self.name, self.kinds, accepted)
        needed = [
            NewTask(self.name, span, limits)
            for span in uncovered
            if limits.fresh or not self.is_done(connection, span, limits)
        ]
        tasks.add(connection, run_id, needed)
        return puzzles

    def is_done(self, connection: Connection, span: range, limits: L) -> bool:
        """Return whether a task on this span would have nothing to do."""
        return results.all_settled(connection, self.table, span, limits.needed_cap)

    def has_unfinished_tasks(self, connection: Connection, run_id: int, limits: L) -> bool:
        """Return whether the run has an unfinished task of this job with exactly these limits."""
        return limits in map(self.read_limits, planning.unfinished_limits(connection, run_id, self.name))


class Workload:
    """The puzzles of a task that have no settled row yet.

    Iterating gives each one's id and packed bytes, until the caller has added `TASK_WORK` to `spent`.
    `next_id` is then the first puzzle that is left.
    """

    def __init__(self, database: Database, table: ResultTable, task: Task[L, P]) -> None:
        self.spent = 0
        self.next_id = task.span.stop
        self._span, limits = task.span, task.limits
        with database.read() as connection:
            self.puzzles = results.puzzles(connection, task.span)
            self.settled = (
                set() if limits.fresh else results.settled(connection, table, task.span, limits.needed_cap)
            )

    @cached_property
    def digests(self) -> dict[int, str]:
        """For each puzzle's id, the key under which its costly results are kept."""
        return dict(zip(self._span, costly.digests(self.puzzles), strict=True))

    def __iter__(self) -> Iterator[tuple[int, bytes]]:
        for puzzle_id, packed in zip(self._span, self.puzzles.each(), strict=True):
            if puzzle_id in self.settled:
                continue
            if self.spent > TASK_WORK:
                self.next_id = puzzle_id
                return
            self.spent += _OVERHEAD
            yield puzzle_id, packed


def store_rows(connection: Connection, table: ResultTable, found: dict[int, Kept], *, fresh: bool) -> None:
    """Store each puzzle's result as its row of the table, with its own cap."""
    for cap in {kept.cap for kept in found.values()}:
        rows = [(puzzle_id, *kept.result) for puzzle_id, kept in found.items() if kept.cap == cap]
        results.store(connection, table, rows, cap, fresh=fresh)


def hand_on(connection: Connection, task: Task[L, P], next_id: int, payload: P | None = None) -> None:
    """Leave the puzzles from `next_id` on to new tasks, each with about as many as this one managed."""
    done, rest = range(task.span.start, next_id), range(next_id, task.span.stop)
    if rest:
        ways = min(16, -(-len(rest) // max(len(done), 1)))
        tasks.add(connection, task.run_id, [task.follower(span, payload) for span in divided(rest, ways)])
        tasks.shorten(connection, task, len(done))
