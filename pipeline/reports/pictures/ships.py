"""Draws a Ships board, its proof and its heat map."""

from collections.abc import Collection, Mapping
from fractions import Fraction

from fleetline.model.puzzles import Board
from fleetline.model.results import Fleet, ShipsResult
from fleetline.model.rules import Rules
from fleetline.model.shapes import Cell, cells_of
from pipeline.reports.case import Case
from pipeline.reports.pictures.model import HEAT_LEVELS, Grid, Ground, Section, Tile, cell_name
from pipeline.reports.quantities import fleets_of, patterns_of, rough
from pipeline.terminal.text import counted

_GROUNDS: dict[str, Ground] = {"x": "hit", "o": "water", ".": "unknown"}
_KEY = "Key: x is a hit, o is water, and the rest is not uncovered."


def draw(case: Case, board: Board, most_fleets: int | None) -> tuple[list[str], list[Section]]:
    """Return the facts for the picture's heading, and its sections."""
    return _facts(case, board), _sections(case, board, most_fleets)


def _facts(case: Case, board: Board) -> list[str]:
    marks = "".join(board.rows)
    uncovered = 100 * (len(marks) - marks.count(".")) // len(marks)
    found = [f"Ships {board.width}x{board.height}", f"{uncovered}% uncovered"]
    if case.row:
        known = {"pattern": patterns_of(case.counts), "fleet": fleets_of(case.counts)}
        found += [quantity.words(noun) for noun, quantity in known.items() if quantity]
    return found


def _sections(case: Case, board: Board, most_fleets: int | None) -> list[Section]:
    result = case.result
    if not isinstance(result, ShipsResult):
        return [Section("Board", [_KEY], [_grid("", board, {})])]
    found = [Section("Board", [*_reason(result, case.run.rules), _KEY], [_grid("", board, {})])]
    if result.plan:
        found.append(_plan(result))
    if result.fleets:
        found.append(_fleets(result, most_fleets))
    return found + _heat_map(case, board)


def _grid(caption: str, board: Board, over: Mapping[Cell, Tile], marked: Collection[Cell] = ()) -> Grid:
    """Return the board as a grid, with the tiles of `over` in place of the board's own."""
    rows = [
        [
            over.get((r, c), Tile(_GROUNDS[mark], mark))._replace(marked=(r, c) in marked)
            for c, mark in enumerate(row)
        ]
        for r, row in enumerate(board.rows)
    ]
    return Grid(caption, rows, axes=True)


def _reason(result: ShipsResult, rules: Rules) -> list[str]:
    """Return the lines that explain the verdict; none if the board has no answer."""
    if result.reason == "unique":
        return ["Only one pattern fits, so every ship cell can be uncovered without a miss."]
    if result.reason == "winnable":
        return [f"{len(result.fleets)} patterns fit, and safe shots tell them apart with one miss at most."]
    if result.reason == "ambiguous":
        return [
            f"The {len(result.fleets)} fleets of the proof all fit, and no shot is safe: each cell in"
            " which they differ is water in at least two of them,"
            " so a miss there would leave the truth open."
        ]
    if result.reason != "impossible":
        return []
    marks, cells = "".join(result.puzzle.rows), sum(len(ship.cells) * ship.copies for ship in rules.ships)
    if marks.count("x") > cells:
        return [f"No fleet fits: the board has {marks.count('x')} hits, and the ships only {cells} cells."]
    if (room := len(marks) - marks.count("o")) < cells:
        return [f"No fleet fits: the ships need {counted(cells, 'cell')}, and the water leaves {room}."]
    return ["No fleet fits: the ships cannot be placed so that they cover every hit and no water."]


def _plan(result: ShipsResult) -> Section:
    steps = [
        f"{n}. Shoot {cell_name(shot)}. A miss reveals fleet {n}; a hit rules it out."
        for n, shot in enumerate(result.plan, 1)
    ]
    steps.append(f"If nothing misses, only fleet {len(result.fleets)} is left.")
    shots = {shot: Tile("shot", str(n)) for n, shot in enumerate(result.plan, 1)}
    return Section("Plan", steps, [_grid("", result.puzzle, shots)])


def _ships(fleet: Fleet, board: Board) -> dict[Cell, Tile]:
    """Return the tiles that show a fleet.

    Water is a dot, since without colour each o would look like a ship's letter.
    """
    water = cells_of(board.rows, "o")
    return dict.fromkeys(water, Tile("water", ".")) | {
        cell: Tile("piece", placement.label, n)
        for n, placement in enumerate(fleet.placements)
        for cell in placement.cells
    }


def _fleets(result: ShipsResult, most: int | None) -> Section:
    common = frozenset.intersection(*(fleet.pattern for fleet in result.fleets))
    grids, lines = [], []
    for n, fleet in enumerate(result.fleets[:most]):
        shot = result.plan[n : n + 1]
        caption = f"Fleet {n + 1}" + (f": {cell_name(shot[0])} misses" if shot else "")
        marked = shot if result.verdict == "yes" else fleet.pattern - common
        grids.append(
            _grid(
                caption if len(result.fleets) > 1 else "", result.puzzle, _ships(fleet, result.puzzle), marked
            )
        )
    if result.plan:
        lines.append("One fleet for each pattern. The shot that misses it is marked.")
    elif result.verdict == "no":
        lines.append("The ship cells that they do not all share are marked.")
    if renamed := [p for p in result.fleets[0].placements if p.label != p.ship]:
        lines.append(
            "Ships: " + ", ".join(f"{placement.label} {placement.ship}" for placement in renamed) + "."
        )
    if len(grids) < len(result.fleets):
        lines.append(f"{len(grids)} of {len(result.fleets)} are drawn; `fleetline show` draws them all.")
    return Section("Fleets" if len(result.fleets) > 1 else "Fleet", lines, grids)


def _heat_map(case: Case, board: Board) -> list[Section]:
    heat, shot, exact = case.heat, case.likeliest_shot(), case.census.total is not None
    if not heat or not shot:
        return []
    total = Fraction(case.census.total or case.census.estimate or 1)
    chances = {
        (r, c): Fraction(heat[r][c]) / total
        for r, row in enumerate(board.rows)
        for c, mark in enumerate(row)
        # An estimate of 0 only means that no sampled fleet covered the cell, so the cell is still shown.
        if mark == "." and (heat[r][c] or not exact)
    }
    high = max(chances.values())
    tiles = {}
    for cell, chance in chances.items():
        level = round((HEAT_LEVELS - 1) * chance / high)
        tiles[cell] = Tile("heat", "!" if exact and chance == 1 else str(_percent(chance)), level)
    name = cell_name(shot)
    if not exact:
        error = "unknown" if case.census.error is None else f"{rough(case.census.error)} fleets"
        lines = [
            f"The likeliest shot seems to be {name}, which hits about {_percent(high)}% of the fleets.",
            f"These are estimates: the count passed the work cap. Its standard error is {error}.",
        ]
    elif high == 1:
        lines = [f"The likeliest shot is {name}: like every cell with a !, it is sure to hit."]
    else:
        covering = f"{heat[shot[0]][shot[1]]:,} of the {int(total):,} fleets"
        lines = [f"The likeliest shot is {name}, which hits {covering} ({_percent(high)}%)."]
    lines.append("A number is the percentage of fleets that cover the cell.")
    return [Section("Heat map" if exact else "Estimated heat map", lines, [_grid("", board, tiles, [shot])])]


def heat_map_advice(case: Case) -> str | None:
    """Say how to get the heat map of a board that lacks one, if it has a shot left to take."""
    result = case.result
    if case.heat or not isinstance(result, ShipsResult) or not result.fleets:
        return None
    if all(result.puzzle.rows[r][c] == "x" for ship in result.fleets[0].placements for r, c in ship.cells):
        return None
    if case.census.total is not None:
        how = "without --no-heat, and with a --max-work that allows it"
    elif case.run.request.census:
        return "The heat map and the likeliest shot will be here once the census has counted this board."
    else:
        how = "with --census"
    return f"A census would give the heat map and the likeliest shot: repeat `fleetline run` {how}."


def _percent(chance: Fraction) -> int:
    """Round a chance to a percentage from 1 to 99, so that rounding never makes it look certain."""
    return min(max(round(100 * chance), 1), 99)
