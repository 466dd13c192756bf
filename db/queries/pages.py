"""Reads a run's stored results back, in file and case order and in constant memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import FromClause, Select, Table, and_, case, func, select

from db.connection.database import Connection
from db.schema import counts, files, inputs, kept_fleets, pattern_counts, rule_sets, verdicts
from db.spans import merged
from db.store.files import File, files_of
from db.store.results import within
from db.store.runs import Run
from fleetline.errors import ServiceError
from fleetline.kinds import JIGSAW
from fleetline.model.row import Outcome

PAGE = 10_000

# Selects what an answer file needs: the id, the outcome, and for a jigsaw its grid.
ANSWERS = select(
    verdicts.c.id,
    verdicts.c.outcome,
    case((verdicts.c.outcome.in_(sorted(map(int, JIGSAW.outcomes))), verdicts.c.proof), else_=""),
)
# Selects the fields of `fleetline.model.row.Row`, then those of `Counted`.
EVERYTHING = select(
    *list(verdicts.c)[:-1],
    counts.c.total,
    counts.c.estimate,
    counts.c.error,
    counts.c.heat,
    counts.c.work,
    counts.c.parts,
    pattern_counts.c.patterns,
    pattern_counts.c.cap,
    kept_fleets.c.kept,
).select_from(
    verdicts.outerjoin(counts, counts.c.id == verdicts.c.id)
    .outerjoin(pattern_counts, pattern_counts.c.id == verdicts.c.id)
    .outerjoin(kept_fleets, kept_fleets.c.id == verdicts.c.id)
)


class Counted(NamedTuple):
    """A puzzle's stored census. Every field is None if it has had no census."""

    total: str | None
    estimate: float | None
    error: float | None
    heat: str | None
    work: int | None
    parts: int | None
    patterns: int | None
    patterns_cap: int | None  # None if `patterns` is exact
    kept: int | None


class Page(NamedTuple):
    """The rows of consecutive cases of one file.

    Some rows are missing if the run is unfinished. An empty file has one empty page.
    """

    file: File
    span: range
    rows: Sequence[Sequence[Any]]

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == len(self.span)


def pages(connection: Connection, run: Run, query: Select[Any]) -> Iterator[Page]:
    """Yield the rows of `query` for the run's files, in pages of at most `PAGE` cases.

    The query's first column must be the puzzle's id, and `run` must have been read in this transaction.
    """
    for page in _pages_of(connection, files_of(connection, run.id), query):
        if run.state == "finished" and not page.is_whole:
            raise ServiceError(
                f"the store is damaged: {run.name} is finished, but lacks results of {page.file.name}"
            )
        yield page


def _pages_of(connection: Connection, listed: Iterable[File], query: Select[Any]) -> Iterator[Page]:
    """Fetch small files together, and a large one with several queries."""
    group: list[tuple[File, range]] = []
    size = 0
    for file in listed:
        end = file.first_id + file.cases
        for start in range(file.first_id, max(end, file.first_id + 1), PAGE):
            group.append((file, range(start, min(start + PAGE, end))))
            size += len(group[-1][1]) or 1
            if size >= PAGE:
                yield from _fetched(connection, group, query)
                group, size = [], 0
    yield from _fetched(connection, group, query)


def _fetched(connection: Connection, group: list[tuple[File, range]], query: Select[Any]) -> Iterator[Page]:
    rows: list[Any] = []
    for span in merged(span for _, span in group):
        rows += connection.execute(query.where(within(verdicts.c.id, span)).order_by(verdicts.c.id)).all()
    key = itemgetter(0)
    for file, span in group:
        yield Page(
            file,
            span,
            rows[bisect_left(rows, span.start, key=key) : bisect_right(rows, span.stop - 1, key=key)],
        )


def of_run(table: Table) -> FromClause:
    """Return a results table joined with the files that hold its puzzles. Filter it by `files.c.run_id`."""
    inside = and_(table.c.id >= inputs.c.first_id, table.c.id < inputs.c.first_id + inputs.c.cases)
    return files.join(inputs).join(rule_sets).join(table, inside)


def outcome_counts(connection: Connection, run_id: int) -> dict[Outcome, int]:
    query = (
        select(verdicts.c.outcome, func.count()).select_from(of_run(verdicts)).where(files.c.run_id == run_id)
    )
    return {
        Outcome(outcome): count for outcome, count in connection.execute(query.group_by(verdicts.c.outcome))
    }


def census_counts(connection: Connection, run_id: int) -> tuple[int, int, int]:
    """Count the run's puzzles with an exact count, with an estimate, and with more fleets than are kept."""
    ours = files.c.run_id == run_id
    totals = select(func.count(counts.c.total), func.count(counts.c.estimate)).select_from(of_run(counts))
    exact, estimated = connection.execute(totals.where(ours)).one()
    cut = select(func.count(kept_fleets.c.cap)).select_from(of_run(kept_fleets)).where(ours)
    return exact, estimated, connection.execute(cut).scalar_one()
