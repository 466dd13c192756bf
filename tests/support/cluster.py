"""Real workers and dispatchers on one database and one broker, and ways to look at what they stored."""

import itertools
import json
import signal
import subprocess
from pathlib import Path
from typing import NamedTuple

import psutil

from db.connection.database import Database, Unreachable
from db.connection.location import Location
from db.ledger.presence import count_living
from db.schema import RESULT_TABLES
from fleetline.generating import FAMILIES, puzzle_texts
from fleetline.generating.files import input_chunks
from tests.support.cli import PROGRAM, environment, wait_until
from tests.support.forking import HOOKS, Forked
from tests.support.servers import die_with_parent, is_running, signal_family

FILES, CASES = 14, 20


class Held(NamedTuple):
    task: int
    attempt: int
    pid: int


class Process(Forked):
    """Both of its outputs go to a file."""

    def __init__(self, command, log: Path, env):
        self.log = log
        with log.open("w") as output:
            super().__init__(
                list(map(str, command)),
                cwd=log.parent,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                preexec_fn=die_with_parent,
            )

    @property
    def said(self):
        return self.log.read_text()

    def children(self):
        return [child for child in psutil.Process(self.pid).children() if is_running(child)]

    def signal_all(self, number):
        if self.poll() is None:
            signal_family(self.pid, number)

    def destroy(self):
        self.signal_all(signal.SIGKILL)
        self.wait()

    def finish(self, status=0, seconds=120):
        """Wait for its end, and return what it said."""
        wait_until(lambda: self.poll() is not None, f"the end of the process that writes {self.log}", seconds)
        assert self.returncode == status, self.said
        assert "Traceback" not in self.said, self.said
        return self.said


class Cluster:
    """With `hooks`, its processes obey the files that tests/support/hooks/sitecustomize.py lists."""

    def __init__(self, folder: Path, db: str, broker: str, *, hooks=True):
        self.folder, self.db, self.broker = folder, db, broker
        self.database = Database(Location.parse(db))
        self.control = folder / "control"
        self.control.mkdir(parents=True)
        self.processes: list[Process] = []
        self._workers: list[Process] = []
        self._numbers = itertools.count(1)
        self.variables = {"FLEETLINE_DB": db, "FLEETLINE_BROKER": broker}
        if hooks:
            self.variables |= {"PYTHONPATH": HOOKS, "FLEETLINE_TEST_CONTROL": self.control}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.destroy()
        self.database.close()

    def start(self, *arguments, program=PROGRAM, **variables) -> Process:
        log = self.folder / f"{next(self._numbers)}.log"
        self.processes.append(Process([*program, *arguments], log, environment(**self.variables | variables)))
        return self.processes[-1]

    def run(self, *arguments, local=False) -> Process:
        if local:
            return self.start("run", *arguments, "--jobs", 2, FLEETLINE_BROKER="")
        return self.start("run", *arguments)

    @property
    def workers(self):
        return [worker for worker in self._workers if worker.poll() is None]

    def add_worker(self, *options) -> Process:
        self._workers.append(self.start("worker", "--jobs", 1, *options))
        return self._workers[-1]

    def staff(self, count=2):
        """Have this many workers of one process each, ready and present."""
        while len(self.workers) < count:
            self.add_worker()
        wait_until(lambda: all("is ready" in worker.said for worker in self.workers), "the workers")
        wait_until(lambda: self._slots() == len(self.workers), "the workers' presence")

    def _slots(self):
        try:
            with self.database.read() as connection:
                return count_living(connection, "celery")
        except Unreachable:
            return None

    def worker_of(self, pid) -> Process:
        return next(worker for worker in self.workers if worker.pid == psutil.Process(pid).ppid())

    def notes(self, name):
        path = self.control / name
        return (
            [tuple(map(int, line.split())) for line in path.read_text().splitlines()] if path.exists() else []
        )

    def hold(self, *, job="verdict", parts=False, every=3, first=0):
        """Have every third task of a job wait in mid-attempt, from the id `first` on."""
        draft = self.control / "hold.new"
        draft.write_text(json.dumps([job, parts, every, first]))
        draft.replace(self.control / "hold")

    def held(self, count=2) -> list[Held]:
        """Wait until this many attempts have been held, and return all so far."""
        wait_until(lambda: len(self.notes("held")) >= count, f"{count} held attempts")
        return [Held(*note) for note in self.notes("held")]

    def let_go(self):
        (self.control / "hold").unlink()

    def rows(self, sql):
        with self.database.read() as connection:
            return [tuple(row) for row in connection.exec_driver_sql(sql)]

    def results(self):
        """Every stored row of every job, with ids counted from the first puzzle's."""
        ((first,),) = self.rows("SELECT min(first_id) FROM inputs")
        names = [table.name for table in RESULT_TABLES] + ["fleet_chunks"]
        return {
            name: [(id - first, *rest) for id, *rest in self.rows(f"SELECT * FROM {name} ORDER BY 1, 2")]
            for name in names
        }

    def reset(self):
        """Forget every run and result, and keep the workers."""
        for process in self.processes:
            if process not in self._workers:
                process.destroy()
        for path in self.control.iterdir():
            path.unlink()
        with self.database.write() as connection:
            names = ["runs", "inputs", "batches", "fleet_chunks", *(table.name for table in RESULT_TABLES)]
            for name in [*names, "costly_results", "findings", "judgements"]:
                connection.exec_driver_sql(f"DELETE FROM {name}")


def write_corpus(folder: Path, files=FILES, seed=0) -> Path:
    """The last file is of jigsaws."""
    folder.mkdir()
    for number in range(files):
        family = "jigsaw" if number == files - 1 else "endgame"
        texts = puzzle_texts(family, CASES, seed=seed + number)
        (folder / f"{number:02}.in").write_bytes(b"".join(input_chunks(texts, FAMILIES[family])))
    return folder


def answers_in(folder: Path):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.ans")}
