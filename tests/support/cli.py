"""Runs the real `fleetline` program, in a process that tests/support/forking.py starts."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.forking import SCRIPT, Forked

ROOT = Path(__file__).parents[2]
PROGRAM = [SCRIPT]
_PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def environment(**extra):
    """The developer's own database and broker must never be touched."""
    kept = {
        name: value for name, value in os.environ.items() if name not in ("FLEETLINE_DB", "FLEETLINE_BROKER")
    }
    return kept | {name: str(value) for name, value in extra.items()}


def fleetline(*arguments, cwd, status=0, env=None, program=PROGRAM, input=None, **options):
    """Runs to the end, and checks the exit status and that there is no traceback."""
    options = _PIPES | ({} if input is None else {"stdin": subprocess.PIPE}) | options
    command = [*program, *map(str, arguments)]
    with Forked(command, cwd=cwd, env=environment(**env or {}), **options) as process:
        try:
            outputs = process.communicate(input, timeout=200)
        finally:
            process.kill()
    done = subprocess.CompletedProcess(command, process.returncode, *outputs)
    assert "Traceback" not in str(done.stderr), done.stderr
    assert done.returncode == status, (done.stdout, done.stderr)
    return done


def without_root_powers():
    """The program, as a user who must obey files' permissions. Root ignores them unless it gives that up."""
    if os.geteuid() != 0:
        return PROGRAM
    return program_after("from tests.support.permissions import obey_permissions; obey_permissions()")


def program_after(code):
    """The program, in a process that first runs this Python code."""
    return [sys.executable, "-c", f"{code}\nfrom fleetline.__main__ import main; main()"]


def start(*arguments, cwd, env=None, **options):
    """Starts it as the leader of a process group of its own."""
    command = [*PROGRAM, *map(str, arguments)]
    return Forked(command, cwd=cwd, env=environment(**env or {}), start_new_session=True, **_PIPES | options)


def wait_until(condition, what, seconds=60):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.015)
    return value


def shared_corpora():
    path = ROOT.parent / "shared" / "corpora"
    if not path.is_dir():
        pytest.skip("the shared corpora are not here")
    return path
