"""Keeps and reads answers in brief: a letter for the outcome, from `A`, and then a solved jigsaw's grid.

A run's summary and answer files need no more than that. A task that solves a whole batch leaves its briefs in
the ledger, so that the one process that finishes the run need not read the rows again. Final rows never
change, so the two always agree.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from functools import lru_cache

from sqlalchemy import ColumnElement, Text, and_, case, func, select, update

from db.connection.database import Connection
from db.schema import files, inputs, ledger, verdicts
from db.spans import merged
from db.store.results import within
from fleetline.model.row import Outcome

_AT_ONCE = 10_000
_SOLVED = int(Outcome.ONE_SOLUTION), int(Outcome.ONE_OR_MORE)  # the first and last outcome that has a grid

GRID = case((verdicts.c.outcome.between(*_SOLVED), verdicts.c.proof), else_="")


def leave(connection: Connection, task_id: int, joined: str) -> None:
    """Keep the briefs of all a finished task's puzzles, joined by commas."""
    connection.execute(update(ledger).where(ledger.c.id == task_id).values(briefs=joined))


def drop(connection: Connection, run_id: int) -> None:
    """Delete the briefs that a run's tasks have left."""
    connection.execute(update(ledger).where(_has_briefs(run_id)).values(briefs=None))


def _has_briefs(run_id: int) -> ColumnElement[bool]:
    return and_(ledger.c.run_id == run_id, ledger.c.state == "done", ledger.c.briefs.is_not(None))


class Briefs:
    """The briefs of one run's puzzles, for the length of one transaction."""

    def __init__(self, connection: Connection, run_id: int) -> None:
        self._connection = connection
        query = select(ledger.c.first_id, ledger.c.size, ledger.c.id).where(_has_briefs(run_id))
        rows = connection.execute(query.order_by(ledger.c.first_id, ledger.c.size))
        self._tasks = [(range(first_id, first_id + size), task_id) for first_id, size, task_id in rows]
        self._left_by = lru_cache(1)(self._from_task)

    def of(self, span: range) -> list[str]:
        """Return the briefs of those puzzles of a span that have a result, in order."""
        found: list[str] = []
        while span:
            after = bisect_right(self._tasks, span.start, key=lambda task: task[0].start)
            if after and span.start in self._tasks[after - 1][0]:
                done, task_id = self._tasks[after - 1]
                stop = min(done.stop, span.stop)
                found += self._left_by(task_id)[span.start - done.start : stop - done.start]
            else:
                stop = min(self._tasks[after][0].start, span.stop) if after < len(self._tasks) else span.stop
                found += self._from_rows(range(span.start, stop))
            span = range(stop, span.stop)
        return found

    def _from_task(self, task_id: int) -> list[str]:
        query = select(ledger.c.briefs).where(ledger.c.id == task_id)
        return str(self._connection.scalar(query)).split(",")

    def _from_rows(self, span: range) -> list[str]:
        """Let the database join the briefs into one value, which is many times quicker than sending rows."""
        is_sqlite = self._connection.dialect.name == "sqlite"
        letter = (func.char if is_sqlite else func.chr)(verdicts.c.outcome + ord("A"), type_=Text)
        # Both databases give an aggregate its values in the order of a subquery that is joined to nothing.
        ordered = select(letter + GRID).where(within(verdicts.c.id, span)).order_by(verdicts.c.id).subquery()
        joined = self._connection.scalar(select(func.aggregate_strings(ordered.c[0], ",")))
        return joined.split(",") if joined else []


def outcome_counts(connection: Connection, run_id: int) -> Counter[Outcome]:
    """Count the run's results by outcome. An input that is in the run twice counts twice."""
    briefs, counted = Briefs(connection, run_id), Counter[Outcome]()
    for span, times in _spans_of_run(connection, run_id):
        for start in span[::_AT_ONCE]:
            joined = "," + ",".join(briefs.of(range(start, min(start + _AT_ONCE, span.stop))))
            for outcome in Outcome:
                if (letter := chr(ord("A") + outcome)) in joined:  # which is much quicker than counting none
                    counted[outcome] += times * joined.count("," + letter)
    return +counted


def _spans_of_run(connection: Connection, run_id: int) -> list[tuple[range, int]]:
    """Return the run's puzzles as few spans, each with the number of the run's files that hold it."""
    query = select(inputs.c.first_id, inputs.c.cases).join(files).where(files.c.run_id == run_id)
    by_times = defaultdict(list)
    for (first_id, cases), times in Counter(map(tuple, connection.execute(query))).items():
        by_times[times].append(range(first_id, first_id + cases))
    return [(span, times) for times, spans in by_times.items() for span in merged(spans)]
