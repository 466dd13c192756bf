"""A grading from start to finish: solve, enter the submissions, dispatch. Every step is safe to repeat."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from db.connection.database import Connection, Database, Lock, lock
from db.grading import scoreboard, submissions
from db.grading.scoreboard import Score
from db.grading.submissions import Turn
from db.ledger import progress
from db.store import runs
from db.store.runs import File, Overtaken, Run
from fleetline.errors import FleetlineError, UsageError
from fleetline.formats.headers import HeaderOrder
from fleetline.model.rules import Rules
from pipeline.grading.conclusion import settle_failures
from pipeline.grading.entries import Registrar, Submission
from pipeline.runs.dispatcher import POLL, Dispatcher
from pipeline.runs.lifecycle import open_run, solve_for_grading
from pipeline.runs.loader import own_answers
from pipeline.runs.request import Execution, Request
from pipeline.runs.summary import NO_INPUTS
from pipeline.sources import Input, find_inputs, open_sources, pair_outputs
from pipeline.sources.inputs import MAY_HIDE_INPUTS, STRAY_KEY
from pipeline.sources.members import Sealed
from pipeline.terminal.progress import Display
from workers.judge.command import Program
from workers.judge.runner import Limits
from workers.judge.terms import Terms, Trial

_KEYS = "keys", "keys"


@dataclass(frozen=True)
class Submitted:
    """What to grade, and how. With neither outputs nor programs, it is the sources' own keys."""

    outputs: Sequence[str]
    programs: dict[str, Program]  # by their commands
    limits: Limits
    strict: bool = False
    order: HeaderOrder | None = None


class Asked(NamedTuple):
    """A grading that is on record, so that whatever interrupts it from now on leaves it open."""

    run: Run
    request: Request
    rules: Rules
    submitted: Submitted
    ids: dict[tuple[str, str], int]  # of the submissions, by kind and name


class Grading(NamedTuple):
    run: str
    scores: list[Score]
    unchecked: list[str]  # what belongs to no input, and so has no grade

    @property
    def ok(self) -> bool:
        accepted = all(score.accepted == score.files for score in self.scores)
        return bool(self.scores) and accepted and not self.unchecked


def ask(
    database: Database,
    request: Request,
    rules: Rules,
    name: str | None,
    submitted: Submitted,
    execution: Execution,
    display: Display,
) -> Asked:
    for source in request.sources:
        if not (os.path.isfile(source) or os.path.isdir(source)):
            raise UsageError(f"{source}: grading reads its sources twice, so save a pipe to a file first")
    run = open_run(database, request, rules, name, execution, display)
    named = [("outputs", source) for source in submitted.outputs]
    named += [("program", command) for command in submitted.programs]
    with database.write() as connection:
        ids = {
            (kind, its): submissions.ask(connection, run.id, its, kind, fresh=request.fresh)
            for kind, its in named or [_KEYS]
        }
    return Asked(run, request, rules, submitted, ids)


@contextmanager
def grade(
    database: Database, asked: Asked, execution: Execution, display: Display
) -> Iterator[tuple[Grading, Connection]]:
    """The result, and a snapshot with its details, which no later grading can change."""
    run_id, ids = asked.run.id, list(asked.ids.values())
    summary = solve_for_grading(database, asked.run, asked.request, asked.rules, execution, display)
    if summary.state != "finished":
        causes = [*summary.failed, f"the run is {summary.state}, so nothing was graded"]
        with database.read() as connection:
            yield Grading(summary.run, [], causes), connection
        return
    with database.write() as connection:
        if not progress.is_attended(connection, run_id):
            submissions.abandon_others(connection, run_id, ids)
    with ExitStack() as afterwards:
        with closing(Dispatcher(database, run_id, execution, display)) as dispatcher:
            turn = _take_turn(database, asked, dispatcher, display)
            strays = dispatcher.patiently(lambda: _enter(database, asked, turn, display))
            dispatcher.drain()
            dispatcher.patiently(lambda: _conclude(database, run_id, ids, dispatcher.id))
            afterwards.enter_context(_reporting(database, run_id, turn))
            connection = afterwards.enter_context(database.read())
            _check_held(connection, run_id, ids, dispatcher.id)
        scores = scoreboard.scoreboard(connection, run_id, ids)
        yield Grading(summary.run, scores, strays if summary.files else [*strays, NO_INPUTS]), connection


def _take_turn(database: Database, asked: Asked, dispatcher: Dispatcher, display: Display) -> Turn:
    """Two people may each call their program `./solver`, and a run keeps one submission of a name."""

    def take() -> Turn | None:
        with database.write() as connection:
            return submissions.take(connection, asked.ids.values(), dispatcher.id, fresh=asked.request.fresh)

    if (turn := dispatcher.patiently(take)) is None:
        display.note("waiting for another grading of this run, which has a submission of the same name")
    while turn is None:
        time.sleep(POLL)
        turn = dispatcher.patiently(take)
    return turn


def _conclude(database: Database, run_id: int, ids: list[int], holder: int) -> None:
    with database.write() as connection:
        lock(connection, Lock.CATALOGUE)
        _check_held(connection, run_id, ids, holder)
        settle_failures(connection, run_id)


@contextmanager
def _reporting(database: Database, run_id: int, turn: Turn) -> Iterator[None]:
    """The grading stays open until its report is out, or its reader has seen enough."""

    def mark() -> None:
        with database.write() as connection:
            submissions.mark_reported(connection, run_id, turn.versions)

    try:
        yield
    except BrokenPipeError:
        mark()
        raise
    mark()


def _check_held(connection: Connection, run_id: int, ids: list[int], holder: int) -> None:
    """A hold lapses while Postgres is out of reach."""
    runs.get(connection, run_id)
    if not submissions.holds(connection, ids, holder):
        raise FleetlineError("another grading has taken over a submission of this name; repeat the command")


def _enter(database: Database, asked: Asked, turn: Turn, display: Display) -> list[str]:
    """Returns a line for each thing that the submissions leave unchecked."""
    with database.read() as connection:
        run, files = runs.get(connection, asked.run.id), list(runs.files_of(connection, asked.run.id))
    if run.subject != (asked.request.sources, asked.rules):
        raise Overtaken(run)
    registrar, strays = Registrar(database, run, files, turn.fresh), list[str]()
    for done, submission in enumerate(_submissions(database, asked, files, strays, display)):
        display.progress("Entering", done, len(asked.ids), "submissions")
        registrar.enter(submission)
    with database.write() as connection:
        submissions.mark_entered(connection, turn.versions, strays)
    return strays


def _submissions(
    database: Database, asked: Asked, files: list[File], strays: list[str], display: Display
) -> Iterator[Submission]:
    """Each one's files can be read until the next is asked for."""
    sources, submitted = asked.request.sources, asked.submitted
    saved = Terms(asked.rules, submitted.strict, None)
    for source in submitted.outputs:
        # Pairing needs only the inputs' names, so the sources are not opened again.
        named = [Input(Sealed(file.name, ""), None, file.answer) for file in files if file.answer]
        with open_sources([source]) as outputs:
            paired, unpaired = pair_outputs(named, outputs)
            strays += map(str, outputs.refused)
            strays += [f"{source}: {member.name}: an output without an input" for member in unpaired]
            yield Submission(asked.ids["outputs", source], "outputs", saved, paired)
    with open_sources(sources) as tree:
        layout = find_inputs(tree, own_answers(database, sources))
        strays += [f"{name}: {why}" for name, why in layout.skipped if why in MAY_HIDE_INPUTS]
        members = {each.member.name: each.member for each in layout.inputs}
        for command, program in submitted.programs.items():
            terms = saved._replace(trial=Trial(program, submitted.limits, submitted.order))
            yield Submission(asked.ids["program", command], "program", terms, members)
        if _KEYS in asked.ids:
            strays += [f"{name}: {why}" for name, why in layout.skipped if why == STRAY_KEY]
            keys = {each.member.name: each.key for each in layout.inputs if each.key}
            if any(each.member in tree.named and not each.key for each in layout.inputs):
                display.note("only what you name is read: name each key beside its input, or their folder")
            yield Submission(asked.ids[_KEYS], "keys", saved, keys)
