"""Turns the statistics into the charts and sentences that the terminal and the HTML report share."""

import shlex
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, get_args

from fleetline.kinds import KINDS
from pipeline.reports.quantities import Certainty, rough
from pipeline.terminal.text import counted, duration

Figures = Mapping[str, Any]

MEANINGS = {
    ("yes", "unique"): "only one pattern fits",
    ("yes", "winnable"): "safe shots tell the patterns apart",
    ("no", "ambiguous"): "no shot is safe",
    ("no", "impossible"): "no fleet fits",
    ("solved", "unique"): "exactly one solution",
    ("solved", "several"): "grading needs a checker",
    ("solved", "uncounted"): "the search for a second was capped",
    ("unsolvable", "area"): "the pieces have the wrong area",
    ("unsolvable", "misfit"): "the area is right, but nothing fits",
    ("undecided", "capped"): "past the work cap",
    ("failed", "crashed"): "it kept killing its worker",
}
_TITLES = {
    "patterns": "Patterns per board",
    "fleets": "Fleets per board",
    "solutions": "Solutions per jigsaw",
    "work": "Search work per puzzle",
}


class Bar(NamedTuple):
    label: str
    puzzles: int
    certainty: Certainty


class Chart(NamedTuple):
    title: str
    bars: list[Bar]
    notes: list[str]

    @property
    def longest(self) -> int:
        return max((bar.puzzles for bar in self.bars), default=1)


def share(part: int, whole: int) -> str:
    """Format a share as a percentage. Rounding never gives 0% or 100%: those mean exactly none and all."""
    if part in (0, whole):
        return "100%" if part else "0%"
    percent = 100 * part / whole
    return "<0.1%" if percent < 0.1 else ">99.9%" if percent > 99.9 else f"{percent:.1f}%"


def size(case: Figures) -> str:
    return f"{case['width']}x{case['height']}" if case["width"] else ""


def contents(found: Figures) -> str:
    """Return a phrase that says how many puzzles of each kind the run has, and in how many files."""
    kinds = " and ".join(counted(number, KINDS[kind].full_noun) for kind, number in found["kinds"].items())
    refused = f", and {counted(found['refused'], 'file')} refused" if found["refused"] else ""
    return f"{kinds or 'no puzzles'} in {counted(found['files'] - found['refused'], 'file')}{refused}"


def selected(found: Figures) -> str:
    """Return a phrase that says how many puzzles pass the filters, and which filters they are."""
    given = shlex.join(word for name, value in found["filters"].items() for word in (f"--{name}", value))
    return f"Selected: {counted(found['selected'], 'puzzle')}, by {given}"


def unfinished(found: Figures) -> str | None:
    """Return a warning that the run is not finished, or None if it is."""
    if found["state"] == "finished":
        return None
    done = f"{found['done']:,} of {counted(found['puzzles'], 'puzzle')} done"
    return f"This run is not finished ({found['state']}, {done}). The figures cover only what is stored."


def charts(found: Figures) -> Iterator[Chart]:
    for name, title in _TITLES.items():
        if histogram := found[name]:
            bars = [
                Bar(_label(its["low"], its["high"], certainty), its["puzzles"], certainty)
                for certainty in get_args(Certainty)
                for its in histogram[certainty]
                if its["puzzles"] or certainty == "exact"
            ]
            yield Chart(title, bars, list(_notes(histogram)))


def _label(low: int, high: int, certainty: Certainty) -> str:
    if certainty == "at_least":
        return f"at least {low:,}"
    if low == high:
        span = f"{low:,}"
    else:
        span = f"{low}-{high}" if high < 1000 else f"{rough(low)}-{rough(high + 1)}"
    return span if certainty == "exact" else f"about {span}"


def _have(number: int) -> str:
    return "has" if number == 1 else "have"


def _notes(histogram: Figures) -> Iterator[str]:
    others = {
        "only a lower bound": sum(its["puzzles"] for its in histogram["at_least"]),
        "only an estimate": sum(its["puzzles"] for its in histogram["estimated"]),
        "no count": histogram["unknown"],
    }
    if summary := histogram["summary"]:
        lead = f"Of the {summary['puzzles']:,} known exactly: median" if any(others.values()) else "Median"
        mean = f"{summary['mean']:.3g}" if summary["mean"] < 100 else rough(summary["mean"])
        yield f"{lead} {summary['median']:,}, mean {mean}, most {summary['max']:,}, sum {summary['total']:,}."
    for what, number in others.items():
        if number:
            yield f"{number:,} {_have(number)} {what}."


def throughput(found: Figures) -> list[str]:
    """Return sentences on the run's speed, reused results, tasks and splits."""
    its, lines = found["throughput"], []
    if its["solved"]:
        rate = f", {its['per_second']:,.0f} a second" if (its["per_second"] or 0) >= 1 else ""
        seconds = its["solving_seconds"]
        took = duration(seconds) if seconds >= 0.1 else "under 0.1 s"
        lines.append(f"Solved {counted(its['solved'], 'puzzle')} in {took}{rate}.")
    if found["done"] > its["solved"]:
        lines.append(f"{counted(found['done'] - its['solved'], 'answer')} came from results already stored.")
    retries = f"{its['retries']:,} {'retry' if its['retries'] == 1 else 'retries'}"
    parts = f" with {counted(its['parts'], 'part')} done" if its["splits"] else ""
    tasks = f"{counted(its['tasks'], 'task')}, {retries}, {its['failed_tasks']:,} failed"
    return [*lines, f"{tasks}; {counted(its['splits'], 'split')}{parts}."]


def several(found: Figures) -> str:
    """Return a sentence that says how many jigsaws have several solutions."""
    number = found["several"]["puzzles"]
    return f"{counted(number, 'jigsaw')} {_have(number)} several solutions, so grading needs a checker."


def solutions(case: Figures) -> str:
    """Format a jigsaw's number of solutions, with "at least" if it is not exact."""
    return f"{'' if case['exact'] else 'at least '}{case['solutions']:,}"


def grade_counts(score: Figures) -> dict[str, int]:
    """Return the number of a submission's files with each grade, and under "ungraded" those with none yet."""
    return dict(score["verdicts"]) | ({"ungraded": score["ungraded"]} if score["ungraded"] else {})
