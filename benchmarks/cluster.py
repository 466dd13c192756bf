"""Times a run through Celery, Redis and Postgres, and what its tasks cost each of them."""

import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import psutil
import psycopg

from benchmarks.timing import FLEETLINE, Cost, corpus, measure
from tests.support.servers import Postgres, Redis


class Load(NamedTuple):
    run: Cost  # the dispatcher, which also loads the puzzles and writes the answers
    tasks: int
    cpu: dict[str, float]  # seconds, by server
    alone: float  # the seconds before the first task began, and after the last ended

    @staticmethod
    def median(loads: Sequence["Load"]) -> "Load":
        """Return the median of each figure by itself."""
        runs, tasks, cpus, alone = zip(*loads, strict=True)
        cpu = {name: median_low(each[name] for each in cpus) for name in cpus[0]}
        return Load(
            Cost(*map(median_low, zip(*runs, strict=True))), median_low(tasks), cpu, median_low(alone)
        )


def _cpu(pid: int) -> float:
    """Return the CPU time of a process and all its descendants, including those that have ended."""
    head = psutil.Process(pid)
    while True:
        family = [head, *head.children(recursive=True)]
        with suppress(psutil.NoSuchProcess):  # one has just ended, and its time has moved to its parent
            return sum(sum(process.cpu_times()[:4]) for process in family)


class Cluster(NamedTuple):
    program: str
    db: str
    broker: str
    pids: dict[str, int]

    def run(self, source: Path, *options: str | Path) -> Load:
        before = {name: _cpu(pid) for name, pid in self.pids.items()}
        cost = measure(self.program, "run", source, "--db", self.db, "--broker", self.broker, *options)
        cpu = {name: _cpu(pid) - before[name] for name, pid in self.pids.items()}
        with psycopg.connect(self.db) as connection:
            span = "max(finished_at) - min(started_at)"
            done = f"SELECT count(*), {span} FROM tasks WHERE attempts > 0 AND run = %s"
            tasks, busy = connection.execute(done, [source.stem]).fetchall()[0]
        return Load(cost, tasks, cpu, cost.seconds - busy)


@contextmanager
def cluster(program: str = FLEETLINE) -> Iterator[Cluster]:
    """Servers on Postgres's own durable settings, and one worker with a process for each core, warmed up."""
    postgres = Postgres()
    postgres.options += ["--fsync=on", "--full_page_writes=on"]
    with postgres, Redis() as redis:
        db = postgres.new_database()
        command = [program, "worker", "--db", db, "--broker", redis.url]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as worker:
            try:
                pids = {"Postgres": postgres.pid, "Redis": redis.pid, "worker": worker.pid}
                ready = Cluster(program, db, redis.url, pids)
                ready.run(corpus("endgame", 3))
                time.sleep(1)
                yield ready
            finally:
                worker.terminate()
