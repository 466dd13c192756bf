"""Prints a run's statistics on a terminal, as tables and small bar charts."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from pipeline.reports.grading.wording import points
from pipeline.reports.pictures.palette import VERDICT_STYLES
from pipeline.reports.statistics import wording
from pipeline.reports.statistics.wording import Chart, Figures
from pipeline.terminal.tables import CaseNumber, console, print_table
from pipeline.terminal.text import counted, plain

BAR_WIDTH = 32
_EIGHTHS = " ▏▎▍▌▋▊▉"


def print_statistics(found: Figures) -> None:
    out = console()
    out.print(Text.assemble((f"Run {plain(found['run'])}", "bold"), f": {wording.contents(found)}"))
    for line in found["rules"]:
        out.print(plain(line))
    if warning := wording.unfinished(found):
        out.print(warning, style="bold yellow")
    if found["filters"]:
        out.print(plain(wording.selected(found)))
    if found["selected"]:
        _verdicts(out, found)
        for chart in wording.charts(found):
            _chart(out, chart)
        _cases(out, found)
    whole = " (the whole run)" if found["filters"] else ""
    _heading(out, f"Throughput{whole}")
    for line in wording.throughput(found):
        _note(out, line)
    if found["grades"]:
        _heading(out, f"Grades{whole}")
        _grades(found["grades"])
    if found["groups"]:
        _heading(out, f"By {found['by']}")
        _groups(found)
    if found["duplicates"]:
        _heading(out, "Duplicates")
        _duplicates(out, found["duplicates"])


def _heading(out: Console, title: str) -> None:
    out.print(f"\n{title}", style="bold")


def _note(out: Console, text: str, style: str = "") -> None:
    out.print(Padding(Text(text, style), (0, 0, 0, 2), expand=False))


def _bar(out: Console, part: int, longest: int, width: int, *, solid: bool = True) -> str:
    """Return a bar for `part`, on a scale where `longest` fills `width` characters.

    A bar for inexact values (not `solid`) uses another character, so that it differs without colour too.
    """
    eighths = max(round(8 * width * part / longest), part > 0)
    if solid and not out.options.ascii_only:
        return ("█" * (eighths // 8) + _EIGHTHS[eighths % 8]).rstrip()
    return ("#" if solid else ":" if out.options.ascii_only else "░") * -(-eighths // 8)


def _verdicts(out: Console, found: Figures) -> None:
    _heading(out, "Verdicts")
    digits = len(f"{found['selected']:,}")
    longest = max(puzzles for reasons in found["reasons"].values() for puzzles in reasons.values())
    for verdict, reasons in found["reasons"].items():
        style = VERDICT_STYLES[verdict]
        for label, puzzles in ((verdict, found["verdicts"][verdict]), *reasons.items()):
            figures = f"{puzzles:>{digits},} {wording.share(puzzles, found['selected']):>6}"
            if label == verdict:
                out.print(Text.assemble((f"  {label:13}", f"bold {style}"), (figures, "bold")))
            else:
                bar = f"{_bar(out, puzzles, longest, 12):12}"
                meaning = wording.MEANINGS[verdict, label]
                line = Text.assemble(f"    {label:11}{figures} ", (bar, style), (f" {meaning}", "dim"))
                out.print(line, no_wrap=True, overflow="ellipsis")


def _chart(out: Console, chart: Chart) -> None:
    _heading(out, chart.title)
    labels = max((cell_len(bar.label) for bar in chart.bars), default=0)
    digits = len(f"{chart.longest:,}")
    width = max(min(BAR_WIDTH, out.width - labels - digits - 6), 1)
    for label, puzzles, certainty in chart.bars:
        exact = certainty == "exact"
        bar = _bar(out, puzzles, chart.longest, width, solid=exact)
        out.print(
            Text.assemble(f"  {label:>{labels}}  {puzzles:>{digits},} ", (bar, "cyan" if exact else "yellow"))
        )
    if chart.notes:
        _note(out, " ".join(chart.notes), "dim")


def _place(case: Figures) -> tuple[str, CaseNumber]:
    return case["file"], CaseNumber(case["case"])


def _cases(out: Console, found: Figures) -> None:
    if found["hardest"]:
        _heading(out, "Hardest cases")
        rows = (
            (*_place(case), wording.size(case), case["verdict"], case["reason"], case["work"])
            for case in found["hardest"]
        )
        print_table(["file", "case", "size", "verdict", "reason", "work"], rows)
    if found["several"]["puzzles"]:
        _heading(out, "Several solutions")
        _note(out, wording.several(found))
        if cases := found["several"]["cases"]:
            listed = (
                (*_place(case), case["solutions"] if case["exact"] else wording.solutions(case))
                for case in cases
            )
            print_table(["file", "case", "solutions"], listed)


def _grades(scores: Sequence[Figures]) -> None:
    rows = (
        (
            score["submission"],
            score["kind"],
            ", ".join(f"{files:,} {word}" for word, files in wording.grade_counts(score).items()),
            score["wrong_cases"],
            score["reused"],
            points(score["score"], "-"),
        )
        for score in scores
    )
    print_table(["submission", "kind", "files", "wrong cases", "reused", "score"], rows)


def _groups(found: Figures) -> None:
    verdicts = [one for one in found["verdicts"] if any(one in g["verdicts"] for g in found["groups"])]
    rows = (
        (
            group["group"] + ("%" if found["by"] == "uncovered" else ""),
            group["puzzles"],
            *(group["verdicts"].get(verdict, 0) for verdict in verdicts),
            round(group["work"] / group["puzzles"]),
            group["max_work"],
        )
        for group in found["groups"]
    )
    print_table([found["by"], "puzzles", *verdicts, "mean work", "most work"], rows)


def _places(cases: Sequence[Figures]) -> str:
    return "; ".join(
        f"{file} " + ", ".join(f"#{case['case']}" for case in its)
        for file, its in groupby(cases, itemgetter("file"))
    )


def _duplicates(out: Console, found: Figures) -> None:
    if not found["repeated"]:
        _note(out, f"None among {counted(found['distinct'], 'puzzle')}.")
        return
    _note(
        out,
        f"{counted(found['distinct'], 'distinct puzzle')}, {found['repeated']:,} of them repeated."
        f" Extra copies: {found['identical']:,} identical,"
        f" {found['transformed']:,} turned, mirrored or reordered.",
    )
    rows = [
        (
            its["copies"],
            its["forms"],
            _places(its["cases"]) + (", ..." if its["copies"] > len(its["cases"]) else ""),
        )
        for its in found["largest"]
    ]
    if rows:
        print_table(["copies", "forms", "cases"], rows)
