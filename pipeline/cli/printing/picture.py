"""A picture on a terminal. Every tile has its own characters, so colour only helps."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from pipeline.reports.pictures.model import Grid, Picture
from pipeline.reports.pictures.palette import DARK, VERDICT_STYLES, colours
from pipeline.terminal.tables import console
from pipeline.terminal.text import plain

PIPE_WIDTH = 100
_GAP = 3


def print_picture(picture: Picture) -> None:
    out = console()
    width = out.width if out.is_terminal else PIPE_WIDTH
    verdict = picture.verdict, f"bold {VERDICT_STYLES.get(picture.verdict, '')}"
    out.print(Text.assemble((plain(picture.title), "bold"), ": ", verdict, f" ({picture.reason})"))
    out.print(", ".join(picture.facts), style="dim")
    for warning in picture.warnings:
        out.print(plain(warning), style="yellow")
    for section in picture.sections:
        out.print(f"\n{section.heading}", style="bold")
        for line in section.lines:
            out.print(plain(line))
        for shelf in _shelves([_block(grid) for grid in section.grids], width):
            out.print()
            for row in _side_by_side(shelf):
                out.print(row, soft_wrap=True)


def _block(grid: Grid) -> list[Text]:
    """A tile is its text and then a * if it is marked."""
    size = max(len(tile.text) for row in grid.rows for tile in row) or 1
    lines = [Text(grid.caption, "italic")] if grid.caption else []
    if grid.axes:
        numbers = [f"{col:2}" for col in range(1, len(grid.rows[0]) + 1)]
        # Over narrow tiles, the tens stand above the units.
        tiers = [numbers] if size > 1 else [[number[digit] for number in numbers] for digit in (0, 1)]
        lines += [Text("   " + " ".join(tier), "dim") for tier in tiers if tier[-1].strip()]
    for number, row in enumerate(grid.rows, 1):
        line = Text()
        if grid.axes:
            line.append(f"{number:>2} ", "dim")
        for tile in row:
            style = "" if tile.ground == "gap" else "{1} on {0}".format(*colours(tile, DARK))
            line.append(f"{tile.text:>{size}}{'*' if tile.marked else ' '}", style + " bold" * tile.marked)
        lines.append(line)
    return lines


def _width(block: list[Text]) -> int:
    return max(map(len, block))


def _shelves(blocks: list[list[Text]], width: int) -> Iterator[list[list[Text]]]:
    shelf: list[list[Text]] = []
    for block in blocks:
        if shelf and sum(_width(one) + _GAP for one in shelf) + _width(block) > width:
            yield shelf
            shelf = []
        shelf.append(block)
    if shelf:
        yield shelf


def _side_by_side(shelf: list[list[Text]]) -> Iterator[Text]:
    widths = [_width(block) + _GAP for block in shelf[:-1]] + [0]
    for parts in zip_longest(*shelf, fillvalue=Text()):
        yield Text().join(
            Text.assemble(part, " " * (width - len(part))) for part, width in zip(parts, widths, strict=True)
        )
