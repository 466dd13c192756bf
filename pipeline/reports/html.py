"""Writes the report as one web page, which needs no network and stays small enough to mail."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from heapq import nsmallest
from typing import Any, NamedTuple, TextIO

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from db.connection.database import Connection
from db.grading import scoreboard
from db.grading.scoreboard import Score
from db.queries import statistics as queries
from db.queries.selection import Selection
from db.store.files import files_of
from db.store.runs import Run
from fleetline import __version__
from fleetline.checking.findings import Grade
from pipeline.reports.case import find
from pipeline.reports.grading.wording import has_points, headline, points
from pipeline.reports.pictures.explaining import explain
from pipeline.reports.pictures.model import Grid, Picture
from pipeline.reports.pictures.svg import GRID_STYLE, grid_svg
from pipeline.reports.quantities import rough
from pipeline.reports.statistics import statistics, wording
from pipeline.reports.statistics.filters import Filters
from pipeline.reports.statistics.wording import Figures
from pipeline.runs.summary import failures
from pipeline.terminal.text import counted, duration, plain

# Every list that grows with the corpus has a limit on its length. Names and boards vary in size, so the
# tables and the galleries also have limits in bytes, which together stay under 5 MB.
MOST_FILES, FILES_BYTES = 3000, 1_500_000
MOST_CASES, GALLERY_BYTES = 8, 700_000  # for each of the three galleries
MOST_FLEETS = 6
MOST_LINES = 50  # of each list of faults
SCOREBOARD_BYTES = 1_000_000
MOST_COLUMNS = 40  # a run without groups gets a column for each file, if it has no more than this
MOST_LETTERS = 300  # of any one text, such as a file's name

_NO_FAULT = (None, Grade.AC, Grade.MISSING, Grade.UNCHECKED)


class FileRow(NamedTuple):
    """One row of the page's table of files."""

    position: int
    name: str
    kind: str
    puzzles: int
    positive: int  # yes or solved
    negative: int  # no or unsolvable
    work: int
    most_work: int
    rejected: int  # submissions that fail on it
    refusal: str | None

    @property
    def open(self) -> int:
        """The number of puzzles that have no answer."""
        return self.puzzles - self.positive - self.negative

    @property
    def faulty(self) -> bool:
        return bool(self.refusal or self.rejected or self.open)


class GridCell(NamedTuple):
    """One submission's result on one group of files, or on one file."""

    column: str
    text: str
    tone: str  # a class of the style sheet
    title: str


class Gallery(NamedTuple):
    """A section of the page with pictures of cases: the wrong, the hardest or the split ones."""

    name: str
    cards: list[Markup]
    note: str


def _as_text(value: object) -> object:
    """Spell out a string's control characters, and cut out its middle if it is too long.

    Jinja applies this to every value that a template prints, before it escapes the value.
    """
    if isinstance(value, Markup) or not isinstance(value, str):
        return value
    text = plain(value)
    half = MOST_LETTERS // 2
    return text if len(text) <= MOST_LETTERS else f"{text[:half]}…{text[-half:]}"


def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("pipeline.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "number": "{:,}".format,
        "rough": rough,
        "points": points,
        "counted": counted,
        "duration": duration,
        "share": wording.share,
        "drawn": lambda grid, label: Markup(grid_svg(grid, label)),
    }
    environment.globals |= {"wording": wording, "most_lines": MOST_LINES}
    return environment


def write_page(connection: Connection, run: Run, filters: Filters, stream: TextIO) -> None:
    """Write the run's HTML report to the stream. The filters apply as they do in `stats`."""
    environment = _environment()
    parts: Any = environment.get_template("parts.html").module
    found = statistics(connection, run, filters, "uncovered", MOST_CASES)
    files = _file_rows(connection, run)
    rows = _within(FILES_BYTES, map(parts.file_row, files))
    scores = scoreboard.scoreboard(connection, run.id)
    with_points = has_points(scores)
    board = (
        parts.score_row(s, _grid_row(connection, s), headline(connection, s), with_points) for s in scores
    )
    pictures = {
        name: [explain(find(connection, run, *place), MOST_FLEETS) for place in places]
        for name, places in _chosen_cases(connection, filters.selection(run.id), found).items()
    }
    galleries = []
    for name, its in pictures.items():
        if cards := _within(GALLERY_BYTES, (parts.card(picture, not n) for n, picture in enumerate(its))):
            galleries.append(Gallery(name, cards, _gallery_note(name, len(cards), found)))

    def asset(name: str) -> str:
        assert environment.loader
        return environment.loader.get_source(environment, name)[0]

    script = asset("page.js")
    page = environment.get_template("page.html").render(
        found=found,
        started=datetime.fromtimestamp(run.started_at, UTC).strftime("%Y-%m-%d %H:%M UTC"),
        version=__version__,
        emblem=_emblem(pictures["hardest"]),
        failures=failures(connection, run.id),
        refusals=[file.refusal for file in sorted(files) if file.refusal],
        rows=[row for _, row in sorted(zip(files, rows, strict=False))],
        galleries=galleries,
        score_rows=_within(SCOREBOARD_BYTES, board),
        columns=[cell.column for score in scores[:1] for cell in _grid_row(connection, score)],
        best=scores[0] if with_points else None,
        style=Markup(asset("page.css") + GRID_STYLE),
        script=Markup(script),
        script_digest=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
    )
    # Non-ASCII characters become character references, so the stream's encoding does not matter.
    stream.write(page.encode("ascii", "xmlcharrefreplace").decode())


def _within(bytes_left: int, parts: Iterable[Markup]) -> list[Markup]:
    """Return as many of the leading parts as fit in the given number of bytes."""
    kept = []
    for part in parts:
        if (bytes_left := bytes_left - len(part.encode("ascii", "xmlcharrefreplace"))) < 0:
            break
        kept.append(part)
    return kept


def _grid_row(connection: Connection, score: Score) -> list[GridCell]:
    """Return a submission's cell for each group, or in a small run without groups for each file."""
    if not score.named_groups:
        files = scoreboard.grades_of(connection, score.id) if score.files <= MOST_COLUMNS else ()
        return [GridCell(file.name, file.grade or "-", file.grade or "ungraded", "") for file in files]
    cells = []
    for group in score.named_groups:
        tone = "AC" if group.accepted == group.files else "pending" if group.score else "WA"
        column, passed = (
            f"{group.pattern} ({points(group.max_score)})",
            f"{group.accepted} of {group.files} passed",
        )
        cells.append(
            GridCell(column, points(group.score, "-"), "ungraded" if group.score is None else tone, passed)
        )
    return cells


def _file_rows(connection: Connection, run: Run) -> list[FileRow]:
    """Return up to `MOST_FILES` rows: refused files first, then other faulty ones, then the rest.

    Within each group, the files with the hardest puzzles come first.
    """
    rejected = Counter(
        file.name
        for score in scoreboard.scoreboard(connection, run.id)
        for file in scoreboard.grades_of(connection, score.id, noted_only=True)
        if file.grade not in _NO_FAULT
    )
    groups = {group.key[-1]: group for group in queries.groups(connection, Selection(run.id), "file")}

    def rows() -> Iterator[FileRow]:
        for position, file in enumerate(files_of(connection, run.id)):
            _, verdicts, work, most_work = groups.get(file.name) or queries.Group((), {}, 0, 0)
            yield FileRow(
                position,
                file.name,
                "" if file.refusal else file.kind.name,
                file.cases,
                verdicts.get("yes", 0) + verdicts.get("solved", 0),
                verdicts.get("no", 0) + verdicts.get("unsolvable", 0),
                work,
                most_work,
                rejected[file.name],
                file.refusal,
            )

    return nsmallest(MOST_FILES, rows(), key=lambda row: (not row.refusal, not row.faulty, -row.most_work))


def _chosen_cases(
    connection: Connection, selection: Selection, found: Figures
) -> dict[str, list[tuple[str, int]]]:
    """Return the (file, case number) pairs to draw, by the name of their gallery."""
    wrong = scoreboard.wrong_cases(connection, selection.run_id, MOST_CASES)
    return {
        "wrong": list(dict.fromkeys((case.file, case.case) for case in wrong)),
        "hardest": [(case["file"], case["case"]) for case in found["hardest"]],
        "split": queries.split(connection, selection, MOST_CASES),
    }


def _gallery_note(name: str, drawn: int, found: Figures) -> str:
    if name == "wrong":
        faults = counted(sum(score["wrong_cases"] for score in found["grades"]), "answer")
        return f"Grading found fault with {faults} in all; {counted(drawn, 'case')} drawn."
    if name == "hardest":
        return f"The {drawn:,} of {counted(found['selected'], 'puzzle')} with the most search work."
    return f"Too large for one task, so searched in parts; the first {counted(drawn, 'case')} drawn."


def _emblem(hardest: list[Picture]) -> tuple[str, Grid] | None:
    """Return the hardest case's title and its fleet or solution, or else its board, for the page's header."""
    grids = [section.grids[0] for picture in hardest[:1] for section in picture.sections if section.grids]
    if not grids:
        return None
    filled = (grid for grid in grids if any(tile.ground == "piece" for row in grid.rows for tile in row))
    rows = [[tile._replace(marked=False) for tile in row] for row in next(filled, grids[0]).rows]
    return hardest[0].title, Grid("", rows)
