"""Finds the inputs and their keys among a source's members, in the layouts that contest tools use."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from fleetline.errors import InputError
from fleetline.formats.reader import begins_like_input
from pipeline.sources.answer_paths import answer_paths
from pipeline.sources.members import Member, NoFile
from pipeline.sources.names import natural, split_ending
from pipeline.sources.skips import Skip
from pipeline.sources.tree import Tree

INPUT_ENDING = re.compile(r"\.in([0-9]*)(\.txt)?\Z")
KEY_ENDING = re.compile(r"\.(?:(?:ans|out|ou)([0-9]*)(\.txt)?|a)\Z")

_KEY_ENDINGS = (".ans", ".out", ".a", ".ans.txt", ".out.txt")  # best first: beside X.ans, X.out is an example
_INVALID = re.compile(r"(?:^|(?:^|/)data/)invalid_(?:input|answer|output)s?/")
_IN_FOLDER = re.compile(r"(?<![^/])in/")
# `a.cpp` beside `a.out`, or a picture beside a key, is no input.
_NEVER_INPUT = re.compile(
    r"\.(c|cc|cpp|cxx|h|hpp|pas|java|class|kt|py|rs|go|js|sh|bat|o|exe"
    r"|md|tex|pdf|docx?|html?|desc|hint|log|png|jpe?g|gif|svg|ya?ml|json|xml)"
)
_UNREAD_ARCHIVES = (".7z", ".rar", ".zst")
_KEY_PATH = re.compile(r"(?<![^/])(?:output_?|out(?:put)?/)[0-9]+(?:\.txt)?\Z")


class Input(NamedTuple):
    """An input file, with its key if it has one."""

    member: Member
    key: Member | None
    answer: str  # where its answer goes, relative to `--out`


class Layout(NamedTuple):
    """The inputs that the sources hold, and the files that were skipped."""

    inputs: list[Input]  # in natural order
    skipped: list[tuple[str, Skip]]  # a name, and why


def find_inputs(tree: Tree, own: Callable[[Member], bool] = lambda member: False) -> Layout:
    """Pick out the tree's inputs, pair them with their keys, and say why each other file is skipped.

    `own` tells whether a file is an answer that Fleetline wrote, which is never taken for a key.
    """
    keys = _Keys(tree.members, own)
    found: dict[Member, Member | None] = {}
    skipped = list(tree.skipped)
    undecided = []
    for member in tree.members:
        name = member.name.lower()
        if "invalid_" in name and _INVALID.search(name) and member not in tree.named:
            skipped.append((member.name, Skip.INVALID))
        elif name.endswith(".in") or INPUT_ENDING.search(name):
            found[member] = keys.claim(member)
        else:
            undecided.append(member)
    # Text files choose their keys before files with other endings do.
    undecided = sorted((m for m in undecided if m not in keys.claimed), key=lambda m: not may_be_text(m))
    for member in undecided:
        if _may_have_key(member) and member not in keys.claimed and (key := keys.claim(member)):
            found[member] = key
    for member in undecided:
        if member in found or member in keys.claimed:
            continue
        if member in tree.named or (may_be_text(member) and looks_like_input(member)):
            found[member] = None
        elif not (member.name.endswith(".ans") and own(member)):
            skipped.append((member.name, keys.why_skipped(member)))
    del keys, undecided
    members = [member for member in tree.members if member in found]
    answers = answer_paths([member.name for member in members])
    inputs = [Input(member, found[member], answer) for member, answer in zip(members, answers, strict=True)]
    return Layout(inputs, sorted(skipped, key=lambda skip: natural(skip[0])))


def looks_like_input(member: Member) -> bool:
    """Return whether a file begins like an input.

    A file that cannot be read counts as one, so that it is refused rather than skipped.
    """
    try:
        return not isinstance(member, NoFile) and begins_like_input(next(member.chunks(), b""))
    except InputError:
        return True


def may_be_text(member: Member) -> bool:
    """Return whether the name could be a text file's: its ending is `.txt`, a number, or missing."""
    ending = split_ending(member.name)[1].lower()
    return ending in ("", ".txt") or ending[1:].isdigit()


def _may_have_key(member: Member) -> bool:
    name = member.name.lower()
    return not (KEY_ENDING.search(name) or _NEVER_INPUT.fullmatch(split_ending(name)[1]))


class _Keys:
    """The files that could be keys, by their names in lower case. Each goes to one input at most."""

    def __init__(self, members: list[Member], own: Callable[[Member], bool]) -> None:
        self.claimed: set[Member] = set()
        self._own = own
        self._by_name: dict[str, Member] = {}
        self._other_cases: dict[str, list[Member]] = {}
        for member in members:
            name = member.name.lower()
            if "ou" in name or ".a" in name:  # a quick test that every key's name passes
                name = member.name if name == member.name else name  # share the string, to save memory
                if self._by_name.setdefault(name, member) is not member:
                    self._other_cases.setdefault(name, []).append(member)

    def claim(self, member: Member) -> Member | None:
        """Return the best unclaimed key for this input, and mark it as claimed.

        Return None if there is none.
        """
        if not self._by_name:
            return None
        for name in _key_names(member.name.lower()):
            if (key := self._by_name.get(name)) is None:
                continue
            if name in self._other_cases:
                stem = split_ending(member.name)[0]
                key = next((k for k in self._other_cases[name][:16] if k.name.startswith(stem)), key)
            if key is not member and not (key in self.claimed or self._is_example(name) or self._own(key)):
                self.claimed.add(key)
                return key
        return None

    def _is_example(self, name: str) -> bool:
        """Return whether this is an `X.out` beside a claimed `X.ans`, and so only an example output."""
        return name.endswith(".out") and self._by_name.get(f"{name[:-4]}.ans") in self.claimed

    def why_skipped(self, member: Member) -> Skip:
        name = member.name.lower()
        if self._is_example(name):
            return Skip.EXAMPLE
        if KEY_ENDING.search(name) or _KEY_PATH.search(name):
            return Skip.STRAY_KEY
        if name.endswith(_UNREAD_ARCHIVES):
            return Skip.UNREAD_ARCHIVE
        if isinstance(member, NoFile) and may_be_text(member):
            return member.cause
        return Skip.OTHER_CONTENT if may_be_text(member) else Skip.OTHER_NAME


def _key_names(name: str) -> Iterator[str]:
    """Yield the names that this input's key may have, best first. All names are in lower case."""
    yield from _with_key_endings(name)
    if "in" not in name:
        return
    folder, slash, base = name.rpartition("/")
    out_base = base.replace("input", "output")
    parent = folder + slash
    head, found, tail = parent.rpartition("input")
    out_parents = [_IN_FOLDER.sub("out/", parent.replace("input", "output"))]
    if found:  # the word may also be in the name of a folder that inputs and keys share
        out_parents.insert(0, f"{head}output{tail}")
    others = [parent + out_base, *(out + b for out in out_parents for b in (out_base, base))]
    for other in dict.fromkeys(others):
        if other != name:
            if not INPUT_ENDING.search(other):
                yield other
            yield from _with_key_endings(other)


def _with_key_endings(name: str) -> Iterator[str]:
    if name.endswith(".in"):
        stem = name[:-3]
    elif ending := INPUT_ENDING.search(name):
        stem, number, text = name[: ending.start()], ending[1], ending[2] or ""
        yield from (f"{stem}.{word}{number}{text}" for word in ("ans", "out", "ou"))
        if number:
            return
    else:
        stem, last = split_ending(name)
        stem = name if last[1:].isdigit() else stem
    for key_ending in _KEY_ENDINGS:
        yield stem + key_ending
