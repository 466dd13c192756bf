"""Builds the picture of a case: the puzzle, and the reason for its verdict."""

from collections.abc import Callable
from typing import Any

from fleetline.kinds import JIGSAW, SHIPS, Kind, kind_of
from pipeline.reports.case import Case
from pipeline.reports.pictures import jigsaw, ships
from pipeline.reports.pictures.model import Picture, Section
from pipeline.terminal.text import counted

_Drawer = Callable[[Case, Any, int | None], tuple[list[str], list[Section]]]
_DRAWERS: dict[Kind, _Drawer] = {SHIPS: ships.draw, JIGSAW: jigsaw.draw}


def explain(case: Case, most_fleets: int | None = None) -> Picture:
    """Return the picture of a case, with at most `most_fleets` fleets drawn, or all if that is None."""
    facts, sections = _DRAWERS[kind_of(case.puzzle)](case, case.puzzle, most_fleets)
    result = case.result
    if result:
        facts.append(f"work {result.work:,}")
    if case.parts:
        facts.append(f"split into {counted(case.parts, 'part')}")
    warnings = [f"{one.grade} for {one.submission}: {one.message}" for one in case.findings]
    if case.run.state != "finished":
        warnings.append(f"The run {case.run.name} is not finished.")
    verdict, reason = (result.verdict, result.reason) if result else ("pending", "not solved yet")
    if advice := _NO_ANSWER.get(verdict):
        sections[0].lines.insert(0, advice)
    return Picture(f"{case.file}, case {case.number}", verdict, reason, facts, warnings, sections)


_NO_ANSWER = {
    "pending": "It has no verdict yet; `fleetline resume` finishes the run.",
    "undecided": "The search reached the work cap. A higher --max-work may decide it.",
    "failed": "It kept killing its worker. `fleetline status` says how, and `fleetline resume` tries again.",
}
