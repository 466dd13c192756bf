"""The two kinds of puzzle. `interface.py` lists what differs between them, and each has a file of its own."""

from fleetline.kinds.interface import Kind
from fleetline.kinds.jigsaw import JIGSAW
from fleetline.kinds.ships import SHIPS
from fleetline.model.puzzles import Puzzle

__all__ = ["JIGSAW", "KINDS", "SHIPS", "Kind", "kind_of", "pack"]

KINDS: dict[str, Kind] = {kind.name: kind for kind in (SHIPS, JIGSAW)}


def kind_of(puzzle: Puzzle) -> Kind:
    """Return a puzzle's kind, or raise `TypeError` if it is no puzzle."""
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected one Board or Jigsaw, found a {type(puzzle).__name__}")
    return KINDS[puzzle.kind]


def pack(puzzle: Puzzle) -> bytes:
    """Return a puzzle of either kind in the packed form that the kernel takes."""
    return kind_of(puzzle).pack(puzzle)
