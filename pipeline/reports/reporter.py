"""Writes a run's report, and never passes off an unfinished run as complete."""

import os

from db.connection.database import Database
from db.ledger import progress
from db.store import runs
from fleetline.errors import FleetlineError
from pipeline.answers.single_file import output_to
from pipeline.answers.writer import write_answers
from pipeline.reports.records import WRITERS
from pipeline.runs.summary import stored_summary, summarise
from pipeline.terminal.progress import Display
from pipeline.terminal.text import counted, resume_command


def report(
    database: Database, name: str | None, form: str, out: str | None, *, partial: bool, force: bool
) -> list[str]:
    """Write a run's report in the given format, to `out` or else to standard output.

    Return a message for each thing that the report lacks, such as a refused file. An unfinished run raises
    `FleetlineError`, unless the format is HTML, or `partial` is set and the output is not a folder.
    """
    with database.read() as connection:
        run = runs.find(connection, name)
        census = run.request.census
        summary = stored_summary(run, census=False) or summarise(connection, run, census=census)
        drained = run.state == "solving" and not progress.remaining(connection, run.id).tasks
        complete = run.state == "finished" or (drained and summary.state == "finished")
        troubles = [*summary.refused, *summary.failed]
        if undecided := summary.verdicts.get("undecided"):
            troubles.append(f"{counted(undecided, 'puzzle')} undecided; run again with a higher --max-work")
        folder = out if form == "judge" and out and _is_folder(out, summary.files) else None
        if not complete:
            troubles.append(f"{run.name} is not finished; `{resume_command(run.name)}` finishes it")
            if form != "html" and (folder or not partial):
                raise FleetlineError(
                    troubles[-1] + ("" if folder else ", and --partial reports what there is")
                )
        if folder:
            written = write_answers(database, run, folder, Display(), force=force, total=summary.puzzles)
            return troubles + written.conflicts
        with output_to(database, out, force=force) as stream:
            if form == "html":
                from pipeline.reports.html import write_page

                write_page(connection, run, stream)
                return []  # the page itself says what is missing
            WRITERS[form](connection, run, stream)
    return troubles


def _is_folder(path: str, files: int) -> bool:
    """Return whether `path` should be taken for a folder, given that the run has this many files."""
    if os.path.exists(path):
        return os.path.isdir(path)
    return files > 1 or not os.path.splitext(path)[1]
