"""Correct the heat maps of boards whose ships can lie in only one row or column.

Release 1.0.0 weighted the mirror image of such a board wrongly. Its counts were right. A line has at most 16
cells, so it is counted again here, and its run stays finished.
"""

import json

import sqlalchemy as sa
from alembic import op

from fleetline import take_census
from fleetline.kinds import SHIPS
from fleetline.model.rules import MAX_CELLS, MAX_SIDE, Rules, from_json
from fleetline.model.shapes import Cell

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    connection = op.get_bind()
    _drop_wrong_parts(connection)
    rule_sets = sa.text("SELECT id, rules FROM rule_sets WHERE kind = 'ships'")
    batches = sa.text("SELECT first_id, size FROM batches WHERE rules_id = :id")
    for rules_id, text in connection.execute(rule_sets).all():
        if _fits_in_a_line(rules := from_json(text)):
            for first_id, size in connection.execute(batches, {"id": rules_id}).all():
                _recount_lines(connection, rules, first_id, size)


def _drop_wrong_parts(connection: sa.Connection) -> None:
    """Undo each unfinished split that took the identity for a symmetry.

    The board's task becomes a cancelled one, which the run's next plan opens again.
    """
    parts = sa.text("SELECT DISTINCT board_id FROM ledger WHERE job = 'count' AND payload LIKE :identity")
    identity = json.dumps(list(range(MAX_CELLS)), separators=(",", ":"))  # as 1.0.0 wrote it
    for board in connection.execute(parts, {"identity": f"%{identity}%"}).scalars().all():
        for statement in (
            "DELETE FROM ledger WHERE board_id = :id",
            "UPDATE ledger SET state = 'cancelled', result = NULL WHERE id = :id",
        ):
            connection.execute(sa.text(statement), {"id": board})


def _is_a_line(cells: list[Cell]) -> bool:
    return 1 in (len({row for row, _ in cells}), len({col for _, col in cells}))


def _fits_in_a_line(rules: Rules) -> bool:
    """Return whether the fleet could. The built-in fleets cannot, so their results are not even read."""
    area = sum(len(ship.cells) * ship.copies for ship in rules.ships)
    return area <= MAX_SIDE and all(_is_a_line(ship.cells) for ship in rules.ships)


def _recount_lines(connection: sa.Connection, rules: Rules, first_id: int, size: int) -> None:
    """Store an exact count for each board of a batch whose heat lies in one line."""
    stored = sa.text("SELECT id, heat FROM counts WHERE id >= :first AND id < :stop AND heat IS NOT NULL")
    lines = [
        puzzle_id
        for puzzle_id, heat in connection.execute(stored, {"first": first_id, "stop": first_id + size})
        if _is_a_line([(r, c) for r, row in enumerate(json.loads(heat)) for c, n in enumerate(row) if n])
    ]
    if not lines:
        return
    batch = sa.text("SELECT packed FROM batches WHERE first_id = :first")
    boards = SHIPS.compiled(rules).cut(bytes(connection.execute(batch, {"first": first_id}).scalar_one()))
    change = sa.text(
        "UPDATE counts SET total = :total, heat = :heat, estimate = NULL, error = NULL, cap = NULL"
        " WHERE id = :id"
    )
    for puzzle_id in lines:
        census = take_census(SHIPS.unpack(boards[puzzle_id - first_id]), rules=rules, max_patterns=1)
        if census.count is not None:  # a board that needs more work has room outside the line, and was right
            heat = json.dumps(census.heat, separators=(",", ":"))
            connection.execute(change, {"id": puzzle_id, "total": str(census.count), "heat": heat})
