"""Measures whole processes, start-up included."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import click

FLEETLINE = str(Path(sys.executable).parent / "fleetline")
CORPORA = Path(__file__).parents[1] / "build" / "bench"


class Cost(NamedTuple):
    seconds: float
    cpu: float  # with the children that it waited for
    megabytes: int  # of the largest process; never less than this one's, which the system charges to it

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes} MB"


def line(work: str, figure: str | Cost, ratio: float | None = None, target: str = "") -> None:
    print(f"{work:58} {figure!s:>26}  {'' if ratio is None else f'{ratio:9.3f}'}  {target}", flush=True)


def measure(
    *command: str | Path, stdin: Path | None = None, stdout: Path | None = None, one_core: bool = False
) -> Cost:
    for word in (*command, stdin):
        if isinstance(word, Path) and word.parent == CORPORA and word.exists():
            _bring_into_memory(word)
    cores = os.sched_getaffinity(0)
    with ExitStack() as stack:
        source = stack.enter_context(open(stdin or os.devnull, "rb"))
        sink = stack.enter_context(open(stdout or os.devnull, "wb"))
        stack.callback(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, {max(cores)} if one_core else cores)
        began = time.perf_counter()
        with subprocess.Popen(command, stdin=source, stdout=sink) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
    if status:
        raise click.ClickException(f"{' '.join(map(str, command))} failed")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> 10)


def _bring_into_memory(path: Path) -> None:
    """Read a file, so that the first of two programs that are compared does not pay for the disk alone."""
    with path.open("rb") as file:
        while file.read(1 << 20):
            pass


def corpus(family: str, count: int, order: str = "cols-rows", seed: int = 1) -> Path:
    """Generated once from a fixed seed, so that a smaller corpus is the start of a larger."""
    unusual = f"-{order}" * (order != "cols-rows") + f"-seed{seed}" * (seed != 1)
    path = CORPORA / f"{family}-{count}{unusual}.in"
    if not path.exists():
        CORPORA.mkdir(parents=True, exist_ok=True)
        click.echo(f"generating {path.name}", err=True)
        options = f"--count {count} --seed {seed} --header-order {order}".split()
        measure(FLEETLINE, "generate", family, *options, "--out", path)
    return path
