"""Everything besides the files that decides a grade."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from fleetline.formats.headers import HeaderOrder
from fleetline.kernel import SOLVER_VERSION
from fleetline.kinds import Kind
from fleetline.model.rules import DEFAULT_RULES, Rules, from_json, to_json
from workers.judge.command import Program
from workers.judge.runner import ProgramLimits

# Part of a judgement's identity. Raise it when a change may alter judgements that are stored.
GRADER_VERSION = 1


class Trial(NamedTuple):
    """A program, and how it is run."""

    program: Program
    limits: ProgramLimits
    order: HeaderOrder | None = None  # of the headers that it is given; None for the file's own bytes

    def order_for(self, kind: Kind) -> HeaderOrder | None:
        """Return the order in which to rewrite an input of this kind, or None to leave its bytes alone."""
        return self.order if kind.syntax.has_header_order else None


@dataclass(frozen=True)
class Terms:
    """The rules, strictness and program that decide a grade. They are the limits of a `grade` task."""

    rules: Rules = DEFAULT_RULES
    strict: bool = False  # whether a difference of layout is a fault
    trial: Trial | None = None  # None for keys and saved outputs

    def stored(self) -> dict[str, Any]:
        return {"rules": to_json(self.rules), "strict": self.strict, "trial": self.trial}

    @staticmethod
    def from_stored(fields: dict[str, Any]) -> "Terms":
        trial = None
        if fields["trial"]:
            (argv, files), limits, order = fields["trial"]
            trial = Trial(Program(tuple(argv), tuple(map(tuple, files))), ProgramLimits(*limits), order)
        return Terms(from_json(fields["rules"]), fields["strict"], trial)

    def digest(self, kind: Kind) -> str:
        """Return a hash of the terms that matter for one kind of puzzle, and of Fleetline's own versions."""
        trial = self.trial and self.trial._replace(order=self.trial.order_for(kind))
        facts = [
            GRADER_VERSION,
            SOLVER_VERSION,
            Terms(kind.own_rules(self.rules), self.strict, trial).stored(),
        ]
        return identity_of(json.dumps(facts, sort_keys=True, separators=(",", ":")))


def identity_of(*digests: str) -> str:
    """Combine the digests of the terms, the input and a saved output into a judgement's identity."""
    return hashlib.sha256(" ".join(digests).encode()).hexdigest()[:32]
