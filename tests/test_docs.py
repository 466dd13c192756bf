import inspect
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

import fleetline
import pipeline
from pipeline.cli import COMMANDS, program
from tests.support import cli
from tests.support.cli import ROOT, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE = ".py", ".pyi", ".hpp", ".cpp"
USERS_FILES = "solver.py", "db.py", "workers.py", "pipeline.py", "a.cpp"  # examples, not ours
USERS_FILES += "ships.cpp", "ships-1.cpp", "b/ships.cpp"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    return tmp_path


def test_the_commands_in_the_readme_work(checkout):
    lines = "".join(blocks("README.md", "bash")).replace("\\\n", "").splitlines()
    assert len(lines) > 8
    for line in lines:
        name, *arguments = shlex.split(line, comments=True)
        assert name == "fleetline"
        cli.fleetline(*arguments, cwd=checkout, status=int(line.endswith("# status 1")))
    for name in ("ships.ans", "jigsaw.ans"):
        assert (checkout / "answers" / name).read_text() == (ROOT / "examples/puzzles" / name).read_text()


def test_the_python_examples_work(checkout):
    examples = blocks("docs/python.md", "python")
    assert len(examples) == 2
    subprocess.run([sys.executable, "-c", "\n".join(examples)], cwd=checkout, env=environment(), check=True)


@pytest.mark.parametrize("package", [fleetline, pipeline])
def test_every_public_name_exists_and_is_documented(package):
    page = (ROOT / "docs/python.md").read_text()
    for name in package.__all__:
        assert callable(getattr(package, name))
        assert re.search(rf"`{name}[`(]", page), name
        for shown in re.findall(rf"`{name}\((.*?)\)`", page):
            arguments = set(re.findall(r"(?:^|, )\*?(\w+)", shown))
            assert arguments <= inspect.signature(getattr(package, name)).parameters.keys(), name


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented_and_has_an_example(name):
    page = (ROOT / "docs/commands.md").read_text()
    shared, own = (
        re.search(rf"\n## {title}.*?(?=\n## )", page, re.DOTALL)[0] for title in ("Shared", f"`{name}[ `]")
    )
    command = program.get_command(click.Context(program), name)
    assert f"fleetline {name}" in command.help.partition("Example:")[2]
    for option in (param for param in command.params if isinstance(param, click.Option)):
        assert option.help
        assert re.search(rf"`{option.opts[0]}[ `]", shared + own), option.opts[0]


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), (page.name, target)
    assert all(f"(docs/{page.name})" in PAGES[0].read_text() for page in PAGES[1:])


def test_help_and_solve_start_without_the_heavy_libraries(checkout):
    for words in (["--help"], ["solve", "examples/puzzles/ships.in"]):
        command = [sys.executable, "-X", "importtime", "-m", "pipeline", *words]
        imported = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=True).stderr
        assert " click\n" in imported
        assert not re.search(r"\| +(sqlalchemy|rich|celery|jinja2|psycopg)\b", imported)


@pytest.mark.usefixtures("from_scratch")
@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_can_be_imported_first(name, tmp_path):
    """Other tests' commands are forked with every module imported, which would hide a circular import."""
    assert "Example:" in cli.fleetline(name, "--help", cwd=tmp_path).stdout


def test_every_path_that_the_manual_or_the_code_cites_exists():
    """A cited path begins with one of the project's folders, or is relative to the file that cites it."""
    folders = "fleetline", "db", "workers", "pipeline", "tests", "benchmarks", "docs", "examples", ".ci"
    sources = [path for folder in folders[:4] for path in (ROOT / folder).rglob("*") if path.suffix in CODE]
    cited = []
    for file in (*PAGES, *sources):
        for path in re.findall(r"`([\w.]+(?:/[\w.-]*)*)`", file.read_text()):
            is_ours = path.partition("/")[0] in folders and "/" in path
            if is_ours or (Path(path).suffix in CODE and path not in USERS_FILES):
                cited.append((file, path))
    assert len(cited) > 50
    missing = [
        (str(file.relative_to(ROOT)), path)
        for file, path in cited
        if not any((folder / path).exists() for folder in file.parents if folder.is_relative_to(ROOT))
    ]
    assert missing == []
