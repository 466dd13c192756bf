"""What grading can say about a file or a case."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    AC = "AC"
    WA = "WA"
    PE = "PE"
    TLE = "TLE"
    MLE = "MLE"
    RTE = "RTE"
    OLE = "OLE"
    MISSING = "MISSING"  # there is no key or output for this input
    UNCHECKED = "UNCHECKED"  # Fleetline could not tell, which is no fault of the submission


class Finding(NamedTuple):
    """A fault in an output. `case` counts from 1, and is None for a fault of the file as a whole."""

    case: int | None
    verdict: Verdict
    message: str

    def __str__(self) -> str:
        return self.message if self.case is None else f"case {self.case}: {self.message}"


def is_wrong_case(finding: Finding) -> bool:
    return finding.case is not None and finding.verdict != Verdict.UNCHECKED


# A wrong case settles a file's verdict, and an unchecked one might yet be wrong.
_GRAVITY = (Verdict.AC, Verdict.PE, Verdict.UNCHECKED, Verdict.WA)


class Reckoning:
    """Sums up a file's findings as they come: the first of the gravest speaks for the file."""

    def __init__(self) -> None:
        self.verdict, self.message = Verdict.AC, ""
        self.wrong = self.unchecked = 0  # cases

    def add(self, finding: Finding) -> None:
        self.wrong += is_wrong_case(finding)
        self.unchecked += finding.verdict == Verdict.UNCHECKED
        if _GRAVITY.index(finding.verdict) > _GRAVITY.index(self.verdict):
            self.verdict, self.message = finding.verdict, str(finding)
