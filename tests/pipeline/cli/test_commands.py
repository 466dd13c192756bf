import pytest

from fleetline import parse
from fleetline.checking import check
from fleetline.generating import FAMILIES, generate
from tests.contract.driving import invoke
from tests.support.cli import ROOT, fleetline

RIGHT, WRONG, LOOSE = "Game #1\nno.\n\n", "Game #1\nyes.\n\n", "GAME #1 NO."


@pytest.fixture
def folder(tmp_path):
    for name, content in {
        "in": "2 1\nxo\n0 0\n",
        "bad": "2 1\nx\n",
        "right": RIGHT,
        "wrong": WRONG,
        "loose": LOOSE,
    }.items():
        (tmp_path / name).write_text(content)
    (tmp_path / "feedback").mkdir()
    return tmp_path


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("in loose", 0, "AC: 1 case"),
        ("in wrong", 1, "case 1: expected no., because no fleet fits the board\nWA: 1 of 1 case"),
        ("bad right", 1, "bad:2: "),
        ("in absent", 2, "cannot read absent"),
        ("in loose right", 0, "ok"),
        ("in wrong right", 1, "wrong answer case 1"),
        ("--strict in loose loose", 2, "wrong output format"),
        ("in right wrong", 3, "the key is wrong: case 1"),
        ("in absent right", 3, "FAIL"),
    ],
)
def test_check_speaks_the_plain_and_testlib_protocols(folder, arguments, status, said):
    done = fleetline("check", *arguments.split(), cwd=folder, status=status)
    assert said in done.stdout + done.stderr


def test_testlib_gets_its_report_file(folder):
    fleetline("check", "in", "wrong", "right", "report", cwd=folder, status=1)
    assert (folder / "report").read_text().startswith("case 1: expected no.")


@pytest.mark.parametrize(
    ("output", "flags", "status", "said"),
    [
        (LOOSE, [], 42, "1 case"),
        (WRONG, [], 43, "case 1: expected no."),
        (LOOSE, ["case_sensitive"], 43, "case 1: "),
    ],
)
def test_an_icpc_check_goes_by_the_truth_and_not_by_the_key(folder, output, flags, status, said):
    fleetline("check", "in", "wrong", "feedback/", *flags, input=output, cwd=folder, status=status)
    assert (folder / "feedback/judgemessage.txt").read_text().startswith(said)


def test_validate_checks_every_file_and_speaks_icpc_on_standard_input(folder):
    done = fleetline("validate", "bad", "in", cwd=folder, status=1)
    assert done.stderr.startswith("bad:2: ") and done.stdout == "in: valid, 1 board\n"
    fleetline("validate", input="2 1\nXO", cwd=folder, status=42)
    fleetline("validate", "--strict", input="2 1\nXO", cwd=folder, status=43)


def test_generate_prints_the_librarys_corpus_in_either_header_order(tmp_path):
    text = fleetline(
        "generate", "hunted", "-n30", "--seed=4", "--header-order=rows-cols", cwd=tmp_path
    ).stdout
    assert parse(text) == list(generate("hunted", 30, seed=4))
    fleetline("validate", "--strict", "--header-order=rows-cols", "-", input=text, cwd=tmp_path)
    described = fleetline("generate", "--help", cwd=tmp_path).stdout
    assert all(family in described for family in FAMILIES)


def test_generate_writes_a_tree_with_right_keys_and_replaces_nothing_unasked(tmp_path):
    arguments = "generate", "jigsaw", "--count=50", "--files=12", "--out=p"
    fleetline(*arguments, cwd=tmp_path)
    inputs = sorted(tmp_path.glob("p/data/*/*.in"))
    assert len(inputs) == 12 and [p for path in inputs for p in parse(path.read_text())] == list(
        generate("jigsaw", 50)
    )
    assert not any(list(check(path, path.with_suffix(".ans"), strict=True)) for path in inputs)
    inputs[0].unlink()
    assert "--force" in fleetline(*arguments, cwd=tmp_path, status=2).stderr and not inputs[0].exists()
    fleetline(*arguments, "--force", cwd=tmp_path)
    assert inputs[0].exists()


@pytest.mark.parametrize("family", FAMILIES)
def test_generate_warns_of_exactly_those_options_that_change_nothing(family, tmp_path):
    usual = invoke("generate", family, "-n9", cwd=tmp_path)
    assert usual.stderr == ""
    for option in (
        *("--fleet=classic", "--header-order=rows-cols", "--board=5x5", "--turn", "--flip"),
        *("--max-work=1", "--force"),
    ):
        done = invoke("generate", family, "-n9", option, cwd=tmp_path)
        warned = done.stderr.startswith(f"{option.partition('=')[0]} has no effect: ")
        assert warned == (done.stdout == usual.stdout), option


def test_options_that_decide_a_key_get_no_warning(tmp_path):
    options = "--fleet=classic", "--max-work=2G", "--force", "--key", "--out=a.in"
    assert invoke("generate", "edge", "-n2", *options, cwd=tmp_path).stderr == "2 puzzles in 1 file: a.in\n"


def test_the_example_packages_keys_are_right():
    inputs = list(ROOT.glob("examples/package/data/*/*.in"))
    assert inputs and not any(list(check(path, path.with_suffix(".ans"), strict=True)) for path in inputs)
