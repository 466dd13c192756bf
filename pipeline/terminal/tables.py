"""Tables on standard output. Cells are text, never markup."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pipeline.terminal.text import plain

_LAID_OUT = 500  # rows, at most, in a table that Rich lays out; it takes half a millisecond for each


class CaseNumber(int):
    """A number that a table shows without commas, so that it can be pasted into a command or a query."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # Rich would exit with status 1


def console() -> Console:
    """Return a Rich console for standard output, without markup.

    In a pipe, it neither wraps nor cuts lines.
    """
    return _Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else 10_000)


def print_table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    listed = list(rows)
    if len(listed) <= _LAID_OUT:
        console().print(table(headers, listed))
    else:
        sys.stdout.writelines(line + "\n" for line in table_lines(headers, listed, _cell))


def table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    """Return a table whose cells wrap to fit the terminal."""
    made = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header, is_numeric in zip(headers, _numeric(headers, rows), strict=True):
        made.add_column(Text(plain(header)), justify="right" if is_numeric else "left", overflow="fold")
    for row in rows:
        made.add_row(*(Text(_cell(value)) for value in row))
    return made


def table_lines(
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    word: Callable[[object], str],
    measured: int | None = None,
) -> Iterator[str]:
    """Yield a table's lines, which never wrap. The first `measured` rows, or all, set the columns' widths."""
    rest = iter(rows)
    first = list(islice(rest, measured))

    def texts(row: Sequence[object]) -> list[str]:
        return ["" if value is None else word(value) for value in row]

    head, *body = map(texts, [headers, *first])
    widths = [max(map(_width, column)) for column in zip(head, *body, strict=True)]
    numeric = _numeric(headers, first)
    for row in chain([head, ["─" * width for width in widths]], body, map(texts, rest)):
        cells = []
        for text, width, right in zip(row, widths, numeric, strict=True):
            gap = " " * (width - _width(text))
            cells.append(gap + text if right else text + gap)
        yield "  ".join(cells).rstrip()


def _width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _numeric(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> list[bool]:
    return [any(isinstance(row[column], int | float) for row in rows) for column in range(len(headers))]


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float) and not isinstance(value, CaseNumber):
        return f"{value:,}"
    return "" if value is None else plain(value)
