"""The job `count`: each puzzle's number of solutions and its heat map, or one part's share of them."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from db.connection.database import Connection, Database
from db.ledger import parts, tasks
from db.ledger.rescue import FAIL_AT
from db.ledger.tasks import Task
from db.schema import counts
from db.store import costly, results
from db.store.costly import COSTLY, Kept
from db.store.request import Request
from db.store.results import WITHOUT_HEAT, Puzzles
from fleetline.kernel import UNLIMITED
from fleetline.search import splitting
from fleetline.search.census import merge_tallies
from fleetline.search.count_methods import FEW_STATES, MAX_STATES
from fleetline.search.counting import Settings, Share, Split, Tally, count_part
from fleetline.search.splitting import Part
from workers.jobs.job import Store
from workers.jobs.puzzle_job import PuzzleJob, ResultLimits, Workload, hand_on, store_rows

# The questions under which costly counts are kept. A part's is longer: see `_question_of_part`.
_WITH_HEAT, _NO_HEAT = "count", "count without heat"
# A worker that keeps dying is most often killed for its memory, so a task's last attempts use little.
_FRUGAL_FROM = FAIL_AT - 2


@dataclass(frozen=True, kw_only=True)
class CountLimits(ResultLimits):
    """The limits of a `count` task. `limit` is the work for one puzzle."""

    split_above: int | None
    split_parts_above: int
    heat: bool = True

    @property
    def needed_cap(self) -> int:
        # An estimate never settles a request without heat, since that may be within the same limit.
        return self.limit if self.heat else WITHOUT_HEAT

    def stored(self) -> dict[str, Any]:
        # Tasks are matched by this JSON, and those of release 1.0.0 have no `heat`.
        return {name: value for name, value in super().stored().items() if (name, value) != ("heat", True)}


class _CountRow(NamedTuple):
    """The columns of `counts` after the id, which `db/schema.py` explains."""

    total: str | None
    estimate: float | None
    error: float | None
    heat: str | None
    work: int
    parts: int


CountTask = Task[CountLimits, Share | None]


class CountJob(PuzzleJob[CountLimits, Share | None]):
    """Counts solutions. A task's payload is the share of a split puzzle to count, or None for a batch."""

    name, activity, table = "count", "Counting", counts

    def limits_for(self, request: Request) -> CountLimits | None:
        if not request.census:
            return None
        return CountLimits(
            limit=request.max_work or UNLIMITED,
            split_above=request.split_above,
            split_parts_above=splitting.threshold_for_parts(request.split_above),
            heat=request.heat,
        )

    def read_limits(self, stored: Any) -> CountLimits:
        return CountLimits(**stored)

    def read_payload(self, stored: Any) -> Share | None:
        if stored is None:
            return None
        return Share(Part(*stored["part"]), stored["cap"], stored.get("method"), stored.get("expected"))

    def is_done(self, connection: Connection, span: range, limits: CountLimits) -> bool:
        return super().is_done(connection, span, limits) and not _counted_elsewhere(connection, span)

    def perform(self, database: Database, task: CountTask) -> Store:
        if task.payload is None:
            return _count_batch(database, task)
        return _count_share(database, task, task.payload)


def _settings(task: CountTask, puzzles: Puzzles) -> Settings:
    limits = task.limits
    states = MAX_STATES if task.crashes < _FRUGAL_FROM else FEW_STATES
    heat = limits.heat or not puzzles.kind.has_fleets  # a jigsaw has no heat map to leave out
    return Settings(limits.split_above, limits.split_parts_above, heat, states)


def _count_batch(database: Database, task: CountTask) -> Store:
    workload = Workload(database, counts, task)
    kind, rules, _ = workload.puzzles
    settings = _settings(task, workload.puzzles)
    with database.read() as connection:
        known = _known_counts(connection, workload.digests.values(), task.limits, settings)
    found, splits = dict[int, Kept](), dict[int, Split]()
    for puzzle_id, packed in workload:
        digest = workload.digests[puzzle_id]
        if digest in known:
            found[puzzle_id] = known[digest]
            continue
        outcome = count_part(rules, kind, packed, Share(Part(), task.limits.limit), settings)
        workload.spent += outcome.work
        if isinstance(outcome, Split):
            splits[puzzle_id] = outcome
        else:
            row = _row(Puzzles(kind, rules, packed), [outcome], 0, 0)
            found[puzzle_id] = _as_kept(digest, row, task.limits, settings)

    def store(connection: Connection) -> None:
        _store_counts(connection, task, found)
        for puzzle_id, split in splits.items():
            _store_split(connection, task, puzzle_id, split)
        hand_on(connection, task, workload.next_id)

    return store


def _count_share(database: Database, task: CountTask, share: Share) -> Store:
    """Count one part. Its tally is kept too, so that a half-counted board is found in a changed file."""
    with database.read() as connection:
        kind, rules, packed = puzzle = results.puzzles(connection, task.span)
        settings, (digest,) = _settings(task, puzzle), costly.digests(puzzle)
        # Another file or run may have been quicker.
        if whole := _known_counts(connection, [digest], task.limits, settings).get(digest):
            return partial(_close, task=task, whole=whole, settings=settings)
        question = _question_of_part(settings, share.part)
        known = not task.limits.fresh and costly.find(connection, [digest], question, share.limit).get(digest)
    outcome = Tally(*known.result) if known else count_part(rules, kind, packed, share, settings)

    def store(connection: Connection) -> None:
        if isinstance(outcome, Split):
            _store_split(connection, task, task.span.start, outcome)
        elif (finished := parts.record(connection, task, outcome)).complete:
            row = _row(puzzle, [Tally(*result) for result in finished.results], finished.work, finished.parts)
            _close(connection, task, _as_kept(digest, row, task.limits, settings), settings)
        elif outcome.variance is None and outcome.work >= COSTLY:
            costly.keep(connection, [Kept(digest, question, None, outcome)])

    return store


def _close(connection: Connection, task: CountTask, whole: Kept, settings: Settings) -> None:
    """Store the count of a part's board, and end its parts. Their tallies stay unless it is exact."""
    _store_counts(connection, task, {task.span.start: whole})
    if whole.result.total is not None:
        costly.drop(connection, whole.puzzle, _question_of_part(settings, None))
    parts.close(connection, task)


def _known_counts(
    connection: Connection, digests: Collection[str], limits: CountLimits, settings: Settings
) -> dict[str, Kept]:
    """Return the costly counts that are stored for these puzzles, and good enough for these limits."""
    if limits.fresh:
        return {}
    known = costly.find(connection, digests, _WITH_HEAT, limits.limit if settings.heat else WITHOUT_HEAT)
    if not settings.heat:
        known = costly.find(connection, digests, _NO_HEAT, limits.limit) | known
    return {digest: kept._replace(result=_CountRow(*kept.result)) for digest, kept in known.items()}


def _counted_elsewhere(connection: Connection, span: range) -> dict[int, Kept]:
    """Return, by id, the exact counts that are kept for puzzles whose own rows are only estimates."""
    if not (estimated := results.capped(connection, counts, span)):
        return {}
    in_span = costly.digests(results.puzzles(connection, span))
    digests = {puzzle_id: in_span[puzzle_id - span.start] for puzzle_id in estimated}
    exact: dict[str, Kept] = {}
    for question in (_NO_HEAT, _WITH_HEAT):
        exact |= costly.find(connection, digests.values(), question, WITHOUT_HEAT)
    return {puzzle_id: exact[digest] for puzzle_id, digest in sorted(digests.items()) if digest in exact}


def _question_of_part(settings: Settings, part: Part | None) -> str:
    """Return the question under which a part's tally is kept. For None, return how all of them begin."""
    digest = "" if part is None else hashlib.sha256(tasks.encode(part).encode()).hexdigest()
    return f"{_WITH_HEAT if settings.heat else _NO_HEAT}, part {digest}"


def _row(puzzle: Puzzles, tallies: Sequence[Tally], splitting: int, ways: int) -> _CountRow:
    """Add up a puzzle's tallies into its row of `counts`.

    `ways` is the number of parts in its first split, and `splitting` is the work spent on splitting.
    """
    census = merge_tallies(puzzle.rules, puzzle.kind, puzzle.packed, tallies, (None, False, splitting))
    heat = census.heat or census.estimate_heat
    total = None if census.count is None else str(census.count)
    text = json.dumps(heat, separators=(",", ":")) if heat else None
    return _CountRow(total, census.estimate, census.estimate_error, text, census.work, ways)


def _as_kept(digest: str, row: _CountRow, limits: CountLimits, settings: Settings) -> Kept:
    """Give a row its cap. An estimate is capped at the task's limit, and only a count with heat is final."""
    if row.total is not None:
        cap = None if settings.heat else WITHOUT_HEAT
    else:  # one that has no heat map must not settle a later request for one
        cap = limits.limit if settings.heat or row.heat else 0
    return Kept(digest, _WITH_HEAT if settings.heat else _NO_HEAT, cap, row)


def _store_counts(connection: Connection, task: CountTask, found: dict[int, Kept]) -> None:
    store_rows(connection, counts, found, fresh=task.limits.fresh)
    store_rows(connection, counts, _counted_elsewhere(connection, task.span), fresh=False)
    costly.keep(connection, (kept for kept in found.values() if kept.result.work >= COSTLY))


def _store_split(connection: Connection, task: CountTask, puzzle_id: int, split: Split) -> None:
    payloads = [
        {"part": share.part, "cap": share.limit, "method": share.method, "expected": share.expected}
        for share in split.shares
    ]
    parts.split(connection, task, puzzle_id, payloads, split.work, [share.expected for share in split.shares])


COUNT = CountJob()
