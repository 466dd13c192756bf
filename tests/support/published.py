"""The counts in `examples/counts/README.md`, each taken with the command that stands beside it."""

import re
import subprocess
from typing import NamedTuple

import pipeline
from tests.support.cli import PROGRAM, ROOT, environment
from tests.support.forking import Forked

_ROW = re.compile(r"\| `fleetline run (.*)` \| ([\d,]+) \|")


class Published(NamedTuple):
    arguments: str
    solutions: int

    def __str__(self):
        return re.sub(r"examples/\w+/| --census", "", self.arguments)

    @property
    def quick(self):
        return self.solutions < 2_000_000_000

    def result(self, db, *options):
        command = [*PROGRAM, "run", *self.arguments.split(), "--db", db, "--fresh", *options]
        assert Forked(command, cwd=ROOT, env=environment(), stdout=subprocess.DEVNULL).wait() == 0
        (result,) = pipeline.query("SELECT * FROM results", db=db)
        return result

    def check(self, db):
        """The results of the census, whole and split. A board too large for one task splits both times."""
        whole, split = self.result(db), self.result(db, "--split-above", "1")
        assert (whole["fleet_count"], split["fleet_count"]) == (self.solutions, self.solutions)
        assert split["parts"] and split["heat"] == whole["heat"]
        return whole, split


PUBLISHED = [
    Published(arguments, int(count.replace(",", "")))
    for arguments, count in _ROW.findall((ROOT / "examples/counts/README.md").read_text())
]
