"""Turns filters on a run's puzzles into SQL, and divides the puzzles into windows to scan one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import BigInteger, ColumnElement, Integer, and_, bindparam, case, or_, select

from db.connection.database import Connection, storable
from db.queries.pages import Query, of_run
from db.schema import files, inputs, rule_sets, verdicts
from fleetline.kinds import SHIPS
from fleetline.model.row import Outcome

WINDOW = 20_000  # the most puzzles in one window

CASE = verdicts.c.id - inputs.c.first_id + 1
# The share of a board's cells that show a hit or water, in per cent, rounded down. Null for a jigsaw.
UNCOVERED = case(
    (
        rule_sets.c.kind == SHIPS.name,
        (verdicts.c.hits + verdicts.c.water).cast(Integer) * 100 // (verdicts.c.width * verdicts.c.height),
    )
)


class Window(NamedTuple):
    """The puzzles that one query scans: several small files, or a slice of a large one.

    It covers the files at positions `first` to `last` inclusive, and in each the cases `start` up to but not
    including `stop`, counted from 0.
    """

    first: int
    last: int
    start: int
    stop: int


_START, _STOP = bindparam("start", type_=BigInteger), bindparam("stop", type_=BigInteger)
# The join has just one lower and one upper bound on the id. Given the file's bounds and the window's
# separately, SQLite might seek by either pair.
_WINDOWED = (
    files.join(inputs)
    .join(rule_sets)
    .join(
        verdicts,
        and_(
            verdicts.c.id >= inputs.c.first_id + _START,
            verdicts.c.id < inputs.c.first_id + case((inputs.c.cases < _STOP, inputs.c.cases), else_=_STOP),
        ),
    )
)


@dataclass(frozen=True)
class Selection:
    """A filter on a run's puzzles. A field that is None matches them all.

    Only puzzles with a stored verdict are selected. A puzzle in two files counts twice, as it does in
    reports.
    """

    run_id: int
    file: str | None = None  # a name, or a pattern with * and ?
    kind: str | None = None
    outcomes: frozenset[Outcome] | None = None
    size: tuple[int, int] | None = None  # (width, height)
    uncovered: tuple[int, int] | None = None  # per cent, both ends included

    def query(self, connection: Connection, *columns: Any) -> Query:
        """Return a query for these columns of all the selected puzzles."""
        return select(*columns).select_from(of_run(verdicts)).where(*self._wanted(connection))

    def window_query(self, connection: Connection, *columns: Any) -> Query:
        """Return a query for the selected puzzles in one window. Pass the `Window`'s fields as parameters."""
        inside = files.c.position.between(bindparam("first"), bindparam("last"))
        return select(*columns).select_from(_WINDOWED).where(inside, *self._wanted(connection))

    def windows(self, connection: Connection) -> Iterator[Window]:
        """Yield windows of at most `WINDOW` puzzles that cover the selected files, in file and case order."""
        query = select(files.c.position, inputs.c.cases).select_from(files.join(inputs).join(rule_sets))
        rows = connection.execute(query.where(*self._files(connection)).order_by(files.c.position)).all()
        first = last = size = 0
        for position, cases in rows:
            if size and size + cases > WINDOW:
                yield Window(first, last, 0, WINDOW)
                size = 0
            if cases > WINDOW:
                yield from (Window(position, position, at, at + WINDOW) for at in range(0, cases, WINDOW))
            else:
                first, last, size = first if size else position, position, size + cases
        if size:
            yield Window(first, last, 0, WINDOW)

    def _files(self, connection: Connection) -> Iterator[ColumnElement[bool]]:
        yield files.c.run_id == self.run_id
        if self.kind is not None:
            yield rule_sets.c.kind == self.kind
        if self.file is not None:
            yield _name_matches(connection, self.file)

    def _wanted(self, connection: Connection) -> Iterator[ColumnElement[bool]]:
        yield from self._files(connection)
        if self.outcomes is not None:
            yield verdicts.c.outcome.in_(sorted(map(int, self.outcomes)))
        if self.size is not None:
            yield and_(verdicts.c.width == self.size[0], verdicts.c.height == self.size[1])
        if self.uncovered is not None:
            yield UNCOVERED.between(*self.uncovered)


def _name_matches(connection: Connection, glob: str) -> ColumnElement[bool]:
    """Return the condition that a file's name, or an ending of it after a slash, matches the pattern.

    Only * and ? are special in the pattern.
    """
    text = storable(glob)
    if connection.dialect.name == "sqlite":  # its LIKE ignores case, so use GLOB
        pattern = text.replace("[", "[[]")
        return or_(*(files.c.name.bool_op("GLOB")(start + pattern) for start in ("", "*/")))
    pattern = re.sub(r"[\\%_]", r"\\\g<0>", text).replace("*", "%").replace("?", "_")
    return or_(*(files.c.name.like(start + pattern) for start in ("", "%/")))
