"""Times all 6x10 pentomino solutions beside `xcover` (pip install xcover), on the same reduced problem.

python -m benchmarks.pentominoes
"""

import time
from collections.abc import Callable
from pathlib import Path

import fleetline
from fleetline.kernel import UNLIMITED
from fleetline.kinds import JIGSAW, pack
from fleetline.search.splitting import by_symmetry

PIECES = Path(__file__).parents[1] / "examples/counts/pentominoes.in"
SOLUTIONS, SYMMETRIES = 2339, 4


def best_time(count: Callable[[], int]) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        found = count()
        times.append(time.process_time() - start)
        if found != SOLUTIONS:
            raise SystemExit(f"found {found} solutions, not {SOLUTIONS}")
    return min(times)


def main() -> None:
    try:
        from xcover import covers
    except ModuleNotFoundError:
        raise SystemExit("this benchmark needs its peer: pip install xcover") from None
    rules = fleetline.load_rules(board="10x6", turn=True, flip=True)
    [jigsaw] = fleetline.read(PIECES, rules=rules)
    packed, kernel = pack(jigsaw), JIGSAW.compiled(rules)
    pins = by_symmetry(rules, JIGSAW, packed).pins
    kept = {index for index, _ in pins[0]}
    options = []
    for piece, (_, placements) in enumerate(kernel.pose(packed, []).kinds()):
        held = [cells for index, cells in placements if index in kept] or [cells for _, cells in placements]
        options += [[f"piece {piece}", *map(str, cells)] for cells in held]

    # The best of three leaves out the time that xcover takes to compile itself.
    theirs = best_time(lambda: sum(1 for _ in covers(options)))
    counting = best_time(lambda: kernel.pose(packed, pins).tile(UNLIMITED)[1] // SYMMETRIES)
    census = best_time(lambda: (fleetline.take_census(jigsaw, rules=rules).count or 0) // SYMMETRIES)
    print(f"xcover              {theirs:7.3f} s")
    print(f"Fleetline, kernel   {counting:7.3f} s  {theirs / counting:5.1f} times as fast")
    print(f"Fleetline, census   {census:7.3f} s  {theirs / census:5.1f} times as fast")


if __name__ == "__main__":
    main()
