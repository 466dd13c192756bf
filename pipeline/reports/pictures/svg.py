"""Renders a picture, or one of its grids, as SVG. It is built with ElementTree, which escapes users' text."""

import textwrap
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, tostring

from pipeline.reports.pictures.model import Grid, Picture, Tile
from pipeline.reports.pictures.palette import DARK, INK, LIGHT, PAPER, colours
from pipeline.terminal.text import plain

CELL = 20
_AXIS, _MARGIN, _GAP = 18, 28, 24
_NARROWEST, _WIDEST = 600, 1160  # of a sheet
_INSET = 3  # a tile is drawn this much smaller on each side; its stroke adds 2 back and rounds the corners


def _theme(theme: dict[str, tuple[str, str]], ring: str, halo: str) -> str:
    """Return the CSS for one theme. A marked tile has a ring, drawn over a wider halo for contrast."""
    grounds = "".join(
        f".grid .{ground}{{fill:{fill};stroke:{fill}}}.grid .{ground} text{{fill:{ink}}}"
        for ground, (fill, ink) in theme.items()
    )
    return f"{grounds}.grid .ring{{stroke:{ring}}}.grid .halo{{stroke:{halo}}}"


# Plain colours and no variables, since image viewers know little CSS.
GRID_STYLE = (
    ".grid{font:600 11px system-ui,sans-serif;text-anchor:middle;stroke-width:4;stroke-linejoin:round}"
    ".grid text{stroke:none}.grid .axis{fill:#778397;font-size:9px;font-weight:400}.grid .heat{font-size:9px}"
    ".grid .ring{fill:none;stroke-width:2}.grid .halo{fill:none;stroke-width:3.5}"
    f"{_theme(LIGHT, INK, PAPER)}@media(prefers-color-scheme:dark){{{_theme(DARK, PAPER, INK)}}}"
)
_PICTURE_STYLE = (
    f"svg{{font-family:system-ui,sans-serif}}.paper{{fill:{PAPER}}}.words{{fill:{INK}}}"
    ".quiet{fill:#5b687c}.warning{fill:#b3261e}"
    f"@media(prefers-color-scheme:dark){{.paper{{fill:{INK}}}.words{{fill:#e6ebf3}}"
    ".quiet{fill:#9aa7ba}.warning{fill:#ff9a90}}"
)


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> Element:
    """Append a child element.

    In attribute names, `class_` becomes `class` and `font_size` becomes `font-size`.
    """
    named = {name.rstrip("_").replace("_", "-"): str(value) for name, value in attributes.items()}
    element = SubElement(parent, tag, named)
    element.text = text
    return element


def _grid_size(grid: Grid) -> tuple[int, int]:
    border = _AXIS * grid.axes + 2
    return len(grid.rows[0]) * CELL + border, len(grid.rows) * CELL + border


def _outline(cells: set[tuple[int, int]], *, joined: bool) -> Iterator[str]:
    """Yield SVG path data with a square for each cell.

    If `joined`, neighbouring squares merge into one shape.
    """
    side = CELL - 2 * _INSET
    for r, c in sorted(cells):
        right, down = (joined and (r, c + 1) in cells), (joined and (r + 1, c) in cells)
        wide, tall = side + CELL * right, side + CELL * down
        bent = right and down and (r + 1, c + 1) not in cells
        for width, height in [(wide, side), (side, tall)] if bent else [(wide, tall)]:
            yield f"M{c * CELL + _INSET} {r * CELL + _INSET}h{width}v{height}h-{width}z"


def _draw(parent: Element, grid: Grid, x: int, y: int) -> None:
    border = _AXIS * grid.axes
    root = _add(parent, "g", class_="grid", transform=f"translate({x + border + 1} {y + border + 1})")
    if grid.axes:
        axis = _add(root, "g", class_="axis")
        for c in range(len(grid.rows[0])):
            _add(axis, "text", str(c + 1), x=c * CELL + CELL // 2, y=-5)
        for r in range(len(grid.rows)):
            _add(axis, "text", str(r + 1), x=-9, y=r * CELL + 13)
    layers: dict[Tile, dict[tuple[int, int], Tile]] = {}
    for r, row in enumerate(grid.rows):
        for c, tile in enumerate(row):
            if tile.ground != "gap":
                layers.setdefault(Tile(tile.ground, shade=tile.shade), {})[r, c] = tile
    for kind, tiles in layers.items():
        layer = _add(root, "g", class_=kind.ground)
        path = _add(layer, "path", d="".join(_outline(set(tiles), joined=kind.ground == "piece")))
        if kind.ground not in LIGHT:
            fill, ink = colours(kind, LIGHT)
            path.attrib |= {"fill": fill, "stroke": fill}
            layer.set("fill", ink)
        for (r, c), tile in tiles.items():
            if tile.text != ".":  # a dot is only a placeholder for terminals
                _add(layer, "text", tile.text, x=c * CELL + CELL // 2, y=r * CELL + 14)
    marked = [cell for tiles in layers.values() for cell, tile in tiles.items() if tile.marked]
    if marked:
        rings = "".join(f"M{c * CELL + 1} {r * CELL + 1}h18v18h-18z" for r, c in marked)
        _add(root, "path", class_="halo", d=rings)
        _add(root, "path", class_="ring", d=rings)


def _svg(width: int, height: int) -> Element:
    return Element("svg", width=str(width), height=str(height), viewBox=f"0 0 {width} {height}", role="img")


def grid_svg(grid: Grid, label: str) -> str:
    """Return one grid as inline SVG. The page that embeds it must include `GRID_STYLE`."""
    root = _svg(*_grid_size(grid))
    root.set("aria-label", plain(label))
    _draw(root, grid, 0, 0)
    return tostring(root, "unicode")


def _place_width(grid: Grid) -> int:
    """Return the width that a grid needs with its caption, at an estimated 8 pixels a letter."""
    return max(_grid_size(grid)[0], 8 * len(grid.caption))


class _Sheet:
    """Lays out text and grids from top to bottom."""

    def __init__(self, width: int) -> None:
        self.body, self.width, self.y = Element("g"), width, _MARGIN

    def write(self, text: str, style: str, size: int = 14, weight: int = 400) -> None:
        # SVG does not wrap text, so we wrap it here, using a generous estimate of a letter's width.
        letters = int((self.width - 2 * _MARGIN) / size / (0.58 if weight == 400 else 0.68))
        for line in textwrap.wrap(plain(text), letters, break_on_hyphens=False):
            self.y += size + 7
            _add(
                self.body,
                "text",
                line,
                class_=style,
                x=_MARGIN,
                y=self.y - 7,
                font_size=size,
                font_weight=weight,
            )

    def add_grids(self, grids: list[Grid]) -> None:
        """Draw grids from left to right, starting a new row when one does not fit."""
        x, top = _MARGIN, self.y + 6
        for grid in grids:
            width, height, caption = _place_width(grid), _grid_size(grid)[1], 20 * bool(grid.caption)
            if x > _MARGIN and x + width > self.width - _MARGIN:
                x, top = _MARGIN, self.y + _GAP // 2
            if caption:
                _add(self.body, "text", grid.caption, class_="quiet", x=x + _AXIS, y=top + 13, font_size=12)
            _draw(self.body, grid, x, top + caption)
            x, self.y = x + width + _GAP, max(self.y, top + caption + height)


def picture_svg(picture: Picture) -> str:
    """Return a picture as a standalone SVG document, which follows the viewer's light or dark theme."""
    section_widths = [[_place_width(grid) for grid in section.grids] for section in picture.sections]
    wanted = min(
        max(sum(widths) + _GAP * (len(widths) - 1) for widths in section_widths), _WIDEST - 2 * _MARGIN
    )
    needed = max((width for widths in section_widths for width in widths), default=0)
    sheet = _Sheet(max(_NARROWEST, max(wanted, needed) + 2 * _MARGIN))
    title = f"{picture.title}: {picture.verdict} ({picture.reason})"
    sheet.write(title, "words", 20, 700)
    sheet.write(", ".join(picture.facts), "quiet")
    for warning in picture.warnings:
        sheet.write(warning, "warning")
    for section in picture.sections:
        sheet.y += _GAP
        sheet.write(section.heading, "words", 16, 700)
        for line in section.lines:
            sheet.write(line, "words")
        sheet.add_grids(section.grids)
    root = _svg(sheet.width, sheet.y + _MARGIN)
    root.set("xmlns", "http://www.w3.org/2000/svg")
    _add(root, "title", plain(title))
    _add(root, "style", _PICTURE_STYLE + GRID_STYLE)
    _add(root, "rect", class_="paper", width="100%", height="100%")
    root.append(sheet.body)
    return tostring(root, "unicode") + "\n"
