"""Reads a run's results as records, which `docs/commands.md` describes under `report`.

Records come column by column, some thousands at a time, because a Python object for each would take most of a
report's time.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from db.connection.database import Connection
from db.queries import pages
from db.queries.pages import Page, Subset
from db.store.runs import Run
from fleetline.model.row import VERDICT_OF, Outcome

Columns = dict[str, Sequence[Any]]

_FIELDS = "file case kind verdict reason width height work parts solution solution_count"
_CENSUS_FIELDS = (
    "fleet_count pattern_count patterns_at_least heat estimate estimate_error estimate_heat fleets_kept"
)
# These fields are lists. In `Columns` they are JSON text without spaces.
LISTS = frozenset({"solution", "heat", "estimate_heat"})

_REASON_OF = {int(outcome): outcome.reason for outcome in Outcome}
_COUNTED = {int(outcome) for outcome in Outcome if outcome.counted}


def fields(run: Run) -> list[str]:
    return _FIELDS.split() + _CENSUS_FIELDS.split() * run.census


def records(connection: Connection, run: Run) -> Iterator[dict[str, Any]]:
    """Yield a dictionary for each stored result, in file and case order."""
    for columns in in_columns(connection, run):
        values = (parsed(column) if name in LISTS else column for name, column in columns.items())
        yield from (dict(zip(columns, record, strict=True)) for record in zip(*values, strict=True))


def parsed(column: Sequence[str | None]) -> Iterator[Any]:
    """Yield the values of a column that is among `LISTS`."""
    return (text and json.loads(text) for text in column)


def in_columns(connection: Connection, run: Run, subset: Subset | None = None) -> Iterator[Columns]:
    """Yield the stored results in file and case order, in groups that are never empty.

    A `*_count` is None unless it is exact.
    """
    group: list[Page] = []
    size = 0
    for page in pages.pages(connection, run, pages.CENSUS_RECORDS if run.census else pages.RECORDS, subset):
        group.append(page)
        size += len(page.rows)
        if size >= pages.PAGE:
            yield _columns(group)
            group, size = [], 0
    if size:
        yield _columns(group)


def _columns(group: list[Page]) -> Columns:
    rows = chain.from_iterable(page.rows for page in group)
    _, outcomes, grids, widths, heights, works, parts, found, *census = zip(*rows, strict=True)
    names, cases, kinds, has_grid = list[str](), list[int](), list[str](), list[bool]()
    for file, _, its in group:
        if its:
            before = file.first_id - 1
            names += [file.name] * len(its)
            cases += [row[0] - before for row in its]
            kinds += [file.kind.name] * len(its)
            has_grid += [not file.kind.has_fleets] * len(its)
    columns: Columns = {
        "file": names,
        "case": cases,
        "kind": kinds,
        "verdict": list(map(VERDICT_OF.__getitem__, outcomes)),
        "reason": list(map(_REASON_OF.__getitem__, outcomes)),
        "width": widths,
        "height": heights,
        "work": works,
        "parts": parts,
        "solution": ["[" + json.dumps(grid).replace("/", '","') + "]" if grid else None for grid in grids],
        "solution_count": [
            number if is_jigsaw and outcome in _COUNTED else None
            for number, is_jigsaw, outcome in zip(found, has_grid, outcomes, strict=True)
        ],
    }
    return columns | _census_columns(columns, has_grid, census) if census else columns


def _census_columns(columns: Columns, has_grid: list[bool], census: Sequence[Sequence[Any]]) -> Columns:
    """Return the fields that a census adds, and those of `columns` that it knows better."""
    digits, estimates, errors, heats, _, parts, patterns, patterns_caps, kept = census
    totals = [total and int(total) for total in digits]
    return {
        "parts": [counted or solved for counted, solved in zip(parts, columns["parts"], strict=True)],
        "solution_count": [
            total if is_jigsaw and total is not None else found
            for total, is_jigsaw, found in zip(totals, has_grid, columns["solution_count"], strict=True)
        ],
        "fleet_count": totals,
        "pattern_count": [n if cap is None else None for n, cap in zip(patterns, patterns_caps, strict=True)],
        "patterns_at_least": patterns,
        "heat": [heat if total else None for heat, total in zip(heats, digits, strict=True)],
        "estimate": estimates,
        "estimate_error": errors,
        "estimate_heat": [None if total else heat for heat, total in zip(heats, digits, strict=True)],
        "fleets_kept": kept,
    }
