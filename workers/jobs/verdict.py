"""The job `verdict`: solve a batch of puzzles, or one part of a split board."""

from dataclasses import dataclass
from typing import Any

from db.connection.database import Connection, Database
from db.ledger import parts
from db.ledger.tasks import StoredTask, Task
from db.schema import verdicts
from db.store import briefs, results
from db.store.request import Request
from fleetline.kernel import UNLIMITED
from fleetline.model.row import Outcome, Row
from fleetline.search.splitting import (
    SPLIT_VERDICT_ABOVE,
    Part,
    merge_verdicts,
    split,
    threshold_for_parts,
    ways_for,
)
from workers.jobs.job import Store
from workers.jobs.puzzle_job import TASK_WORK, PuzzleJob, ResultLimits, Workload, hand_on


@dataclass(frozen=True, kw_only=True)
class VerdictLimits(ResultLimits):
    """The limits of a `verdict` task. `limit` is the work for one puzzle."""

    split_above: int
    split_parts_above: int


VerdictTask = Task[VerdictLimits, Part | None]

# The outcomes of a search that ran into its limit on work.
_CAPPED = frozenset({Outcome.UNDECIDED, Outcome.ONE_OR_MORE})


class VerdictJob(PuzzleJob[VerdictLimits, Part | None]):
    """Finds verdicts. A task's payload is the part to solve, or None for a batch."""

    name, activity, table = "verdict", "Solving", verdicts

    def limits_for(self, request: Request) -> VerdictLimits:
        return VerdictLimits(
            limit=request.max_work or UNLIMITED,
            split_above=request.split_above or SPLIT_VERDICT_ABOVE,
            split_parts_above=threshold_for_parts(request.split_above),
        )

    def read_limits(self, stored: Any) -> VerdictLimits:
        return VerdictLimits(**stored)

    def read_payload(self, stored: Any) -> Part | None:
        return None if stored is None else Part(*stored)

    def perform(self, database: Database, task: VerdictTask) -> Store:
        return (
            _solve_batch(database, task)
            if task.payload is None
            else _solve_part(database, task, task.payload)
        )

    def give_up(self, connection: Connection, task: StoredTask) -> None:
        """Store the verdict `failed`, so that reports can name the puzzle."""
        kind, _, packed = results.puzzles(connection, task.span)
        text = kind.to_text(kind.unpack(packed))
        board = *kind.board_size(packed), text.count("x"), text.count("o")
        row = Row(task.span.start, int(Outcome.FAILED), *board, 0, 0, 0, 0, text, "", "")
        results.store(connection, verdicts, [row], cap=-1)  # below every limit, so any later run tries again


def _solve_batch(database: Database, task: VerdictTask) -> Store:
    """Solve a task's puzzles, and split the boards that need more work than the split threshold."""
    workload, first_id = Workload(database, verdicts, task), task.span.start
    kind, rules, packed = workload.puzzles
    limit = kind.verdict_limit(rules, task.limits.limit)
    unsplit = min(limit, task.limits.split_above) if kind.can_split_verdict else limit
    # One byte for each puzzle: 1 to solve it, or 0 to skip it because its row is settled.
    wanted = (
        bytes(n not in workload.settled for n in task.span) if workload.settled else b"\1" * len(task.span)
    )
    solver = kind.compiled(rules)
    rows = solver.solve_rows(packed, first_id, wanted, unsplit, TASK_WORK)
    next_wanted = wanted.find(1, rows[-1][0] + 1 - first_id if rows else 0)
    # As a rule every row is final, and they go to the store just as the kernel made them.
    is_mixed = any(outcome in rows.outcomes() for outcome in _CAPPED)
    final = [row for row in rows if row[1] not in _CAPPED] if is_mixed else []
    capped = [row for row in rows if row[1] in _CAPPED] if is_mixed else []
    splits = []
    if capped and unsplit < limit:
        boards = workload.puzzles.each()
        for row in map(Row._make, capped):
            board = boards[row.id - first_id]
            if divided := split(rules, kind, board, Part(), ways_for(unsplit)):
                splits.append((row.id, divided, row.work))
            else:  # it cannot be split, as no ship has a placement; the search will soon find that too
                final += solver.solve_rows(board, row.id, b"\1", limit, limit)
        capped = []
        final.sort()

    def store(connection: Connection) -> None:
        stayed = results.store(
            connection, verdicts, final if is_mixed else rows, None, fresh=task.limits.fresh
        )
        if not (is_mixed or stayed or workload.settled):
            briefs.leave(connection, task.id, rows.briefs())
        results.store(connection, verdicts, capped, limit, fresh=task.limits.fresh)
        for puzzle_id, divided, work in splits:
            parts.split(connection, task, puzzle_id, divided, work)
        if next_wanted >= 0:
            hand_on(connection, task, first_id + next_wanted)

    return store


def _solve_part(database: Database, task: VerdictTask, part: Part) -> Store:
    """Solve one part of a split board, or split it again if it needs too much work."""
    with database.read() as connection:
        kind, rules, packed = results.puzzles(connection, task.span)
    posed = kind.compiled(rules).pose(packed, part.pins)
    limit = kind.verdict_limit(rules, task.limits.limit)
    unsplit = min(limit, task.limits.split_parts_above)
    row = Row(*posed.solve(unsplit))
    if row.outcome == Outcome.UNDECIDED and unsplit < limit:
        if divided := split(rules, kind, packed, part, ways_for(unsplit)):
            return lambda connection: parts.split(connection, task, task.span.start, divided, row.work)
        row = Row(*posed.solve(limit))
    return lambda connection: _store_part(connection, task, row, limit)


def _store_part(connection: Connection, task: VerdictTask, row: Row, limit: int) -> None:
    """Store a part's row, and the board's own as soon as the parts so far decide it."""
    finished = parts.record(connection, task, row)
    if merged := merge_verdicts(map(Row._make, finished.results), finished.complete):
        work = merged.work + finished.work
        merged = merged._replace(
            id=task.span.start, outcome=int(merged.outcome), work=work, parts=finished.parts
        )
        cap = limit if merged.outcome in _CAPPED else None
        results.store(connection, verdicts, [merged], cap, fresh=task.limits.fresh)
        parts.close(connection, task)


VERDICT = VerdictJob()
