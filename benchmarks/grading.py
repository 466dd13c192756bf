"""CPU time a file, beside oj's, on many one-case files.

    python -m benchmarks.grading --oj /path/to/oj --files 10000

Every figure is for the whole tree of processes, from an empty database: start-up, loading and solving count.
"""

import json
import resource
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from fleetline.generating import puzzle_texts
from fleetline.generating.files import write_corpus
from fleetline.kinds import SHIPS
from fleetline.model.rules import DEFAULT_RULES

TARGETS = {"--exec": 1 / 4, "--outputs": 1 / 20}

# It answers without searching, so that the tools are timed and not the program. Every board is a yes.
PROGRAM = """
#include <stdio.h>
int main(void) {
    while (getchar() != EOF) {}
    return fputs("Game #1\\nyes.\\n\\n", stdout) < 0;
}
"""


def cpu_seconds(command: list[str], folder: Path) -> tuple[float, bytes]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    done = subprocess.run(command, cwd=folder, capture_output=True)
    if done.returncode:
        raise click.ClickException(f"{shlex.join(command)} failed: {(done.stdout + done.stderr)[-500:]!r}")
    return spent() - before, done.stdout


def prepare(folder: Path, files: int) -> None:
    plan = {folder / "tests" / f"{n}.in": 1 for n in range(files)}
    texts = puzzle_texts("endgame", files, yes=1)
    write_corpus(texts, SHIPS, DEFAULT_RULES, plan, keys=True, max_work=None, force=False)
    (folder / "outputs").mkdir()
    for path in plan:
        key = path.with_suffix(".ans").rename(path.with_suffix(".out"))
        (folder / "outputs" / key.name).write_bytes(key.read_bytes())
    subprocess.run(["cc", "-O2", "-xc", "-", "-o", "program"], input=PROGRAM.encode(), cwd=folder, check=True)


@click.command(help=__doc__)
@click.option("--oj", metavar="COMMAND", help="How to call oj. Without it there are no ratios.")
@click.option("--files", default=10_000, show_default=True)
def main(oj: str | None, files: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        prepare(folder, files)
        loop = 'for input in tests/*.in; do ./program < "$input"; done'
        print(f"a bare shell loop: {cpu_seconds(['sh', '-c', loop], folder)[0] / files * 1000:.3f} ms a file")
        peer = None
        if oj:
            peer, _ = cpu_seconds([*shlex.split(oj), "test", "-c", "./program", "-d", "tests"], folder)
            print(f"oj test: {peer / files * 1000:.3f} ms a file")
        for option, submission in (("--exec", "./program"), ("--outputs", "outputs")):
            grade = ["grade", "tests", option, submission, "--db", f"{option[2:]}.db", "--json"]
            seconds, report = cpu_seconds([sys.executable, "-m", "pipeline", *grade], folder)
            assert [file["verdict"] for file in json.loads(report)["files"]] == ["AC"] * files
            ratio = f", {seconds / peer:.3f} of oj's (target {TARGETS[option]:g})" if peer else ""
            print(f"grade {option}: {seconds / files * 1000:.3f} ms a file{ratio}")


if __name__ == "__main__":
    main()
