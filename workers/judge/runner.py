"""Runs programs for a worker, by sending them to a supervisor process; see `supervisor.py`."""

import errno
import marshal
import os
import select
import shutil
import signal
import stat
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from fleetline import interrupts
from fleetline.errors import FleetlineError, ServiceError
from fleetline.formats.reader import chunks_of
from workers.judge import processes, runtimes
from workers.judge.turns import turn

# The supervisor skips `site`, to stay small and start quickly, so it must be told where its package is.
_SUPERVISOR = (
    "import sys; sys.path.append(sys.argv[1]); import workers.judge.supervisor as s; s.main(sys.argv[2])"
)

# Errors that are the machine's fault, and may be temporary. Any other means that the program cannot start.
_SHORTAGES = (
    errno.ENOSPC,
    errno.EDQUOT,
    errno.ENOMEM,
    errno.EAGAIN,
    errno.EMFILE,
    errno.ENFILE,
    errno.EIO,
    errno.EFBIG,
)


class ProgramLimits(NamedTuple):
    """The limits on one run of a program."""

    seconds: float  # of CPU time, over all the program's processes
    memory: int  # bytes
    output: int  # bytes

    @property
    def wall_seconds(self) -> float:
        """The limit on CPU time plus the time for which all its threads sleep."""
        return 2 * self.seconds + 1


class FileNames(NamedTuple):
    """The files in its folder that a program uses in place of standard input and output, if it does."""

    input: str | None = None
    output: str | None = None


STANDARD_STREAMS = FileNames()


class Ending(NamedTuple):
    """How one run of a program ended, and what it used."""

    status: int  # the exit status, or minus the number of the signal that ended it
    breach: Literal["", "cpu", "wall", "memory", "output"]  # the limit that it broke, if any
    cpu: float  # seconds
    peak: int  # bytes of memory
    stderr: bytes  # only its last bytes
    read_stdin: bool
    may_pass_alone: bool  # whether a busy machine can explain its breach of the CPU limit


class RunError(FleetlineError):
    """The program could not be started or supervised, so it cannot be graded."""


class Runner:
    """Runs programs one at a time through a supervisor process.

    The supervisor starts with the first run, and again if it has died or a run has raised an exception.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._folder, self._names = "", STANDARD_STREAMS

    def run(
        self,
        argv: Sequence[str],
        stdin: Iterable[bytes],
        limits: ProgramLimits,
        names: FileNames = STANDARD_STREAMS,
        *,
        patient: bool = False,
        alone: bool = False,
    ) -> Ending:
        """Run a program on this input, and return how it ended. `output` then gives what it wrote.

        With `patient`, a program on a busy machine may run past its CPU limit, which gives `may_pass_alone`
        its value. With `alone`, the other workers run no program meanwhile.

        Raises `ServiceError` if the machine is short of a resource, and `RunError` if the program cannot be
        run for another reason.
        """
        self._names = names
        request = (
            runtimes.arguments(argv, limits.memory),
            runtimes.settings(limits.memory),
            (limits.seconds, limits.wall_seconds, limits.memory, limits.output, names.output, patient),
        )
        try:
            process = self._ready()
            self._prepare(stdin)
            with turn(alone=alone):
                return self._ask(process, request)
        except BaseException as error:
            self.close()
            if not isinstance(error, OSError):
                raise
            if error.errno in _SHORTAGES:
                raise ServiceError(
                    f"cannot run programs in {tempfile.gettempdir()}: {error.strerror}"
                ) from None
            mend = "; does the script begin with #! ?" if error.errno == errno.ENOEXEC else ""
            raise RunError(f"cannot start {argv[0]}: {error.strerror}{mend}") from None

    def output(self) -> Iterator[bytes]:
        """Yield the last program's output in chunks. There are none if it left no output file."""
        name = self._names.output
        if name is None or name in self.files_left():
            with open(f"{self._folder}/" + (f"scratch/{name}" if name else "output"), "rb", 0) as file:
                yield from chunks_of(file)

    def files_left(self) -> list[str]:
        """Return the names of the ordinary, readable files in the last program's folder."""
        try:
            paths = sorted(Path(self._folder, "scratch").iterdir())
            return [
                each.name for each in paths if stat.S_ISREG(each.lstat().st_mode) and os.access(each, os.R_OK)
            ]
        except OSError:  # the program has removed or locked its folder
            return []

    def close(self) -> None:
        """Stop the supervisor, and delete its temporary folder."""
        process, self._process = self._process, None
        if process:
            with suppress(subprocess.TimeoutExpired):
                process.communicate(marshal.dumps(None), timeout=5)
            if process.returncode != 0:
                _end_session(process.pid)
                process.communicate()
            shutil.rmtree(self._folder, ignore_errors=True)

    def _ready(self) -> subprocess.Popen[bytes]:
        """Return the supervisor process, starting one if none is running."""
        if self._process and self._process.poll() is not None:
            self.close()
        if not self._process:
            self._folder = tempfile.mkdtemp(prefix="fleetline-exec-")
            os.mkdir(f"{self._folder}/scratch")
            # Its own session keeps it alive, to clean up, when the worker's whole group is killed.
            self._process = subprocess.Popen(
                [sys.executable, "-I", "-S", "-c", _SUPERVISOR, str(Path(__file__).parents[2]), self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,
                env=inherited_environment(),
            )
        return self._process

    def _prepare(self, stdin: Iterable[bytes]) -> None:
        """Empty the scratch folder, and write the input file for the next run."""
        scratch = f"{self._folder}/scratch"
        if not os.path.isdir(scratch) or os.listdir(scratch):
            shutil.rmtree(scratch, ignore_errors=True)
            os.makedirs(scratch, exist_ok=True)
        # Delete the files rather than truncate them: ext4 flushes a truncated file to disk when it is closed.
        for name in ("input", "output"):
            with suppress(FileNotFoundError):
                os.unlink(f"{self._folder}/{name}")
        with open(f"{self._folder}/input", "wb") as file:
            file.writelines(stdin)
        if self._names.input:
            shutil.copyfile(f"{self._folder}/input", f"{scratch}/{self._names.input}")

    @staticmethod
    def _ask(process: subprocess.Popen[bytes], request: tuple[object, ...]) -> Ending:
        """Send the supervisor a request, and return its reply. If that is an errno, raise `OSError`."""
        assert process.stdin and process.stdout
        replies = select.poll()
        replies.register(process.stdout)
        with suppress(BrokenPipeError):
            process.stdin.write(marshal.dumps(request))  # type: ignore[arg-type]
            process.stdin.flush()
        while not replies.poll(50):
            interrupts.check()
        try:
            reply = marshal.load(process.stdout)
        except EOFError:
            raise RunError("the process that watches the program was killed") from None
        if isinstance(reply, int):
            raise OSError(reply, os.strerror(reply))
        return Ending._make(reply)


def inherited_environment() -> dict[str, str]:
    """Return the variables that programs inherit: all but those that may hold the servers' passwords."""
    hidden = "FLEETLINE_", "CELERY_", "PG"
    return {name: value for name, value in os.environ.items() if not name.startswith(hidden)}


def _end_session(leader: int) -> None:
    """Kill every process in a supervisor's session, for when the supervisor did not clean up itself."""
    for pid in processes.all_pids():
        if (status := processes.status_of(pid)) and int(status[processes.SESSION]) == leader:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
