"""The interface behind which Ships and the jigsaw differ."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from fleetline.kernel import UNLIMITED
from fleetline.kinds.syntax import Scan, SizeLimits, Syntax
from fleetline.model.puzzles import Puzzle
from fleetline.model.results import Result
from fleetline.model.row import KindName, Outcome, Row
from fleetline.model.rules import DEFAULT_RULES, Rules

if TYPE_CHECKING:
    from fleetline.kernel import NativeRules


class Kind(ABC):
    """One kind of puzzle. Other code asks it what to do, and does not test which kind it is.

    A puzzle has three forms: a Python value (`Board` or `Jigsaw`), packed bytes for the kernel, and one line
    of text for the store. An argument named `puzzle` is a value of this kind.
    """

    name: KindName
    noun: str  # for one puzzle, in messages
    full_noun: str  # the same, where both kinds are named together
    syntax: Syntax
    outcomes: frozenset[Outcome]  # those that only this kind can have
    # Whether its solutions are fleets. Only fleets have patterns and a heat map, and can be kept by a census.
    has_fleets: bool
    can_split_verdict: bool  # whether a verdict can be put together from those of parts
    tells_copies_apart: bool  # whether two equal pieces that swap places make another solution

    # Rules

    @abstractmethod
    def own_rules(self, rules: Rules) -> Rules:
        """Return the rules with the other kind's fields set back to their defaults."""

    def is_standard(self, rules: Rules) -> bool:
        """Return whether this kind's rules are the judges'."""
        return self.own_rules(rules) == DEFAULT_RULES

    def verdict_limit(self, rules: Rules, max_work: int | None) -> int:
        """Return the limit on work for one verdict. Under the judges' rules there is none."""
        return UNLIMITED if max_work is None or self.is_standard(rules) else max_work

    @abstractmethod
    def compiled(self, rules: Rules) -> NativeRules:
        """Return the kernel's solver for these rules."""

    @abstractmethod
    def describe_rules(self, rules: Rules) -> str:
        """Return this kind's rules as one line for people."""

    # Puzzles and results

    @abstractmethod
    def pack(self, puzzle: Any) -> bytes: ...

    @abstractmethod
    def unpack(self, packed: bytes) -> Puzzle:
        """Return the puzzle in `packed`, which must hold exactly one."""

    @abstractmethod
    def to_text(self, puzzle: Any) -> str:
        """Return the puzzle as `Row.puzzle` holds it."""

    @abstractmethod
    def from_text(self, text: str) -> Puzzle: ...

    def board_size(self, packed: bytes) -> tuple[int, int]:
        """Return the width and height of the puzzle's own board, or (0, 0) if the rules give the board."""
        return 0, 0

    @abstractmethod
    def result(self, row: Row, rules: Rules) -> Result:
        """Turn a row from the kernel or the store into the public result."""

    @abstractmethod
    def canonical_text(self, rules: Rules) -> Callable[[str], str]:
        """Return a function that gives the same text for puzzles that are the same under these rules.

        The function takes what `to_text` gives. It sees through turned, mirrored and reordered copies.
        """

    # The judges' formats

    @abstractmethod
    def size_limits(self, rules: Rules) -> SizeLimits: ...

    @abstractmethod
    def scan(self, text: bytes, rules: Rules) -> Scan:
        """Pack the whole puzzles at the start of decoded judge input."""

    @abstractmethod
    def input_text(self, puzzle: Any, *, rows_first: bool = False) -> str:
        """Return one puzzle's lines of a judge input."""

    @abstractmethod
    def answer_text(self, case: int, verdict: str, proof: str) -> str:
        """Return one case's lines of a judge output."""
