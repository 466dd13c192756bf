"""Handles the order of the two numbers above a Ships board: `cols rows` or `rows cols`, by judge."""

from typing import Literal

HeaderOrder = Literal["cols-rows", "rows-cols"]


def other_orders(forced: HeaderOrder | None, cols_first: int, rows_first: int) -> list[HeaderOrder]:
    """Return the header orders in which a failed program is worth retrying: those that change its input.

    `cols_first` and `rows_first` count the file's boards that are not square, by the order of their headers.
    `forced` is the order in which the program was given the boards, or None if it got the file unchanged.
    """
    if forced and (cols_first or rows_first):
        return ["rows-cols" if forced == "cols-rows" else "cols-rows"]
    changed: dict[HeaderOrder, int] = {"rows-cols": cols_first, "cols-rows": rows_first}
    return [order for order, boards in changed.items() if boards]
