import pytest

from fleetline import parse
from fleetline.checking import check
from fleetline.generating import FAMILIES, generate
from tests.contract.driving import invoke
from tests.support.cli import ROOT, fleetline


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
