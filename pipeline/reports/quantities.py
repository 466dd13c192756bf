"""Numbers of patterns, fleets or solutions, each marked as exact, a lower bound or an estimate."""

from typing import Literal, NamedTuple

from db.queries.statistics import Counts
from fleetline.model.row import Outcome

Certainty = Literal["exact", "at_least", "estimated"]


class Quantity(NamedTuple):
    value: int
    certainty: Certainty

    def words(self, noun: str) -> str:
        """Return a phrase such as "3 fleets", "at least 2 patterns" or "about 12.3k fleets"."""
        noun += "" if self.value == 1 else "s"
        if self.certainty == "estimated":
            return f"about {rough(self.value)} {noun}"
        return f"{'at least ' if self.certainty == 'at_least' else ''}{self.value:,} {noun}"


def rough(number: float) -> str:
    """Format a number with at most three significant digits, such as 950, 12.3k or 4.1e15."""
    rounded = float(f"{number:.3g}")
    if rounded >= 1e15:
        return f"{rounded:.3g}".replace("e+", "e")
    thousands = (len(str(int(rounded))) - 1) // 3
    return f"{rounded / 1000**thousands:g}{' kMGT'[thousands]}".strip()


def patterns_of(counts: Counts) -> Quantity | None:
    """Return a board's number of patterns, from its proof or its census, whichever tells more, or None."""
    if Outcome(counts.outcome).counted:
        return Quantity(counts.found, "exact")
    if counts.patterns is not None and counts.patterns_cap is None:
        return Quantity(counts.patterns, "exact")
    least = max(counts.found, counts.patterns or 0)
    return Quantity(least, "at_least") if least else None


def fleets_of(counts: Counts) -> Quantity | None:
    """Return a board's number of fleets, or None if no census has counted them."""
    if counts.total is not None:
        return Quantity(int(counts.total), "exact")
    return None if counts.estimate is None else Quantity(round(counts.estimate), "estimated")


def solutions_of(counts: Counts) -> Quantity | None:
    """Return a jigsaw's number of solutions, or None if nothing is known.

    If a census's estimate is below the number already found, that number is returned as a lower bound.
    """
    if Outcome(counts.outcome).counted:
        return Quantity(counts.found, "exact")
    if (census := fleets_of(counts)) and census.value >= counts.found:
        return census
    return Quantity(counts.found, "at_least") if counts.found else None
