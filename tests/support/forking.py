"""Starts Fleetline's processes by a fork of one that has done the imports, which saves half a second each."""

import ctypes
import inspect
import json
import os
import signal
import socket
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path

from tests.support.servers import die_with_parent

HOOKS = Path(__file__).with_name("hooks")
SCRIPT = str(Path(sys.executable).parent / "fleetline")
# The variables that are read while Python starts or Fleetline is imported.
_READ_AT_START = "PYTHON", "LANG", "LC_", "LD_", "TZ", "FLEETLINE_KERNEL"
_FIRST_ENVIRONMENT = dict(os.environ)
_PR_SET_CHILD_SUBREAPER = 36
_prctl = ctypes.CDLL(None).prctl
_asking = threading.Lock()
_PIPE_ENDS = "p2cread", "p2cwrite", "c2pread", "c2pwrite", "errread", "errwrite"
_PARAMETERS = inspect.signature(subprocess.Popen._execute_child)


class Forked(subprocess.Popen):
    """A `Popen` whose process comes from tests/support/fork_server.py, yet is a child of this one.

    It starts in the ordinary way if a fork could differ from that: for another program, on a terminal, with a
    `preexec_fn`, a user or a umask, or with other values of the variables that Python reads at its start.
    """

    is_allowed = False  # tests/conftest.py sets it, so the benchmarks are not affected

    def _execute_child(self, *arguments):
        given = _PARAMETERS.bind(self, *arguments).arguments
        command, env = list(map(os.fspath, given["args"])), dict(given["env"] or os.environ)
        streams = [given[name] for name in ("p2cread", "c2pwrite", "errwrite")]
        descriptors = {number: number if stream == -1 else stream for number, stream in enumerate(streams)}
        descriptors |= {number: number for number in given["pass_fds"]}
        hooks = str(HOOKS) if env.get("PYTHONPATH") == str(HOOKS) else None
        if not (
            self.is_allowed
            and (command[0] == SCRIPT or command[:2] == [sys.executable, "-c"])
            and given["preexec_fn"] in (None, die_with_parent)
            and (given["uid"], given["gid"], given["umask"]) == (None, None, -1)
            and not any(map(os.isatty, streams))
            and _settings(env) == _settings(_FIRST_ENVIRONMENT | ({"PYTHONPATH": hooks} if hooks else {}))
        ):
            super()._execute_child(*arguments)
            return
        request = {
            "command": command,
            "cwd": os.path.abspath(given["cwd"] or "."),
            "env": env,
            "descriptors": list(descriptors),
            "hooks": hooks,
            "cores": list(os.sched_getaffinity(0)),
            "parent": os.getpid(),
            "dies_with_parent": bool(given["preexec_fn"]),
            "new_session": given["start_new_session"],
            "blocked_signals": list(signal.pthread_sigmask(signal.SIG_BLOCK, [])),
        }
        self.pid, self._child_created = _fork(request, list(descriptors.values())), True
        self._close_pipe_fds(*(given[name] for name in _PIPE_ENDS))


def _settings(env):
    return {name: value for name, value in env.items() if name.startswith(_READ_AT_START)}


def _fork(request, descriptors):
    """Have the server start a process, adopt that, and return its id."""
    with _asking:
        channel, _ = _server()
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)
        try:
            socket.send_fds(channel, [json.dumps(request).encode()], descriptors)
            return int(channel.recv(32))
        finally:
            _prctl(_PR_SET_CHILD_SUBREAPER, 0)


@cache
def _server():
    """Start the server, and return its socket and its process. It ends when that socket is closed."""
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        command = [sys.executable, "-m", "tests.support.fork_server", str(theirs.fileno())]
        # Its forks inherit what Python has found out about these streams, so they must be pipes too.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        options = {"cwd": Path(__file__).parents[2], "env": _FIRST_ENVIRONMENT, "pass_fds": [theirs.fileno()]}
        return ours, subprocess.Popen(command, **options, **pipes)
