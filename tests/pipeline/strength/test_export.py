"""The packages that `export` writes. `test_export_programs.py` runs the programs in them."""

import errno
import os
import re
import shutil
from zipfile import ZipFile

import pytest
import yaml
from click.testing import CliRunner

from fleetline import generate
from fleetline.errors import InputError, UsageError
from fleetline.formats.writer import format_input
from pipeline.cli import program
from pipeline.cli.commands.export import command
from tests.support.cli import ROOT, fleetline

WIDE = "3 2\nx..\n..o\n\n0 0\n"
TALL = "2 3\nx..\n..o\n\n0 0\n"  # the same board, headed `rows cols`
SQUARE = "1\n4 4\n1111\n1111\n1111\n1111\n0\n"
TITLE = 'yes: "50%" #1 & \\input{x}_$ 战舰 🚢'


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def export(tmp_path):
    """Writes the inputs into `tests`, exports them, and returns the zip's texts and standard error."""

    def run(inputs, *options, layout="icpc"):
        for name, text in inputs.items():
            (path := tmp_path / "tests" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        words = ["tests", "--format", layout, "--out", "out.zip", *options]
        # Without the program around it, the command raises its errors. It still needs the program's
        # settings, because click makes the help option once, and later tests would find no `-h`.
        result = CliRunner().invoke(command, words, catch_exceptions=False, **program.context_settings)
        assert result.exit_code == 0, result.stderr
        with ZipFile("out.zip") as archive:
            assert len(set(archive.namelist())) == len(archive.namelist())
            return {name: archive.read(name).decode() for name in archive.namelist()}, result.stderr

    return run


def inputs_of(files):
    return [name.removeprefix("data/") for name in files if name.endswith(".in")]


def test_inputs_become_exact_and_keys_are_computed(export):
    files, _ = export({"a.in": "\ufeffSample Input\r\n 3  2\r\nX . .\r\n..O", "a.ans": "Game #1\nyes.\n"})
    assert files["data/secret/1-a.in"] == WIDE
    assert files["data/secret/1-a.ans"] == "Game #1\nno.\n\n"


@pytest.mark.parametrize(("family", "layout"), [("endgame", "icpc"), ("jigsaw", "hydro")])
def test_fleetline_reads_its_package_back_and_finds_the_keys_exact(export, tmp_path, family, layout):
    export({"long.in": format_input(generate(family, 1100))}, layout=layout)
    done = fleetline("grade", "out.zip", "--strict", "--jobs", 1, cwd=tmp_path)
    assert "2/2" in done.stdout


@pytest.mark.parametrize("layout", ["icpc", "hydro"])
def test_the_same_tests_give_the_same_bytes(tmp_path, layout):
    for folder, zone in ("a", "UTC"), ("b", "XXX-9"):
        shutil.copytree(ROOT / "examples/package", tmp_path / folder, copy_function=shutil.copy)
        words = "export", folder, "--format", layout, "--out", f"{folder}.zip"
        fleetline(*words, cwd=tmp_path, env={"TZ": zone})
    assert (tmp_path / "a.zip").read_bytes() == (tmp_path / "b.zip").read_bytes()
    assert {entry.date_time[0] for entry in ZipFile("a.zip").infolist()} == {1980}


def test_standard_input_is_a_source(tmp_path):
    fleetline("export", "-", "--format", "icpc", "--out", "new/out.zip", cwd=tmp_path, input=TALL)
    with ZipFile("new/out.zip") as archive:
        assert TALL.encode() in map(archive.read, archive.namelist())


def test_a_file_is_replaced_only_with_force(export, tmp_path):
    (tmp_path / "out.zip").write_text("mine")
    with pytest.raises(UsageError, match="--force"):
        export({"1.in": WIDE})
    assert (tmp_path / "out.zip").read_text() == "mine"
    export({}, "--force")


@pytest.mark.parametrize("out", ["tests", "-", "tests/1.in"])
def test_a_folder_or_a_source_is_never_replaced(export, tmp_path, out):
    with pytest.raises(UsageError, match=r"not a file|among the sources"):
        export({"1.in": WIDE}, "--force", "--out", out)
    assert (tmp_path / "tests/1.in").read_text() == WIDE


def test_a_faulty_input_leaves_no_package(export):
    with pytest.raises(InputError, match=r"2\.in:2"):
        export({"1.in": WIDE, "2.in": "3 2\nx..\n.o\n0 0\n"})
    assert os.listdir() == ["tests"]


def test_a_full_disk_leaves_the_old_package(export, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "out.zip").write_text("old")
    monkeypatch.setattr(shutil, "copyfileobj", fail)
    with pytest.raises(OSError, match=r"out\.zip"):
        export({"1.in": WIDE}, "--force")
    assert sorted(os.listdir()) == ["out.zip", "tests"]
    assert (tmp_path / "out.zip").read_text() == "old"


def test_two_kinds_of_puzzle_need_a_choice(export):
    with pytest.raises(UsageError, match=r"a\.in has Ships boards and b\.in has jigsaws; choose with --kind"):
        export({"a.in": WIDE, "b.in": SQUARE})
    files, said = export({}, "--kind", "jigsaw")
    assert inputs_of(files) == ["sample/1.in", "secret/1-b.in"]
    assert "left out 1 input" in said


def test_a_kind_that_the_sources_lack_is_refused(export):
    with pytest.raises(UsageError, match="no jigsaws"):
        export({"a.in": WIDE}, "--kind", "jigsaw")


@pytest.mark.parametrize(
    ("inputs", "options", "expected"),
    [
        ([WIDE], [], WIDE),
        ([TALL], [], TALL),
        ([WIDE, TALL, TALL], [], TALL),
        ([TALL], ["--header-order", "cols-rows"], WIDE),
        ([WIDE], ["--header-order", "rows-cols"], TALL),
    ],
)
def test_one_header_order_holds_throughout(export, inputs, options, expected):
    files, _ = export({f"{n}.in": text for n, text in enumerate(inputs, 1)}, *options)
    assert {files[f"data/secret/{n + 1}.in"] for n in range(len(inputs))} == {expected}
    assert files["data/sample/1.in"].startswith("7 10\n" if expected == TALL else "10 7\n")
    second = "columns" if expected == TALL else "rows"
    assert f"then the number of {second}" in files["problem_statement/problem.en.tex"]


def test_samples_stay_samples_and_nothing_else_becomes_one(export):
    names = "counter-example", "sample/1", "secret/like-sample", "ships_sample2"
    files, _ = export({f"{name}.in": WIDE for name in names})
    assert inputs_of(files) == [
        "sample/1.in",
        "sample/2-ships-sample2.in",
        "secret/1-counter-example.in",
        "secret/2-like-sample.in",
    ]


def test_samples_alone_are_the_secret_tests_too(export):
    files, _ = export({"sample.in": TALL})
    assert files["data/sample/1-sample.in"] == files["data/secret/1-sample.in"] == TALL


def test_names_become_safe_and_keep_their_order(export):
    odd = ["a b.in", "a_b.in", "A-B.in", "x" * 200 + ".in", "y/$(z) #.in", "测试.in"]
    inputs = {f"{n}.in": f"{n} 1\n{'.' * n}\n\n0 0\n" for n in range(1, 12)} | dict.fromkeys(odd, WIDE)
    files, _ = export(inputs)
    names = inputs_of(files)[1:]
    assert names == sorted(names)
    assert [files[f"data/{name}"] for name in names] == list(inputs.values())
    assert all(re.fullmatch(r"secret/\d\d(-[a-z0-9]+)*\.in", name) and len(name) < 60 for name in names)


def test_a_legacy_package_has_its_limits_where_domjudge_reads_them(export):
    files, _ = export({"1.in": SQUARE}, "--time-limit", "1500ms", "--memory-limit", "1G")
    settings = yaml.safe_load(files["problem.yaml"])
    assert (settings["validation"], settings["limits"]) == ("custom", {"memory": 1024, "output": 8})
    assert files[".timelimit"] == "1.5\n"
    assert {"output_validators/checker/checker.cpp", "problem.txt"} < files.keys()


def test_a_2025_package_has_a_time_limit_that_fits_its_resolution(export):
    files, _ = export({"1.in": SQUARE}, "--time-limit", "1.25", "--icpc-version", "2025-09")
    settings = yaml.safe_load(files["problem.yaml"])
    assert settings["problem_format_version"] == "2025-09"
    assert settings["limits"] == {"memory": 256, "output": 8, "time_limit": 1.25, "time_resolution": 0.25}
    assert {"output_validator/checker.cpp", "statement/problem.en.tex"} < files.keys()
    assert ".timelimit" not in files


def test_a_hydro_package_lists_every_test_and_the_checker(export):
    files, _ = export({"sample.in": WIDE, "big.in": WIDE}, "--time-limit", "0.5", layout="hydro")
    config = yaml.safe_load(files["ships/testdata/config.yaml"])
    assert (config["time"], config["memory"], config["checker_type"]) == ("500ms", "256m", "kattis")
    assert "validator" not in config
    [subtask] = config["subtasks"]
    assert [case["input"] for case in subtask["cases"]] == ["sample-1-sample.in", "secret-1-big.in"]
    for name in (config["checker"], *(name for case in subtask["cases"] for name in case.values())):
        assert f"ships/testdata/{name}" in files
    assert f"```input1\n{WIDE}```" in files["ships/problem.md"]


def test_hydro_links_a_long_sample(export):
    files, _ = export({"sample.in": format_input(generate("endgame", 200)), "1.in": WIDE}, layout="hydro")
    links = re.findall(r"file://(.*?)\)", files["ships/problem.md"])
    assert len(links) == 2
    assert all(f"ships/additional_file/{link}" in files for link in links)


def test_limits_that_hydro_would_refuse_are_named(export):
    inputs = {f"{n}.in": SQUARE for n in range(100)}
    _, said = export(inputs, "--memory-limit", "1G", layout="hydro")
    assert all(setting in said for setting in ("testcases_max", "total_time_limit", "memoryMax"))


def test_the_title_stays_text(export):
    files, said = export({"1.in": SQUARE}, "--title", TITLE.replace(" ", "\n", 1))
    assert yaml.safe_load(files["problem.yaml"])["name"] == TITLE
    escaped = r"yes: \textquotedbl{}50\%\textquotedbl{} \#1 \& \textbackslash{}input\{x\}\_\$ 战舰 🚢"
    assert files["problem_statement/problem.en.tex"].startswith(f"\\problemname{{{escaped}}}\n")
    assert "font" in said
    files, _ = export({}, "--title", TITLE, "--force", layout="hydro")
    assert yaml.safe_load(files["jigsaw/problem.yaml"]) == {"title": TITLE}


@pytest.mark.parametrize("words", [["--title", " "], ["--title", "\x1b[0m"], ["--icpc-version", "legacy"]])
def test_an_unusable_option_is_refused(words):
    result = CliRunner().invoke(program, ["export", ".", "--format", "hydro", "--out", "out.zip", *words])
    assert result.exit_code == 2
    assert words[0] in result.stderr
