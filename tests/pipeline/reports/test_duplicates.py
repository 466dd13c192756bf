import pytest

from db.connection.opening import open_database
from db.queries.selection import Selection
from db.store import runs
from fleetline import Board, Jigsaw, Rules
from fleetline.model.rules import Ship
from pipeline.reports.statistics.duplicates import duplicates
from tests.support.reports import ask_json, corpus, run

BOARD = Board(["xo..", "x...", "..o."])
JIGSAW = Jigsaw([["110", "011"], ["111"], ["1"]])


def turned(rows):
    return ["".join(column) for column in zip(*rows[::-1], strict=True)]


def mirrored(rows):
    return [row[::-1] for row in rows]


def eight(rows):
    for _ in range(4):
        rows = turned(rows)
        yield from (rows, mirrored(rows))


@pytest.fixture(scope="module")
def copies(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copies")
    reordered, padded = Jigsaw(JIGSAW.pieces[::-1]), Jigsaw([*JIGSAW.pieces[:2], ["00", "01"]])
    partly_turned = Jigsaw([JIGSAW.pieces[0], turned(JIGSAW.pieces[1]), JIGSAW.pieces[2]])
    files = {
        "eight-boards.in": list(map(Board, eight(BOARD.rows))),
        "eight-jigsaws.in": [Jigsaw(pieces) for pieces in zip(*map(eight, JIGSAW.pieces), strict=True)],
        "other-boards.in": [Board(["xo..", "x...", "...o"]), BOARD],
        "other-jigsaws.in": [reordered, padded, partly_turned],
    }
    run(folder, folder / "store.db", files)
    return folder / "store.db"


def test_a_copied_file_is_found_to_repeat_the_other(store):
    found = ask_json(store, "stats", "--duplicates", "--kind", "ships", "--top", 2)["duplicates"]
    boards = {puzzle for puzzles in corpus().values() for puzzle in puzzles if puzzle.kind == "ships"}
    places = [[{"file": f"{f}/boards.in", "case": case} for f in ("copy", "secret")] for case in (1, 2)]
    assert found == {
        "distinct": len(boards),
        "repeated": 10,
        "identical": 10,
        "transformed": 0,
        "largest": [{"copies": 2, "forms": 1, "cases": cases} for cases in places],
    }


def test_turned_mirrored_reordered_and_padded_copies_are_one_puzzle(copies):
    boards, jigsaws = (
        ask_json(copies, "stats", "--duplicates", "--kind", kind)["duplicates"]
        for kind in ("ships", "jigsaw")
    )
    assert (boards["distinct"], boards["identical"], boards["transformed"]) == (2, 1, 7)
    assert [case["case"] for case in boards["largest"][0]["cases"]] == [1, 2, 3, 4, 5]
    assert (jigsaws["distinct"], jigsaws["largest"][0]["copies"]) == (2, 10)


@pytest.mark.parametrize(
    ("file", "rules", "classes"),
    [
        ("eight-boards.in", Rules((Ship("L", ("#..", "###")),)), 2),  # it has no mirror image
        ("eight-boards.in", Rules((Ship("L", ("#..", "###"), flip=True),)), 1),
        ("eight-boards.in", Rules((Ship("L", ("#..", "###"), turn=False),)), 8),
        ("eight-boards.in", Rules((Ship("I", ("###",), turn=False),)), 2),
        ("eight-jigsaws.in", Rules(board=("####", "####")), 2),  # a quarter turn makes another board
        ("eight-jigsaws.in", Rules(board=("####", "####"), turn=True), 1),
        ("eight-jigsaws.in", Rules(flip=True), 2),
    ],
)
def test_a_symmetry_counts_only_if_the_rules_keep_it(copies, file, rules, classes):
    with open_database(copies) as database, database.read() as connection:
        selection = Selection(runs.find(connection, None).id, file)
        assert duplicates(connection, selection, rules, 0)["distinct"] == classes
