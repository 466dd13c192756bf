import io
import re
import tracemalloc
from random import Random

import pytest

import fleetline
from fleetline import Board, InputError, Jigsaw, Rules, format_input, format_output, solve
from fleetline.checking import check, checker_for
from fleetline.checking.layout import Strictness
from fleetline.formats.reader import Reader
from fleetline.generating import generate
from tests.support.grading import with_faults

# Pieces 2 and 3 are the same L half a turn apart, and the two dominoes may change places.
PUZZLE = Jigsaw([["11", "11"], ["10", "10", "11"], ["11", "01", "01"], ["11"], ["11"]])


def faults(puzzles, output, **options):
    data = output if isinstance(output, bytes) else output.encode()
    return list(check(io.BytesIO(format_input(puzzles).encode()), io.BytesIO(data), **options))


def cases(puzzles, output, **options):
    return [finding.case for finding in faults(puzzles, output, **options)]


@pytest.fixture(scope="module", params=["mixed", "jigsaw"])
def corpus(request):
    puzzles = list(generate(request.param, 300, seed=5))
    return puzzles, format_output(map(solve, puzzles))


FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "Ctrl-Z": lambda text: text.encode() + b"\x1a",
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "padded lines": lambda text: text.replace("\n", " \t\n\xa0 ").encode(),
    "spaced cells": lambda text: re.sub(r"(?m)^\d+$", lambda row: " ".join(row[0]), text + " ").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "no blank lines": lambda text: text.replace("\n\n", "\n").encode(),
    "one line": lambda text: text.replace("\n", " ").encode(),
    "upper case": lambda text: text.upper().encode(),
    "full width": lambda text: text.translate({c: c + 0xFEE0 for c in range(0x21, 0x7F)}).encode(),
}


def test_our_own_output_is_right_even_strictly(corpus):
    assert faults(*corpus, strict=True) == []


@pytest.mark.parametrize("form", FORMS)
def test_layout_is_forgiven_unless_strict(corpus, form):
    puzzles, right = corpus
    assert faults(puzzles, FORMS[form](right)) == []
    assert {finding.verdict for finding in faults(puzzles, FORMS[form](right), strict=True)} == {"PE"}


@pytest.mark.parametrize("form", [form for form in FORMS if form != "one line"])
def test_planted_faults_are_found_at_exactly_their_cases(corpus, form):
    puzzles, right = corpus
    planted = sorted({1, 2, 128, 129, 300, *Random(form).sample(range(1, 301), 40)})
    assert cases(puzzles, FORMS[form](with_faults(right, planted))) == planted


@pytest.mark.parametrize("damage", ["drop", "repeat", "insert", "garble"])
def test_one_bad_line_costs_one_case(corpus, damage):
    puzzles, right = corpus[0][:25], "\n\n".join(corpus[1].split("\n\n")[:25])
    lines = right.split("\n")
    for at, line in enumerate(lines):
        if line:
            new = {"drop": [], "repeat": [line, line], "insert": ["n = 7", line], "garble": ["?"]}[damage]
            found = cases(puzzles, "\n".join(lines[:at] + new + lines[at + 1 :]))
            own = lines[:at].count("") + 1
            # Of several refusals in a row, none can be told from the others.
            assert len(found) == 1 and (line.startswith("No") or found[0] in (own, own + 1, None)), (
                at,
                found,
            )


def test_missing_answers_are_named_and_the_rest_still_count(corpus):
    puzzles, right = corpus
    answers = right.strip().split("\n\n")
    gap = next(n for n in range(20, 99) if not any("No s" in answer for answer in answers[n - 1 : n + 3]))
    assert cases(puzzles, "\n\n".join(answers[:gap] + answers[gap + 2 : -1])) == [gap + 1, gap + 2, 300]
    assert cases(puzzles, "") == list(range(1, 301))


def test_text_after_the_last_answer_is_wrong(corpus):
    (finding,) = faults(corpus[0], corpus[1] + "done\n")
    assert finding == (None, "WA", "unexpected text after the last answer: 'done'")


@pytest.mark.parametrize(
    ("gap", "found"),
    [("\n", "no empty line"), ("\n\n\n", "2 empty lines"), (" \n\n", r"the white space ' \n\n'")],
)
def test_every_wrong_gap_between_answers_is_named(corpus, gap, found):
    puzzles = corpus[0][:4]
    right = format_output(map(solve, puzzles))
    assert faults(puzzles, right.replace("\n\n", gap, 3), strict=True) == [
        (case, "PE", f"expected one empty line before the answer, found {found}") for case in (2, 3, 4)
    ]


def test_the_gap_after_a_wrong_answer_is_not_a_second_fault():
    found = faults([Board(["xo"])] * 3, "Game #1\nyes.\nGame #2\nno.\nGame #3\nno.\n", strict=True)
    assert [finding[:2] for finding in found] == [(1, "WA"), (3, "PE"), (None, "PE")]
    assert found[2].message == "expected one empty line after the last answer, found no empty line"


@pytest.mark.parametrize("form", [*FORMS, "glued"])
def test_case_and_white_space_count_apart_as_in_icpcs_default_validator(corpus, form):
    """It compares the words, exactly if it is case sensitive, and the white space only if asked to."""
    puzzles = corpus[0][:20]
    right = format_output(map(solve, puzzles))
    data = FORMS[form](right) if form in FORMS else right.replace(".\n\nG", ".G").encode()
    expected = {
        Strictness.CASE: data.split() == right.encode().split(),
        Strictness.SPACE: data.lower() == right.encode().lower(),
    }
    for strict, accepted in expected.items():
        reader = Reader([format_input(puzzles).encode()], "in")
        found = list(checker_for(reader, [data], Rules(), None, strict=strict, titles=False))
        assert (not found) == accepted, strict


@pytest.mark.parametrize(
    "line",
    [
        "é",
        "无解",
        "Jeu n°1 réussi",
        "调试 n=5",
        "result = 5",
        "答案：42",
        "Error: cannot open the output file",
    ],
)
def test_a_stray_line_is_no_title(corpus, line):
    reader, output = Reader([format_input(corpus[0]).encode()], "in"), f"{line}\n{corpus[1]}".encode()
    (finding,) = checker_for(reader, [output], Rules(), None, strict=False, titles=True)
    assert finding[:2] == (1, "WA")


@pytest.mark.parametrize(
    "title",
    [
        *(
            b"Sample Output",
            b"=== Output for problem B ===",
            b"Expected output:",
            b"Solution",
            "Solução".encode(),
        ),
        *("样例输出".encode("gbk"), "输出样例#1：".encode(), "Résultats".encode("latin-1"), "Вывод".encode()),
    ],
)
def test_a_title_is_passed_over_only_in_a_saved_file(corpus, title):
    puzzles, right = corpus
    reader = Reader([format_input(puzzles).encode()], "in")
    checker = checker_for(reader, [title + b"\n" + right.encode()], Rules(), None, strict=False, titles=True)
    assert list(checker) == [] and len(checker.warnings) == 1
    assert cases(puzzles, title + b"\n" + right.encode()) == [1]


def test_the_place_where_a_chunk_ends_changes_nothing(corpus):
    puzzles, right = corpus
    data = FORMS["CRLF"](right.replace("Game #200\n", "").replace("\n\n", "\n", 150))
    chunks = [data[at : at + 7] for at in range(0, len(data), 7)]
    reader = Reader([format_input(puzzles).encode()], "in")
    assert list(checker_for(reader, chunks, Rules(), None, strict=False, titles=False)) == faults(
        puzzles, data
    )


@pytest.mark.parametrize(
    ("rows", "answer", "message"),
    [
        (["xo"], "Game #1\nyes.", "expected no., because no fleet fits the board"),
        (
            ["." * 8] * 8,
            "Game #1\nyes.",
            r"expected no., because these \w+ fleets cannot be told apart with one miss: r",
        ),
        (["xo"], "Game #1\nno", "expected no., found 'no'"),
        (["xo"], "Game #1\nno. maybe", "expected no., found 'no. maybe'"),
        (["xo"], "Game #1\n", "expected no., found nothing"),
        (["xo"], "Game #0\nno.", "expected 'Game #1' above the verdict, found 'Game #0'"),
        (["xo"], "Game #01\nno.", "expected 'Game #1' above the verdict, found 'Game #01'"),
        (["xo"], "no.", "expected 'Game #1' above the verdict, found 'no.'"),
        (["xo"], "hello\nGame #1\nno.", "unexpected text before the answer: 'hello'"),
    ],
)
def test_a_wrong_ships_answer_is_explained(rows, answer, message):
    (finding,) = faults([Board(rows)], answer)
    assert re.match(message, finding.message), finding


def test_a_false_no_is_explained_by_the_plan():
    result = next(r for r in map(solve, generate("endgame", 99)) if len(r.plan) == 1)
    (finding,) = faults([result.puzzle], "Game #1\nno.\n")
    row, col = result.plan[0]
    assert finding.message.endswith(f"tells the two patterns apart: shoot r{row + 1}c{col + 1}")


def test_games_numbered_from_zero_are_each_blamed_for_that():
    found = faults([Board(["xo"])] * 4, "".join(f"Game #{n}\nno.\n\n" for n in range(4)))
    assert [f.message for f in found] == [
        f"expected 'Game #{n + 1}' above the verdict, found 'Game #{n}'" for n in range(4)
    ]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ("1133 1132 4432 5522", "piece 2 is mirrored"),
        ("3311 2311 2344 2255", None),
        ("3355 2344 2311 2211", None),
        ("2211 3211 3244 3355", "piece 2 is rotated"),
        ("3311 2311 2345 2245", "piece 4 is rotated"),
        ("3311 2311 2344 2244", "piece 5 is not used"),
        ("3311 2311 2344 2225", "piece 2 covers 5 cells, but has 4"),
        ("3311 2311 2345 2254", "piece 4 has another shape"),
        ("3311 2311 2344 2256", "row 4, column 4 holds '6'; expected a piece from 1 to 5"),
        ("3311 2311 2344", "expected 4 rows of 4 cells, found '3311 2311 2344'"),
    ],
)
def test_any_arrangement_is_right_and_a_wrong_one_is_explained(grid, message):
    found = faults([PUZZLE], grid.replace(" ", "\n") + "\n", strict=True)
    assert [finding.message for finding in found] == ([message] if message else [])


def test_a_false_refusal_and_a_false_grid_are_explained():
    found = faults([PUZZLE, Jigsaw([["11"]])], "No solution possible\n\n" + "1111\n" * 4)
    assert found[0].message == "there is a solution, such as " + "/".join(solve(PUZZLE).grid)
    assert "because the pieces have 2 cells and the board has 16" in found[1].message


def test_other_boards_have_holes_letters_and_turned_pieces():
    rules = Rules(board=("####", "#.##", "####"), turn=True)
    puzzle = Jigsaw([["1"]] * 9 + [["11"]])
    assert faults([puzzle], "a123\na.45\n6789\n", rules=rules) == []
    assert (
        "piece A is rotated"
        in faults([puzzle], "A123\nA.45\n6789\n", rules=rules._replace(turn=False))[0].message
    )
    assert "expected a hole" in faults([puzzle], "A123\nA445\n6789\n", rules=rules)[0].message


def test_an_undecided_case_is_unchecked_unless_its_grid_is_valid():
    rules = Rules(board=("####",) * 4, turn=True)
    assert solve(PUZZLE, rules=rules, max_work=1).verdict == "undecided"
    found = faults(
        [PUZZLE] * 3, "Undecided\n\nNo solution possible\n\n3311\n2311\n2344\n2255\n", rules=rules, max_work=1
    )
    assert [finding[:2] for finding in found] == [(1, "UNCHECKED"), (2, "UNCHECKED")]


def test_a_fault_in_the_input_is_not_charged_to_the_output():
    with pytest.raises(InputError, match=":2: unknown character"):
        list(check(io.BytesIO(b"2 1\nx?\n"), io.BytesIO(b"Game #1\nno.\n")))


@pytest.mark.parametrize("filler", [b"y", b"\n", b"\0\xff\n"])
def test_a_huge_wrong_output_takes_little_memory(filler):
    chunks = (filler * (1 << 16) for _ in range(200))
    tracemalloc.start()
    found = list(checker_for(Reader([b"2 1\nxo\n"], "in"), chunks, Rules(), None, strict=False, titles=False))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found[0][:2] == (1, "WA") and peak < 8 << 20


def test_a_mangled_output_is_accepted_only_if_its_words_are_still_right(corpus):
    """Only puzzles with one answer are used, so that comparing text is a fair reference."""
    puzzles = [puzzle for puzzle in corpus[0] if solve(puzzle).reason != "several"][:6]
    right, rng = format_output(map(solve, puzzles)).encode(), Random(1)
    for _ in range(300):
        data = bytearray(right)
        for _ in range(rng.randint(1, 3)):
            at, source = rng.randrange(len(data)), rng.randrange(len(data))
            new = rng.choice(
                [b"", b" ", b"\n", b"\0", b"\xff", b"1", data[source : source + rng.randint(1, 30)]]
            )
            data[at : at + rng.choice([0, 0, 1, 9])] = new
        found = faults(puzzles, bytes(data))
        numbered = [finding.case for finding in found if finding.case]
        assert numbered == sorted(set(numbered))
        assert found or b"".join(data.split()) == b"".join(right.split()), data
        assert not found or data.split() != right.split(), data
        assert bool(faults(puzzles, bytes(data), strict=True)) == (data != right), data


@pytest.mark.parametrize(
    ("output", "right"),
    [
        ("1111 1111 1111 1111", True),
        ("1 1 1 1\n11 11\n1111\n1\n1\n1\n1", True),
        ("1111111111111\n111", False),
        ("11111\n111\n1111\n1111", False),
        ("11\n11\n1111\n1111\n1111", False),
    ],
)
def test_white_space_in_a_grid_is_forgiven_but_rows_must_be_rows(output, right):
    puzzle = io.BytesIO(b"1\n4 4\n" + b"1111\n" * 4)
    findings = [finding.message[:26] for finding in fleetline.check(puzzle, io.BytesIO(output.encode()))]
    assert findings[:1] == ([] if right else ["expected 4 rows of 4 cells"])


def test_a_freedom_that_the_rules_give_is_never_the_reason():
    puzzle, rules = b"2\n3 2\n10\n10\n11\n1 2\n11\n0\n", fleetline.load_rules(board="3x2", flip=True)
    (finding,) = check(io.BytesIO(puzzle), io.BytesIO(b"122\n111\n"), rules=rules)
    assert finding.message.endswith("do not fit together; piece 1 is rotated")
