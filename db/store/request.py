"""What a run is asked for."""

import json
from dataclasses import dataclass
from pathlib import Path

from fleetline.kernel import MAX_WORK
from fleetline.model.rules import DEFAULT_RULES, Rules, from_json, to_json
from fleetline.search.census import MAX_PATTERNS

KEEP = 10  # the default number of fleets to keep for each board


@dataclass(frozen=True)
class Request:
    """The options of `fleetline run` that are stored with a run, so that `resume` can finish it."""

    sources: tuple[str, ...]  # absolute paths, or "-" for standard input
    rules: Rules = DEFAULT_RULES
    out: str | None = None  # the folder for answer files
    census: bool = False
    max_work: int | None = MAX_WORK  # None for no limit
    split_above: int | None = None  # None for the automatic threshold
    max_patterns: int = MAX_PATTERNS
    keep: int | None = KEEP  # fleets to store for each board; None for all
    heat: bool = True  # whether a census makes heat maps

    def has_same_puzzles(self, other: "Request") -> bool:
        """Return whether both name the same sources under the same rules."""
        return (self.sources, self.rules) == (other.sources, other.rules)

    @property
    def reads_a_stream(self) -> bool:
        """Whether a source, such as standard input, would give something else if it were read again."""
        streams = ("/dev/stdin", "/dev/fd/", "/proc/")
        return any(path == "-" or path.startswith(streams) or Path(path).is_fifo() for path in self.sources)

    def to_columns(self) -> dict[str, str]:
        """Return the values of the two columns of `runs` that hold a request."""
        options = {name: value for name, value in vars(self).items() if name != "rules"}
        return {"request": json.dumps(options), "rules": to_json(self.rules)}

    @staticmethod
    def from_columns(request: str, rules: str) -> "Request":
        options = json.loads(request)
        return Request(**options | {"sources": tuple(options["sources"]), "rules": from_json(rules)})
