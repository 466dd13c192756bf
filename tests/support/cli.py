"""Runs the real `fleetline` program."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PROGRAM = [str(Path(sys.executable).parent / "fleetline")]


def environment(**extra):
    """The developer's own database and broker must never be touched."""
    kept = {
        name: value for name, value in os.environ.items() if name not in ("FLEETLINE_DB", "FLEETLINE_BROKER")
    }
    return kept | {name: str(value) for name, value in extra.items()}


def fleetline(*arguments, cwd, status=0, env=None, program=PROGRAM, **options):
    """Runs to the end, and checks the exit status and that there is no traceback."""
    options.setdefault("text", True)
    command = [*program, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=cwd, env=environment(**env or {}), capture_output=True, timeout=200, **options
    )
    assert "Traceback" not in str(done.stderr), done.stderr
    assert done.returncode == status, (done.stdout, done.stderr)
    return done


def without_root_powers():
    """The program, as a user who must obey files' permissions. Root ignores them unless it gives that up."""
    if os.geteuid() != 0:
        return PROGRAM
    if not shutil.which("setpriv"):
        pytest.skip("needs setpriv to run as root")
    return ["setpriv", "--bounding-set=-dac_override", *PROGRAM]


def start(*arguments, cwd, env=None, **options):
    """Starts it as the leader of a process group of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    command = [*PROGRAM, *map(str, arguments)]
    return subprocess.Popen(command, cwd=cwd, env=environment(**env or {}), start_new_session=True, **options)


def wait_until(condition, what, seconds=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return value


def shared_corpora():
    path = ROOT.parent / "shared" / "corpora"
    if not path.is_dir():
        pytest.skip("the shared corpora are not here")
    return path
