"""Handles the order of the two numbers above a Ships board: `cols rows` or `rows cols`, by judge."""

from collections.abc import Iterable, Iterator
from typing import Literal

from fleetline.kinds import SHIPS
from fleetline.model.row import Row

HeaderOrder = Literal["cols-rows", "rows-cols"]


def reheaded(boards: Iterable[Row], order: HeaderOrder) -> Iterator[bytes]:
    """Yield the boards as a Ships input in the judge's exact format, with every header in this order."""
    for board in boards:
        size = (board.height, board.width) if order == "rows-cols" else (board.width, board.height)
        yield b"%d %d\n%b\n\n" % (*size, board.puzzle.encode().replace(b"/", b"\n"))
    yield SHIPS.syntax.terminator.encode()


def other_orders(forced: HeaderOrder | None, cols_first: int, rows_first: int) -> list[HeaderOrder]:
    """Return the header orders in which a failed program is worth retrying: those that change its input.

    `cols_first` and `rows_first` count the file's boards that are not square, by the order of their headers.
    `forced` is the order in which the program was given the boards, or None if it got the file unchanged.
    """
    if forced and (cols_first or rows_first):
        return ["rows-cols" if forced == "cols-rows" else "cols-rows"]
    changed: dict[HeaderOrder, int] = {"rows-cols": cols_first, "cols-rows": rows_first}
    return [order for order, boards in changed.items() if boards]
