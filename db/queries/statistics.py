"""Computes statistics over a selection of a run's puzzles."""

from collections import Counter
from collections.abc import Iterator
from heapq import nsmallest
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, case, func, literal_column, null, or_, select

from db.connection.database import Connection
from db.queries.selection import CASE, UNCOVERED, Selection, Window
from db.schema import counts, files, ledger, pattern_counts, rule_sets, verdicts
from fleetline.kinds import JIGSAW, SHIPS
from fleetline.model.row import KindName, Outcome

Grouping = Literal["size", "file", "kind", "uncovered"]
VERDICTS = tuple(dict.fromkeys(outcome.verdict for outcome in Outcome))


class Totals(NamedTuple):
    """What `scan` counts."""

    found: Counter[tuple[Outcome, int]]  # puzzles by outcome and `Row.found`
    work: Counter[int]  # puzzles by work, leaving out those that failed
    peaks: dict[Window, int]  # for each window, the most work that one of its puzzles took


class Listed(NamedTuple):
    """One puzzle in a list, such as that of the hardest."""

    file: str
    case: int
    kind: KindName
    outcome: int
    width: int
    height: int
    work: int
    found: int


class Counts(NamedTuple):
    """The solution and pattern counts that a number of puzzles, `puzzles`, have in common.

    The fields from `total` on are None without a census.
    """

    puzzles: int
    kind: KindName
    outcome: int
    found: int
    total: str | None = None
    estimate: float | None = None
    patterns: int | None = None
    patterns_cap: int | None = None


class Group(NamedTuple):
    """The totals for one group of puzzles, such as those of one size."""

    key: tuple[Any, ...]
    verdicts: dict[str, int]
    work: int
    most_work: int


_LISTED = (
    files.c.name,
    CASE,
    rule_sets.c.kind,
    verdicts.c.outcome,
    verdicts.c.width,
    verdicts.c.height,
    verdicts.c.work,
    verdicts.c.found,
)


def scan(connection: Connection, selection: Selection) -> Totals:
    """Count the selected puzzles by outcome and by work, one window at a time to keep each sort small."""
    alike = verdicts.c.work, verdicts.c.outcome, verdicts.c.found
    query = selection.window_query(connection, *alike, func.count()).group_by(*alike)
    found, works, peaks = Counter[tuple[int, int]](), Counter[int](), {}
    for window in selection.windows(connection):
        if rows := connection.execute(query, window._asdict()).all():
            peaks[window] = max(row[0] for row in rows)
        for work, outcome, number, puzzles in rows:
            found[outcome, number] += puzzles
            if outcome != Outcome.FAILED:
                works[work] += puzzles
    return Totals(
        Counter({(Outcome(outcome), number): n for (outcome, number), n in found.items()}), works, peaks
    )


def hardest(connection: Connection, selection: Selection, scanned: Totals, limit: int) -> list[Listed]:
    """Return the `limit` puzzles that took the most work, with ties in file and case order.

    Only the `limit` windows with the highest peaks can hold them, so only those are read.
    """
    windows = nsmallest(limit, scanned.peaks, key=lambda window: -scanned.peaks[window])
    # With `limit` windows, their peaks alone would fill the list, so skip puzzles below the lowest peak.
    floor = scanned.peaks[windows[-1]] if 0 < limit == len(windows) else 0
    query = selection.window_query(connection, *_LISTED, files.c.position).where(verdicts.c.work >= floor)
    query = query.order_by(verdicts.c.work.desc(), files.c.position, verdicts.c.id).limit(limit)
    rows = [row for window in windows for row in connection.execute(query, window._asdict())]
    best = nsmallest(limit, rows, key=lambda row: (-row.work, row.position, row[1]))
    return [Listed._make(row[:-1]) for row in best]


def census(connection: Connection, selection: Selection) -> Iterator[Counts]:
    """Yield the counts of the selected puzzles. Within a window, puzzles with equal counts are grouped."""
    query = selection.window_query(
        connection,
        rule_sets.c.kind,
        verdicts.c.outcome,
        verdicts.c.found,
        counts.c.total,
        counts.c.estimate,
        pattern_counts.c.patterns,
        pattern_counts.c.cap,
    )
    query = query.outerjoin(counts, counts.c.id == verdicts.c.id).outerjoin(
        pattern_counts, pattern_counts.c.id == verdicts.c.id
    )
    for window in selection.windows(connection):
        alike = Counter(map(tuple, connection.execute(query, window._asdict()).all()))
        yield from (Counts(puzzles, *row) for row, puzzles in alike.items())


def with_several_solutions(
    connection: Connection, selection: Selection, limit: int, *, counted: bool
) -> list[tuple[Listed, str | None]]:
    """Return the first `limit` jigsaws that have two solutions or more.

    Each comes with its census's total if `counted` is set, and otherwise with None.
    """
    total = (
        select(counts.c.total).where(counts.c.id == verdicts.c.id).scalar_subquery() if counted else null()
    )
    query = selection.query(connection, *_LISTED, total).where(
        rule_sets.c.kind == JIGSAW.name, or_(verdicts.c.found > 1, total.not_in(["0", "1"]))
    )
    rows = connection.execute(query.order_by(files.c.position, verdicts.c.id).limit(limit))
    return [(Listed._make(row[:-1]), row[-1]) for row in rows]


def split(connection: Connection, selection: Selection, limit: int) -> list[tuple[str, int]]:
    """Return the file and case of the first `limit` boards that were split for their verdict or count."""
    query = selection.query(connection, files.c.name, CASE).outerjoin(counts, counts.c.id == verdicts.c.id)
    query = query.where(or_(verdicts.c.parts > 0, counts.c.parts > 0))
    rows = connection.execute(query.order_by(files.c.position, verdicts.c.id).limit(limit))
    return [(name, number) for name, number in rows]


def groups(connection: Connection, selection: Selection, by: Grouping) -> Iterator[Group]:
    """Yield the totals for each group of the selected puzzles, in the order of the groups' keys.

    The key is (position, name) by file, (kind,) by kind, and (width, height) by size. By `uncovered`, boards
    are grouped in bands of ten per cent, and the key holds the band's lowest value.
    """
    choices: dict[Grouping, list[ColumnElement[Any]]] = {
        "file": [files.c.position],
        "kind": [rule_sets.c.kind],
        "size": [verdicts.c.width, verdicts.c.height],
        "uncovered": [case((UNCOVERED == 100, 90), else_=UNCOVERED // 10 * 10)],
    }
    keys = [key.label(f"key{n}") for n, key in enumerate(choices[by])]
    # Group files by position alone, not by name too, so that the database reads them in order without a sort.
    shown = [*keys, func.min(files.c.name)] if by == "file" else keys
    tallies = [
        func.count().filter(verdicts.c.outcome.in_([int(o) for o in Outcome if o.verdict == verdict]))
        for verdict in VERDICTS
    ]
    query = selection.query(
        connection, *shown, *tallies, func.sum(verdicts.c.work), func.max(verdicts.c.work)
    )
    if by == "uncovered":
        query = query.where(rule_sets.c.kind == SHIPS.name)
    names = [literal_column(key.name, key.type) for key in keys]
    for row in connection.execute(query.group_by(*names).order_by(*names)):
        found = {verdict: n for verdict, n in zip(VERDICTS, row[len(shown) : -2], strict=True) if n}
        yield Group(row[: len(shown)], found, int(row[-2]), row[-1])


def puzzle_texts(connection: Connection, selection: Selection) -> Iterator[tuple[int, int, KindName, str]]:
    """Yield each selected puzzle's file position, case, kind and text, reading one window at a time."""
    query = selection.window_query(connection, files.c.position, CASE, rule_sets.c.kind, verdicts.c.puzzle)
    for window in selection.windows(connection):
        yield from connection.execute(query, window._asdict()).all()


def file_name(connection: Connection, run_id: int, position: int) -> str:
    query = select(files.c.name).where(files.c.run_id == run_id, files.c.position == position)
    return str(connection.execute(query).scalar_one())


def working_time(connection: Connection, run_id: int, job: str) -> tuple[int, float]:
    """Return how many puzzles the run's finished tasks of a job did, and how many seconds they took.

    Time in which several of the tasks were running counts once.
    """
    query = select(ledger.c.started_at, ledger.c.finished_at, ledger.c.size, ledger.c.board_id).where(
        ledger.c.run_id == run_id,
        ledger.c.job == job,
        ledger.c.state == "done",
        ledger.c.started_at.is_not(None),
    )
    puzzles, seconds, reached = 0, 0.0, 0.0
    for began, ended, size, board_id in connection.execute(query.order_by(ledger.c.started_at)):
        puzzles += size if board_id is None else 0
        seconds += max(ended - max(began, reached), 0)
        reached = max(reached, ended)
    return puzzles, seconds
