"""Describes the bytes that `generate` gives for a seed, by their SHA-256."""

from hashlib import sha256

import fleetline
from tests.contract.driving import invoke

FAMILIES = "endgame midgame opening hunted packed corrupted scattered mixed edge jigsaw"
PRINTED = [
    "generate",
    *(f"generate {family} --count 200 --seed 7" for family in FAMILIES.split()),
    "generate endgame --count 40 --seed 1 --yes 0.25",
    "generate jigsaw --count 40 --seed 1 --yes 0.5",
    "generate mixed --count 40 --seed 2 --header-order rows-cols",
    "generate mixed --count 40 --seed 3 --fleet classic",
    "generate endgame --count 40 --seed 3 --fleet fleet.toml",
    "generate jigsaw --count 40 --seed 4 --board 5x4 --turn --flip",
    "generate jigsaw --count 40 --seed 4 --board auto",
    "generate endgame --count 20 --seed 9 --size 8x7",
    "generate jigsaw --count 20 --seed 9 --reason several --reason misfit",
]
WRITTEN = [
    "generate packed --count 30 --seed 5 --key --out a.in",
    "generate endgame --count 30 --seed 6 --files 4 --out ships",
    "generate jigsaw --count 30 --seed 6 --yes 0.5 --files 3 --out jigsaws",
]


def describe(folder) -> dict:
    described = {command: _digest(invoke(*command.split(), cwd=folder).stdout_bytes) for command in PRINTED}
    for number, command in enumerate(WRITTEN):
        (empty := folder / f"corpus-{number}").mkdir()
        invoke(*command.split(), cwd=empty)
        files = sorted(path for path in empty.rglob("*") if path.is_file())
        described[command] = {str(path.relative_to(empty)): _digest(path.read_bytes()) for path in files}
    for family in ("mixed", "jigsaw"):
        text = fleetline.format_input(fleetline.generate(family, 40, seed=8, yes=0.5))
        described[f"fleetline.generate({family!r}, 40, seed=8, yes=0.5)"] = _digest(text.encode())
    return described


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()
