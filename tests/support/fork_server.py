"""A process that imports Fleetline once, and then forks for each command that it is asked to run.

Its argument is the descriptor of a socket, on which tests/support/forking.py sends the requests.
"""

import atexit
import ctypes
import fcntl
import gc
import json
import os
import pkgutil
import runpy
import signal
import socket
import sys
import tempfile
import threading
import time
from contextlib import chdir, suppress
from importlib import import_module
from pathlib import Path

from db.connection import opening
from fleetline.kinds import KINDS
from fleetline.strength.diagnosis import exams
from pipeline.cli import program
from tests.support import templates
from tests.support.statements import share_compiled_statements

LIBRARIES = (
    "elftools.elf.elffile",
    "multiprocessing.popen_fork",
    "rich.table",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
)
# Importing these would do something, or would make every fork dearer for the sake of a few.
LEFT_OUT = "__main__", "_native", "migrations.", "celery_app", "parquet"
WARMING = "run a.in --census --out out", "grade a.in --exec true", "resume", "status", "report", "delete a"
PR_SET_PDEATHSIG = 1
prctl = ctypes.CDLL(None).prctl


def import_everything():
    for name in LIBRARIES:
        import_module(name)
    for package in map(import_module, ("fleetline", "db", "workers", "pipeline")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not any(word in module.name for word in LEFT_OUT):
                import_module(module.name)


def warm_up():
    """Run a few commands, so that the forks inherit their compiled SQL and all else that is cached."""
    share_compiled_statements()
    templates.sqlite_template()
    opening._migrate = templates.copy_or_migrate
    for kind in KINDS.values():
        exams(kind)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("a.in").write_text("1 1\n.\n0 0\n")
        for line in WARMING:
            with suppress(SystemExit):
                program(line.split())
    sys.stdout.flush()
    tempfile.tempdir = None  # each fork may have its own TMPDIR


def serve(channel):
    """Fork for each request. Return only in a new process, with its request and its descriptors."""
    while True:
        message, descriptors, *_ = socket.recv_fds(channel, 1 << 20, 16)
        if not message:
            os._exit(0)
        # The middle process ends at once, so that the sender adopts the new one.
        if not (middle := os.fork()):
            if not os.fork():
                return json.loads(message), descriptors
            os._exit(0)
        for descriptor in descriptors:
            os.close(descriptor)
        os.waitpid(middle, 0)


def join_parent(request):
    """Wait to be adopted, and take the place in the family of processes that was asked for."""
    while os.getppid() != request["parent"]:
        os.kill(request["parent"], 0)  # raises if it has died
        time.sleep(0.0005)
    if request["dies_with_parent"]:
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    if request["new_session"]:
        os.setsid()
    signal.pthread_sigmask(signal.SIG_SETMASK, request["blocked_signals"])


def take_over(request, descriptors):
    """Give this process the descriptors, cores, folder and environment that a new one would have had."""
    numbers = request["descriptors"]
    spares = [fcntl.fcntl(each, fcntl.F_DUPFD, max(*numbers, *descriptors) + 1) for each in descriptors]
    for descriptor in descriptors:
        os.close(descriptor)
    for spare, number in zip(spares, numbers, strict=True):
        os.dup2(spare, number)
        os.close(spare)
    os.sched_setaffinity(0, request["cores"])
    os.chdir(request["cwd"])
    os.environ.clear()
    os.environ.update(request["env"])
    if request["hooks"]:
        sys.path.insert(0, request["hooks"])
        sys.modules.pop("sitecustomize", None)  # Debian has one of its own
        import_module("sitecustomize")


def run(command):
    """Do what Python does with `SCRIPT ARGUMENT...` or `python -c CODE ARGUMENT...`. Return the status."""
    try:
        if command[1:2] == ["-c"]:
            sys.argv = ["-c", *command[3:]]
            exec(command[2], {"__name__": "__main__"})
        else:
            sys.argv = command
            runpy.run_path(command[0], run_name="__main__")
    except SystemExit as ending:
        if isinstance(ending.code, int | None):
            return ending.code or 0
        raise
    return 0


def leave(status):
    """End as Python does, but without freeing every module, which takes longer than most commands."""
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    import_everything()
    warm_up()
    gc.freeze()
    with socket.socket(fileno=int(sys.argv[1])) as channel:
        request, descriptors = serve(channel)
        join_parent(request)
        channel.send(b"%d" % os.getpid())
    take_over(request, descriptors)
    leave(run(request["command"]))
