"""Recognises ICPC, BAPCtools and Polygon problem packages, and the files that their formats say are no tests.

Only what a format names is left out. Any other file of a package is examined like a file of a plain folder.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pipeline.sources.members import Member


class _NoTests(NamedTuple):
    """What is no test below one folder of a package."""

    folders: re.Pattern[str]  # matches the start of a path from that folder
    beginnings: tuple[str, ...] = ()  # of files' names
    endings: tuple[str, ...] = ()


_HIDDEN = r"(?:.*/)?[.-]"
_INVALID = r"invalid_(?:input|answer|output)s?"
_ICPC = _NoTests(
    re.compile(
        rf"{_HIDDEN}|(?:attachments|(?:problem_)?statement|solution|submissions|generators|include|graders"
        r"|(?:input|input_format|answer|output|static)_validators?|(?:input_|output_)?visualizers?)/"
    ),
    (".", "-"),
)
_ICPC_DATA = _NoTests(
    re.compile(rf"{_HIDDEN}|(?:{_INVALID}|bad|valid_outputs?|testing_tool_test|fuzz)/"), (".", "-")
)
_ICPC_TESTS = _NoTests(  # in `data/sample` and `data/secret`
    re.compile(rf"{_HIDDEN}|.*\.files/"),
    (".", "-"),
    (".statement", ".download", ".interaction", ".disabled", ".template"),
)
_POLYGON = _NoTests(re.compile(r"(?:files|statements|statement-sections|solutions|scripts|stresses)/"))

# Matches a path up to its first `data/secret` or `data/sample`, or else to its first `secret` or `sample`.
_TEST_FOLDER = re.compile(r"(?:(?:.*?/)??data/|(?:.*?/)??)(?:secret|sample)/")
_POLYGON_TOOL_TESTS = re.compile(r"(?<![^/])files/tests/(?:validator|checker)-tests/\Z")
_INVALID_FOLDER = re.compile(rf"(?i)(?:^|(?:^|/)data/){_INVALID}/")

Folders = dict[str, list[Member]]  # by their path with its final slash, or "" for the top


class Packages:
    """The packages, and the parts of packages, among a tree's members."""

    def __init__(self, members: Sequence[Member]) -> None:
        self.left_out: set[Member] = set()  # the files that their package's format says are no tests
        self.invalid: set[Member] = set()  # those in a folder such as `invalid_input` that is in no package
        self._inside: set[str] = set()
        folders: Folders = defaultdict(list)
        for member in members:
            folders[_folder(member.name)].append(member)
        rules = defaultdict(list)
        for top, rule in {*_icpc_rules(folders), *_polygon_rules(folders)}:
            rules[top].append(rule)
        for folder, files in folders.items():
            if rules and (own := [(top, rule) for top in _path_to(folder) for rule in rules.get(top, ())]):
                self._inside.add(folder)
                self.left_out.update(_no_tests(own, folder, files))
            if _INVALID_FOLDER.search(folder) and files[0] not in self.left_out:
                self.invalid.update(files)

    def hold(self, member: Member) -> bool:
        """Return whether a member lies in a package."""
        return _folder(member.name) in self._inside


def _no_tests(rules: list[tuple[str, _NoTests]], folder: str, files: list[Member]) -> list[Member]:
    """Return the files of one folder that are no tests. Each rule comes with the folder that it is for."""
    if any(rule.folders.match(folder, len(top)) for top, rule in rules):
        return files
    beginnings = tuple({folder + beginning for _, rule in rules for beginning in rule.beginnings})
    endings = tuple(ending for _, rule in rules for ending in rule.endings)
    return [file for file in files if file.name.startswith(beginnings) or file.name.endswith(endings)]


def _icpc_rules(folders: Folders) -> Iterator[tuple[str, _NoTests]]:
    """Yield the folders of ICPC packages, each with what is no test in it.

    A package has `data/secret`, or `data/sample` and `problem.yaml`. Its `data` alone, under any name, has
    both `sample` and `secret`.
    """
    every = {folder[: found.end()] for folder in folders if (found := _TEST_FOLDER.match(folder))}
    for folder in every:
        data = _folder(folder[:-1])
        top = _folder(data[:-1])
        if data == f"{top}data/" and (f"{data}secret/" in every or _has(folders, top, "problem.yaml")):
            yield from ((top, _ICPC), (data, _ICPC_DATA), (folder, _ICPC_TESTS))
        elif {f"{data}secret/", f"{data}sample/"} <= every:
            yield from ((data, _ICPC_DATA), (folder, _ICPC_TESTS))
    # If the source is itself `data` or `data/secret`, only the path on disk shows that.
    for file, *_ in folders.values():
        source = (file.path or "").removesuffix(file.name)
        if source.endswith(("/data/secret/", "/data/sample/")):
            yield "", _ICPC_TESTS
        elif source.endswith("/data/") and file.name.startswith("secret/"):
            yield from (("", _ICPC_DATA), ("secret/", _ICPC_TESTS))


def _polygon_rules(folders: Folders) -> Iterator[tuple[str, _NoTests]]:
    """Yield the folders of Polygon packages, each with what is no test in it.

    A package has `problem.xml` and numbered files in `tests`, or has tests for its validator or its checker.
    """
    for folder, files in folders.items():
        if not folder.endswith("tests/"):
            continue
        top = folder.removesuffix("tests/")
        if tool_tests := _POLYGON_TOOL_TESTS.search(folder):
            yield folder[: tool_tests.start()], _POLYGON
        elif _has(folders, top, "problem.xml") and any(f.name.removeprefix(folder).isdigit() for f in files):
            yield top, _POLYGON


def _has(folders: Folders, folder: str, base: str) -> bool:
    return any(file.name == folder + base for file in folders.get(folder, ()))


def _folder(name: str) -> str:
    """Return a path up to and including its last slash."""
    return name[: name.rfind("/") + 1]


def _path_to(folder: str) -> list[str]:
    """Return a folder and all the folders above it."""
    return ["", *(folder[: slash.end()] for slash in re.finditer("/", folder))]
