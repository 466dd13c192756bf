"""Times another judge program on as many puzzles as it gets through in a few seconds."""

import shlex
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.timing import FLEETLINE, corpus, measure

ENOUGH = 4.0  # seconds for a sample
PROBE = 3  # puzzles, to learn what a program reads


class Peer(NamedTuple):
    command: str
    family: str
    puzzles: int
    seconds_each: float
    sample: Path

    def timed_again(self) -> float:
        """Return its seconds for each puzzle now."""
        return measure(*shlex.split(self.command), stdin=self.sample, one_core=True).seconds / self.puzzles


def _truth(path: Path) -> list[bytes]:
    return subprocess.run([FLEETLINE, "solve", path], capture_output=True, check=True).stdout.split()


def _dialect(command: list[str]) -> tuple[str, str]:
    for family, order in (("endgame", "rows-cols"), ("endgame", "cols-rows"), ("jigsaw", "cols-rows")):
        path = corpus(family, PROBE, order)
        with suppress(subprocess.TimeoutExpired), path.open("rb") as source:
            if subprocess.run(
                command, stdin=source, capture_output=True, timeout=30
            ).stdout.split() == _truth(path):
                return family, order
    raise click.ClickException(
        f"{shlex.join(command)} answers neither puzzle rightly, in either header order"
    )


def time_peer(command: str, most: int, scratch: Path) -> Peer:
    words = shlex.split(command)
    family, order = _dialect(words)
    count = min(10, most)
    while True:
        path = corpus(family, count, order)
        seconds = measure(*words, stdin=path, stdout=scratch / "peer.out", one_core=True).seconds
        if seconds > ENOUGH or count == most:
            break
        count = min(count * 10, most)
    # By the checker, since any arrangement of a jigsaw is right.
    measure(FLEETLINE, "check", path, scratch / "peer.out")
    return Peer(command, family, count, seconds / count, path)
