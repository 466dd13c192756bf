"""A small corpus whose every figure is worked out by brute force, and ways to ask about its runs."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from db.connection.opening import open_database
from fleetline import Board, Jigsaw, Rules, format_input
from fleetline.generating import generate
from pipeline.cli import program
from tests.support import brute
from tests.support.cli import fleetline

# A tag, an attribute's end, rich's and Jinja's markup, escape codes, a bell and a right-to-left override.
HOSTILE = "<img src=x onerror=alert(1)>\"'&[red]{{7*7}}\x1b[2J\x07\u202e"
SPELLED_OUT = "<img src=x onerror=alert(1)>\"'&[red]{{7*7}}\\x1b[2J\\x07\\u202e"
HOSTILE_FILE = "<img src=x onerror=alert(1)>\"'&[red]{{7*7}}_[2J__.in"  # as the loader stores the name


@dataclass(frozen=True)
class Known:
    file: str
    case: int
    puzzle: Board | Jigsaw
    verdict: str
    reason: str
    count: int  # fleets, or a jigsaw's solutions
    patterns: int | None = None
    heat: list[list[int]] | None = None

    @property
    def size(self):
        return f"{self.puzzle.width}x{self.puzzle.height}" if self.puzzle.kind == "ships" else "4x4"

    @property
    def uncovered(self):
        marks = "".join(self.puzzle.rows)
        return 100 * sum(mark != "." for mark in marks) // len(marks)


def work_out(file, case, puzzle, rules=Rules()):  # noqa: B008
    if isinstance(puzzle, Jigsaw):
        count = len(brute.grids(puzzle, rules))
        area = sum(row.count("1") for piece in puzzle.pieces for row in piece)
        reason = "several" if count > 1 else "unique" if count else "misfit" if area == 16 else "area"
        return Known(file, case, puzzle, "solved" if count else "unsolvable", reason, count)
    fleets = brute.fleets(puzzle, rules)
    patterns = brute.patterns(fleets)
    if brute.can_win(patterns):
        verdict, reason = "yes", "unique" if len(patterns) == 1 else "winnable"
    else:
        verdict, reason = "no", "ambiguous" if patterns else "impossible"
    return Known(file, case, puzzle, verdict, reason, len(fleets), len(patterns), brute.heat(puzzle, fleets))


@cache
def corpus():
    """Each file's puzzles, in the files' natural order."""
    drawn = {board: "".join(board.rows) for board in generate("endgame", 300, seed=3)}
    # Those that the brute force finishes quickly.
    boards = [board for board, marks in drawn.items() if marks.count("x") >= 18 and marks.count(".") <= 18][
        :36
    ]
    return {
        "100%_[a].in": [Board(["xxx", "xox"]), Board(["x" * 6] * 6), *boards[:2]],
        HOSTILE_FILE: boards[2:6],
        "copy/boards.in": boards[6:16],
        "secret/boards.in": boards[6:16],
        "secret/jigsaw.in": list(generate("jigsaw", 40, seed=1)),
        "secret/more.in": boards[16:],
    }


@cache
def known():
    return [
        work_out(file, case, puzzle)
        for file, puzzles in corpus().items()
        for case, puzzle in enumerate(puzzles, 1)
    ]


def first(reason, kind="ships"):
    return next(one for one in known() if (one.reason, one.puzzle.kind) == (reason, kind))


def write_corpus(folder: Path):
    """With one file to refuse, and one key, which is wrong in its second case only."""
    for name, puzzles in corpus().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(format_input(puzzles, rows_first=name == "secret/more.in"))
    (folder / HOSTILE_FILE).rename(folder / f"{HOSTILE}.in")
    (folder / "torn.in").write_text("3 2\n...\n.<.\n0 0\n")
    verdicts = [one.verdict for one in known() if one.file == "secret/more.in"]
    verdicts[1] = "no" if verdicts[1] == "yes" else "yes"
    key = "".join(f"Game #{n}\n{verdict}.\n\n" for n, verdict in enumerate(verdicts, 1))
    (folder / "secret/more.ans").write_text(key)


def run(folder, db, files, *options, status=0):
    """Writes each file's puzzles, and solves them."""
    for name, puzzles in files.items():
        (folder / name).write_text(format_input(puzzles))
    open_database(db, create=True).close()  # here, where the migrations are imported only once
    fleetline("run", *files, "--db", db, "--jobs", 1, *options, cwd=folder, status=status)


def ask(db, *arguments, status=0, output=False):
    """The real command, but in this process, which spares its imports. A failure gives its error text."""
    done = CliRunner().invoke(program, [*map(str, arguments), "--db", str(db)], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.stdout if status == 0 or output else done.stderr


def ask_json(db, *arguments):
    return json.loads(ask(db, *arguments, "--json"))
