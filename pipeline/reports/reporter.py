"""Writes a run's report, and never passes off an unfinished run as complete."""

import os
from pathlib import Path
from typing import NamedTuple

from db.connection.database import Connection, Database
from db.ledger import progress
from db.queries.pages import Subset
from db.queries.subset import choose
from db.store import runs
from db.store.runs import Run
from fleetline.errors import FleetlineError, UsageError
from pipeline.answers.single_file import Outputs, output_to
from pipeline.answers.writer import write_answers
from pipeline.reports.statistics.filters import Filters
from pipeline.reports.writers import WRITERS, Source, write_input, write_key
from pipeline.runs.summary import stored_summary, summarise
from pipeline.terminal.progress import Display
from pipeline.terminal.text import counted, resume_command, say


class Choice(NamedTuple):
    """Which puzzles to report: those that pass the filters and meet `where`, or the hardest of those."""

    filters: Filters = Filters()
    where: str | None = None
    hardest: int | None = None

    def subset(self, connection: Connection, run: Run) -> Subset | None:
        if self == Choice():
            return None
        return choose(connection, self.filters.selection(run.id), self.where, self.hardest)


class Output(NamedTuple):
    """How and where to write a report. The fields are the options of `report`."""

    form: str
    path: str | None  # None for standard output
    force: bool = False
    key: bool = False
    rows_first: bool = False


def report(
    database: Database, name: str | None, choice: Choice, output: Output, *, partial: bool
) -> list[str]:
    """Write a run's report.

    Return a message for each thing that the report lacks, such as a refused file. An unfinished run raises
    `FleetlineError`, unless the format is HTML, or `partial` is set and the output is not a folder.
    """
    with database.read() as connection:
        run = runs.find(connection, name)
        if output.form == "html":
            _write_page(database, connection, run, choice, output)
            return []  # the page itself says what is missing
        census = run.request.census
        summary = stored_summary(run, census=False) or summarise(connection, run, census=census)
        drained = run.state == "solving" and not progress.remaining(connection, run.id).tasks
        troubles = [*summary.refused, *summary.failed]
        if undecided := summary.verdicts.get("undecided"):
            troubles.append(f"{counted(undecided, 'puzzle')} undecided; run again with a higher --max-work")
        is_answers = output.form == "judge" and choice == Choice()
        folder = (
            output.path if is_answers and output.path and _is_folder(output.path, summary.files) else None
        )
        if run.state != "finished" and not (drained and summary.state == "finished"):
            troubles.append(f"{run.name} is not finished; `{resume_command(run.name)}` finishes it")
            if folder or not partial:
                raise FleetlineError(
                    troubles[-1] + ("" if folder else ", and --partial reports what there is")
                )
        if folder:
            written = write_answers(
                database, run, folder, Display(), force=output.force, total=summary.puzzles
            )
            return troubles + written.conflicts
        _write(database, Source(connection, run, choice.subset(connection, run)), output)
    return troubles


def _write(database: Database, source: Source, output: Output) -> None:
    if output.form != "input":
        with output_to(database, output.path, force=output.force) as stream:
            WRITERS[output.form](source, stream)
        return
    key = str(Path(output.path).with_suffix(".ans")) if output.path and Path(output.path).name else None
    if key == output.path and output.key:
        raise UsageError(f"{key} is where its own key would go; end --out in .in")
    with Outputs(database, force=output.force, tests=True) as outputs:
        with outputs.open(output.path) as stream:
            write_input(source, stream, rows_first=output.rows_first)
        if output.key:
            with outputs.open(key) as stream:
                write_key(source, stream)
    if not output.key and key and key != output.path and os.path.exists(key):
        say(f"{key} is left from before; --key writes it anew")


def _write_page(database: Database, connection: Connection, run: Run, choice: Choice, output: Output) -> None:
    from pipeline.reports.html import write_page

    if choice != Choice(choice.filters):
        raise UsageError(
            "a web page takes the filters of `stats`, but not --where or --hardest;"
            " write those puzzles with --format input, and report a run of that file"
        )
    with output_to(database, output.path, force=output.force) as stream:
        write_page(connection, run, choice.filters, stream)


def _is_folder(path: str, files: int) -> bool:
    """Return whether `path` should be taken for a folder, given that the run has this many files."""
    if os.path.exists(path):
        return os.path.isdir(path)
    return files > 1 or not os.path.splitext(path)[1]
