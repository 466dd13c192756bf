"""Finds the inputs and their keys among a source's members, by what the files hold and how they are named."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from fleetline.formats.contents import Content
from pipeline.sources.layout.answer_paths import answer_paths
from pipeline.sources.layout.differences import series_of
from pipeline.sources.layout.examining import examine, is_archive, is_document, possible_answers
from pipeline.sources.layout.known_names import has_text_ending, is_named_like_key, pair_known_names
from pipeline.sources.layout.packages import Packages
from pipeline.sources.layout.pairing import Pairing, pair_by_names
from pipeline.sources.members import Member, NoFile
from pipeline.sources.names import natural, split_ending
from pipeline.sources.skips import Skip
from pipeline.sources.tree import Tree

_NUMBERED_INPUT = re.compile(r"(?i)(?<![^/.])in(?:put)?[._-]?[0-9]+[a-z]?(?:\.txt)?\Z")  # `in1`, `p.in.1a`
_SHOWN = 4  # possible keys that one message names


class Input(NamedTuple):
    """An input file, with its key if it has one."""

    member: Member
    key: Member | None
    answer: str  # where its answer goes, relative to `--out`


class Layout(NamedTuple):
    """The inputs that the sources hold, and the files that were skipped."""

    inputs: list[Input]  # in natural order
    skipped: list[tuple[str, Skip]]  # a name, and why
    doubts: list[str]  # a message for each input whose key cannot be told
    package_files: int  # files of problem packages that are no tests; they are not in `skipped`


def find_inputs(tree: Tree, own: Callable[[Member], bool] = lambda member: False) -> Layout:
    """Pick out the tree's inputs, pair them with their keys, and say why each other file is skipped.

    `own` tells whether a file is an answer that Fleetline wrote, which is never taken for a key.
    """
    finder = _Finder(tree, own)
    finder.take_known_names()
    finder.take_puzzles()
    finder.take_damaged_series()
    finder.pair_other_names()
    finder.take_damaged_partners()
    finder.take_named_and_unreadable()
    return finder.layout()


class _Finder:
    """The steps of `find_inputs`. Each moves some files from `_rest` to the inputs or their keys."""

    def __init__(self, tree: Tree, own: Callable[[Member], bool]) -> None:
        self._tree, self._own = tree, own
        self._packages = Packages(tree.members)
        self._no_tests = (self._packages.left_out | self._packages.invalid) - tree.named
        self._members = [member for member in tree.members if member not in self._no_tests]
        self._inputs: dict[Member, Member | None] = {}  # each with its key
        self._rest: dict[Member, Content | None] = {}  # each with what it holds, or None if it is unreadable
        self._examples: set[Member] = set()
        self._pairing = Pairing({}, {}, set())
        # These inputs get their answer paths first, so that a backup `1.bak` cannot take that of `1.txt`.
        self._plainest = set(tree.named)

    def take_known_names(self) -> None:
        """Take what contest tools would take for inputs and keys, whatever the files hold."""
        self._inputs, self._examples = pair_known_names(self._members, self._own)
        self._plainest.update(self._inputs)

    def take_puzzles(self) -> None:
        """Take every other file that holds puzzles, even one that is a key by its name."""
        keys = set(self._inputs.values())
        for member in [member for member in self._members if member not in self._inputs]:
            if (content := examine(member)) is Content.PUZZLES:
                self._inputs[member] = None
                if has_text_ending(member) and member not in keys:
                    self._plainest.add(member)
            elif member not in keys and not (member.name.endswith(".ans") and self._own(member)):
                self._rest[member] = content

    def take_damaged_series(self) -> None:
        """Take the files that are numbered as inputs are, such as `c.03` beside `c.01` and `c.02`."""
        others = (member for member, content in self._rest.items() if content is not Content.ANSWERS)
        if suspects := [m for m in others if any(map(str.isdigit, m.name)) and _may_be_input(m)]:
            series = Counter(series_of(member.name) for member in self._inputs)
            for member in suspects:
                if series[series_of(member.name)] > 1 or _NUMBERED_INPUT.search(member.name):
                    self._take(member, None)

    def pair_other_names(self) -> None:
        """Find the keys of the inputs that have none yet."""
        inputs = {member.name: key.name if key else None for member, key in self._inputs.items()}
        self._pairing = pair_by_names(inputs, *self._possible_keys())
        self._take_pairs(self._pairing.pairs)

    def take_damaged_partners(self) -> None:
        """Pair in reverse: if `a.sol` is the key of `a.dat`, a spare `b.sol` shows `b.dat` to be an input."""
        answers, others = self._possible_keys()
        placed = self._pairing.seconds | self._in_doubt()
        owners = (
            {key.name: member.name for member, key in self._inputs.items() if key}
            if answers or others
            else {}
        )
        # A key that is damaged too still has the ending of the other keys.
        key_endings = {split_ending(name)[1] for name in owners} - {
            split_ending(name)[1] for name in owners.values()
        }
        answers += [name for name in others if split_ending(name)[1] in key_endings]
        if spare := dict.fromkeys(name for name in answers if name not in placed):
            found = pair_by_names(owners | spare, [], [name for name in others if name not in spare])
            self._take_pairs({name: key for key, name in found.pairs.items()})

    def take_named_and_unreadable(self) -> None:
        """Take the files that the user named, and those that cannot be read. The loader may refuse them."""
        for member, content in list(self._rest.items()):
            if member in self._tree.named or (content is None and _may_be_input(member)):
                self._take(member, None)

    def layout(self) -> Layout:
        found = [member for member in self._members if member in self._inputs]
        late = {member.name for member in found if member not in self._plainest}
        answers = answer_paths([member.name for member in found], late)
        inputs = [Input(m, self._inputs[m], answer) for m, answer in zip(found, answers, strict=True)]
        doubts = self._pairing.doubts
        skipped, package_files = self._skipped()
        return Layout(
            inputs, skipped, [_doubt(n, doubts[n]) for n in sorted(doubts, key=natural)], package_files
        )

    def _skipped(self) -> tuple[list[tuple[str, Skip]], int]:
        """Return the skipped files with their reasons, and apart from those the number of packages' files."""
        invalid = self._no_tests & self._packages.invalid
        skipped = self._tree.skipped + [(member.name, Skip.INVALID) for member in invalid]
        package_files, in_doubt = len(self._no_tests) - len(invalid), self._in_doubt()
        for member in self._rest:
            why = self._why_skipped(member)
            if why in (Skip.EXAMPLE, Skip.SAMPLE, Skip.OTHER) and self._packages.hold(member):
                package_files += 1
            elif member.name not in in_doubt:
                skipped.append((member.name, why))
        return sorted(skipped, key=lambda skip: (natural(skip[0]), skip[0])), package_files

    def _why_skipped(self, member: Member) -> Skip:
        content = self._rest[member]
        if is_named_like_key(member):
            return Skip.EXAMPLE if member in self._examples else Skip.STRAY_KEY
        if content is Content.ANSWERS and not is_document(member):
            return Skip.SECOND_KEY if member.name in self._pairing.seconds else Skip.STRAY_KEY
        if isinstance(member, NoFile) and not is_document(member):
            return member.cause
        if content is Content.OTHER and not self._packages.hold(member) and is_archive(member):
            return Skip.ARCHIVE
        return Skip.SAMPLE if content is Content.SAMPLE else Skip.OTHER

    def _possible_keys(self) -> tuple[list[str], list[str]]:
        return possible_answers({m: content for m, content in self._rest.items() if m not in self._examples})

    def _in_doubt(self) -> set[str]:
        return {name for names in self._pairing.doubts.values() for name in names}

    def _take_pairs(self, pairs: dict[str, str]) -> None:
        by_name = {member.name: member for member in self._members} if pairs else {}
        for name, key in pairs.items():
            self._take(by_name[name], by_name[key])

    def _take(self, member: Member, key: Member | None) -> None:
        self._inputs[member] = key
        self._rest.pop(member, None)
        if key:
            del self._rest[key]


def _may_be_input(member: Member) -> bool:
    """Return whether a file that shows no puzzles could still be an input, going by its name and its type."""
    return not (isinstance(member, NoFile) or is_document(member) or is_named_like_key(member))


def _doubt(name: str, files: list[str]) -> str:
    if len(files) == 1:
        return f"{name}: {files[0]} could be its key or another input's; rename it"
    more = " or others" if len(files) > _SHOWN else ""
    return f"{name}: its key could be {' or '.join(files[:_SHOWN])}{more}; remove or rename all but one"
