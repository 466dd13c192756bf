"""The job `patterns`: each board's number of distinct patterns, up to a limit."""

from typing import Any

from db.connection.database import Connection, Database
from db.ledger.tasks import Task
from db.schema import pattern_counts
from db.store import results
from db.store.request import Request
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import KINDS
from fleetline.search.census import count_patterns
from workers.jobs.job import Store
from workers.jobs.puzzle_job import PuzzleJob, ResultLimits, Workload, hand_on

WORK_PER_PATTERN = 1000


class PatternLimits(ResultLimits):
    """The limits of a `patterns` task. `limit` is the number of patterns at which counting stops."""

    @property
    def work(self) -> int:
        """The limit on work for one board. It is needed where very many fleets share each pattern."""
        return min(max(MAX_WORK, WORK_PER_PATTERN * self.limit), UNLIMITED)


class PatternsJob(PuzzleJob[PatternLimits, None]):
    """Counts patterns. It has no payload, and never splits a board, since parts can share a pattern."""

    name, activity, table = "patterns", "Counting patterns", pattern_counts
    kinds = tuple(kind for kind in KINDS.values() if kind.has_fleets)

    def limits_for(self, request: Request) -> PatternLimits | None:
        return PatternLimits(limit=request.max_patterns) if request.census else None

    def read_limits(self, stored: Any) -> PatternLimits:
        return PatternLimits(**stored)

    def read_payload(self, stored: Any) -> None:
        return None

    def perform(self, database: Database, task: Task[PatternLimits, None]) -> Store:
        workload, limits = Workload(database, pattern_counts, task), task.limits
        kind, rules, _ = workload.puzzles
        final, capped = list[tuple[int, int | None]](), list[tuple[int, int | None]]()
        for puzzle_id, packed in workload:
            patterns, exact, work = count_patterns(rules, kind, packed, limits.limit, limits.work)
            workload.spent += work
            (final if exact else capped).append((puzzle_id, patterns))

        def store(connection: Connection) -> None:
            results.store(connection, pattern_counts, final, None, fresh=limits.fresh)
            results.store(connection, pattern_counts, capped, limits.limit, fresh=limits.fresh)
            hand_on(connection, task, workload.next_id)

        return store


PATTERNS = PatternsJob()
