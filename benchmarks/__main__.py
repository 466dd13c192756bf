"""The speed targets, each as a ratio of figures from this one run. Every timed output is checked.

make bench ARGS='--peer ./ships-solver --peer ./jigsaw-solver --baseline OLD/bin/fleetline'
"""

import filecmp
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from benchmarks.peers import Peer, time_peer
from benchmarks.timing import FLEETLINE, Cost, corpus, line, measure
from benchmarks.worst_case import milliseconds
from fleetline import read

WORST_KNOWN = Path(__file__).parents[1] / "tests/fleetline/search/worst_boards.in"


@dataclass
class Bench:
    boards: int
    rounds: int
    scratch: Path
    peers: list[Peer]
    baseline: str | None  # the `fleetline` of release 1.0.0
    local: Cost | None = None

    def median(self, once: Callable[[], Cost]) -> Cost:
        return statistics.median_low(once() for _ in range(self.rounds))

    def fastest_peer(self, family: str) -> Peer | None:
        peers = [peer for peer in self.peers if peer.family == family]
        return min(peers, key=lambda peer: peer.seconds_each, default=None)

    def beside_peer(self, family: str, works: dict[str, tuple[Callable[[], Cost], str]]) -> list[Cost]:
        """Print and return the median cost of each work, given with its target.

        The works and the fastest peer take turns, since a shared machine's speed drifts.
        """
        peer, peer_seconds, rounds = self.fastest_peer(family), [], []
        for _ in range(self.rounds):
            peer_seconds.append(peer.timed_again() if peer else 0)
            rounds.append([once() for once, _ in works.values()])
        each, costs = (
            statistics.median(peer_seconds),
            [*map(statistics.median_low, zip(*rounds, strict=True))],
        )
        if peer:
            line(f"the fastest peer on {family}", f"{1e6 * each:,.2f} µs a puzzle")
        for (work, (_, target)), cost in zip(works.items(), costs, strict=True):
            line(work, cost, each * self.boards / cost.seconds or None, f"the peer's rate; target {target}")
        return costs

    def checked(self, source: Path, answers: Path) -> None:
        """Against `solve`, which the tests hold to a brute force and the peers' samples to other programs."""
        truth = self.scratch / f"{source.stem}.truth"
        if not truth.exists():
            measure(FLEETLINE, "solve", source, stdout=truth)
            measure(FLEETLINE, "check", source, truth)
        if not filecmp.cmp(truth, answers, shallow=False):
            raise click.ClickException(f"wrong answers to {source.name}")

    def stored(self, boards: int, *, again: bool = False, program: str = FLEETLINE) -> Cost:
        source, home = corpus("endgame", boards), self.scratch / str(boards)
        if not again:
            shutil.rmtree(home, ignore_errors=True)
            home.mkdir()
        cost = measure(program, "run", source, "--db", home / "a.db", "--out", home)
        self.checked(source, home / f"{source.stem}.ans")
        return cost

    def first_run(self) -> Cost:
        self.local = self.local or self.median(lambda: self.stored(self.boards))
        return self.local


def solve(bench: Bench) -> None:
    def solved(program: str, source: Path, *, one_core: bool) -> Cost:
        out = bench.scratch / "out"
        cost = measure(program, "solve", source, stdout=out, one_core=one_core)
        bench.checked(source, out)
        return cost

    for family, target in (("endgame", "≥ 600"), ("jigsaw", "≥ 2.5")):
        source = corpus(family, bench.boards)
        works = {
            f"solve, {family}, one core": (partial(solved, FLEETLINE, source, one_core=True), target),
            "  every core": (partial(solved, FLEETLINE, source, one_core=False), "none"),
        }
        if bench.baseline:
            works["  release 1.0.0"] = partial(solved, bench.baseline, source, one_core=True), "none"
        one, every, *_ = bench.beside_peer(family, works)
        line("  every core against one", "", one.seconds / every.seconds, "target ≥ 1.8 for endgame on two")


def run(bench: Bench) -> None:
    works = {"run into SQLite, answers written": (partial(bench.stored, bench.boards), "≥ 400")}
    if bench.baseline:  # it goes first, so that the store that stays is ours
        works = {
            "release 1.0.0": (partial(bench.stored, bench.boards, program=bench.baseline), "none")
        } | works
    first = bench.local = bench.beside_peer("endgame", works)[-1]
    size = (bench.scratch / str(bench.boards) / "a.db").stat().st_size / bench.boards
    line("  stored", f"{size:.0f} bytes a board", target="target ≤ 500")
    again = bench.median(lambda: bench.stored(bench.boards, again=True))
    line(
        "  run again", f"{again.seconds:.2f} s", again.seconds / first.seconds, "the first run; target ≤ 0.1"
    )


def ask(bench: Bench) -> None:
    first = bench.first_run()
    bench.stored(1000)

    def asking(boards: int, *words: str) -> Cost:
        return measure(FLEETLINE, *words, "--db", bench.scratch / str(boards) / "a.db")

    cost = bench.median(lambda: asking(bench.boards, "stats"))
    line("stats", f"{cost.seconds:.2f} s", cost.seconds / first.seconds, "the run; target ≤ 0.25")
    for command in (["status"], ["show", "endgame-{}.in", "999"]):
        pairs = [
            [asking(n, *(word.format(n) for word in command)).seconds for n in (bench.boards, 1000)]
            for _ in range(15)
        ]
        large, small = map(statistics.median, zip(*pairs, strict=True))
        line(command[0], f"{large:.3f} s", large / small, "the same on 1,000 boards; target ≤ 1")
    cost = asking(bench.boards, "report", "--out", str(page := bench.scratch / "page.html"))
    line(f"report --format html, {page.stat().st_size / 1e6:.2f} MB", cost)


def celery(bench: Bench) -> None:
    """Each store gets two runs, because only the first has to number its cases."""
    from benchmarks.cluster import Load, cluster

    sources = [corpus("endgame", 2 * bench.boards, seed=seed) for seed in (1, 2)]

    def both(program: str) -> list[Load]:
        with cluster(program) as servers, tempfile.TemporaryDirectory(dir=bench.scratch) as answers:
            loads = [servers.run(source, "--out", answers) for source in sources]
            for source in sources:
                bench.checked(source, Path(answers, f"{source.stem}.ans"))
        return loads

    programs = [FLEETLINE, *filter(None, [bench.baseline])]
    rounds = [[both(program) for program in programs] for _ in range(bench.rounds)]
    for turn, store in enumerate(("a new store", "the same store")):
        large, *older = (Load.median([each[turn] for each in loads]) for loads in zip(*rounds, strict=True))
        line(f"run through Celery, {2 * bench.boards:,} boards, into {store}", large.run)
        line("  while no task is open", f"{large.alone:.2f} s")
        for old in older:
            line("  release 1.0.0", old.run)
            for name, now, then, target in (
                ("`run`", large.run.cpu, old.run.cpu, 0.4),
                ("Postgres", large.cpu["Postgres"], old.cpu["Postgres"], 0.55),
            ):
                line(f"  CPU of {name}", f"{now:.2f} s", now / then, f"that of 1.0.0; target ≤ {target}")
    with cluster() as servers:
        tiny = servers.run(corpus("endgame", 1000), "--split-above", "1")
    full = Load.median([ours[-1] for ours, *_ in rounds])
    for name, load in (("full", full), ("tiny", tiny)):
        for server, seconds in {"dispatcher": load.run.cpu, **load.cpu}.items():
            line(
                f"  CPU of {server}, {load.tasks:,} {name} tasks",
                f"{1000 * seconds / load.tasks:.2f} ms a task",
            )


def scale(bench: Bench) -> None:
    """The smaller run is timed on both sides of the larger, since a shared machine's speed drifts."""
    before = bench.median(lambda: bench.stored(bench.boards))
    cost = bench.stored(10 * bench.boards)
    after = bench.median(lambda: bench.stored(bench.boards))
    line(f"run, {bench.boards:,} boards, before and after", f"{before.seconds:.2f} s, {after.seconds:.2f} s")
    ratio = 2 * cost.seconds / (before.seconds + after.seconds)
    line(f"run, {10 * bench.boards:,} boards", cost, ratio, "a tenth as many; target ≤ 10.5, 300 MB")


def startup(bench: Bench) -> None:
    commands: dict[str, list[str | Path]] = {
        "import click": [sys.executable, "-c", "import click"],
        "solve, one board": [FLEETLINE, "solve", corpus("endgame", 1)],
        "--help": [FLEETLINE, "--help"],
    }
    rounds = [[measure(*command).seconds for command in commands.values()] for _ in range(40)]
    base, *others = map(statistics.median, zip(*rounds, strict=True))
    for name, seconds in zip(list(commands)[1:], others, strict=True):
        line(name, f"{1000 * seconds:.1f} ms", seconds / base, "`import click`; target ≤ 1.5")


def worst(bench: Bench) -> None:
    """The worst boards known, and whatever a fresh search finds."""
    found = bench.scratch / "worst.in"
    measure(sys.executable, "-m", "benchmarks.worst_case", "--save", found)
    slowest = max(milliseconds(board) for path in (WORST_KNOWN, found) for board in read(path))
    peer = bench.fastest_peer("endgame")
    ratio = slowest / 1000 / peer.timed_again() if peer else None
    line("the slowest board, in the kernel", f"{slowest:.2f} ms", ratio, "the peer's average; target ≤ 1")


def files(bench: Bench) -> None:
    subprocess.run(
        [sys.executable, "-m", "benchmarks.many_files", "--files", str(bench.boards // 10)], check=True
    )


PARTS = {part.__name__: part for part in (startup, solve, run, ask, celery, scale, worst, files)}


@click.command(help=__doc__)
@click.option(
    "--peer",
    "peers",
    multiple=True,
    metavar="COMMAND",
    help="A judge program for either puzzle. May be repeated.",
)
@click.option("--baseline", metavar="PROGRAM", help="The `fleetline` of release 1.0.0, to compare with.")
@click.option("--boards", default=1_000_000, show_default=True)
@click.option("--rounds", default=3, show_default=True, help="The median is reported.")
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)), help="May be repeated.")
def main(
    peers: tuple[str, ...], baseline: str | None, boards: int, rounds: int, only: tuple[str, ...]
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        timed = [time_peer(peer, boards, Path(scratch)) for peer in peers]
        bench = Bench(boards, rounds, Path(scratch), timed, baseline)
        for peer in bench.peers:
            line(
                f"peer {peer.command}, {peer.puzzles:,} {peer.family}",
                f"{1e6 * peer.seconds_each:,.2f} µs a puzzle",
            )
        for name in only or PARTS:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
