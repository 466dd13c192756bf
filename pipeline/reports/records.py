"""Streams a run's results as judge output, JSON lines or CSV."""

import csv
import json
from collections.abc import Iterator
from typing import Any, TextIO

from db.connection.database import Connection
from db.queries import pages
from db.queries.pages import Counted, Page
from db.store.runs import Run
from fleetline.model.row import Outcome, Row
from pipeline.answers.writer import judge_text
from pipeline.terminal.text import escape_formula

_ROW = len(Row._fields)
_OUTCOMES = {int(outcome): (outcome.verdict, outcome.reason, outcome.counted) for outcome in Outcome}
FIELDS = [
    "file",
    "case",
    "kind",
    "verdict",
    "reason",
    "width",
    "height",
    "work",
    "parts",
    "solution",
    "solution_count",
]
CENSUS_FIELDS = [
    "fleet_count",
    "pattern_count",
    "patterns_at_least",
    "heat",
    "estimate",
    "estimate_error",
    "estimate_heat",
    "fleets_kept",
]


def records(connection: Connection, run: Run) -> Iterator[dict[str, Any]]:
    """Yield a dictionary for each stored result, in file and case order.

    A `*_count` is None unless it is exact.
    """
    for page in pages.pages(connection, run, pages.EVERYTHING):
        for stored in page.rows:
            yield _record(
                page, Row._make(stored[:_ROW]), Counted._make(stored[_ROW:]) if run.census else None
            )


def _record(page: Page, row: Row, census: Counted | None) -> dict[str, Any]:
    verdict, reason, counted = _OUTCOMES[row.outcome]
    has_grid = not page.file.kind.has_fleets
    record = {
        "file": page.file.name,
        "case": row.id - page.file.first_id + 1,
        "kind": page.file.kind.name,
        "verdict": verdict,
        "reason": reason,
        "width": row.width,
        "height": row.height,
        "work": row.work,
        "parts": row.parts,
        "solution": row.proof.split("/") if has_grid and row.proof else None,
        "solution_count": row.found if has_grid and counted else None,
    }
    if census is None:
        return record
    total, heat = None if census.total is None else int(census.total), json.loads(census.heat or "null")
    if has_grid and total is not None:
        record["solution_count"] = total
    return record | {
        "parts": census.parts or row.parts,
        "fleet_count": total,
        "pattern_count": census.patterns if census.patterns_cap is None else None,
        "patterns_at_least": census.patterns,
        "heat": None if total is None else heat,
        "estimate": census.estimate,
        "estimate_error": census.error,
        "estimate_heat": heat if total is None else None,
        "fleets_kept": census.kept,
    }


def write_jsonl(connection: Connection, run: Run, out: TextIO) -> None:
    out.writelines(json.dumps(record) + "\n" for record in records(connection, run))


def write_csv(connection: Connection, run: Run, out: TextIO) -> None:
    table = csv.DictWriter(out, FIELDS + CENSUS_FIELDS * run.census)
    table.writeheader()
    for record in records(connection, run):
        nested = {
            name: json.dumps(value, separators=(",", ":"))
            for name, value in record.items()
            if isinstance(value, list)
        }
        table.writerow(record | nested | {"file": escape_formula(record["file"])})


def write_judge(connection: Connection, run: Run, out: TextIO) -> None:
    """Write the judge output of each file in turn.

    A file's output stops at its first missing result, since the judge format cannot show a gap.
    """
    broken = None
    for page in pages.pages(connection, run, pages.ANSWERS):
        if page.file == broken:
            continue
        if not page.is_whole:
            broken = page.file
            page = page._replace(
                rows=[row for row, at in zip(page.rows, page.span, strict=False) if row[0] == at]
            )
        if page.rows:
            out.write(judge_text(page))


WRITERS = {"judge": write_judge, "jsonl": write_jsonl, "csv": write_csv}
