"""A grading from start to finish: solve, enter the submissions, dispatch. Every step is safe to repeat."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from db import progress, runs, submissions
from db.database import Database
from db.grades import Score
from db.runs import File, Run
from fleetline.errors import UsageError
from fleetline.headers import HeaderOrder
from fleetline.rules import Rules
from pipeline.dispatcher import Dispatcher
from pipeline.display import Display
from pipeline.grading.entering import Registrar, Submission
from pipeline.grading.scores import final_scores
from pipeline.loader import own_answers
from pipeline.request import Execution, Request
from pipeline.running import solve_for_grading
from pipeline.sources import Input, find_inputs, open_sources, pair_outputs
from pipeline.sources.layout import MAY_HIDE_INPUTS, STRAY_KEY
from pipeline.sources.members import Sealed
from pipeline.summary import NO_INPUTS
from workers.grade_terms import Terms, Trial
from workers.grading import JOB
from workers.launching import Limits
from workers.programs import Program


@dataclass(frozen=True)
class Submitted:
    """What to grade, and how. With neither outputs nor programs, it is the sources' own keys."""

    outputs: Sequence[str]
    programs: dict[str, Program]  # by their commands
    limits: Limits
    strict: bool = False
    order: HeaderOrder | None = None


class Grading(NamedTuple):
    run: str
    scores: list[Score]
    unchecked: list[str]  # what belongs to no input, and so has no grade

    @property
    def ok(self) -> bool:
        return not self.unchecked and all(score.accepted == score.files for score in self.scores)


def grade(
    database: Database,
    request: Request,
    rules: Rules,
    name: str | None,
    submitted: Submitted,
    execution: Execution,
    display: Display,
) -> Grading:
    for source in request.sources:
        if not (os.path.isfile(source) or os.path.isdir(source)):
            raise UsageError(f"{source}: grading reads its sources twice, so save a pipe to a file first")
    summary = solve_for_grading(database, request, rules, name, execution, display)
    if summary.state != "finished":
        return Grading(
            summary.run, [], [*summary.failed, f"the run is {summary.state}, so nothing was graded"]
        )
    with database.write() as connection:
        run = runs.find(connection, summary.run)
        # Tasks that an earlier grading left are planned again below, if they are still wanted.
        if not progress.is_attended(connection, run.id):
            submissions.cancel_open(connection, run.id, JOB)
    with closing(Dispatcher(database, run.id, execution, display)) as dispatcher:
        entered, strays = dispatcher.patiently(lambda: _enter(database, run, request, submitted, display))
        dispatcher.drain()
        scores = dispatcher.patiently(lambda: final_scores(database, run.id, entered))
    if not summary.files:
        strays.append(NO_INPUTS)
    return Grading(run.name, scores, strays)


def _enter(
    database: Database, run: Run, request: Request, submitted: Submitted, display: Display
) -> tuple[list[int], list[str]]:
    """The submissions' ids, and a line for each thing that they leave unchecked."""
    with database.read() as connection:
        files = list(runs.files_of(connection, run.id))
    registrar = Registrar(database, run, files, fresh=request.fresh)
    entered, strays = list[int](), list[str]()
    total = len(submitted.outputs) + len(submitted.programs) or 1
    saved = Terms(run.rules, submitted.strict, None)
    for submission in _submissions(database, request.sources, files, saved, submitted, strays, display):
        display.progress("Entering", len(entered), total, "submissions")
        entered.append(registrar.enter(submission))
    return entered, strays


def _submissions(
    database: Database,
    sources: list[str],
    files: list[File],
    saved: Terms,
    submitted: Submitted,
    strays: list[str],
    display: Display,
) -> Iterator[Submission]:
    """Each one's files can be read until the next is asked for."""
    for source in submitted.outputs:
        # Pairing needs only the inputs' names, so the sources are not opened again.
        named = [Input(Sealed(file.name, ""), None, file.answer) for file in files if file.answer]
        with open_sources([source]) as outputs:
            paired, unpaired = pair_outputs(named, outputs)
            strays += map(str, outputs.refused)
            strays += [f"{source}: {member.name}: an output without an input" for member in unpaired]
            yield Submission(source, "outputs", saved, paired)
    with open_sources(sources) as tree:
        layout = find_inputs(tree, own_answers(database, sources))
        strays += [f"{name}: {why}" for name, why in layout.skipped if why in MAY_HIDE_INPUTS]
        members = {each.member.name: each.member for each in layout.inputs}
        for command, program in submitted.programs.items():
            terms = saved._replace(trial=Trial(program, submitted.limits, submitted.order))
            yield Submission(command, "program", terms, members)
        if not submitted.outputs and not submitted.programs:
            strays += [f"{name}: {why}" for name, why in layout.skipped if why == STRAY_KEY]
            keys = {each.member.name: each.key for each in layout.inputs if each.key}
            if any(each.member in tree.named and not each.key for each in layout.inputs):
                display.note("only what you name is read: name each key beside its input, or their folder")
            yield Submission("keys", "keys", saved, keys)
