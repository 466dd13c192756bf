"""Reads a run's stored results back, in file and case order and in constant memory."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import attrgetter, itemgetter
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import FromClause, Select, Table, and_, func, select

from db.connection import bulk
from db.connection.database import Connection
from db.schema import counts, files, inputs, kept_fleets, pattern_counts, rule_sets, verdicts
from db.spans import merged
from db.store.briefs import GRID, Briefs
from db.store.files import File, files_of
from db.store.results import within
from db.store.runs import Run
from fleetline.errors import ServiceError

PAGE = 10_000

Query: TypeAlias = "Select[*tuple[Any, ...]]"
# Some of a run's puzzles. For each file that has any, by name, it has a byte for each case: 1 if it is among
# them. The bytes end at the file's last such case.
Subset = dict[str, bytearray]

_CENSUS = (
    counts.c.total,
    counts.c.estimate,
    counts.c.error,
    counts.c.heat,
    counts.c.work,
    counts.c.parts,
    pattern_counts.c.patterns,
    pattern_counts.c.cap,
    kept_fleets.c.kept,
)
_WITH_CENSUS = (
    verdicts.outerjoin(counts, counts.c.id == verdicts.c.id)
    .outerjoin(pattern_counts, pattern_counts.c.id == verdicts.c.id)
    .outerjoin(kept_fleets, kept_fleets.c.id == verdicts.c.id)
)

# Selects what an answer file needs: the id, the outcome, and for a jigsaw its grid.
ANSWERS: Query = select(verdicts.c.id, verdicts.c.outcome, GRID)
PUZZLES: Query = select(verdicts.c.id, verdicts.c.puzzle)
RECORDS: Query = ANSWERS.add_columns(*verdicts.c["width", "height", "work", "parts", "found"])
# Selects those columns, then the fields of `Counted`.
CENSUS_RECORDS: Query = RECORDS.add_columns(*_CENSUS).select_from(_WITH_CENSUS)
# Selects the fields of `fleetline.model.row.Row`, then those of `Counted`.
EVERYTHING: Query = select(*list(verdicts.c)[:-1], *_CENSUS).select_from(_WITH_CENSUS)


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

    Rows are missing if the run is unfinished, or if they are not in the subset. An empty file has one empty
    page.
    """

    file: File
    span: range
    rows: Sequence[Any]

    @property
    def is_whole(self) -> bool:
        return len(self.rows) == len(self.span)

    @property
    def first_case(self) -> int:
        return self.span.start - self.file.first_id + 1


def pages(connection: Connection, run: Run, query: Query, subset: Subset | None = None) -> Iterator[Page]:
    """Yield the rows of `query` for the run's files or a subset, in pages of at most `PAGE` cases.

    The query's first column must be the puzzle's id, and `run` must have been read in this transaction.
    """
    listed = files_of(connection, run.id)
    if subset is not None:
        for group in _groups(file for file in listed if file.name in subset):
            yield from _chosen(connection, group, query, subset)
        return
    for group in _groups(listed):
        yield from (_checked(run, page) for page in _fetched(connection, group, query))


def in_brief(connection: Connection, run: Run) -> Iterator[Page]:
    """Yield the run's pages with each case's brief in place of its row."""
    briefs = Briefs(connection, run.id)
    for group in _groups(files_of(connection, run.id)):
        spans = merged(span for _, span in group)
        fetched = [briefs.of(span) for span in spans]
        for file, span in group:
            found: list[str] = []
            if span:
                at = bisect_right(spans, span.start, key=attrgetter("start")) - 1
                if len(fetched[at]) == len(spans[at]):
                    found = fetched[at][span.start - spans[at].start : span.stop - spans[at].start]
                else:  # some are missing, so their places do not tell whose they are
                    found = briefs.of(span)
            yield _checked(run, Page(file, span, found))


def _checked(run: Run, page: Page) -> Page:
    if run.state == "finished" and not page.is_whole:
        raise ServiceError(
            f"the store is damaged: {run.name} is finished, but lacks results of {page.file.name}"
        )
    return page


def _groups(listed: Iterable[File]) -> Iterator[list[tuple[File, range]]]:
    """Yield the pages to fetch together: those of several small files, or one of a large file."""
    group: list[tuple[File, range]] = []
    size = 0
    for file in listed:
        end = file.first_id + file.cases
        for start in range(file.first_id, max(end, file.first_id + 1), PAGE):
            group.append((file, range(start, min(start + PAGE, end))))
            size += len(group[-1][1]) or 1
            if size >= PAGE:
                yield group
                group, size = [], 0
    yield group


def _chosen(
    connection: Connection, group: list[tuple[File, range]], query: Query, subset: Subset
) -> Iterator[Page]:
    wanted = [
        list(compress(span, subset[file.name][span.start - file.first_id : span.stop - file.first_id]))
        for file, span in group
    ]
    if ids := [puzzle_id for its in wanted for puzzle_id in its]:
        found = connection.execute(query.where(bulk.among(connection, verdicts.c.id, ids))).all()
        rows = {row[0]: row for row in found}
        for (file, span), its in zip(group, wanted, strict=True):
            yield Page(file, span, [rows[puzzle_id] for puzzle_id in its])


def _fetched(connection: Connection, group: list[tuple[File, range]], query: Query) -> Iterator[Page]:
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


def longest_count(connection: Connection, run_id: int) -> int:
    """Return the number of digits in the run's largest exact count, or 0 if it has none."""
    query = select(func.max(func.length(counts.c.total))).select_from(of_run(counts))
    return connection.scalar(query.where(files.c.run_id == run_id)) or 0


def census_counts(connection: Connection, run_id: int) -> tuple[int, int, int]:
    """Count the run's puzzles with an exact count, with an estimate, and with more fleets than are kept."""
    ours = files.c.run_id == run_id
    totals = select(func.count(counts.c.total), func.count(counts.c.estimate)).select_from(of_run(counts))
    exact, estimated = connection.execute(totals.where(ours)).one()
    cut = select(func.count(kept_fleets.c.cap)).select_from(of_run(kept_fleets)).where(ours)
    return exact, estimated, connection.execute(cut).scalar_one()
