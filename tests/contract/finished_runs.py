"""Makes the finished runs that both the recorded stores and the description of the JSON fields hold."""

import json
from pathlib import Path

from tests.contract.folders import SCRIPT
from tests.support.cli import fleetline

# Each with its exit status. `finished` has a refused file.
_COMMANDS = [
    ("run finished --census --keep 2 --max-patterns 100 --out answers/finished", 1),
    ("grade finished", 1),
    (f"grade finished --outputs outputs --exec {SCRIPT}", 1),
    ("run wide --census --keep 1 --max-patterns 100 --max-work 1000", 0),
]


def make_finished_runs(folder: Path, db: str) -> list[tuple[str, dict]]:
    """Make the runs `finished` and `wide`, and return each command's name with the JSON that it printed."""
    printed = []
    for line, status in _COMMANDS:
        done = fleetline(*line.split(), "--jobs", 1, "--json", "--db", db, cwd=folder, status=status)
        printed.append((line.split()[0], json.loads(done.stdout)))
    return printed
