"""Compiles the programs of exported packages, and holds them against Fleetline's own."""

import io
import random
import subprocess
from collections import Counter
from functools import cache
from zipfile import ZipFile

import pytest
from click.testing import CliRunner

from fleetline import check, generate, parse, solve
from fleetline.errors import InputError
from fleetline.formats.validator import validate
from fleetline.formats.writer import format_input, format_output
from fleetline.model.rules import DEFAULT_RULES
from pipeline import cli
from tests.support.cli import ROOT
from tests.support.grading import compiled

MUTANTS = 250
FAMILIES = {"ships": "endgame", "jigsaw": "jigsaw"}
HALVES = b"2\n2 4\n1111\n1111\n3 4\n0000\n1111\n1111\n0\n"
BOARD = b"3 2\nx..\n..o\n0 0\n"
BITS = [bytes([byte]) for byte in b" \n\r\t\v\0\x1a\xff0123456.#xoXN-"] + [b"", b"\n\n", b"yes", b"no", b"17"]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    """Exports a package, and returns the path of one of its programs, compiled as plain C++11."""

    @cache
    def build(kind, name, layout="icpc", order="cols-rows"):
        folder = tmp_path_factory.mktemp(name)
        source, out = ROOT / f"examples/puzzles/{kind}.in", folder / "out.zip"
        words = [str(source), "--format", layout, "--header-order", order, "--out", str(out)]
        assert CliRunner().invoke(cli.program, ["export", *words]).exit_code == 0
        with ZipFile(out) as archive:
            [text] = [archive.read(each).decode() for each in archive.namelist() if f"/{name}.c" in each]
        level = "-O1" if name == "solution" else "-O0"
        return compiled(folder / "main.cpp", text, level, "-std=c++11", "-Wall", "-Wextra", "-Werror")

    return build


@pytest.fixture
def judge(program, tmp_path):
    """Runs a checker, and returns its status."""

    def run(kind, puzzles, key, output):
        (tmp_path / "in").write_bytes(puzzles)
        (tmp_path / "key").write_bytes(key)
        return status([program(kind, "checker"), tmp_path / "in", tmp_path / "key", tmp_path], output)

    return run


def status(words, given):
    return subprocess.run(words, input=given, capture_output=True).returncode


def input_and_key(puzzles, *, rows_first=False):
    listed = list(puzzles)
    return format_input(listed, rows_first=rows_first).encode(), format_output(map(solve, listed)).encode()


def mutated(text, rng):
    """Returns the text with one or two slips, in a byte, a line or throughout."""
    for _ in range(rng.choice([1, 1, 2])):
        at, lines = rng.randrange(len(text) + 1), text.splitlines(True) or [b""]
        n, (a, b) = rng.randrange(len(lines)), rng.sample([b"1", b"2", b"3", b"4"], 2)
        text = rng.choice(
            [
                text[:at] + rng.choice(BITS) + text[at:],
                text[:at] + rng.choice(BITS) + text[at + 1 :],
                text[:at] + text[at + 1 :],
                text[:at],
                b"".join(lines[:n] + lines[n + 1 :]),
                b"".join(lines[: n + 1] + lines[n:]),
                b"".join([*lines[:n], lines[n].strip()[::-1] + b"\n", *lines[n + 1 :]]),
                b"".join([*lines[:n], rng.choice(BITS).join(b"%c" % c for c in lines[n]), *lines[n + 1 :]]),
                text.translate(bytes.maketrans(a + b, b + a)),
                text.replace(rng.choice([b"\n", b"\n\n", b" "]), rng.choice([b"", b" ", b"\n", b"\r\n"])),
                text.replace(*rng.sample([b"yes", b"no"], 2), 1),
                text.upper(),
            ]
        )
    return text


@pytest.mark.parametrize("kind", FAMILIES)
def test_the_checker_agrees_with_check(judge, kind):
    rng, seen = random.Random(1), Counter()
    tests = [input_and_key(generate(FAMILIES[kind], 2, seed=seed, yes=0.5)) for seed in range(20)]
    for _ in range(MUTANTS):
        puzzles, key = rng.choice(tests)
        output = mutated(key, rng)
        expected = 43 if list(check(io.BytesIO(puzzles), io.BytesIO(output))) else 42
        assert judge(kind, puzzles, key, output) == expected, (puzzles, output)
        seen[expected] += 1
    assert min(seen[42], seen[43]) > MUTANTS / 10


def test_any_arrangement_is_right(judge):
    key = b"1111\n1111\n2222\n2222\n"
    assert judge("jigsaw", HALVES, key, b"2222\n2222\n1111\n1111\n") == 42
    assert judge("jigsaw", HALVES, key, b"\xef\xbb\xbf" + key + b"\x1a") == 42
    assert judge("jigsaw", HALVES, key, b"1122\n" * 4) == 43
    assert judge("jigsaw", HALVES, key, b"No solution possible\n") == 43


@pytest.mark.parametrize(
    ("kind", "puzzles", "key"),
    [
        ("jigsaw", HALVES, b"No solution possible\n"),
        ("jigsaw", HALVES, b"1122\n" * 4),
        ("jigsaw", HALVES, b""),
        ("jigsaw", HALVES[:-5], b"1111\n1111\n2222\n2222\n"),
        ("jigsaw", b"1\n-1 4\n", b"No solution possible\n"),
        ("ships", BOARD, b"Game #1\nmaybe.\n"),
        ("ships", BOARD, b"Game #1\nno.\nGame #2\nno.\n"),
        ("ships", BOARD.replace(b"..o", b".o"), b"Game #1\nno.\n"),
        ("ships", b"", b""),
    ],
)
def test_a_faulty_key_or_input_is_a_judge_error_whatever_the_output(judge, tmp_path, kind, puzzles, key):
    for output in (key, b"1111\n1111\n2222\n2222\n", b"junk"):
        assert judge(kind, puzzles, key, output) == 1
    assert (tmp_path / "judgeerror.txt").read_text().startswith(("the key", "the input"))


@pytest.mark.parametrize("kind", FAMILIES)
def test_garbage_is_a_wrong_answer(judge, tmp_path, kind):
    puzzles, key = input_and_key(generate(FAMILIES[kind], 3))
    for output in (b"", b"\0" * 99, b"9" * 500_000, random.Random(1).randbytes(9999), b"Game #" + b"1" * 99):
        assert judge(kind, puzzles, key, output) == 43
        assert (tmp_path / "judgemessage.txt").read_text().startswith("case 1: ")


@pytest.mark.parametrize(
    ("kind", "layout", "order", "valid"),
    [
        ("ships", "icpc", "cols-rows", 42),
        ("ships", "hydro", "rows-cols", 0),
        ("jigsaw", "icpc", "cols-rows", 42),
    ],
)
def test_the_validator_agrees_with_validate_strict(program, kind, layout, order, valid):
    rng, seen = random.Random(2), Counter()
    texts = [
        format_input(generate(FAMILIES[kind], 2, seed=seed), rows_first=seed % 2).encode()
        for seed in range(20)
    ]
    extremes = [b"0\n", b"0 0\n", b"1\n1 1\n0\n0\n", b"6\n" + b"1 1\n1\n" * 6 + b"0\n", BOARD, HALVES]
    extremes += [b"1\n1 5\n11111\n0\n", b"17 1\n" + b"." * 17 + b"\n0 0\n", b"1 1\n.\n\n\n0 0\n"]
    for text in (*texts, *extremes, *(mutated(rng.choice(texts), rng) for _ in range(MUTANTS))):
        try:
            is_valid = validate([text], "in", DEFAULT_RULES, strict=True, order=order).kind.name == kind
        except InputError:
            is_valid = False
        assert status([program(kind, "validator", layout, order)], text) == (valid if is_valid else 43), text
        seen[is_valid] += 1
    assert min(seen[True], seen[False]) > MUTANTS / 20


def test_the_ships_solution_is_right_on_every_family_and_the_hardest_boards(program):
    families = "endgame", "midgame", "opening", "hunted", "packed", "corrupted", "scattered", "edge"
    boards = [board for family in families for board in generate(family, 15)]
    boards += parse((ROOT / "tests/fleetline/search/worst_boards.in").read_bytes())
    puzzles, key = input_and_key(boards, rows_first=True)
    assert subprocess.check_output([program("ships", "solution", order="rows-cols")], input=puzzles) == key


def test_the_jigsaw_solution_prints_the_key(program):
    puzzles, key = input_and_key([*generate("jigsaw", 500), *parse(HALVES)])
    assert subprocess.check_output([program("jigsaw", "solution")], input=puzzles) == key
