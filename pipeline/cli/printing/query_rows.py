"""Writes a query's rows as a table, CSV or JSON, in constant memory."""

import csv
import json
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from math import isfinite
from typing import Any, TextIO

from rich.cells import cell_len

from pipeline.terminal.text import escape_formula, plain

Rows = Iterable[Sequence[Any]]

MEASURED = 500  # rows that set the widths of a table's columns


def write_table(names: list[str], rows: Rows, out: TextIO) -> None:
    rest = iter(rows)
    first = list(islice(rest, MEASURED))

    def texts(row: Sequence[Any]) -> list[str]:
        return ["" if value is None else plain(value) for value in row]

    widths = [max(map(cell_len, column)) for column in zip(*map(texts, [names, *first]), strict=True)]
    numeric = [any(isinstance(row[n], int | float) for row in first) for n in range(len(names))]
    for row in chain([names, ["─" * width for width in widths]], first, rest):
        cells = []
        for text, width, right in zip(texts(row), widths, numeric, strict=True):
            gap = " " * (width - cell_len(text))
            cells.append(gap + text if right else text + gap)
        out.write("  ".join(cells).rstrip() + "\n")


def write_csv(names: list[str], rows: Rows, out: TextIO) -> None:
    clean = plain if out.isatty() else str
    safe = (
        [escape_formula(clean(value)) if isinstance(value, str) else value for value in row]
        for row in chain([names], rows)
    )
    csv.writer(out, lineterminator="\n").writerows(safe)


def write_json(names: list[str], rows: Rows, out: TextIO) -> None:
    out.write("[")
    for number, row in enumerate(rows):
        values = (str(value) if isinstance(value, float) and not isfinite(value) else value for value in row)
        out.write((",\n" if number else "") + json.dumps(dict(zip(names, values, strict=True)), default=str))
    out.write("]\n")


WRITERS = {"table": write_table, "csv": write_csv, "json": write_json}
