"""The kernel's interface. `limit` is always a number of units of work."""

from collections.abc import Sequence
from typing import TypeAlias, type_check_only

# The fields of `fleetline.model.row.Row`.
_Row: TypeAlias = tuple[int, int, int, int, int, int, int, int, int, int, str, str, str]
# Packed puzzles, their number, why the scan stopped, the bytes consumed, the boards headed `cols rows` and
# `rows cols`, and the place: (offset of the last header, offset of the last line, piece, row).
_Scan: TypeAlias = tuple[bytes, int, int, int, int, int, tuple[int, int, int, int]]

@type_check_only
class Posed:
    """One puzzle, or one part of it, ready to be searched. A cell is `row * stride + col`."""

    def grid(self) -> tuple[int, int]:
        """The stride and the height."""

    def kinds(self) -> list[tuple[int, list[tuple[int, bytes]]]]:
        """For each kind of piece, its copies and its placements as (index, cells)."""

    def solve(self, limit: int) -> _Row: ...
    def count(self, limit: int) -> tuple[bool, int, list[int], int]:
        """List the solutions: (finished, count, heat, work)."""

    def tile(self, limit: int) -> tuple[bool, int, list[int], int]:
        """Like `count`, but always covers the first free cell. `tiling_work` says whether it can be used."""

    def tiling_work(self, walks: int, seed: int) -> float:
        """About the work that `tile` would take; infinite unless every cell must be covered."""

    def sweep(self, limit: int, split_above: int, states: int) -> tuple[int, int, list[int], int, int]:
        """Count without listing: (status, count, heat, work, projected work)."""

    def sample(self, walks: int, seed: int) -> tuple[float, float, list[float], int, float]:
        """Estimate: (count, its variance, heat, work, the work that listing would take)."""

    def patterns(self, most: int, limit: int) -> tuple[bool, int, int]:
        """Count distinct patterns: (exact, count, work)."""

    def solutions(self, most: int, after: Sequence[int], limit: int) -> tuple[str, int, list[int], int]:
        """The next solutions behind the cursor `after`: (their text end to end, how many, cursor, work)."""

@type_check_only
class NativeRules:
    def pose(self, packed: bytes, pins: Sequence[Sequence[tuple[int, int]]]) -> Posed:
        """Each pin holds one piece to some placements of the whole puzzle, as (index, weight)."""

    def cut(self, packed: bytes) -> list[bytes]:
        """Each puzzle on its own."""

    def solve_rows(
        self, packed: bytes, first_id: int, wanted: bytes, limit: int, batch_limit: int
    ) -> list[_Row]:
        """Solve the puzzles whose byte in `wanted` is set, until their total work passes `batch_limit`."""

    def solve_text(self, packed: bytes, first_case: int, limit: int) -> tuple[bytes, int]:
        """Judge output, and the number of puzzles left undecided."""

class ShipsRules(NativeRules):
    def __init__(
        self, ships: Sequence[tuple[Sequence[tuple[int, int]], int, bool, bool]], touch: int
    ) -> None: ...

class JigsawRules(NativeRules):
    def __init__(self, width: int, height: int, cells: str, turn: bool, flip: bool, judge: bool) -> None: ...

def scan_ships(text: bytes) -> _Scan: ...
def scan_jigsaw(text: bytes, max_pieces: int, max_side: int, max_area: int) -> _Scan: ...
def runs_wide() -> bool:
    """Whether this processor runs the AVX2 build."""
