"""Records split boards and their parts in the ledger.

A board's own task waits in the state `split`, and its parts are ordinary tasks. A part that splits again is
replaced by more parts of the same board, whose paths begin with its own. So sorting by path gives the order
in which the parts are merged.
"""

import json
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from sqlalchemy import insert, select, update

from db.connection.database import Connection, now
from db.ledger import tasks
from db.ledger.tasks import OPEN, StoredTask
from db.schema import ledger


class Finished(NamedTuple):
    """The results that a split board's parts have given so far."""

    results: list[Any]  # of the parts before the first unfinished one, in part order
    complete: bool  # whether every part is finished
    work: int  # spent on splitting them
    parts: int  # the number that the board was first split into


def split(
    connection: Connection,
    task: StoredTask,
    puzzle_id: int,
    payloads: Sequence[object],
    work: int,
    expected: Sequence[int | None] = (),
) -> None:
    """Add a task for each of the parts in `payloads`, which replace one puzzle or part of this task.

    `work` is what was spent before deciding to split, and `expected` is the work that each part may take.
    """
    new = task.follower(range(puzzle_id, puzzle_id + 1))
    note = tasks.encode({"work": work, "parts": len(payloads)})
    board_id = task.board_id
    if board_id is None:
        row = tasks.as_row(task.run_id, new) | {"state": "split", "result": note}
        board_id = connection.execute(insert(ledger).returning(ledger.c.id), row).scalar_one()
    else:
        connection.execute(update(ledger).where(ledger.c.id == task.id).values(result=note))
    parts = [
        new._replace(payload=payload, board_id=board_id, path=f"{task.path}{n:02}", expected_work=its_work)
        for n, (payload, its_work) in enumerate(zip_longest(payloads, expected))
    ]
    tasks.add(connection, task.run_id, parts)


def record(connection: Connection, part: StoredTask, result: Any) -> Finished:
    """Store a part's result, and return the results that its board has so far."""
    connection.execute(
        update(ledger).where(ledger.c.id == part.id).values(result=tasks.encode({"result": result}))
    )
    family = (ledger.c.board_id == part.board_id) | (ledger.c.id == part.board_id)
    notes = connection.execute(select(ledger.c.path, ledger.c.result).where(family))
    board, *rows = sorted(notes, key=lambda row: row[0])
    first = json.loads(board[1])
    results, work = list[Any](), first["work"]
    for _, text in rows:
        if text is None:
            return Finished(results, False, work, first["parts"])
        note = json.loads(text)
        if "result" in note:
            results.append(note["result"])
        else:
            work += note["work"]
    return Finished(results, True, work, first["parts"])


def close(connection: Connection, part: StoredTask) -> None:
    """Mark a part's board as done, once the board's own result is stored.

    Its unfinished parts are cancelled, and all its parts' payloads and results are cleared.
    """
    siblings = update(ledger).where(ledger.c.board_id == part.board_id)
    connection.execute(siblings.where(ledger.c.state.in_([*OPEN, "failed"])).values(state="cancelled"))
    connection.execute(siblings.values(payload=None, result=None))
    connection.execute(
        update(ledger).where(ledger.c.id == part.board_id).values(state="done", finished_at=now(connection))
    )
