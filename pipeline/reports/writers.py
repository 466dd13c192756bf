"""Streams a run's results in each format of `report`, except for the web page."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TextIO

from db.connection.database import Connection
from db.queries import pages
from db.queries.pages import Subset
from db.store.files import files_of
from db.store.runs import Run
from fleetline.errors import FleetlineError, UsageError
from fleetline.formats import writer
from fleetline.kinds import Kind
from pipeline.answers.writer import judge_text
from pipeline.reports.records import LISTS, Columns, fields, in_columns
from pipeline.terminal.text import escape_formula

_NUMBERS = frozenset({"case", "width", "height", "work", "parts"})  # the fields that are never null


class Source(NamedTuple):
    """The results to write: those of a run, or of a subset of its puzzles."""

    connection: Connection
    run: Run
    subset: Subset | None


def write_jsonl(source: Source, out: TextIO) -> None:
    for columns in in_columns(*source):
        out.write("\n".join(_json_objects(columns)) + "\n")


def write_json(source: Source, out: TextIO) -> None:
    out.write("[")
    for number, columns in enumerate(in_columns(*source)):
        out.write((",\n" if number else "") + ",\n".join(_json_objects(columns)))
    out.write("]\n")


def _json_objects(columns: Columns) -> list[str]:
    """Return each record as `json.dumps` would write it, several times as fast."""
    template = "{" + ", ".join(f'"{name}": %s' for name in columns) + "}"
    values = (_json_values(name, column) for name, column in columns.items())
    return [template % record for record in zip(*values, strict=True)]


def _json_values(name: str, column: Sequence[Any]) -> Iterable[Any]:
    if name in _NUMBERS:
        return column
    if name in LISTS:  # of numbers, or of rows of letters and digits, so no value has a comma in it
        return [text.replace(",", ", ") if text else "null" for text in column]
    return map({value: json.dumps(value) for value in set(column)}.__getitem__, column)


def write_csv(source: Source, out: TextIO) -> None:
    table = csv.writer(out)
    table.writerow(fields(source.run))
    for columns in in_columns(*source):
        safe = {name: escape_formula(name) for name in set(columns["file"])}
        columns["file"] = list(map(safe.__getitem__, columns["file"]))
        table.writerows(zip(*columns.values(), strict=True))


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
            out.write(judge_text(page))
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
