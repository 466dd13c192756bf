"""The functions that `pipeline` exports.

In each, `db` is a path or a URL. It defaults to the environment variable FLEETLINE_DB, or else to
fleetline.db.
"""

import os
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from db.connection.database import Database
from db.connection.opening import open_database
from db.queries.statistics import Grouping
from db.queries.user_sql import select
from db.store import runs
from db.store.request import KEEP, Request
from fleetline.amounts import Amount, amount, work_limit
from fleetline.errors import UsageError
from fleetline.kernel import MAX_WORK
from fleetline.model.rules import DEFAULT_RULES, Rules
from fleetline.search.census import MAX_PATTERNS
from fleetline.search.splitting import SPLIT_ABOVE
from pipeline.reports.records import records
from pipeline.reports.statistics import statistics
from pipeline.reports.statistics.filters import Filters
from pipeline.resuming import resume_run
from pipeline.runs.context import Context, Execution
from pipeline.runs.goal import Goal
from pipeline.runs.lifecycle import start_run
from pipeline.runs.summary import Summary
from pipeline.terminal.progress import Display, Lines

__all__ = ["Summary", "query", "results", "resume", "run", "stats"]

Place = str | os.PathLike[str]


def _open(db: Place | None, *, create: bool = False) -> Database:
    return open_database(db or os.environ.get("FLEETLINE_DB") or "fleetline.db", create=create)


def _absolute(place: Place) -> str:
    return os.path.abspath(os.path.expanduser(place))


def _execution(jobs: int | None, broker: str | None) -> Execution:
    broker = os.environ.get("FLEETLINE_BROKER") if broker is None else broker
    return Execution(None if jobs is None else amount("jobs", jobs), broker, isolated=True)


def _name(name: object) -> str | None:
    if not isinstance(name, str | None):
        raise TypeError(f"name: expected a run's name, such as `Summary.run`; found a {type(name).__name__}")
    return name


def run(
    *sources: Place,
    db: Place | None = None,
    name: str | None = None,
    out: Place | None = None,
    rules: Rules = DEFAULT_RULES,
    census: bool = False,
    keep: Amount | None = KEEP,
    max_patterns: Amount = MAX_PATTERNS,
    max_work: Amount | None = MAX_WORK,
    split_above: Amount = SPLIT_ABOVE,
    fresh: bool = False,
    force: bool = False,
    jobs: int | None = None,
    broker: str | None = None,
    progress: bool = False,
) -> Summary:
    """Solve the puzzles in the sources, store the results and return a summary, as `fleetline run` does.

    A refused file raises no exception: check `Summary.ok` and `Summary.refused`.
    """
    if not sources:
        raise UsageError("name at least one source")
    if not isinstance(rules, Rules):
        raise TypeError(f"rules: expected what `fleetline.load_rules` returns, found {rules!r}")
    request = Request(
        tuple(_absolute(source) for source in sources),
        rules,
        None if out is None else _absolute(out),
        census=bool(census),
        max_work=work_limit(max_work),
        split_above=amount("split_above", split_above),
        max_patterns=amount("max_patterns", max_patterns),
        keep=amount("keep", keep, 0, unlimited="all"),
    )
    name, execution = _name(name), _execution(jobs, broker)
    with _open(db, create=True) as database, closing(Lines() if progress else Display()) as display:
        return start_run(Context(database, execution, display), name, Goal(request, bool(fresh), force))


def resume(
    name: str | None = None,
    *,
    db: Place | None = None,
    force: bool = False,
    jobs: int | None = None,
    broker: str | None = None,
    progress: bool = False,
) -> Summary:
    """Finish an interrupted or cancelled run, by default the latest, as `fleetline resume` does."""
    execution = _execution(jobs, broker)
    with _open(db) as database, closing(Lines() if progress else Display()) as display:
        return resume_run(Context(database, execution, display), _name(name), force=force)


def results(name: str | None = None, *, db: Place | None = None) -> Iterator[dict[str, Any]]:
    """Stream the results stored so far, as `fleetline report --format jsonl` gives them."""
    with _open(db) as database, database.read() as connection:
        yield from records(connection, runs.find(connection, _name(name)))


def stats(
    name: str | None = None,
    *,
    db: Place | None = None,
    by: Grouping | None = None,
    file: Place | None = None,
    kind: str | None = None,
    verdict: str | None = None,
    reason: str | None = None,
    size: str | None = None,
    uncovered: str | None = None,
    top: int = 10,
    duplicates: bool = False,
) -> dict[str, Any]:
    """Return a run's statistics, as `fleetline stats --json` prints them. The keywords are its options."""
    filters = Filters(None if file is None else os.fspath(file), kind, verdict, reason, size, uncovered)
    top = amount("top", top, 0)
    with _open(db) as database, database.read() as connection:
        return statistics(
            connection, runs.find(connection, _name(name)), filters, by, top, duplicates=duplicates
        )


def query(sql: str, *, db: Place | None = None) -> Iterator[dict[str, Any]]:
    """Stream the rows of a read-only query on the views."""
    with _open(db) as database, select(database, sql) as (names, rows):
        for row in rows:
            yield dict(zip(names, row, strict=True))
