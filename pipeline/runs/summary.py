"""The summary of a run: its state, its numbers of verdicts, and anything that went wrong."""

from collections import Counter
from dataclasses import dataclass, field

from db.connection.database import Connection
from db.ledger import progress
from db.queries import pages
from db.store import briefs, files
from db.store.runs import Run
from fleetline.checking.expectations import is_as_expected
from workers.jobs import PUZZLE_JOBS

NO_INPUTS = "no inputs were found; an input holds puzzles, is named *.in, or has a key beside it"


@dataclass(frozen=True)
class Summary:
    """The result of `run` or `resume`."""

    run: str
    state: str  # finished, cancelled, or unfinished
    files: int
    puzzles: int
    verdicts: dict[str, int]
    keys: int  # files with an answer key
    refused: list[str]  # each `file:line: cause`
    failed: list[str]
    counted: int = 0  # puzzles that a census counted exactly
    estimated: int = 0  # puzzles whose count is an estimate, because it passed the work limit
    truncated: int = 0  # boards with more fleets than a census kept
    answers: int = 0  # answer files in the folder
    conflicts: list[str] = field(default_factory=list)  # answer files and reports that could not be written
    seconds: float = 0.0
    # After resuming a grading: for each submission, the number of files with each grade.
    grades: dict[str, dict[str, int]] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)  # what that grading could not check, and why
    reused: int = 0  # how many of its grades were stored before it was resumed
    scores: dict[str, float | None] = field(default_factory=dict)  # of its submissions
    expected: dict[str, str] = field(default_factory=dict)  # the ICPC folders of those that lie in one

    @property
    def ok(self) -> bool:
        """Whether every file was read and every puzzle has its answer, and every grade is as expected."""
        trouble = (
            self.refused or self.failed or self.conflicts or self.unchecked or self.verdicts.get("undecided")
        )
        accepted = all(
            is_as_expected(counts, self.expected.get(name)) for name, counts in self.grades.items()
        )
        return self.state == "finished" and self.files > 0 and accepted and not trouble


def stored_summary(run: Run, *, census: bool) -> Summary | None:
    """Return the summary that was stored when the run finished, or None if there is none or it may be stale.

    It may be stale if it has failed or undecided puzzles, or estimated ones if `census` is set: runs share
    results, so another run may have improved on them since.
    """
    if run.state != "finished" or run.summary is None:
        return None
    summary = Summary(**run.summary)
    improvable = summary.failed or summary.verdicts.get("undecided") or (census and summary.estimated)
    return None if improvable else summary


def failures(connection: Connection, run_id: int) -> list[str]:
    """Return a message for each of the run's failures."""
    return [
        f"{failure.file}: case {failure.case} failed: {failure.error}"
        if failure.file
        else f"a {failure.job} task failed: {failure.error}"
        for failure in progress.failures(connection, run_id, PUZZLE_JOBS)
    ]


def summarise(connection: Connection, run: Run, *, census: bool) -> Summary:
    """Build a run's summary.

    Whether it is finished is decided by counting its stored results, not its tasks.
    """
    contents = files.contents(connection, run.id)
    puzzles, verdicts = sum(contents.puzzles.values()), Counter[str]()
    for outcome, count in sorted(briefs.outcome_counts(connection, run.id).items()):
        verdicts[outcome.verdict] += count
    exact, estimated, truncated = pages.census_counts(connection, run.id) if census else (0, 0, 0)
    failed = failures(connection, run.id)
    complete = verdicts.total() == puzzles and (not census or exact + estimated + len(failed) >= puzzles)
    state = "cancelled" if run.state == "cancelled" else "finished" if complete else "unfinished"
    refused = files.refusals(connection, run.id)
    return Summary(
        run.name,
        state,
        contents.files,
        puzzles,
        dict(verdicts),
        contents.keys,
        refused,
        failed,
        exact,
        estimated,
        truncated,
    )
