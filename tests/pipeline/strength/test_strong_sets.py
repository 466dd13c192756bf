import shutil

import pytest

from fleetline import parse, read, solve
from fleetline.kinds import JIGSAW, SHIPS
from fleetline.search.solver import solved_rows
from fleetline.strength.catalogue import CATALOGUES, Tally
from pipeline.strength.solved_inputs import solved_inputs
from tests.support.archives import make_folder
from tests.support.cli import ROOT, fleetline, program_after
from tests.support.grading import graded, script

JIGSAWS = "generate", "strong", "--kind", "jigsaw"


def drawing(puzzles):
    """The program, but with fewer puzzles and orders to choose from. Trying them is most of its work."""
    fewer = f"strong_set._DRAWN = {puzzles}; strong_set._SHUFFLES = 20"
    return program_after(f"from fleetline.strength import strong_set; {fewer}")


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """The file of the strong set of jigsaws, without any option."""
    folder = tmp_path_factory.mktemp("plain")
    fleetline(*JIGSAWS, "--out", "plain.in", cwd=folder, program=drawing(100))
    return folder / "plain.in"


def test_a_strong_set_of_boards_is_small_exact_and_catches_every_form_twice(tmp_path):
    """The boards that slow down plain searches take seconds each to find, and have a test of their own."""
    arguments = "generate strong --kind ships --seed 11 --header-order rows-cols --out 1.in --key"
    fleetline(*arguments.split(), "--without", "slow-by-*", cwd=tmp_path, program=drawing(30))
    fleetline("validate", "--strict", "--header-order", "rows-cols", "1.in", cwd=tmp_path)
    fleetline("check", "1.in", "1.ans", cwd=tmp_path)
    boards = list(read(tmp_path / "1.in"))
    assert len(set(boards)) == len(boards) == 60 and "impossible" not in {solve(b).reason for b in boards}
    tally = Tally(CATALOGUES[SHIPS].chosen(disputed=False, without=["slow-by-*"]), 2)
    for each in solved_inputs([str(tmp_path / "1.in")], print):
        tally.add("", each.rows)
    assert all(len(places) == 2 for places in tally.places.values())


def test_a_strong_set_ends_with_a_board_that_is_too_slow_for_every_plain_search(tmp_path):
    others = [f"--without={each.name}" for each in CATALOGUES[SHIPS].mistakes if not each.is_costly]
    done = fleetline(
        "generate",
        "strong",
        "--kind=ships",
        "--seed=11",
        "--count=2",
        *others,
        cwd=tmp_path,
        program=drawing(10),
    )
    assert "catches 2 of 2 mistakes" in done.stderr
    assert [case.weight >= 1 for case in CATALOGUES[SHIPS].cases(solved_rows(done.stdout.encode()))] == [
        False,
        True,
    ]


def test_the_seed_decides_the_set(plain, tmp_path):
    one, few = plain.read_text(), {"cwd": tmp_path, "program": drawing(100)}
    same = fleetline(*JIGSAWS, **few, env={"PYTHONHASHSEED": 1}).stdout
    other = fleetline(*JIGSAWS, "--seed", 2, **few).stdout
    assert one == same and len(set(parse(one)) & set(parse(other))) < 20


@pytest.mark.parametrize("options", [[], ["--disputed"]])
def test_a_tree_of_files_is_whole_and_disputed_only_on_request(options, tmp_path):
    fleetline(*JIGSAWS, "--files", 6, "--out", "tests", *options, cwd=tmp_path, program=drawing(200))
    fleetline("audit", "tests", *options, cwd=tmp_path)
    inputs = solved_inputs([str(tmp_path / "tests")], print)
    assert any(case.is_disputed for each in inputs for case in CATALOGUES[JIGSAW].cases(each.rows)) == bool(
        options
    )


def test_a_set_that_is_too_small_says_what_it_misses(tmp_path):
    done = fleetline(*JIGSAWS, "--count", 4, cwd=tmp_path, status=1, program=drawing(50))
    assert len(parse(done.stdout)) == 4 and "it misses " in done.stderr


def test_it_also_catches_a_given_program_that_the_catalogue_does_not(plain, tmp_path):
    source = (ROOT / "tests/support/programs/planted_jigsaw.c").read_text()
    rare = source.replace('is("rare")', "cols[0] == 3 && rows[0] == 2 && cols[1] == 1").encode()
    make_folder(tmp_path, {"submissions/wrong_answer/rare.c": rare})
    shutil.copy(plain, tmp_path)
    fleetline(
        *JIGSAWS,
        "--out",
        "1.in",
        "--submissions",
        "submissions",
        "--seconds",
        150,
        cwd=tmp_path,
        program=drawing(100),
    )
    files = graded("plain.in", "1.in", "--submissions", "submissions", cwd=tmp_path, status=0)["files"]
    assert {file["file"]: file["verdict"] for file in files} == {"plain.in": "AC", "1.in": "WA"}
    assert len(list(read(tmp_path / "1.in"))) <= 60
    fleetline("audit", "1.in", cwd=tmp_path)


def test_the_finished_file_decides_how_a_program_fares_and_never_outgrows_its_count(planted, tmp_path):
    def failing_above(lines):
        body = f"cat > in; [ $(grep -c '^[1-5]$' in) -le {lines} ] && exec {planted['jigsaw']} < in"
        return script(tmp_path / f"above{lines}", body)

    programs = "--exec", failing_above(60), "--exec", f"{planted['jigsaw']} turning"
    few = "--count", 12, "--without", "[a-s]*"
    done = fleetline(
        *JIGSAWS, *few, *programs, "--seconds", 150, cwd=tmp_path, status=1, program=drawing(100)
    )
    assert len(parse(done.stdout)) <= 12 and "above60: not confirmed: RTE" in done.stderr
    assert "likely cause: it turns pieces" in done.stderr and "and 1 of 2 programs" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("strong", "needs --kind"),
        ("strong --kind ships --fleet classic", "--fleet does not go with"),
        ("strong --kind ships --yes 0.5", "--yes does not go with"),
        ("strong --kind ships --without *", "leaves no mistake"),
        ("endgame --disputed", "only with the family strong"),
        ("endgame --kind jigsaw", "makes Ships boards"),
    ],
)
def test_an_option_that_cannot_be_obeyed_is_refused(arguments, cause, tmp_path):
    assert cause in fleetline("generate", *arguments.split(), cwd=tmp_path, status=2).stderr
