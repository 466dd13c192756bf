"""What one command works towards, and the jobs that this takes."""

from dataclasses import dataclass, replace
from typing import Any

from db.store.request import Request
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

    def plans_all_of(self, request: Request) -> bool:
        """Return whether this goal has every job that a request needs."""
        return _jobs_for(request).keys() <= self.jobs.keys()

    def fulfils(self, request: Request) -> bool:
        """Return whether reaching this goal leaves nothing of a request to do."""
        return self.plans_all_of(request) and request.out == self.request.out

    def agrees_with(self, request: Request) -> bool:
        """Return whether a request has this goal's limits for every job that both need.

        If not, planning the one cancels the other's tasks.
        """
        ours, theirs = _jobs_for(self.request), _jobs_for(request)
        return all(ours[job] == theirs[job] for job in ours.keys() & theirs.keys())


def _jobs_for(request: Request) -> Jobs:
    return {job: limits for job in PUZZLE_JOBS.values() if (limits := job.limits_for(request))}
