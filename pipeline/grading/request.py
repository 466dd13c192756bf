"""What a grading is asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from db.store.request import Request
from fleetline.formats.headers import HeaderOrder
from fleetline.model.rules import Rules
from workers.judge.command import Program
from workers.judge.runner import FileNames, ProgramLimits
from workers.judge.terms import Terms, Trial

KEYS = "keys", "keys"  # the kind and the name of the submission that is the sources' own keys


@dataclass(frozen=True, kw_only=True)
class GradingRequest:
    """The options of `fleetline grade`. With neither outputs nor programs, it grades the sources' own keys.

    It never replaces the request of the run that it works on. The store keeps it as submissions and tasks.
    """

    sources: tuple[str, ...]  # absolute paths
    rules: Rules
    max_work: int | None  # for the true answers
    fresh: bool  # solve and judge again, even what is stored
    outputs: Sequence[str]  # sources of saved outputs
    programs: Mapping[str, Program]  # by their commands
    limits: ProgramLimits
    strict: bool
    order: HeaderOrder | None
    clean: bool
    names: FileNames

    @property
    def for_new_run(self) -> Request:
        """The request that a run gets if this grading has to create it."""
        return Request(self.sources, self.rules, max_work=self.max_work)

    @property
    def submissions(self) -> list[tuple[str, str]]:
        """The kind and the name of each submission."""
        outputs = [("outputs", source) for source in self.outputs]
        return outputs + [("program", command) for command in self.programs] or [KEYS]

    def terms(self, program: Program | None = None) -> Terms:
        """Return the terms for one program, or without one those for keys and saved outputs."""
        trial = program and Trial(program, self.limits, self.order, self.clean, self.names)
        return Terms(self.rules, self.strict, trial)
