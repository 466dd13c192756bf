"""Runs submitted programs one at a time, measures them, and leaves none of their processes behind.

This file is run as a script, by `python -I -S`, and imports as little as it can: a program is charged the
memory of the process that started it. `workers/judge/runner.py` is the other end of its two pipes.
"""

import _signal as signal  # type: ignore[import-not-found]  # `signal` would bring in `enum`
import ctypes
import fcntl
import marshal
import os
import resource
import select
import sys
import time

_SET_CHILD_SUBREAPER = 36  # PR_SET_CHILD_SUBREAPER in prctl(2)
_POLL = 0.01  # seconds between measurements of the program's processes, at first
_STDERR_KEPT = 2000  # bytes; few enough for a reply to fit in one atomic write to a pipe
_TICK, _PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
_REQUESTS, _REPLIES = 0, 1  # standard input and output
_ENVIRONMENT = dict(os.environb)


def _proc(pid: int, name: str) -> bytes:
    """Return the contents of /proc/PID/NAME, or no bytes if the process has gone."""
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def status_of(pid: int) -> list[bytes]:
    """Return the fields of /proc/PID/stat from the state on, or an empty list if the process has gone.

    Index 0 is field 3 in proc(5). So 1 is the parent, 2 the process group, 3 the session, 11 to 14 the CPU
    times, and 21 the resident pages.
    """
    return _proc(pid, "stat").rpartition(b")")[2].split()


def all_pids() -> set[int]:
    return {int(name) for name in os.listdir("/proc") if name.isdigit()}


class _Descendants:
    """Finds this process's descendants. It is their subreaper, so even orphans remain its descendants."""

    def __init__(self) -> None:
        self._unrelated = all_pids() - {os.getpid()}

    def members(self) -> dict[int, list[bytes]]:
        """Return `status_of` each descendant, by its pid. Remember the other pids, to skip them next time."""
        pids = all_pids()
        self._unrelated &= pids
        unsorted = {pid: status for pid in pids - self._unrelated if (status := status_of(pid))}
        members, parents = {}, {os.getpid()}
        while parents := {pid for pid, status in unsorted.items() if int(status[1]) in parents}:
            members.update({pid: unsorted.pop(pid) for pid in parents})
        # A process whose parent died during this scan is left for the next scan to classify.
        known = self._unrelated | {0}
        self._unrelated |= {
            p for p, status in unsorted.items() if int(status[1]) in known and p != os.getpid()
        }
        return members

    def forget(self) -> None:
        """Forget which pids are unrelated, since one may have been reused for a descendant."""
        self._unrelated.clear()


class _Run:
    """One run of one program. `breach` names the first limit that it broke."""

    def __init__(
        self,
        descendants: _Descendants,
        cpu_limit: float,
        wall_limit: float,
        memory_limit: int,
        output_limit: int,
    ) -> None:
        self.descendants = descendants
        self.cpu_limit, self.wall_limit = cpu_limit, wall_limit
        self.memory_limit, self.output_limit = memory_limit, output_limit
        self.pid = self.written = self.peak = 0
        self.status: int | None = None
        # In seconds: the reaped processes' CPU time, and the longest that any process has waited for a core.
        self.cpu = self.queued = 0.0
        self.breach, self.stderr = "", b""

    def start(self, argv: list[str], folder: str, stdout: int, stderr: int) -> None:
        """Start the program in the scratch folder and in its own process group.

        Its stack may grow as large as its memory limit.
        """
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        stack = self.memory_limit if hard == resource.RLIM_INFINITY else min(self.memory_limit, hard)
        resource.setrlimit(resource.RLIMIT_STACK, (max(stack, 1 << 20), hard))
        os.chdir(f"{folder}/scratch")
        streams = [
            (os.POSIX_SPAWN_OPEN, 0, f"{folder}/input", os.O_RDONLY, 0),
            (os.POSIX_SPAWN_DUP2, stdout, 1),
            (os.POSIX_SPAWN_DUP2, stderr, 2),
        ]
        # A fork would cost more than a small program's whole run.
        self.pid = os.posix_spawn(argv[0], argv, _ENVIRONMENT, file_actions=streams, setpgroup=0)

    def watch(self, stdout: int, stderr: int, output: int, woken: int) -> None:
        """Collect the program's output and measure it, until it exits or breaks a limit.

        Raise `EOFError` if the runner writes or closes its pipe meanwhile, which means that it wants to stop.
        """
        began = time.monotonic()
        look, waited = began + _POLL, [_REQUESTS, woken, stdout, stderr]
        while self.status is None and not self.breach:
            for ready in select.select(waited, [], [], max(look - time.monotonic(), 0))[0]:
                if ready == _REQUESTS:
                    raise EOFError
                if ready == woken:
                    os.read(woken, 4096)
                    self.reap(os.WNOHANG)
                else:
                    self.drain(ready, output if ready == stdout else None)
            if self.status is None and (now := time.monotonic()) >= look:
                self.measure(now - began)
                look = now + min(_POLL + (now - began) / 50, 5 * _POLL)

    def drain(self, pipe: int, output: int | None) -> None:
        """Read once from a pipe. Copy the data to the file `output`, or if that is None keep it as stderr."""
        data = os.read(pipe, 1 << 16)
        self.written += 0 if output is None else len(data)
        if output is None:
            self.stderr = (self.stderr + data)[-_STDERR_KEPT:]
        elif self.written > self.output_limit:
            self.breach = self.breach or "output"
        else:
            done = 0
            while done < len(data):
                done += os.write(output, data[done:])

    def measure(self, elapsed: float) -> None:
        """Measure the memory and time of the program's processes, and set `breach` if they break a limit."""
        members = self.descendants.members()
        memory = sum(int(status[21]) for status in members.values()) * _PAGE
        if len(members) > 1 and memory > self.peak:
            memory = sum(map(_share_of_memory, members))
        self.peak = max(self.peak, memory)
        # Time spent waiting for a core is the machine's doing, not the program's.
        waits = (int(fields[1]) / 1e9 for pid in members if (fields := _proc(pid, "schedstat").split()))
        self.queued = max(self.queued, max(waits, default=0))
        if self.peak > self.memory_limit:
            self.breach = "memory"
        elif (
            self.cpu + sum(int(t) for status in members.values() for t in status[11:15]) / _TICK
            > self.cpu_limit
        ):
            self.breach = "cpu"
        elif elapsed - self.queued > self.wall_limit:
            self.breach = "wall"

    def reap(self, options: int) -> bool:
        """Reap the processes that have ended, and add up their usage. Return whether any child is left."""
        try:
            while (ended := os.wait4(-1, options))[0]:
                pid, status, usage = ended
                self.cpu += usage.ru_utime + usage.ru_stime
                # A program inherits this process's peak memory figure, which must not count as a breach.
                if (size := usage.ru_maxrss * 1024) <= self.memory_limit or size > _own_peak() + (1 << 20):
                    self.peak = max(self.peak, size)
                if pid == self.pid:
                    self.status = os.waitstatus_to_exitcode(status)
                options = os.WNOHANG
        except ChildProcessError:
            return False
        return True

    def end(self) -> None:
        """Kill and reap all the program's remaining processes."""
        while self.reap(os.WNOHANG):
            self.descendants.forget()
            members = self.descendants.members()
            # Kill whole groups too, so that a process cannot escape by forking and exiting in a loop.
            groups = {-int(status[2]) for status in members.values()} - {-os.getpid()}
            for target in (*groups, *members):
                try:  # noqa: SIM105 - contextlib is a large import
                    os.kill(target, signal.SIGKILL)
                except ProcessLookupError:
                    pass
            if members:
                self.reap(0)


def _own_peak() -> int:
    return int(_proc(os.getpid(), "status").partition(b"VmHWM:")[2].split()[0]) * 1024


def _share_of_memory(pid: int) -> int:
    """Return a process's proportional set size in bytes, so that shared pages count only once in a sum."""
    fields = _proc(pid, "smaps_rollup").partition(b"\nPss:")[2].split()
    return int(fields[0]) * 1024 if fields else 0


def _open_kill_pipe() -> int:
    """Return the read end of a pipe that makes the kernel kill the program if this process dies.

    Programs inherit the read end, and only this process holds the write end. When that closes, the kernel
    sends SIGKILL to the process group that `_serve` has made the pipe's owner.
    """
    line, _held = os.pipe()
    os.set_inheritable(line, True)
    fcntl.fcntl(line, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(line, fcntl.F_SETFL, os.O_ASYNC)
    return line


def _serve(
    argv: list[str], run: _Run, folder: str, woken: int, kill_pipe: int
) -> tuple[int | None, str, float, int, bytes]:
    """Run one program to its end, and return the fields of the runner's `Ending`."""
    output = os.open(f"{folder}/output", os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    (stdout, stdout_end), (stderr, stderr_end) = os.pipe(), os.pipe()
    try:
        try:
            run.start(argv, folder, stdout_end, stderr_end)
            fcntl.fcntl(kill_pipe, fcntl.F_SETOWN, -run.pid)
            run.watch(stdout, stderr, output, woken)
        finally:
            run.end()
        for pipe, target in ((stdout, output), (stderr, None)):
            while select.select([pipe], [], [], 0)[0]:
                run.drain(pipe, target)
    finally:
        for descriptor in (output, stdout, stderr, stdout_end, stderr_end):
            os.close(descriptor)
    if not run.breach and (run.peak > run.memory_limit or run.cpu > run.cpu_limit):
        run.breach = "memory" if run.peak > run.memory_limit else "cpu"
    return run.status, run.breach, run.cpu, run.peak, run.stderr


def _stop(*_: object) -> None:
    raise EOFError


def main(folder: str) -> None:
    """Run each program that the runner asks for, until it says to stop or goes away."""
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    woken, wake = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    # A program would inherit an ignored signal, but a handled one is back to its default after exec.
    for number in signal.valid_signals():
        if number == signal.SIGCHLD or signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, _stop)
    descendants, kill_pipe = _Descendants(), _open_kill_pipe()
    try:
        while request := marshal.load(sys.stdin.buffer):
            argv, limits = request
            try:
                reply = marshal.dumps(_serve(argv, _Run(descendants, *limits), folder, woken, kill_pipe))
            except OSError as error:
                reply = marshal.dumps(error.errno)
            os.write(_REPLIES, reply)
    except (EOFError, BrokenPipeError):
        # The worker may have been killed, and cannot tidy up.
        import shutil

        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1])
