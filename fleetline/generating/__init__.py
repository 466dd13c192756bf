"""Generates random puzzles from a seed. The same arguments give the same puzzles, without duplicates."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from random import Random
from zlib import crc32

from fleetline.amounts import Amount, amount
from fleetline.errors import UsageError
from fleetline.formats.reader import Reader
from fleetline.generating.jigsaw import Jigsaws
from fleetline.generating.ships import Boards
from fleetline.kernel import MAX_WORK
from fleetline.kinds import JIGSAW, SHIPS, Kind
from fleetline.model.puzzles import Puzzle
from fleetline.model.row import Outcome
from fleetline.model.rules import DEFAULT_RULES, Rules
from fleetline.search.solver import parse, solve_all

_BOARD_FAMILIES = "endgame midgame opening hunted packed corrupted scattered mixed edge"
FAMILIES: dict[str, Kind] = dict.fromkeys(_BOARD_FAMILIES.split(), SHIPS) | {"jigsaw": JIGSAW}
IGNORES_THE_FLEET = {"edge"}  # families whose boards are the same for every fleet

_BATCH = 256
_MAX_FAILED_DRAWS = 50_000  # give up after this many unusable puzzles in a row


def generate(
    family: str, count: Amount, *, seed: int = 0, yes: float | None = None, rules: Rules = DEFAULT_RULES
) -> Iterator[Puzzle]:
    """Yield `count` random puzzles of a family.

    `yes` is the share of them, from 0 to 1, whose verdict must be `yes` or `solved`.
    """
    texts = puzzle_texts(family, amount("count", count, 0), seed=seed, yes=yes, rules=rules)
    while batch := b"".join(islice(texts, _BATCH)):
        yield from parse(batch, rules=rules)


def puzzle_texts(
    family: str,
    count: int,
    *,
    seed: int = 0,
    yes: float | None = None,
    rules: Rules = DEFAULT_RULES,
    rows_first: bool = False,
) -> Iterator[bytes]:
    """Return an iterator over the same puzzles as `generate`, each as its lines of a judge input."""
    if family not in FAMILIES:
        raise UsageError(f"there is no family {family!r}; choose from {', '.join(FAMILIES)}")
    if count < 0 or not (yes is None or 0 <= yes <= 1):
        raise UsageError("the count cannot be negative, and the share of yes is from 0 to 1")
    rng = Random(f"{family} {seed}")
    kind = FAMILIES[family]
    draw = Jigsaws(rng, rules).draw if kind is JIGSAW else _with_header(getattr(Boards(rng, rules), family))
    texts = _distinct(draw, count)
    chosen = (
        islice(texts, count)
        if yes is None
        else _with_share_of_yes(texts, count, round(yes * count), rng, rules)
    )
    return map(_swap_header, chosen) if rows_first and kind.syntax.has_header_order else chosen


def _with_header(draw: Callable[[], tuple[int, int, bytes]]) -> Callable[[], bytes]:
    return lambda: b"%d %d\n%b\n" % draw()


def _swap_header(board: bytes) -> bytes:
    width, height, rows = board.split(None, 2)
    return b"%b %b\n%b" % (height, width, rows)


def _distinct(draw: Callable[[], bytes], count: int) -> Iterator[bytes]:
    """Yield puzzles from `draw`, skipping duplicates.

    To keep memory small, a puzzle is remembered as one bit at its hash. A collision only discards a puzzle
    that was in fact new.
    """
    seen = bytearray(min(max(4 * count, 1 << 22), 1 << 29))
    size, repeats = len(seen), 0
    while repeats < _MAX_FAILED_DRAWS:
        text = draw()
        code = crc32(text)
        at, bit = (code >> 3) % size, 1 << (code & 7)
        if seen[at] & bit:
            repeats += 1
        else:
            seen[at] |= bit
            repeats = 0
            yield text
    raise UsageError("this family has run out of different puzzles; ask for fewer, or choose another family")


def _with_share_of_yes(
    texts: Iterator[bytes], count: int, wanted: int, rng: Random, rules: Rules
) -> Iterator[bytes]:
    """Yield `count` puzzles, of which exactly `wanted`, at random positions, are `yes` or `solved`."""
    spare: dict[bool, deque[bytes]] = {yes: deque(maxlen=_BATCH) for yes in (False, True)}
    for left in range(count, 0, -1):
        yes, drawn = rng.random() * left < wanted, 0
        while not spare[yes]:
            if (drawn := drawn + _BATCH) > _MAX_FAILED_DRAWS:
                raise UsageError(
                    f"this family gave no {'yes' if yes else 'no'} in {_MAX_FAILED_DRAWS:,} puzzles;"
                    " choose another share, or a family such as endgame"
                )
            batch = list(islice(texts, _BATCH))
            for text, verdict in zip(batch, _verdicts(batch, rules), strict=True):
                if verdict != "undecided":
                    spare[verdict in ("yes", "solved")].append(text)
        wanted -= yes
        yield spare[yes].popleft()


def _verdicts(texts: Iterable[bytes], rules: Rules) -> list[str]:
    rows = solve_all(Reader([b"".join(texts)], "<generated>", rules), rules, MAX_WORK)
    return [Outcome(row.outcome).verdict for row in rows]
