"""What happens before and during the program's imports."""

import sys
from pathlib import Path

import pytest

from fleetline.kernel import native
from tests.support.cli import PROGRAM, ROOT, fleetline


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The real `fleetline` script, under a Python that finds the packages as a wheel leaves them.

    An editable installation would find them whatever the path says.
    """
    site = tmp_path_factory.mktemp("site")
    (site / "fleetline").mkdir()
    for path in (*(ROOT / "fleetline").iterdir(), *Path(native.__file__).parent.glob("*.so")):
        (site / "fleetline" / path.name).symlink_to(path)
    for package in ("db", "workers", "pipeline"):
        (site / package).symlink_to(ROOT / package)
    folders = [str(site), *(folder for folder in sys.path if folder.endswith("-packages"))]
    code = f"import sys; sys.path += {folders}; exec(open({PROGRAM[0]!r}).read())"
    return [sys.executable, "-S", "-c", code]


def test_a_users_modules_hide_nothing_and_a_graded_program_still_finds_them(installed, tmp_path):
    for name in ("db", "workers", "pipeline", "click", "queue", "random", "signal", "typing"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/mine.py").write_text(r"print('Game #1\nno.')")
    (tmp_path / "1.in").write_text("1 1\n.\n0 0\n")
    solver = f"{sys.executable} -S -c 'import mine'"
    env = {"PYTHONPATH": f":{tmp_path / 'lib'}"}
    done = fleetline("grade", "1.in", "--exec", solver, cwd=tmp_path, env=env, program=installed)
    assert "1/1" in done.stdout


@pytest.mark.parametrize(
    ("event", "status", "said"),
    [
        ("os.kill(os.getpid(), 2)", 130, "interrupted\n"),
        ("os.kill(os.getpid(), 15)", 130, "interrupted\n"),
        ("sys.setrecursionlimit(0)", 3, "ValueError"),
    ],
)
def test_an_interrupt_or_a_crash_during_the_imports_has_its_own_status(event, status, said, tmp_path):
    hook = f"lambda kind, about: kind == 'import' and about[0] == 'click' and {event}"
    quiet = "sys.excepthook = lambda kind, *_: print(kind.__name__, end='', file=sys.stderr)"
    (tmp_path / "sitecustomize.py").write_text(f"import os, sys; sys.addaudithook({hook}); {quiet}")
    assert fleetline("runs", cwd=tmp_path, env={"PYTHONPATH": tmp_path}, status=status).stderr == said
