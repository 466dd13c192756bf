"""Describes the columns of the SQL views, in order."""

from tests.contract.driving import invoke
from tests.support.cli import fleetline

VIEWS = (
    "results",
    "fleets",
    "fleet_cells",
    "run_files",
    "tasks",
    "grades",
    "wrong_cases",
    "scores",
    "group_scores",
)


def describe(folder, db: str) -> dict:
    """Create a store in the empty database `db`, and list the columns of its views."""
    fleetline("run", "wide", "--jobs", 1, "--db", db, cwd=folder)
    return {view: _columns(folder, db, view) for view in VIEWS}


def _columns(folder, db: str, view: str) -> list[str]:
    header = invoke("query", f"SELECT * FROM {view} LIMIT 0", "--format", "csv", "--db", db, cwd=folder)
    return header.stdout.strip().split(",")
