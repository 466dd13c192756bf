"""Runs programs for a worker, by sending them to a supervisor process; see `supervisor.py`."""

import errno
import marshal
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from fleetline import interrupts
from fleetline.errors import FleetlineError, ServiceError
from fleetline.formats.reader import chunks_of
from workers.judge import supervisor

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
        return 2 * self.seconds + 1


class Ending(NamedTuple):
    """How one run of a program ended, and what it used."""

    status: int  # the exit status, or minus the number of the signal that ended it
    breach: Literal["", "cpu", "wall", "memory", "output"]  # the limit that it broke, if any
    cpu: float  # seconds
    peak: int  # bytes of memory
    stderr: bytes  # only its last bytes


class RunError(FleetlineError):
    """The program could not be started or supervised, so it cannot be graded."""


class Runner:
    """Runs programs one at a time through a supervisor process.

    The supervisor starts with the first run, and again if it has died or a run has raised an exception.
    """

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = ""

    def run(self, argv: Sequence[str], stdin: Iterable[bytes], limits: ProgramLimits) -> Ending:
        """Run a program on this input, and return how it ended. `output` then gives what it wrote.

        Raises `ServiceError` if the machine is short of a resource, and `RunError` if the program cannot be
        run for another reason.
        """
        try:
            process = self._ready()
            self._prepare(stdin)
            reply = self._ask(process, (list(argv), (limits.seconds, limits.wall_seconds, *limits[1:])))
            if isinstance(reply, tuple):
                return Ending._make(reply)
            raise OSError(reply, os.strerror(reply))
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
        """Yield the standard output of the last program, in chunks."""
        with open(f"{self._folder}/output", "rb", buffering=0) as file:
            yield from chunks_of(file)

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
                [sys.executable, "-I", "-S", supervisor.__file__, self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
                start_new_session=True,
                # The addresses of the database and the broker may hold passwords.
                env={
                    name: value
                    for name, value in os.environ.items()
                    if not name.startswith(("FLEETLINE_", "CELERY_", "PG"))
                },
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

    @staticmethod
    def _ask(
        process: subprocess.Popen[bytes], request: tuple[object, ...]
    ) -> "int | tuple[int, str, float, int, bytes]":
        """Send the supervisor a request, and return its reply: the fields of an `Ending`, or an errno."""
        assert process.stdin and process.stdout
        replies = select.poll()
        replies.register(process.stdout)
        with suppress(BrokenPipeError):
            process.stdin.write(marshal.dumps(request))  # type: ignore[arg-type]
        while not replies.poll(50):
            interrupts.check()
        # A reply is shorter than a pipe's atomic write, so it comes whole.
        if not (reply := process.stdout.read(select.PIPE_BUF)):
            raise RunError("the process that watches the program was killed")
        return marshal.loads(reply)  # type: ignore[no-any-return]


def _end_session(leader: int) -> None:
    """Kill every process in a supervisor's session, for when the supervisor did not clean up itself."""
    for pid in supervisor.all_pids():
        if (status := supervisor.status_of(pid)) and int(status[3]) == leader:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
