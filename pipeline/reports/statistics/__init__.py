"""Computes a run's statistics as plain data. `docs/statistics.md` describes every field."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, get_args

from db.connection.database import Connection
from db.grading import scoreboard
from db.ledger import progress
from db.queries import statistics as queries
from db.queries.selection import Selection
from db.queries.statistics import Counts, Group, Grouping, Listed
from db.store import files
from db.store.runs import Run
from fleetline.errors import UsageError
from fleetline.kinds import KINDS
from fleetline.model.row import Outcome
from pipeline.reports.quantities import fleets_of, patterns_of, solutions_of
from pipeline.reports.statistics.filters import Filters, check_choice
from pipeline.reports.statistics.histograms import Histogram
from pipeline.runs.status import overview
from workers.jobs.verdict import VERDICT


def statistics(
    connection: Connection,
    run: Run,
    filters: Filters,
    by: Grouping | None,
    top: int,
    *,
    duplicates: bool = False,
) -> dict[str, Any]:
    """Return the data that `stats --json` prints.

    The arguments are that command's options. The filters do not apply to throughput and grades.
    """
    check_choice("by", by, get_args(Grouping))
    if top < 0:
        raise UsageError(f"top: expected a number from 0; found {top}")
    selection, whole = filters.selection(run.id), overview(connection, run)
    scanned = queries.scan(connection, selection)
    alike = (
        queries.census(connection, selection)
        if run.census
        else (
            Counts(puzzles, kind.name, outcome, found)
            for (outcome, found), puzzles in scanned.found.items()
            for kind in KINDS.values()
            if outcome in kind.outcomes  # an unanswered puzzle has no count
        )
    )
    histograms, several = _histograms(alike, census=run.census)
    return {
        **{name: whole[name] for name in ("run", "state", "census", "files", "refused", "puzzles", "done")},
        "rules": whole["rules"],
        "kinds": dict(sorted(files.contents(connection, run.id).puzzles.items(), reverse=True)),
        "filters": filters.given(),
        "selected": scanned.found.total(),
        **_verdicts(scanned.found),
        **histograms,
        "work": Histogram(scanned.work).figures(),
        "hardest": [_listed(case) for case in queries.hardest(connection, selection, scanned, top)],
        "several": {"puzzles": several, "cases": _several(connection, run, selection, min(top, several))},
        "throughput": {"run_seconds": whole["seconds"], **_throughput(connection, run)},
        "grades": [_score(score) for score in scoreboard.scoreboard(connection, run.id)],
        "by": by,
        "groups": by and [_group(by, group) for group in queries.groups(connection, selection, by)],
        "duplicates": _duplicates(connection, run, selection, top) if duplicates else None,
    }


def _verdicts(found: Counter[tuple[Outcome, int]]) -> dict[str, Any]:
    reasons: dict[str, Counter[str]] = {}
    for (outcome, _), puzzles in sorted(found.items()):
        reasons.setdefault(outcome.verdict, Counter())[outcome.reason] += puzzles
    return {
        "verdicts": {verdict: its.total() for verdict, its in reasons.items()},
        "reasons": {verdict: dict(its) for verdict, its in reasons.items()},
    }


def _histograms(alike: Iterable[Counts], *, census: bool) -> tuple[dict[str, Any], int]:
    """Return the histograms by name, and the number of jigsaws that certainly have several solutions."""
    patterns, fleets, solutions, several = Histogram(), Histogram(), Histogram(), 0
    for counts in alike:
        if not KINDS[counts.kind].has_fleets:
            solutions.add(solutions_of(counts), counts.puzzles)
            several += counts.puzzles * (max(counts.found, int(counts.total or 0)) > 1)
        else:
            patterns.add(patterns_of(counts), counts.puzzles)
            if census:
                fleets.add(fleets_of(counts), counts.puzzles)
    named = {"patterns": patterns, "fleets": fleets, "solutions": solutions}
    return {name: histogram.figures() for name, histogram in named.items()}, several


def _listed(case: Listed) -> dict[str, Any]:
    outcome = Outcome(case.outcome)
    return {
        "file": case.file,
        "case": case.case,
        "kind": case.kind,
        "verdict": outcome.verdict,
        "reason": outcome.reason,
        "width": case.width,
        "height": case.height,
        "work": case.work,
    }


def _several(connection: Connection, run: Run, selection: Selection, limit: int) -> list[dict[str, Any]]:
    """Return up to `limit` of the jigsaws that have several solutions, each with its number of solutions."""
    if not limit:
        return []
    listed = []
    for case, total in queries.with_several_solutions(connection, selection, limit, counted=run.census):
        solutions = solutions_of(Counts(1, case.kind, case.outcome, case.found, total))
        assert solutions
        known = {"solutions": solutions.value, "exact": solutions.certainty == "exact"}
        listed.append({"file": case.file, "case": case.case} | known)
    return listed


def _throughput(connection: Connection, run: Run) -> dict[str, Any]:
    solved, seconds = queries.working_time(connection, run.id, VERDICT.name)
    tasks, retries = progress.task_states(connection, run.id)
    return {
        "solved": solved,
        "solving_seconds": round(seconds, 3),
        "per_second": solved / seconds if seconds else None,
        "tasks": sum(tasks.values()),
        "failed_tasks": tasks.get("failed", 0),
        "retries": retries,
        "splits": progress.split_boards(connection, run.id, 0)[1],
        "parts": progress.parts_done(connection, run.id),
    }


def _score(score: scoreboard.Score) -> dict[str, Any]:
    return score.record() | {"accepted": score.accepted, "ungraded": score.ungraded}


def _group(by: Grouping, group: Group) -> dict[str, Any]:
    if by == "size":
        name = "{}x{}".format(*group.key) if all(group.key) else "none"
    elif by == "uncovered":
        name = f"{group.key[0]}-{group.key[0] + 9 if group.key[0] < 90 else 100}"
    else:
        name = group.key[-1]
    return {
        "group": name,
        "puzzles": sum(group.verdicts.values()),
        "verdicts": group.verdicts,
        "work": group.work,
        "max_work": group.most_work,
    }


def _duplicates(connection: Connection, run: Run, selection: Selection, limit: int) -> dict[str, Any]:
    from pipeline.reports.statistics.duplicates import duplicates

    return duplicates(connection, selection, run.rules, limit)
