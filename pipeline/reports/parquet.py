"""Writes Parquet in constant memory, with every whole number exact. It needs the optional pyarrow."""

import pickle
import tempfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, TextIO

from fleetline.errors import UsageError
from pipeline.reports.records import LISTS, Columns, parsed

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError:
    raise UsageError(
        "Parquet needs the extra fleetline[parquet]; add it with `pip install pyarrow`"
    ) from None

ROWS = 10_000  # of a query, in one row group
_DIGITS = 38  # of the widest decimal that DuckDB, Polars and Spark read
_DECIMAL = pa.decimal128(_DIGITS, 0)


def write_records(names: list[str], groups: Iterable[Columns], digits: int, out: TextIO) -> None:
    """Write a run's records. `digits` is the length of its longest count.

    Counts are decimals even where they are small, so that the files of several runs have the same types.
    """
    count = _DECIMAL if digits <= _DIGITS else pa.string()
    types = {
        **dict.fromkeys(["file", "kind", "verdict", "reason"], pa.string()),
        **dict.fromkeys(["solution_count", "fleet_count"], count),
        **dict.fromkeys(["estimate", "estimate_error"], pa.float64()),
        "solution": pa.list_(pa.string()),
        "heat": pa.list_(pa.list_(count)),
        "estimate_heat": pa.list_(pa.list_(pa.float64())),
    }

    def values(name: str, column: Sequence[Any]) -> Sequence[Any]:
        column = list(parsed(column)) if name in LISTS else column
        is_too_long = count != _DECIMAL and name in ("solution_count", "fleet_count", "heat")
        return _as_digits(column) if is_too_long else column

    schema = pa.schema([(name, types.get(name, pa.int64())) for name in names])
    _write(schema, ([values(name, columns[name]) for name in names] for columns in groups), out)


def _as_digits(value: Any) -> Any:
    """Return a number as text, or nested lists of numbers as lists of texts."""
    return list(map(_as_digits, value)) if isinstance(value, list) else None if value is None else str(value)


def write_rows(names: list[str], rows: Iterable[Sequence[Any]], out: TextIO) -> None:
    """Write a query's rows.

    A Parquet column has one type, and in SQLite a column's last value may be of another type than its first.
    So the rows wait in a temporary file until all have been seen.
    """
    seen, rest, groups = [_Seen() for _ in names], iter(rows), 0
    with tempfile.TemporaryFile() as spool:
        while columns := list(zip(*islice(rest, ROWS), strict=True)):
            for its, column in zip(seen, columns, strict=True):
                its.add(column)
            pickle.dump(columns, spool)
            groups += 1
        spool.seek(0)
        converted = (
            [its.converted(column) for its, column in zip(seen, pickle.load(spool), strict=True)]
            for _ in range(groups)
        )
        _write(pa.schema([(name, its.type) for name, its in zip(names, seen, strict=True)]), converted, out)


class _Seen:
    """What a query's column has held so far, and the type that holds all of it exactly."""

    def __init__(self) -> None:
        self._types: set[type] = set()
        self._largest = 0  # whole number, without its sign
        self._has_words = False  # texts other than the digits in which SQLite gives a large count

    def add(self, column: Sequence[Any]) -> None:
        types = set(map(type, column)) - {type(None)}
        self._types |= types
        if int in types:
            self._largest = max(self._largest, max(abs(value) for value in column if type(value) is int))
        if str in types and not self._has_words:
            texts = {value for value in column if type(value) is str}
            if all(map(_is_large_count, texts)):
                self._largest = max(self._largest, *map(int, texts))
            else:
                self._has_words = True

    @property
    def type(self) -> Any:
        if self._types in ({int}, {int, str}) and not self._has_words and self._largest < 10**_DIGITS:
            return pa.int64() if self._largest < 2**63 else _DECIMAL
        if self._types in ({float}, {int, float}) and self._largest <= 2**53:
            return pa.float64()
        others = {frozenset({bool}): pa.bool_(), frozenset({bytes}): pa.binary(), frozenset(): pa.null()}
        return others.get(frozenset(self._types), pa.string())

    def converted(self, column: Sequence[Any]) -> Sequence[Any]:
        if self.type == pa.string() and self._types != {str}:
            return [None if value is None else str(value) for value in column]
        if self.type == _DECIMAL:
            return [None if value is None else int(value) for value in column]
        return column


def _is_large_count(text: str) -> bool:
    return (
        len(text) <= _DIGITS and text.isascii() and text.isdigit() and text[0] != "0" and int(text) >= 2**63
    )


def _write(schema: Any, groups: Iterable[list[Sequence[Any]]], out: TextIO) -> None:
    if out.isatty():
        raise UsageError("Parquet is not text; name a file with --out")
    with pq.ParquetWriter(out.buffer, schema) as file:
        for columns in groups:
            file.write_batch(pa.record_batch(columns, schema=schema))
