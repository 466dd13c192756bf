"""Generates random jigsaws by cutting the board into pieces. In some, one piece is then altered."""

from functools import lru_cache
from random import Random

from fleetline.kinds import JIGSAW
from fleetline.model.rules import Rules
from fleetline.model.shapes import Shape, cells_of, orientations, shape_of

_MOST_PIECES = 12  # under rules other than the judges'; more pieces are slow to solve
# The shares of puzzles in which one piece is turned or mirrored, and in which one gains or loses a cell.
_TURNED, _RESIZED = 0.25, 0.05


@lru_cache(maxsize=1 << 16)
def _drawing(shape: Shape) -> bytes:
    """Return a piece's lines of a judge input."""
    height, width = shape[-1][0] + 1, max(col for _, col in shape) + 1
    rows = bytearray((b"0" * width + b"\n") * height)
    for row, col in shape:
        rows[row * (width + 1) + col] = ord("1")
    return b"%d %d\n%b" % (height, width, bytes(rows))


class _Board:
    """A board to cut into pieces. A piece is a bitmask, with bit n for `cells[n]`."""

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.cells = cells_of(rows, "#")
        index = {cell: n for n, cell in enumerate(self.cells)}
        self.neighbours = [
            [index[near] for near in ((r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)) if near in index]
            for r, c in self.cells
        ]

    def cut(self, rng: Random, count: int) -> list[int]:
        """Cut the board into `count` pieces, by growing them from random cells until they fill it."""
        random, size = rng.random, len(self.cells)
        pieces, owner, growing = [0] * count, [-1] * size, list[int]()
        while len(growing) < count:
            if owner[cell := int(random() * size)] < 0:
                owner[cell] = len(growing)
                growing.append(cell)
        while growing:
            cell = growing.pop(int(random() * len(growing)))
            piece = owner[cell]
            for near in self.neighbours[cell]:
                if owner[near] < 0:
                    owner[near] = piece
                    growing.append(near)
        # An island that no piece reached still has the owner -1, so it joins the last piece.
        for cell, piece in enumerate(owner):
            pieces[piece] |= 1 << cell
        return pieces


@lru_cache(maxsize=1 << 16)
def _drawings(board: _Board, piece: int, turn: bool, flip: bool, longest: int) -> list[bytes]:
    """Return the piece's input text in each orientation, or an empty list if a side exceeds `longest`."""
    shape = shape_of(cell for n, cell in enumerate(board.cells) if piece >> n & 1)
    if max(map(max, shape)) >= longest:
        return []
    return [_drawing(turned) for turned in orientations(shape, turn, flip)]


class Jigsaws:
    """Generates random jigsaws for one set of rules."""

    def __init__(self, rng: Random, rules: Rules) -> None:
        self._rng, self._rules = rng, rules
        sides = (4,) if rules.board is None else (4, 5, 6)
        self._boards = [
            _Board(rows) for rows in ([rules.board] if rules.board else [("#" * n,) * n for n in sides])
        ]
        self._longest = JIGSAW.size_limits(rules).side
        self._standard = JIGSAW.is_standard(rules)

    def draw(self) -> bytes:
        """Return one random jigsaw as its lines of a judge input."""
        while not (text := self._attempt()):
            pass
        return text

    def _attempt(self) -> bytes:
        """Return a random jigsaw's text, or b"" if one of its pieces is too long for the format."""
        rng, rules = self._rng, self._rules
        board = self._boards[int(rng.random() * len(self._boards))]
        size = len(board.cells)
        most = 5 if self._standard else min(size, max(5, min(size // 4, _MOST_PIECES)))
        # The square root favours many pieces: there are few ways to cut a board into one or two.
        pieces = board.cut(rng, 1 + int(rng.random() ** 0.5 * most))
        roll, chosen = rng.random(), int(rng.random() * len(pieces))
        if roll < _RESIZED:
            # Add or remove one cell, unless that would leave the piece empty.
            pieces[chosen] = pieces[chosen] ^ 1 << rng.randrange(size) or pieces[chosen]
        text = [b"%d\n" % len(pieces)]
        for n, piece in enumerate(pieces):
            reoriented = n == chosen and roll > 1 - _TURNED
            choices = _drawings(
                board, piece, rules.turn or reoriented, rules.flip or reoriented, self._longest
            )
            if not choices:
                return b""
            text.append(choices[0] if len(choices) == 1 else rng.choice(choices[reoriented:]))
        return b"".join(text)
