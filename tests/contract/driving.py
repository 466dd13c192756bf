"""Ways to run Fleetline that the scenarios share."""

import os
import signal
import socket
import subprocess
from collections.abc import Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

from click.testing import CliRunner, Result

from pipeline.cli import program
from tests.contract.folders import SCRIPT
from tests.support.cli import start, wait_until


def invoke(*arguments, cwd: Path, status: int | None = 0) -> Result:
    """Run a command in this process, and check its exit status unless `status` is None.

    This saves the time of the imports. A command that starts workers needs a process of its own.
    """
    unset = {"FLEETLINE_DB": None, "FLEETLINE_BROKER": None}
    with chdir(cwd):
        result = CliRunner().invoke(program, list(map(str, arguments)), env=unset, catch_exceptions=False)
    assert status in (None, result.exit_code), result.output
    return result


@contextmanager
def running(*arguments, cwd: Path, **options) -> Iterator[subprocess.Popen]:
    """Start a command. At the end of the block, kill it and its workers if it still runs."""
    with start(*arguments, cwd=cwd, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def script_calls(folder: Path) -> list[str]:
    """Return the SHA-256 of each input that the graded script in this folder was given."""
    log = folder / "calls"
    return log.read_text().split() if log.exists() else []


@contextmanager
def held_grading(folder: Path, *options) -> Iterator[subprocess.Popen]:
    """Grade the script as the run `grading`, and enter the block while it waits on the third file."""
    (folder / "calls").unlink(missing_ok=True)
    (folder / "hold").touch()
    try:
        with running("grade", "grading", "--exec", SCRIPT, "--jobs", 1, *options, cwd=folder) as process:
            wait_until(lambda: len(script_calls(folder)) > 2 or process.poll() is not None, "the third file")
            assert process.poll() is None, process.communicate()
            yield process
    finally:
        (folder / "hold").unlink()


@contextmanager
def held_loading(folder: Path) -> Iterator[subprocess.Popen]:
    """Begin the run `stdin` in the folder's store, and enter the block while it waits for its input."""
    with running("run", "-", cwd=folder, stdin=subprocess.PIPE) as process:
        wait_until(lambda: '"loading"' in invoke("runs", "--json", cwd=folder).stdout, "the run to begin")
        yield process


@contextmanager
def dead_broker() -> Iterator[str]:
    """Give the URL of a loopback port that this process holds, and that refuses every connection."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield f"redis://127.0.0.1:{holder.getsockname()[1]}/0"
