"""The order of the two numbers above a Ships board, on which judges disagree."""

from collections.abc import Iterable, Iterator
from typing import Literal

from fleetline.kinds import SHIPS
from fleetline.model.row import Row

HeaderOrder = Literal["cols-rows", "rows-cols"]


def reheaded(boards: Iterable[Row], order: HeaderOrder) -> Iterator[bytes]:
    """A Ships input in the judge's exact format, with every header in this order."""
    for board in boards:
        size = (board.height, board.width) if order == "rows-cols" else (board.width, board.height)
        yield b"%d %d\n%b\n\n" % (*size, board.puzzle.encode().replace(b"/", b"\n"))
    yield SHIPS.syntax.terminator.encode()


def other_orders(forced: HeaderOrder | None, cols_first: int, rows_first: int) -> list[HeaderOrder]:
    """Return the orders that would change what a program reads from a file.

    The two numbers count the file's boards that are not square, by their headers. `forced` is the order in
    which the program is given them, if that is not the file's own.
    """
    if forced and (cols_first or rows_first):
        return ["rows-cols" if forced == "cols-rows" else "cols-rows"]
    changed: dict[HeaderOrder, int] = {"rows-cols": cols_first, "cols-rows": rows_first}
    return [order for order, boards in changed.items() if boards]
