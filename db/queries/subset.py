"""Works out which of a run's puzzles a report is to hold."""

from collections.abc import Iterable
from heapq import nsmallest

from db.connection.database import Connection
from db.queries import user_sql
from db.queries.pages import Subset
from db.queries.selection import CASE, Selection
from db.schema import files, verdicts


def choose(connection: Connection, selection: Selection, where: str | None, hardest: int | None) -> Subset:
    """Return the selected puzzles that meet the condition `where`, or the `hardest` of those.

    Of equally hard puzzles, the earlier in the run are taken.
    """
    matching = None if where is None else _marked(user_sql.matching(connection, selection.run_id, where))
    if matching is not None and hardest is None and selection == Selection(selection.run_id):
        return matching
    query = selection.window_query(connection, -verdicts.c.work, files.c.position, CASE, files.c.name)
    found: Iterable[tuple[int, int, int, str]] = (
        (ease, position, case, name)
        for window in selection.windows(connection)
        for ease, position, case, name in connection.execute(query, window._asdict()).all()
        if matching is None or matching.get(name, b"")[case - 1 : case] == b"\1"
    )
    return _marked(
        (name, case) for *_, case, name in (found if hardest is None else nsmallest(hardest, found))
    )


def _marked(places: Iterable[tuple[str, int]]) -> Subset:
    subset: Subset = {}
    for name, case in places:
        if (marks := subset.get(name)) is None:
            marks = subset[name] = bytearray()
        if len(marks) < case:
            marks += bytes(case - len(marks))
        marks[case - 1] = 1
    return subset
