"""The pictures' colours."""

from pipeline.reports.pictures.model import Tile

INK, PAPER = "#16202e", "#ffffff"

# These are light enough for dark text, so they serve in both the light and the dark theme.
PIECES = (
    *("#f6cf4b", "#6fd08c", "#ff8a80", "#7fb0ff", "#ffab5c", "#c79bf7", "#5fd7e0", "#f79ad3"),
    *("#bcd95a", "#d2ad86", "#a5a8f0", "#8fdcc4", "#e8b7b0", "#b4c3d1", "#d9c58f", "#e08fa6"),
)
HEAT = ("#fff3c9", "#ffe29a", "#fec771", "#fca55a", "#f47f4f", "#d2473f", "#a92a4c", "#741a52")
_LIGHT_INK_FROM = 5  # from this level of heat on, the fill is dark and needs light text
SHOT = "#f6cf4b"

# The fill and text colours of the backgrounds that differ between the themes.
LIGHT = {"unknown": ("#e9ecf1", "#8590a2"), "water": ("#c5e2f8", "#4a8fc7"), "hit": ("#34425a", PAPER)}
DARK = {"unknown": ("#2a3342", "#8590a2"), "water": ("#173f63", "#5da2dc"), "hit": ("#6b7b96", PAPER)}

VERDICT_STYLES = {
    "yes": "green",
    "no": "magenta",
    "solved": "blue",
    "unsolvable": "magenta",
    "undecided": "yellow",
    "failed": "red",
}


def colours(tile: Tile, theme: dict[str, tuple[str, str]]) -> tuple[str, str]:
    """Return a tile's fill colour and text colour. The tile must not be a gap."""
    if tile.ground == "piece":
        return PIECES[tile.shade % len(PIECES)], INK
    if tile.ground == "heat":
        return HEAT[tile.shade], PAPER if tile.shade >= _LIGHT_INK_FROM else INK
    return (SHOT, INK) if tile.ground == "shot" else theme[tile.ground]
