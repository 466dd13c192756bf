"""Gathers the data for `fleetline status` and `fleetline runs`.

Progress comes from the ledger, not from the results, so a million puzzles are as quick as one.
"""

from typing import Any

from db.connection.database import Connection, read_clock
from db.grading import submissions
from db.ledger import progress
from db.spans import without
from db.store import files, runs
from db.store.runs import Run
from fleetline.kinds import KINDS
from pipeline.runs.goal import Goal
from pipeline.runs.summary import failures, stored_summary, summarise
from workers.jobs.count import COUNT
from workers.jobs.grade import GRADE

SPLITS_SHOWN = 20


def state_of(connection: Connection, run: Run) -> str:
    """Return the state that a user sees: loading, running, interrupted, cancelled or finished."""
    if run.state == "cancelled":
        return run.state
    owed = progress.remaining(connection, run.id).tasks or submissions.still_open(connection, run.id)
    if run.state == "finished" and not owed:
        return run.state
    if not progress.has_dispatcher(connection, run.id):
        return "interrupted"
    return "running" if run.loaded else "loading"


def overview(connection: Connection, run: Run) -> dict[str, Any]:
    """Return a run's state, size and settings: one entry of `fleetline runs --json`."""
    contents, state = files.contents(connection, run.id), state_of(connection, run)
    puzzles = sum(contents.puzzles.values())
    if run.state in ("finished", "loading"):
        done = puzzles if run.state == "finished" else 0
    else:
        done = puzzles - _puzzles_left(connection, run)
    end = run.finished_at or (read_clock(connection) if state in ("running", "loading") else None)
    return {
        "run": run.name,
        "state": state,
        "files": contents.files,
        "refused": contents.refused,
        "puzzles": puzzles,
        "done": done,
        "census": run.census,
        "rules": [
            kind.describe_rules(run.rules) for kind in KINDS.values() if not kind.is_standard(run.rules)
        ],
        "sources": list(run.request.sources),
        "out": run.request.out,
        "started_at": run.started_at,
        "seconds": None if end is None else round(end - run.started_at, 3),
    }


def _puzzles_left(connection: Connection, run: Run) -> int:
    """Return the number of the run's puzzles that are left, in whichever job of its request has the most."""
    ours, numbers = files.puzzle_spans(connection, run.id, KINDS.values()), []
    for job in Goal(run.request).jobs:
        left = progress.unfinished(connection, run.id, job.name, cancelled=run.state == "cancelled")
        # Old tasks may cover files that have left the run since.
        numbers.append(sum(map(len, left)) - sum(map(len, without(left, ours))))
    return max(numbers)


def list_runs(connection: Connection) -> list[dict[str, Any]]:
    return [overview(connection, run) for run in runs.every(connection)]


def status(connection: Connection, name: str | None) -> dict[str, Any]:
    """Return the data that `fleetline status --json` prints, for the named run or else the latest."""
    run = runs.find(connection, name)
    tasks, retries = progress.task_states(connection, run.id)
    boards, split = progress.split_boards(connection, run.id, SPLITS_SHOWN)
    time_left = (
        progress.time_left(connection, run.id, COUNT.name) if state_of(connection, run) == "running" else None
    )
    summary = None
    if run.summary:
        summary = stored_summary(run, census=False) or summarise(connection, run, census=False)
    return overview(connection, run) | {
        "verdicts": summary and summary.verdicts,
        "ungraded": progress.remaining(connection, run.id).puzzles[GRADE.name],
        "tasks": tasks,
        "retries": retries,
        "refusals": files.refusals(connection, run.id),
        "failures": failures(connection, run.id),
        "split": split,
        "split_boards": [board._asdict() for board in boards],
        "time_left": time_left and time_left._asdict(),
        "workers": [worker._asdict() for worker in progress.workers_of(connection, run.id)],
    }
