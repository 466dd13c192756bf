"""Times a run of many one-case files in a zip against what reading them and solving them cost apart.

python -m benchmarks.many_files --files 100000
"""

import multiprocessing
import sys
import tempfile
import zipfile
from pathlib import Path

import click

from benchmarks.timing import FLEETLINE, Cost, measure
from fleetline.generating import puzzle_texts

READ_EVERY_MEMBER = """
import sys, zipfile
with zipfile.ZipFile(sys.argv[1]) as archive:
    for info in archive.infolist():
        archive.read(info)
"""


def write_corpus(folder: Path, files: int) -> None:
    with (
        zipfile.ZipFile(folder / "many.zip", "w", zipfile.ZIP_DEFLATED) as archive,
        (folder / "one.in").open("wb") as one,
    ):
        for number, board in enumerate(puzzle_texts("endgame", files)):
            archive.writestr(f"data/secret/{number}.in", board + b"0 0\n")
            one.write(board)


@click.command()
@click.option("--files", default=100_000, show_default=True)
@click.option("--rounds", default=3, show_default=True, help="The fastest of each is reported.")
def main(files: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a child, since a process that starts others is charged to their peak memory.
        writer = multiprocessing.Process(target=write_corpus, args=(folder, files))
        writer.start()
        writer.join()
        costs: dict[str, list[Cost]] = {"zipfile": [], "one.in": [], "many.zip": []}
        for number in range(rounds):
            costs["zipfile"].append(measure(sys.executable, "-c", READ_EVERY_MEMBER, folder / "many.zip"))
            for name in ("one.in", "many.zip"):
                database = folder / f"{name}-{number}.db"
                costs[name].append(measure(FLEETLINE, "run", folder / name, "--db", database))
    best = {name: min(found) for name, found in costs.items()}
    for name, cost in best.items():
        print(f"{name:9} {cost.seconds:6.2f} s {cost.cpu:6.2f} s of CPU {cost.megabytes:4} MB")
    reading, one, many = best.values()
    wall, cpu = many.seconds / (2 * reading.seconds + one.seconds), many.cpu / (2 * reading.cpu + one.cpu)
    print(f"many.zip / (2 × zipfile + one.in) = {wall:.2f} ({cpu:.2f} by CPU time); the target is at most 1")


if __name__ == "__main__":
    main()
