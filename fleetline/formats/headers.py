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
