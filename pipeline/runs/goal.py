"""What one command works towards, and the jobs that this takes."""

from dataclasses import dataclass, replace
from math import inf
from typing import Any

from db.store.request import Request
from pipeline.runs.summary import Summary
from workers.jobs import PUZZLE_JOBS
from workers.jobs.puzzle_job import PuzzleJob, ResultLimits

Jobs = dict[PuzzleJob[Any, Any], ResultLimits]


@dataclass(frozen=True)
class Goal:
    """For `run` and `resume`, `request` is the run's own. A grading asks for the verdicts alone."""

    request: Request
    fresh: bool = False  # redo the results that are stored
    force: bool = False  # replace answer files that Fleetline did not write

    @property
    def jobs(self) -> Jobs:
        """The jobs to plan, each with its limits."""
        return {job: replace(limits, fresh=self.fresh) for job, limits in _jobs_for(self.request).items()}

    def has_every_job_of(self, request: Request) -> bool:
        """Return whether this goal has every job that a request needs."""
        return _jobs_for(request).keys() <= self.jobs.keys()

    def fulfils(self, request: Request, summary: Summary) -> bool:
        """Return whether reaching this goal, with this summary, leaves nothing of a request to do."""
        lower_limit = (self.request.max_work or inf) < (request.max_work or inf)
        if lower_limit and summary.verdicts.get("undecided"):
            return False
        return self.has_every_job_of(request) and request.out == self.request.out

    def has_same_limits_as(self, request: Request) -> bool:
        """Return whether a request has this goal's limits for every job that both need.

        If not, planning the one cancels the other's tasks.
        """
        ours, theirs = _jobs_for(self.request), _jobs_for(request)
        return all(ours[job] == theirs[job] for job in ours.keys() & theirs.keys())


def _jobs_for(request: Request) -> Jobs:
    return {job: limits for job in PUZZLE_JOBS.values() if (limits := job.limits_for(request))}
