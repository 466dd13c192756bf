"""Writes a query's rows as a table, CSV, JSON or Parquet, in constant memory."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from math import isfinite
from typing import Any, TextIO

from pipeline.terminal.tables import table_lines
from pipeline.terminal.text import escape_formula, plain

Rows = Iterable[Sequence[Any]]

MEASURED = 500  # rows that set the widths of a table's columns


def write_table(names: list[str], rows: Rows, out: TextIO) -> None:
    out.writelines(line + "\n" for line in table_lines(names, rows, plain, measured=MEASURED))


def write_csv(names: list[str], rows: Rows, out: TextIO) -> None:
    clean = plain if out.isatty() else str
    safe = (
        [escape_formula(clean(value)) if isinstance(value, str) else value for value in row]
        for row in chain([names], rows)
    )
    csv.writer(out, lineterminator="\n").writerows(safe)


def _json_objects(names: list[str], rows: Rows) -> Iterator[str]:
    for row in rows:
        values = (str(value) if isinstance(value, float) and not isfinite(value) else value for value in row)
        yield json.dumps(dict(zip(names, values, strict=True)), default=str)


def write_json(names: list[str], rows: Rows, out: TextIO) -> None:
    out.write("[")
    out.writelines(",\n" + text if number else text for number, text in enumerate(_json_objects(names, rows)))
    out.write("]\n")


def write_jsonl(names: list[str], rows: Rows, out: TextIO) -> None:
    out.writelines(text + "\n" for text in _json_objects(names, rows))


def write_parquet(names: list[str], rows: Rows, out: TextIO) -> None:
    from pipeline.reports import parquet

    parquet.write_rows(names, rows, out)


WRITERS = {
    "table": write_table,
    "csv": write_csv,
    "json": write_json,
    "jsonl": write_jsonl,
    "parquet": write_parquet,
}
