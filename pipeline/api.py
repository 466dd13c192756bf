"""The functions that `pipeline` exports.

In each, `db` is a path or a URL. It defaults to the environment variable FLEETLINE_DB, or else to
fleetline.db.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any, get_args

from db.connection.database import Database
from db.connection.opening import open_database
from db.grading import scoreboard
from db.queries.statistics import Grouping
from db.queries.user_sql import select
from db.store import runs
from db.store.request import KEEP, Request
from fleetline.amounts import Amount, amount, seconds, size, split_threshold, work_limit
from fleetline.errors import UsageError
from fleetline.formats.headers import HeaderOrder
from fleetline.kernel import MAX_WORK
from fleetline.model.rules import DEFAULT_RULES, Rules
from fleetline.search.census import MAX_PATTERNS
from pipeline.grading import grader
from pipeline.grading.request import ReportPaths, make_request
from pipeline.reports.grading.files import write_reports
from pipeline.reports.grading.records import file_record, summary_record
from pipeline.reports.records import records
from pipeline.reports.statistics import statistics
from pipeline.reports.statistics.filters import Filters, check_choice
from pipeline.resuming import resume_run
from pipeline.runs.context import Context, Execution
from pipeline.runs.goal import Goal
from pipeline.runs.lifecycle import start_run
from pipeline.runs.summary import Summary
from pipeline.terminal.progress import Display, Lines
from workers.judge.runner import FileNames, ProgramLimits

__all__ = ["Grades", "Summary", "grade", "query", "results", "resume", "run", "stats"]

Place = str | os.PathLike[str]


@dataclass(frozen=True)
class Grades:
    """The result of `grade`. Its fields are those of `fleetline grade --json`, without each file's cases."""

    run: str
    ok: bool
    scoreboard: list[dict[str, Any]]
    unchecked: list[str]
    reused: int
    moved: list[dict[str, Any]]
    conflicts: list[str]
    files: list[dict[str, Any]]


def _store(db: Place | None) -> str:
    return os.fspath(db or os.environ.get("FLEETLINE_DB") or "fleetline.db")


def _open(db: Place | None, *, create: bool = False) -> Database:
    return open_database(_store(db), create=create)


def _several(given: Place | Iterable[Place]) -> list[str]:
    return [os.fspath(each) for each in ([given] if isinstance(given, str | os.PathLike) else given)]


def _check_sources(sources: tuple[Place, ...], rules: object) -> None:
    if not sources:
        raise UsageError("name at least one source")
    if not isinstance(rules, Rules):
        raise TypeError(f"rules: expected what `fleetline.load_rules` returns, found {rules!r}")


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
    heat: bool = True,
    keep: Amount | None = KEEP,
    max_patterns: Amount = MAX_PATTERNS,
    max_work: Amount | None = MAX_WORK,
    split_above: Amount | None = None,
    fresh: bool = False,
    force: bool = False,
    jobs: int | None = None,
    broker: str | None = None,
    progress: bool = False,
) -> Summary:
    """Solve the puzzles in the sources, store the results and return a summary, as `fleetline run` does.

    A refused file raises no exception: check `Summary.ok` and `Summary.refused`.
    """
    _check_sources(sources, rules)
    request = Request(
        tuple(_absolute(source) for source in sources),
        rules,
        None if out is None else _absolute(out),
        census=bool(census),
        heat=bool(heat),
        max_work=work_limit(max_work),
        split_above=split_threshold(split_above),
        max_patterns=amount("max_patterns", max_patterns),
        keep=amount("keep", keep, 0, unlimited="all"),
    )
    name, execution = _name(name), _execution(jobs, broker)
    with _open(db, create=True) as database, closing(Lines() if progress else Display()) as display:
        return start_run(Context(database, execution, display), name, Goal(request, bool(fresh), force))


def grade(
    *sources: Place,
    submissions: Place | Iterable[Place] | None = None,
    commands: str | Iterable[str] = (),
    outputs: Place | Iterable[Place] = (),
    points: Mapping[str, float] | None = None,
    all_or_nothing: bool = False,
    gradebook: Place | None = None,
    feedback: Place | None = None,
    junit: Place | None = None,
    languages: Place | None = None,
    sandbox: bool | None = None,
    program_files: Place | Iterable[Place] = (),
    time_limit: Amount = 10,
    memory_limit: Amount = 1024,
    output_limit: Amount = 256,
    header_order: HeaderOrder | None = None,
    clean_input: bool = False,
    input_file: str | None = None,
    output_file: str | None = None,
    strict: bool = False,
    db: Place | None = None,
    name: str | None = None,
    rules: Rules = DEFAULT_RULES,
    max_work: Amount | None = MAX_WORK,
    fresh: bool = False,
    force: bool = False,
    jobs: int | None = None,
    broker: str | None = None,
    progress: bool = False,
) -> Grades:
    """Grade hand-ins, programs, saved outputs or the sources' keys, as `fleetline grade` does.

    The keywords are its options, and `commands` is `--exec`. A wrong answer raises no exception: check
    `Grades.ok`.
    """
    _check_sources(sources, rules)
    check_choice("header_order", header_order, get_args(HeaderOrder))
    hand_ins = [] if submissions is None else _several(submissions)
    if submissions is not None and not hand_ins:
        raise UsageError("submissions: the list is empty")
    if not isinstance(points, Mapping | None):
        raise TypeError(f"points: expected a dictionary such as {{'easy/*': 30}}, found {points!r}")
    paths = [None if path is None else os.fspath(path) for path in (gradebook, feedback, junit)]
    request = make_request(
        sources=[_absolute(source) for source in sources],
        store=_store(db),
        rules=rules,
        max_work=work_limit(max_work),
        fresh=bool(fresh),
        outputs=map(os.path.expanduser, _several(outputs)),
        commands=_several(commands),
        program_files=_several(program_files),
        submissions=[_absolute(path) for path in hand_ins],
        languages=None if languages is None else _absolute(languages),
        limits=ProgramLimits(
            seconds("time_limit", time_limit),
            size("memory_limit", memory_limit),
            size("output_limit", output_limit),
        ),
        strict=bool(strict),
        header_order=header_order,
        clean_input=bool(clean_input),
        names=FileNames(input_file, output_file),
        sandbox=None if sandbox is None else bool(sandbox),
        points=dict(points or {}).items(),
        all_or_nothing=bool(all_or_nothing),
        reports=ReportPaths(paths[0], paths[1], paths[2], bool(force)),
    )
    name, execution = _name(name), _execution(jobs, broker)
    with _open(db, create=True) as database, closing(Lines() if progress else Display()) as display:
        context = Context(database, execution, display)
        grading = grader.begin_grading(context, name, request)
        with grader.grade(context, grading, write_reports) as (result, snapshot):
            files = [
                file_record(s, file) for s in result.scores for file in scoreboard.grades_of(snapshot, s.id)
            ]
    return Grades(**summary_record(result), files=files)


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
