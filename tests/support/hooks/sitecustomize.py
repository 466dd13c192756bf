"""Python loads this into every process of a test cluster, which is steered by files in a folder.

hold     says which tasks wait in mid-attempt, so that a fault is sure to land on open work
poison   holds a puzzle's id; a task with that puzzle kills its process
full     every task meets a full disk
twice    every message is delivered twice
"""

import errno
import json
import os
import signal
import time
from pathlib import Path

from db.ledger import tasks
from db.store import inputs
from fleetline import interrupts
from workers import jobs

CONTROL = Path(os.environ["FLEETLINE_TEST_CONTROL"])

inputs.BATCH_BYTES = 1  # a task for each file, so that a small corpus has many


def note(name, *words):
    with (CONTROL / name).open("a") as file:
        print(*words, file=file)


def perform(database, task, real=jobs.perform):
    if (CONTROL / "poison").exists() and int((CONTROL / "poison").read_text()) in task.span:
        os.kill(os.getpid(), signal.SIGKILL)
    if (CONTROL / "full").exists():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if is_held(task):
        note("held", task.id, task.attempt, os.getpid())
        while is_held(task):
            interrupts.check()
            time.sleep(0.02)
    return real(database, task)


def is_held(task):
    try:
        job, parts, every, first = json.loads((CONTROL / "hold").read_text())
    except FileNotFoundError:
        return False
    return (task.job, task.board_id is not None) == (job, parts) and task.id % every == 0 and task.id >= first


def claim(connection, worker_id, task_id, real=tasks.claim):
    note("delivered", task_id)
    return real(connection, worker_id, task_id)


jobs.perform, tasks.claim = perform, claim

if (CONTROL / "twice").exists():
    from kombu.transport.redis import Channel

    def put(*args, real=Channel._put, **kwargs):
        real(*args, **kwargs)
        real(*args, **kwargs)

    Channel._put = put
