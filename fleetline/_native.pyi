"""The kernel's interface. `limit` is always a number of units of work."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias, type_check_only

# The fields of `fleetline.model.row.Row`.
_Row: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int, str, str, str]
# The fields of `fleetline.kinds.syntax.Scan`: the packed puzzles, their number, why the scan stopped, the
# bytes consumed, the numbers of boards headed `cols rows` and `rows cols`, and where it stopped, as (offset
# of the last header, offset of the last line, piece, row).
_Scan: TypeAlias = tuple[bytes, int, int, int, int, int, int, tuple[int, int, int, int]]

class Rows:
    """The results of a batch. A row becomes a Python object only when it is asked for."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> _Row: ...
    def __iter__(self) -> Iterator[_Row]: ...
    def outcomes(self) -> bytes:
        """Return each row's outcome."""

    def briefs(self) -> str:
        """Return each row's answer as `judge_text` takes it, joined by commas."""

    def for_sqlite(self) -> bytes:
        """Return a SQLite database with the rows in its table `rows`, or no bytes if they are too large."""

    def for_postgres(self) -> bytes:
        """Return all the rows in the binary format of Postgres's COPY, for the table `verdicts`."""

@type_check_only
class Posed:
    """One puzzle, or one part of it, ready to be searched. A cell is `row * stride + col`."""

    def grid(self) -> tuple[int, int]:
        """Return the grid's stride (the cells in one row) and its height."""

    def kinds(self) -> list[tuple[int, list[tuple[int, bytes]]]]:
        """Return, for each kind of piece, its number of copies and its placements as (index, cells)."""

    def hits(self) -> bytes:
        """Return the cells that must be covered."""

    def solve(self, limit: int) -> _Row:
        """Find the verdict and its proof."""
    def count(self, limit: int) -> tuple[bool, int, list[int], int]:
        """Count the solutions by listing them. Return (finished, count, heat map, work)."""

    def tile(self, limit: int) -> tuple[bool, int, list[int], int]:
        """Count by always covering the first free cell, and return the same fields as `count`.

        It can be used only where `tiling_work` is finite.
        """

    def tiling_work(self, walks: int, seed: int) -> float:
        """Estimate the work that `tile` would take.

        The result is infinite if `tile` cannot be used, as when some cells may stay uncovered.
        """

    def sweep(
        self, limit: int, split_above: int, states: int, heat: bool, /
    ) -> tuple[int, int, list[int], int, int]:
        """Count cell by cell, without listing. Return (status, count, heat map, work, projected work).

        `states` is the limit on the states in one layer. The status is a `SweepStatus`.
        """

    def sweep_work(self, heat: bool, /) -> float:
        """Guess, roughly and at once, the work that `sweep` would take."""

    def formula(self, limit: int, heat: bool, /) -> tuple[bool, int, list[int], int]:
        """List the first ships and count the last three by formula. Return the same fields as `count`.

        It can be used only where `formula_work` is finite.
        """

    def formula_work(self, walks: int, seed: int, heat: bool, /) -> tuple[float, int]:
        """Estimate the work that `formula` would take. Return it, and the work spent on the estimate.

        It is infinite if every open cell is a hit, or there are more than 64 hits.
        """

    def sample(self, walks: int, seed: int) -> tuple[float, float, list[float], int, float]:
        """Estimate the number of solutions by random walks.

        Return (estimate, its variance, heat map, work, the work that listing would take).
        """

    def patterns(self, most: int, limit: int) -> tuple[bool, int, int]:
        """Count the distinct patterns, up to `most`. Return (whether the count is exact, count, work)."""

    def plain_work(self, by_hits: bool, most: int, limit: int) -> int:
        """Return the work of finding up to `most` solutions with no look-ahead and no memory of dead ends.

        It takes the pieces in order, or with `by_hits` first covers the hits in reading order.
        """

    def solutions(self, most: int, after: Sequence[int], limit: int) -> tuple[str, int, list[int], int]:
        """List up to `most` solutions, resuming after the cursor `after`, which is empty at the start.

        Return (their concatenated text, their number, the next cursor, work).
        """

@type_check_only
class NativeRules:
    """The kernel's solver for one set of rules."""

    def pose(self, packed: bytes, pins: Sequence[Sequence[tuple[int, int]]]) -> Posed:
        """Prepare one packed puzzle for searching.

        Each pin restricts one piece to some of its placements, given as (index, weight). The indices are
        those that `kinds` returns for the puzzle without pins.
        """

    def cut(self, packed: bytes, size: int = 1) -> list[bytes]:
        """Split a batch of packed puzzles into one `bytes` for every `size` puzzles."""

    def solve_rows(self, packed: bytes, first_id: int, wanted: bytes, limit: int, batch_limit: int) -> Rows:
        """Solve the puzzles whose byte in `wanted` is set, until their total work passes `batch_limit`."""

    def solve_text(self, packed: bytes, first_case: int, limit: int) -> tuple[bytes, int]:
        """Solve a batch. Return its judge output, and the number of puzzles left undecided."""

    def judge_text(self, briefs: Sequence[str], first_case: int, /) -> bytes:
        """Return the judge output of solved cases.

        Each is given as its outcome, as a letter from A, followed by its grid if it has one.
        """

class ShipsRules(NativeRules):
    def __init__(
        self, ships: Sequence[tuple[Sequence[tuple[int, int]], int, bool, bool]], touch: int
    ) -> None: ...

class JigsawRules(NativeRules):
    def __init__(self, width: int, height: int, cells: str, turn: bool, flip: bool, judge: bool) -> None: ...

def scan_ships(text: bytes) -> _Scan:
    """Pack the complete boards at the start of decoded judge input."""

def scan_jigsaw(text: bytes, max_pieces: int, max_side: int, max_area: int) -> _Scan:
    """Pack the complete jigsaws at the start of decoded judge input."""

def wider_builds() -> list[str]:
    """Return those of "avx512" and "avx2" that this processor can run, the widest first."""
