"""The default number of processes follows a container's CPU quota. The files are laid out as Linux does."""

import os

import pytest

from tests.support import corpus
from workers.cores import cores

V2 = "/ {}/two rw,relatime shared:4 - cgroup2 cgroup2 rw"
V1 = "/ {}/one rw,relatime - cgroup cgroup rw,cpu,cpuacct"


def v1(folder, quota):
    return {f"{folder}/cpu.cfs_quota_us": f"{quota}\n", f"{folder}/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("groups", "mounts", "files", "expected"),
    [
        pytest.param("0::/", [V2], {"two/cpu.max": "200000 100000\n"}, 2, id="a container"),
        pytest.param("0::/", [V2], {"two/cpu.max": "max 100000\n"}, 64, id="no quota"),
        pytest.param("0::/", [V2], {"two/cpu.max": "125000 50000\n"}, 3, id="rounded up"),
        pytest.param("0::/", [V2], {"two/cpu.max": "1000 100000\n"}, 1, id="a sliver"),
        pytest.param("0::/", [V2], {"two/cpu.max": "9900000 100000\n"}, 64, id="more than there is"),
        pytest.param(
            "0::/a/b:c/d",
            [V2],
            {"two/a/cpu.max": "300000 100000\n", "two/a/b:c/cpu.max": "800000 100000\n"},
            3,
            id="a parent's",
        ),
        pytest.param(
            "0::/../other", [V2], {"two/cpu.max": "100000 100000\n"}, 64, id="outside the namespace"
        ),
        pytest.param(
            "3:cpu,cpuacct:/a/b\n2:cpuset:/c\n0::/",
            [V2, V1],
            v1("one/a", 400000) | v1("one/a/b", -1) | v1("one/c", 1000),
            4,
            id="version 1 beside version 2",
        ),
        pytest.param(
            "3:cpu:/docker/a b/c",
            [r"/docker/a\040b {}/my\040cpu ro - cgroup cgroup rw,cpu"],
            v1("my cpu", 500000),
            5,
            id="version 1 with only the container's group mounted",
        ),
    ],
)
def test_the_lowest_quota_above_the_process_is_its_number_of_cores(
    groups, mounts, files, expected, tmp_path, monkeypatch
):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
    lines = ["/ / rw - ext4 /dev/sda rw", *(mount.format(tmp_path) for mount in mounts)]
    corpus.write(
        tmp_path,
        files | {"cgroup": f"{groups}\n", "mountinfo": "".join(f"37 36 0:33 {line}\n" for line in lines)},
    )
    assert cores(tmp_path) == expected


def test_without_cgroups_every_allowed_core_counts(tmp_path):
    assert 1 <= cores() <= cores(tmp_path) == len(os.sched_getaffinity(0))
