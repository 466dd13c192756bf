"""The names that contest tools give to inputs and keys. A file with such a name needs no other evidence."""

import re
from collections.abc import Callable, Iterator, Sequence

from pipeline.sources.members import Member
from pipeline.sources.names import split_ending

INPUT_ENDING = re.compile(r"\.in([0-9]*)(\.txt)?\Z")
KEY_ENDING = re.compile(r"\.(?:(?:ans|out|ou)([0-9]*)(\.txt)?|a)\Z")

_KEY_ENDINGS = (".ans", ".out", ".a", ".ans.txt", ".out.txt")  # best first: beside X.ans, X.out is an example
_KEY_PATH = re.compile(r"(?<![^/])(?:output_?|out(?:put)?/)[0-9]+(?:\.txt)?\Z")
_IN_FOLDER = re.compile(r"(?<![^/])in/")
_DOCUMENT_ENDING = re.compile(
    r"\.(c|cc|cpp|cxx|h|hpp|pas|java|class|kt|py|rs|go|js|sh|bat|o|exe"
    r"|md|tex|pdf|docx?|html?|desc|hint|log|png|jpe?g|gif|svg|ya?ml|json|xml)"
)


def is_named_like_input(member: Member) -> bool:
    name = member.name.lower()
    return name.endswith(".in") or bool(INPUT_ENDING.search(name))


def is_named_like_key(member: Member) -> bool:
    name = member.name.lower()
    return bool(KEY_ENDING.search(name) or _KEY_PATH.search(name))


def has_document_ending(member: Member) -> bool:
    """Return whether the name ends like that of a document, a picture, source code or a program."""
    return bool(_DOCUMENT_ENDING.fullmatch(split_ending(member.name)[1].lower()))


def has_text_ending(member: Member) -> bool:
    """Return whether the name's ending is `.txt`, a number, or missing."""
    ending = split_ending(member.name)[1].lower()
    return ending in ("", ".txt") or ending[1:].isdigit()


def pair_known_names(
    members: Sequence[Member], own: Callable[[Member], bool]
) -> tuple[dict[Member, Member | None], set[Member]]:
    """Return the files that are inputs by name, each with its key or None, and the example outputs.

    A file is an input by name if it is named like one, or if another file is named like its key. An example
    is an `X.out` beside the key `X.ans`. `own` tells Fleetline's own answers, which are never keys.
    """
    keys = _Keys(members, own)
    inputs = {member: keys.claim(member) for member in members if is_named_like_input(member)}
    others = [member for member in members if member not in inputs and member not in keys.claimed]
    for member in sorted(others, key=lambda member: not has_text_ending(member)):  # text files choose first
        # `a.cpp` beside `a.out`, or a picture beside a key, is no input.
        if member in keys.claimed or has_document_ending(member) or KEY_ENDING.search(member.name.lower()):
            continue
        if key := keys.claim(member):
            inputs[member] = key
    return inputs, {m for m in others if m not in keys.claimed and keys.is_example(m.name.lower())}


class _Keys:
    """The files that could be keys, by their names in lower case. Each goes to one input at most."""

    def __init__(self, members: Sequence[Member], own: Callable[[Member], bool]) -> None:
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
            if key is not member and not (key in self.claimed or self.is_example(name) or self._own(key)):
                self.claimed.add(key)
                return key
        return None

    def is_example(self, name: str) -> bool:
        """Return whether this is an `X.out` beside a claimed `X.ans`, and so only an example output."""
        return name.endswith(".out") and self._by_name.get(f"{name[:-4]}.ans") in self.claimed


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
        if len(last) == 2 and stem.endswith((".in", ".out", ".ans")):  # `p.in.a` is no key of `p.in.b`
            return
    for key_ending in _KEY_ENDINGS:
        yield stem + key_ending
