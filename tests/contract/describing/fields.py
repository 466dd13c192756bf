"""Describes the fields of every JSON and CSV output, and of what the Python functions return."""

import json
import os
import signal
from collections import defaultdict

import pytest

import fleetline as library
import pipeline
from tests.contract.describing.shapes import shape
from tests.contract.describing.views import VIEWS
from tests.contract.driving import held_grading, held_loading, invoke
from tests.contract.finished_runs import make_finished_runs
from tests.support.cli import fleetline

RUNS = ("finished", "wide", "counting", "undecided", "grading")
CASES = [
    *(f"ships.in {case} --run finished" for case in range(1, 5)),
    *(f"jigsaw.in {case} --run finished" for case in range(1, 5)),
    "board.in 1 --run wide",
    "1.in 1 --run grading",
]


def describe(folder) -> dict:
    samples = defaultdict(list)
    for source in (_written, _interrupted, _read, _pipeline, _library):
        for name, value in source(folder):
            samples[name].append(value)
    headers = {
        "report --format csv": _header(folder, "grading"),
        "report --format csv, after a census": _header(folder, "finished"),
    }
    return {name: shape(values) for name, values in samples.items()} | headers


def _json(folder, line: str):
    return json.loads(invoke(*line.split(), "--json", cwd=folder).stdout)


def _header(folder, run: str) -> list[str]:
    table = invoke("report", run, "--format", "csv", cwd=folder, status=None).stdout
    return table.splitlines()[0].split(",")


def _written(folder):
    """Make the finished runs, one with a split board and a conflict, and one under other rules."""
    for command, printed in make_finished_runs(folder, "fleetline.db"):
        yield f"{command} --json", printed
    (folder / "taken").mkdir()
    (folder / "taken/blank.ans").write_text("somebody else's file")
    for line in (
        "counting --census --split-above 1 --max-patterns 100 --out taken",
        "wide --name undecided --fleet classic --max-work 1",
    ):
        done = fleetline("run", *line.split(), "--jobs", 1, "--json", cwd=folder, status=1)
        yield "run --json", json.loads(done.stdout)


def _interrupted(folder):
    for run, held in (("stdin", held_loading), ("grading", held_grading)):
        with held(folder) as process:
            os.killpg(process.pid, signal.SIGINT)
            process.wait()
        yield "status --json", _json(folder, f"status {run}")
        yield "stats --json", _json(folder, f"stats {run}")
    yield "resume --json", json.loads(fleetline("resume", "grading", "--json", cwd=folder, status=1).stdout)


def _read(folder):
    yield "runs --json", _json(folder, "runs")
    for run in RUNS:
        yield "status --json", _json(folder, f"status {run}")
        yield "stats --json", _json(folder, f"stats {run}")
        for line in invoke("report", run, "--format", "jsonl", cwd=folder, status=None).stdout.splitlines():
            yield "report --format jsonl", json.loads(line)
    for grouping in ("size", "file", "kind", "uncovered"):
        yield "stats --json", _json(folder, f"stats finished --by {grouping} --duplicates")
    filters = "--file *.in --kind ships --verdict no --reason ambiguous --size 7x7 --uncovered 0-50"
    yield "stats --json", _json(folder, f"stats finished {filters}")
    for case in CASES:
        yield "show --json", _json(folder, f"show {case}")
    for form in ("--json", "--format=json"):
        yield f"query {form}", json.loads(invoke("query", "SELECT * FROM run_files", form, cwd=folder).stdout)


def _pipeline(folder):
    with pytest.MonkeyPatch.context() as settings:
        settings.setenv("FLEETLINE_DB", str(folder / "fleetline.db"))
        settings.delenv("FLEETLINE_BROKER", raising=False)
        for run in RUNS:
            yield from (("pipeline.results", record) for record in pipeline.results(run))
            yield "pipeline.stats", pipeline.stats(run, by="size", duplicates=True)
        for view in VIEWS:
            # Which tasks end without a worker is private, so it must not decide whether a column has nulls.
            sql = f"SELECT * FROM {view}" + (" WHERE state = 'done' AND seconds >= 0" * (view == "tasks"))
            yield from ((f"pipeline.query: {view}", row) for row in pipeline.query(sql))
        yield "pipeline.run", pipeline.run(folder / "solving", jobs=1)
        yield "pipeline.resume", pipeline.resume("finished", jobs=1)


def _library(folder):
    boards = list(library.read(folder / "finished/ships.in"))
    jigsaws = library.parse((folder / "finished/jigsaw.in").read_text())
    (wide,) = library.read(folder / "wide/board.in")
    for kind, puzzles in (("Board", boards), ("Jigsaw", jigsaws)):
        for puzzle in puzzles:
            yield f"fleetline.solve: {kind}", library.solve(puzzle)
            yield "fleetline.take_census", library.take_census(puzzle)
    yield "fleetline.take_census", library.take_census(wide, max_work=1000, max_patterns=10)
    yield "fleetline.list_fleets", next(library.list_fleets(boards[0]))
    yield "fleetline.check", next(library.check(folder / "finished/ships.in", folder / "outputs/ships.out"))
    with pytest.raises(library.InputError) as raised:
        list(library.read(folder / "finished/broken.in"))
    yield "fleetline.InputError", {name: getattr(raised.value, name) for name in ("file", "line", "cause")}
