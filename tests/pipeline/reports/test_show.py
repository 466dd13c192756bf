import os
import pty
import re
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from fleetline import Rules, parse
from tests.support import brute
from tests.support.cli import start
from tests.support.reports import HOSTILE, HOSTILE_FILE, ask, ask_json, corpus, first, known

SVG = "{http://www.w3.org/2000/svg}"


def shown(store, one, *options, run="plain"):
    return ask(store, "show", one.file, one.case, "--run", run, *options)


def section(text, heading):
    return re.split(r"\n\n(?=[A-Z][a-z ]+\n)", text.partition(f"\n\n{heading}\n")[2])[0]


def grids(text, board, tile=2):
    """Reads the grids of a section back, each as rows of tiles."""
    found = []
    rows = [line for line in text.splitlines() if re.match(r"[ \d]\d \S|[ \d]\d  \S", line)]
    for at in range(0, len(rows), board.height):
        shelf = rows[at : at + board.height]
        for start_of in re.finditer(r"(?:^|(?<=   )) 1 (?=[^\d ]| [^ ]|\d[\d ])", shelf[0]):
            left = start_of.end()
            found.append(
                [[row[left + c * tile :][:tile].strip() for c in range(board.width)] for row in shelf]
            )
    return found


def covered(grid):
    return frozenset((r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile[0].isupper())


def test_the_board_is_legible_without_colour(store):
    one = first("unique")
    text = shown(store, one)
    assert text.startswith(f"{one.file}, case {one.case}: yes (unique)\n")
    assert grids(section(text, "Board"), one.puzzle) == [[list(row) for row in one.puzzle.rows]]
    assert "Heat map" not in text  # though another run has taken a census of this board


def test_the_printed_plan_wins_against_every_pattern(sqlite_store):
    for one in (one for one in known() if one.reason == "winnable"):
        text = shown(sqlite_store, one)
        drawn = [covered(grid) for grid in grids(section(text, "Fleets"), one.puzzle)]
        shots = [(int(r) - 1, int(c) - 1) for r, c in re.findall(r"Shoot r(\d+)c(\d+)", text)]
        assert set(drawn) == brute.patterns(brute.fleets(one.puzzle, Rules()))
        assert len(shots) == len(drawn) - 1
        for n, shot in enumerate(shots):
            assert [pattern for pattern in drawn[n:] if shot not in pattern] == [drawn[n]]


def test_the_fleets_of_a_no_cannot_be_told_apart_and_their_differences_are_marked(store):
    one = first("ambiguous")
    text = shown(store, one)
    drawn = grids(section(text, "Fleets"), one.puzzle)
    patterns = frozenset(map(covered, drawn))
    assert patterns and patterns <= brute.patterns(brute.fleets(one.puzzle, Rules()))
    assert not brute.can_win(patterns)
    assert f"at least {len(patterns)} patterns" in text
    for grid in drawn:
        marked = {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if "*" in tile}
        assert marked == covered(grid) - frozenset.intersection(*patterns)


@pytest.mark.parametrize(
    ("case", "cause"), [(1, "need 28 cells, and the water leaves 5"), (2, "36 hits, and the ships only 28")]
)
def test_an_impossible_board_says_why(sqlite_store, case, cause):
    assert cause in ask(sqlite_store, "show", "100%_[a].in", case)


def test_the_heat_map_and_the_likeliest_shot_match_the_brute_force(store):
    one = first("ambiguous")
    record = ask_json(store, "show", one.file, one.case, "--run", HOSTILE)
    assert record["heat"] == one.heat
    assert record["fleet_count"] == {"value": one.count, "certainty": "exact"}
    hidden = sorted(brute.cells_of(one.puzzle.rows, "."))
    row, col = max(hidden, key=lambda cell: one.heat[cell[0]][cell[1]])
    text = section(shown(store, one, run=HOSTILE), "Heat map")
    assert f"The likeliest shot is r{row + 1}c{col + 1}" in text
    (grid,) = grids(text, one.puzzle, tile=3)
    for r, c in hidden:
        percent = 100 * one.heat[r][c] / one.count
        assert grid[r][c].rstrip("*") == {0: ".", 100: "!"}.get(percent, str(round(percent)))


def test_a_jigsaw_shows_the_judges_solution_and_its_pieces(store):
    one = first("several", "jigsaw")
    text = shown(store, one)
    solution = section(text, "Solution")
    assert f"of {one.count} solutions" in solution
    assert tuple(solution.replace(" ", "").split()[-4:]) == brute.grids(one.puzzle, Rules())[0]
    for n, piece in enumerate(one.puzzle.pieces, 1):
        assert section(text, "Pieces").count(str(n)) == "".join(piece).count("1")


def test_an_unsolvable_jigsaw_says_why(sqlite_store):
    one = first("area", "jigsaw")
    area = sum(row.count("1") for piece in one.puzzle.pieces for row in piece)
    assert f"The pieces have {area} cells, and the board has 16." in shown(sqlite_store, one)
    assert "no arrangement fills it" in shown(sqlite_store, first("misfit", "jigsaw"))


def test_input_gives_back_the_case_with_its_files_header_order(store):
    for name, puzzles in corpus().items():
        case, puzzle = next(
            (n, p) for n, p in enumerate(puzzles, 1) if p.kind == "jigsaw" or p.width != p.height
        )
        text = ask(store, "show", name, case, "--input")
        assert parse(text) == [puzzle]
        if puzzle.kind == "ships":
            assert int(text.split()[0]) == (puzzle.height if name == "secret/more.in" else puzzle.width)


def test_what_grading_found_is_shown_with_its_case_only(store):
    assert "WA for keys: expected" in ask(store, "show", "more.in", 2, "--run", "plain")
    assert "WA for" not in ask(store, "show", "more.in", 1, "--run", "plain")


@pytest.mark.parametrize("name", ["secret/more.in", "more.in", "../corpus/secret/more.in"])
def test_a_file_is_found_by_its_name_its_ending_or_its_path(store, name):
    assert ask_json(store, "show", name, 1)["file"] == "secret/more.in"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("boards.in 1", 2, "name one of copy/boards.in, secret/boards.in"),
        ("ore.in 1", 2, "has no file ore.in"),
        ("copy/boards.in 11", 2, "has 10 cases, so there is no case 11"),
        (f"copy/boards.in {10**30}", 2, "has 10 cases"),
        ("torn.in 1", 1, "was refused"),
        ("more.in 1 --run nothing", 2, "no run is named"),
        ("more.in 1 --json --input", 2, "choose one"),
    ],
)
def test_a_case_that_cannot_be_shown_gets_a_reason(store, arguments, status, words):
    assert words in ask(store, "show", *arguments.split(), status=status)


def test_svg_is_well_formed_and_keeps_a_hostile_name_as_text(store, tmp_path):
    ask(store, "show", HOSTILE_FILE, 1, "--svg", tmp_path / "case.svg")
    root = ElementTree.parse(tmp_path / "case.svg").getroot()
    assert root.findtext(f"{SVG}title").startswith(f"{HOSTILE_FILE}, case 1")
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags == {"svg", "title", "style", "rect", "g", "text", "path"}
    hits = root.find(f".//{SVG}g[@class='hit']")
    drawn = {(int(text.get("y")) // 20, int(text.get("x")) // 20) for text in hits.iter(f"{SVG}text")}
    assert drawn == brute.cells_of(corpus()[HOSTILE_FILE][0].rows, "x")


def test_svg_replaces_a_strangers_file_only_when_forced(sqlite_store, tmp_path):
    (path := tmp_path / "mine.svg").write_text("mine")
    assert "--force" in ask(sqlite_store, "show", "more.in", 1, "--svg", path, status=1)
    assert path.read_text() == "mine"
    ask(sqlite_store, "show", "more.in", 1, "--svg", path, "--force")
    assert path.read_text() == ask(sqlite_store, "show", "more.in", 1, "--svg", "-")


@pytest.mark.parametrize(
    "arguments", [["show", HOSTILE_FILE, 1], ["stats", "--by", "file"]], ids=["show", "stats"]
)
def test_a_terminal_gets_colours_and_no_other_escape_code(sqlite_store, tmp_path, arguments):
    ours, theirs = pty.openpty()
    settings = {"TERM": "xterm-256color", "COLUMNS": 200, "NO_COLOR": ""}
    with start(*arguments, "--db", sqlite_store, cwd=tmp_path, env=settings, stdout=theirs) as process:
        os.close(theirs)
        output = b""
        with suppress(OSError), open(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                output += chunk
    assert process.returncode == 0
    text, colours = re.subn(r"\x1b\[[\d;]*m", "", output.decode())
    assert colours > 20
    assert HOSTILE_FILE in text
    assert text.replace("\r\n", "").isprintable()
