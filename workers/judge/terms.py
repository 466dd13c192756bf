"""What a grading task is told: the terms that its files share, and a line for each file."""

import hashlib
from typing import Any, NamedTuple

from db.ledger.tasks import encode
from fleetline.formats.headers import HeaderOrder
from fleetline.kernel import SOLVER_VERSION
from fleetline.kinds import Kind
from fleetline.model.puzzles import KindName
from fleetline.model.rules import Rules, from_json, to_json
from workers.judge.command import Program
from workers.judge.runner import Limits

# Part of a judgement's identity. Raise it when a change may alter judgements that are stored.
GRADER_VERSION = 1


class Trial(NamedTuple):
    """How a program is run."""

    program: Program
    limits: Limits
    order: HeaderOrder | None  # None gives it the file's own bytes


class Terms(NamedTuple):
    rules: Rules
    strict: bool
    trial: Trial | None  # None for keys and saved outputs

    def encoded(self) -> dict[str, Any]:
        return self._asdict() | {"rules": to_json(self.rules)}

    @staticmethod
    def decoded(fields: dict[str, Any]) -> "Terms":
        trial = None
        if fields["trial"]:
            (argv, files), limits, order = fields["trial"]
            trial = Trial(Program(tuple(argv), tuple(map(tuple, files))), Limits(*limits), order)
        return Terms(from_json(fields["rules"]), fields["strict"], trial)

    def digest(self, kind: Kind) -> str:
        """Of all that a judgement depends on, the input and a saved output aside."""
        trial = (
            self.trial._replace(order=None) if self.trial and not kind.syntax.has_header_order else self.trial
        )
        terms = Terms(kind.own_rules(self.rules), self.strict, trial).encoded()
        return identity_of(encode([GRADER_VERSION, SOLVER_VERSION, terms]))


def identity_of(*digests: str) -> str:
    return hashlib.sha256(" ".join(digests).encode()).hexdigest()[:32]


class Item(NamedTuple):
    """One file of a task."""

    identity: str
    blob: str | None  # the saved output, or the program's input unless that is written anew
    kind: KindName
    first_id: int
    cases: int
    other_orders: list[HeaderOrder]  # those that would change what the program reads

    @property
    def span(self) -> range:
        return range(self.first_id, self.first_id + self.cases)
