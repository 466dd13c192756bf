"""`Outcome`, how the search of a puzzle ended, and `Row`, the flat result that the store keeps."""

from enum import IntEnum
from typing import Literal, NamedTuple

KindName = Literal["ships", "jigsaw"]


class Outcome(IntEnum):
    """A verdict with its reason. Databases store these numbers, and `native/model/answer.hpp` uses them."""

    ONE_PATTERN = 0
    WINNABLE = 1
    AMBIGUOUS = 2
    IMPOSSIBLE = 3
    ONE_SOLUTION = 4
    SEVERAL = 5
    TWO_OR_MORE = 6
    ONE_OR_MORE = 7
    WRONG_AREA = 8
    NO_FIT = 9
    UNDECIDED = 10
    FAILED = 11

    @property
    def verdict(self) -> str:
        return _WORDS[self][0]

    @property
    def reason(self) -> str:
        return _WORDS[self][1]

    @property
    def counted(self) -> bool:
        """Whether `Row.found` is the exact number of patterns or solutions, not a lower bound."""
        return self not in _UNCOUNTED


_WORDS = {
    Outcome.ONE_PATTERN: ("yes", "unique"),
    Outcome.WINNABLE: ("yes", "winnable"),
    Outcome.AMBIGUOUS: ("no", "ambiguous"),
    Outcome.IMPOSSIBLE: ("no", "impossible"),
    Outcome.ONE_SOLUTION: ("solved", "unique"),
    Outcome.SEVERAL: ("solved", "several"),
    Outcome.TWO_OR_MORE: ("solved", "several"),
    Outcome.ONE_OR_MORE: ("solved", "uncounted"),
    Outcome.WRONG_AREA: ("unsolvable", "area"),
    Outcome.NO_FIT: ("unsolvable", "misfit"),
    Outcome.UNDECIDED: ("undecided", "capped"),
    Outcome.FAILED: ("failed", "crashed"),
}
# The verdict for each outcome's number, for loops over many rows, where building an `Outcome` for each would
# be slow.
VERDICT_OF = {int(outcome): outcome.verdict for outcome in Outcome}
UNANSWERED = frozenset({Outcome.UNDECIDED, Outcome.FAILED})
_UNCOUNTED = {Outcome.AMBIGUOUS, Outcome.TWO_OR_MORE, Outcome.ONE_OR_MORE, Outcome.UNDECIDED, Outcome.FAILED}


class Row(NamedTuple):
    """One puzzle with its result, as the kernel returns it and the store keeps it.

    In a Ships `proof` or `plan`, a cell is two letters: its row from `A`, then its column from `a`.
    """

    id: int
    outcome: int
    width: int
    height: int
    hits: int
    water: int
    pieces: int
    found: int  # Ships: the fleets in the proof. Jigsaw: the solutions counted
    work: int
    parts: int
    puzzle: str  # rows joined by "/"; a jigsaw's pieces are separated by spaces
    proof: str  # Ships: concatenated fleets, each its ships' cells in the rules' order. Jigsaw: the grid
    plan: str  # Ships: the shots; shot n misses only if the hidden pattern is that of fleet n
