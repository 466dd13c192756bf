"""The job `patterns`: each board's number of distinct patterns, up to a limit."""

from typing import Any

from db.connection.database import Connection, Database
from db.ledger.tasks import Task
from db.schema import pattern_counts
from db.store import costly
from db.store.costly import COSTLY, Kept
from db.store.request import Request
from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import KINDS
from fleetline.search.census import count_patterns
from workers.jobs.job import Store
from workers.jobs.puzzle_job import PuzzleJob, ResultLimits, Workload, hand_on, store_rows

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
        with database.read() as connection:
            known = (
                {}
                if limits.fresh
                else costly.find(connection, workload.digests.values(), self.name, limits.limit)
            )
        found, new = dict[int, Kept](), list[Kept]()
        for puzzle_id, packed in workload:
            digest = workload.digests[puzzle_id]
            if digest in known:
                found[puzzle_id] = known[digest]
                continue
            patterns, exact, work = count_patterns(rules, kind, packed, limits.limit, limits.work)
            workload.spent += work
            found[puzzle_id] = Kept(digest, self.name, None if exact else limits.limit, [patterns])
            if work >= COSTLY:
                new.append(found[puzzle_id])

        def store(connection: Connection) -> None:
            store_rows(connection, pattern_counts, found, fresh=limits.fresh)
            costly.keep(connection, new)
            hand_on(connection, task, workload.next_id)

        return store


PATTERNS = PatternsJob()
