"""Corpora for whole runs, with the answers that the library gives for them."""

from functools import cache

from fleetline import Board, format_input, format_output, parse, solve
from fleetline.generating import FAMILIES, puzzle_texts


@cache
def text(family, count, seed=0):
    return b"".join(puzzle_texts(family, count, seed=seed)).decode() + FAMILIES[family].syntax.terminator


@cache
def answers(source):
    return format_output(map(solve, parse(source)))


def blank(width, height):
    return format_input([Board(["." * width] * height)])


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def small(folder):
    """Three files, 75 puzzles of both kinds."""
    return write(
        folder, {"2.in": text("mixed", 30), "10.in": text("endgame", 25), "j/1.in": text("jigsaw", 20)}
    )


def contents(folder):
    """Every file under a folder, hidden ones too."""
    return {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*") if path.is_file()}
