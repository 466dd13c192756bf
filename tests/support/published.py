"""Counts that others have published, for the puzzles in `examples/counts`."""

from pathlib import Path
from typing import NamedTuple

import fleetline
from fleetline import Census

EXAMPLES = Path(__file__).parents[2] / "examples"
TWINS, APART = EXAMPLES / "rules/twin-cruisers.toml", EXAMPLES / "rules/no-touching.toml"


class Published(NamedTuple):
    puzzle: str
    fleet: str | Path | None
    board: str | Path | None
    solutions: int
    quick: bool = True

    def __str__(self) -> str:
        return f"{self.puzzle}, {Path(self.fleet or self.board or 'tetrominoes').stem}"

    def census(self, split_above: int) -> Census:
        rules = fleetline.load_rules(self.fleet, self.board, turn=bool(self.board), flip=bool(self.board))
        [puzzle] = fleetline.read(EXAMPLES / f"counts/{self.puzzle}.in", rules=rules)
        return fleetline.take_census(
            puzzle, rules=rules, max_work=None, max_patterns=1, split_above=split_above
        )


PUBLISHED = [
    Published("blank-6x6", None, None, 3_519_208),
    Published("blank-8x8", None, None, 758_397_156_072, quick=False),
    Published("blank-10x10", "classic", None, 30_093_975_536, quick=False),
    Published("blank-6x6", TWINS, None, 3_343_568),
    Published("blank-8x8", TWINS, None, 571_126_760),
    Published("blank-10x10", TWINS, None, 15_046_987_768, quick=False),
    Published("blank-10x10", APART, None, 1_925_751_392),
    Published("pentominoes", None, "20x3", 8),
    Published("pentominoes", None, "15x4", 1_472),
    Published("pentominoes", None, "12x5", 4_040),
    Published("pentominoes", None, "10x6", 9_356),
    Published("pentominoes", None, EXAMPLES / "rules/ring.board", 520),
]
