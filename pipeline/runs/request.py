"""What a run is asked to do, which is stored with it, and how it is carried out, which is not."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from fleetline.kernel import MAX_WORK, UNLIMITED
from fleetline.kinds import KINDS, SHIPS, Kind
from fleetline.search.census import MAX_PATTERNS
from fleetline.search.splitting import PART_FLOOR, SPLIT_ABOVE
from workers.jobs.fleets import WORK_PER_FLEET

KEEP = 10
PATIENCE = 300.0


@dataclass(frozen=True)
class Request:
    sources: list[str]  # absolute paths, or "-"
    out: str | None = None
    census: bool = False
    max_work: int | None = MAX_WORK
    split_above: int = SPLIT_ABOVE
    max_patterns: int = MAX_PATTERNS
    keep: int | None = KEEP  # None for all
    fresh: bool = False
    part_floor: int = PART_FLOOR

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    def settled(self) -> "Request":
        """As it is stored once its tasks are planned, which then carry the freshness."""
        return replace(self, fresh=False)

    @property
    def reads_a_stream(self) -> bool:
        """Whether a source, such as standard input, would give something else if it were read again."""
        streams = ("/dev/stdin", "/dev/fd/", "/proc/")
        return any(path == "-" or path.startswith(streams) or Path(path).is_fifo() for path in self.sources)

    def jobs(self) -> dict[str, tuple[list[Kind], dict[str, Any]]]:
        """For each job that the run needs, the kinds of puzzle that it applies to, and its limits."""
        cap = UNLIMITED if self.max_work is None else self.max_work
        search = {
            "limit": cap,
            "fresh": self.fresh,
            "split_above": self.split_above,
            "split_parts_above": max(self.split_above, self.part_floor),
        }
        jobs: dict[str, tuple[list[Kind], dict[str, Any]]] = {"verdict": (list(KINDS.values()), search)}
        if self.census:
            # Even "all" stays within the cap: one open board has more fleets than any disk holds.
            keep = max(cap // WORK_PER_FLEET, KEEP) if self.keep is None else self.keep
            jobs["count"] = (list(KINDS.values()), search)
            jobs["patterns"] = ([SHIPS], {"limit": self.max_patterns, "fresh": self.fresh})
            if keep:
                jobs["fleets"] = ([SHIPS], {"limit": keep, "fresh": self.fresh})
        return jobs


@dataclass(frozen=True)
class Execution:
    jobs: int | None = None  # local processes; None for one a core
    broker: str | None = None
    patience: float = PATIENCE  # seconds to wait for a server or a worker
    isolated: bool = False  # see `workers.pool.Pool`
