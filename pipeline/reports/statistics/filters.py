"""Validates the filters of `stats` and `report`, and turns them into a `Selection` for the queries."""

import re
from typing import NamedTuple

from db.queries.selection import Selection
from fleetline.amounts import width_and_height
from fleetline.errors import UsageError
from fleetline.kinds import KINDS
from fleetline.model.row import Outcome


class Filters(NamedTuple):
    """The filter options as the user gave them. None means no filter."""

    file: str | None = None
    kind: str | None = None
    verdict: str | None = None
    reason: str | None = None
    size: str | None = None
    uncovered: str | None = None

    def given(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value is not None}

    def selection(self, run_id: int) -> Selection:
        """Return the selection of the run's puzzles that pass the filters.

        Raise `UsageError` for a bad value.
        """
        check_choice("kind", self.kind, tuple(KINDS))
        check_choice("verdict", self.verdict, tuple(outcome.verdict for outcome in Outcome))
        check_choice("reason", self.reason, tuple(outcome.reason for outcome in Outcome))
        outcomes = frozenset(
            outcome
            for outcome in Outcome
            if self.verdict in (None, outcome.verdict) and self.reason in (None, outcome.reason)
        )
        size = None if self.size is None else width_and_height("size", self.size)
        uncovered = None if self.uncovered is None else _percentages(self.uncovered)
        narrowed = outcomes if len(outcomes) < len(Outcome) else None
        return Selection(run_id, self.file, self.kind, narrowed, size, uncovered)


def check_choice(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and value not in choices:
        raise UsageError(f"{name}: expected one of {', '.join(dict.fromkeys(choices))}; found {value!r}")


def _percentages(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,3})%?-(\d{1,3})%?", str(text).strip())
    if not (match and int(match[1]) <= int(match[2]) <= 100):
        raise UsageError(
            f"uncovered: expected two percentages, the lower first, such as 60-79; found {text!r}"
        )
    return int(match[1]), int(match[2])
