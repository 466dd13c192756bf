"""Counts the cores that this process can keep busy, which in a container may be far fewer than it sees."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

# For each type of cgroup mount, the files that hold a group's quota and its period.
_QUOTA_FILES = {"cgroup2": ["cpu.max"], "cgroup": ["cpu.cfs_quota_us", "cpu.cfs_period_us"]}


def cores(process: Path = Path("/proc/self")) -> int:
    """Return the number of cores that the process may run on, or its CPU quota rounded up if that is less."""
    return min([len(os.sched_getaffinity(0)), *map(ceil, _quotas(process))])


def _quotas(process: Path) -> Iterator[float]:
    """Yield the quota, in cores, of each cgroup that holds the process. A parent's binds its children too."""
    with suppress(OSError):  # there are no cgroups
        for folder, names in _groups(process):
            with suppress(OSError, ValueError):  # the group has no such file, or its quota is "max"
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0:
                    yield quota / period


def _groups(process: Path) -> Iterator[tuple[Path, list[str]]]:
    """Yield the folders of the process's cgroups and of their visible parents, with the files to read."""
    paths = {}
    for line in os.fsdecode((process / "cgroup").read_bytes()).splitlines():
        number, controllers, path = line.split(":", 2)
        if number == "0" or "cpu" in controllers.split(","):
            paths["cgroup2" if number == "0" else "cgroup"] = Path(path)
    for line in os.fsdecode((process / "mountinfo").read_bytes()).split("\n"):
        mount, _, system = line.partition(" - ")
        if (kind := system.partition(" ")[0]) not in paths:
            continue
        # A container may have only its own part of the hierarchy mounted, from `root` down.
        root, point = map(_unescaped, mount.split(" ")[3:5])
        if paths[kind].is_relative_to(root) and ".." not in (inside := paths[kind].relative_to(root)).parts:
            yield from ((point / group, _QUOTA_FILES[kind]) for group in (inside, *inside.parents))


def _unescaped(path: str) -> Path:
    """Decode a path in `mountinfo`, which writes a space or a backslash in octal."""
    return Path(re.sub(r"\\([0-7]{3})", lambda match: chr(int(match[1], 8)), path))
