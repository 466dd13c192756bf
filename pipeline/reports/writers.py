"""Streams a run's results in each format of `report`, except for the web page."""

import csv
import json
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from types import SimpleNamespace
from typing import Any, NamedTuple, TextIO

from db.connection.database import Connection
from db.queries import pages
from db.queries.pages import Subset
from db.store.files import files_of
from db.store.runs import Run
from fleetline.errors import FleetlineError, UsageError
from fleetline.formats import writer
from fleetline.kinds import Kind
from pipeline.reports.records import LISTS, Columns, fields, in_columns
from pipeline.terminal.text import escape_formula

_csv_line = csv.writer(SimpleNamespace(write=str)).writerow  # returns what `write` returns: the line


class Source(NamedTuple):
    """The results to write: those of a run, or of a subset of its puzzles."""

    connection: Connection
    run: Run
    subset: Subset | None


def write_jsonl(source: Source, out: TextIO) -> None:
    for columns in in_columns(*source):
        out.write(_json_objects(columns, "\n"))


def write_json(source: Source, out: TextIO) -> None:
    out.write("[")
    for number, columns in enumerate(in_columns(*source)):
        out.write((",\n" if number else "") + _json_objects(columns, ",\n").removesuffix(",\n"))
    out.write("]\n")


def _json_objects(columns: Columns, ending: str) -> str:
    """Return each record as `json.dumps` would write it, followed by `ending`."""
    frames = [f', "{name}": %s' for name in columns]
    frames[0], frames[-1] = "{" + frames[0].removeprefix(", "), frames[-1] + "}" + ending
    return _joined(columns, frames, _json_value)


def _json_value(name: str, value: Any) -> str:
    if value and name in LISTS:  # of numbers, or of rows of letters and digits, so no item has a comma in it
        return str(value.replace(",", ", "))
    return json.dumps(value)


def write_csv(source: Source, out: TextIO) -> None:
    names = fields(source.run)
    out.write(_csv_line(names))
    for columns in in_columns(*source):
        out.write(_joined(columns, ["%s,"] * (len(names) - 1) + ["%s\r\n"], _csv_value))


def _csv_value(name: str, value: Any) -> str:
    """Return one field of CSV. A file's name is never taken for a formula."""
    row = [escape_formula(value) if name == "file" else value, ""]  # an empty field alone would be quoted
    return str(_csv_line(row)).removesuffix(",\r\n")


def _joined(columns: Columns, frames: list[str], spell: Callable[[str, Any], str]) -> str:
    """Return the records end to end, with each field spelled out and put into its column's frame.

    Most columns have few different values. Spelling each only once is several times as fast.
    """
    texts = []
    for (name, column), frame in zip(columns.items(), frames, strict=True):
        if name == "case":
            texts.append(map(frame.__mod__, column))
        else:
            spelled = {
                value: frame % (value if type(value) is int else spell(name, value)) for value in set(column)
            }
            texts.append(map(spelled.__getitem__, column))
    return "".join(chain.from_iterable(zip(*texts, strict=True)))


def write_parquet(source: Source, out: TextIO) -> None:
    from pipeline.reports import parquet

    digits = pages.longest_count(source.connection, source.run.id) if source.run.census else 0
    parquet.write_records(fields(source.run), in_columns(*source), digits, out)


def write_judge(source: Source, out: TextIO) -> None:
    """Write the judge output of each file in turn, or for a subset, that of its input.

    A file's output stops at its first missing result, since the judge format cannot show a gap.
    """
    if source.subset is not None:
        return write_key(source, out)
    broken = None
    for page in pages.pages(source.connection, source.run, pages.ANSWERS):
        if page.file == broken:
            continue
        if not page.is_whole:
            broken = page.file
            page = page._replace(
                rows=[row for row, at in zip(page.rows, page.span, strict=False) if row[0] == at]
            )
        if page.rows:
            out.write(writer.answers(page.file.kind, page.first_case, [row[1:] for row in page.rows]))
    return None


def write_input(source: Source, out: TextIO, *, rows_first: bool = False) -> None:
    """Write the puzzles that have a result as one input, in the judge's exact format."""
    kind = _only_kind(source)
    for rows in _rows(source, pages.PUZZLES):
        out.write("".join([kind.input_text(kind.from_text(row[1]), rows_first=rows_first) for row in rows]))
    out.write(kind.syntax.terminator)


def write_key(source: Source, out: TextIO) -> None:
    """Write the answers to what `write_input` writes."""
    kind, case = _only_kind(source), 1
    for rows in _rows(source, pages.ANSWERS):
        out.write(writer.answers(kind, case, [(row[1], row[2]) for row in rows]))
        case += len(rows)


def _rows(source: Source, query: pages.Query) -> Iterator[Sequence[Sequence[Any]]]:
    return (page.rows for page in pages.pages(source.connection, source.run, query, source.subset))


def _only_kind(source: Source) -> Kind:
    """Return the kind of the puzzles, and raise an error unless they can be one judge file."""
    kinds = {
        file.kind
        for file in files_of(source.connection, source.run.id)
        if file.cases and (source.subset is None or file.name in source.subset)
    }
    if not kinds:
        raise FleetlineError(f"no puzzle of the run {source.run.name} is chosen, so nothing was written")
    if len(kinds) > 1:
        raise UsageError("a judge file holds one kind of puzzle; add --kind ships or --kind jigsaw")
    return kinds.pop()


WRITERS = {
    "judge": write_judge,
    "jsonl": write_jsonl,
    "json": write_json,
    "csv": write_csv,
    "parquet": write_parquet,
}
