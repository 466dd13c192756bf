"""Splits file names into words, and says how a key's name differs from an input's."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from os.path import commonprefix
from sys import intern
from typing import NamedTuple

Words = tuple[str, ...]

_MAX_WORDS = 64  # of one name; comparing two takes quadratic time
_WORD = re.compile(r"0*([0-9]+|[^\W0-9_]+)")
_NUMBER = re.compile(r"[0-9]+")
_CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
# These words are not needed for pairing. They are evidence where the contents give none, as for an empty key.
_INPUT_WORD = re.compile(r"i|in|inp|inputs?|data?|tst|tests?|q|questions?|txt")
_KEY_WORD = re.compile(
    r"a|o|ou|out|outp|outputs?|ans|answers?|sol|soln|solutions?|keys?|ok|cor|correct|exp|expect|expected"
    r"|res|results?|diff"
)
_MARKER = "input|output|answer|result|expected|in|out|ans|sol"
_JOINED = re.compile(rf"({_MARKER})(.+)|(.+?)({_MARKER})")


def words_of(name: str) -> Words:
    """Split a path into its words and numbers, without letter case, leading zeros or punctuation."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name)
    if not name.islower():
        name = _CAMEL_CASE.sub(" ", name).casefold()
    words = _WORD.findall(name)
    if not _NUMBER.search(name, name.rfind("/") + 1):  # letters must then tell the tests apart
        words = [part for word in words for part in _parts(word)]
    return tuple(map(intern, words[-_MAX_WORDS:]))


@lru_cache(1024)
def _parts(word: str) -> Words:
    """Split a word such as `outa` or `bigin`, which joins `out` or `in` to the name of a test."""
    if _INPUT_WORD.fullmatch(word) or _KEY_WORD.fullmatch(word) or not (joined := _JOINED.fullmatch(word)):
        return (word,)
    return tuple(filter(None, joined.groups()))


def series_of(name: str) -> str:
    """Return what the names of numbered files in one folder have in common: `a1/0.in` for `a1/27.in`."""
    folder, slash, base = name.rpartition("/")
    return folder + slash + _NUMBER.sub("0", base)


class Difference(NamedTuple):
    """What turns an input's name into a key's: `d.in.1` becomes `d.out.1` by `("in",), ("out",)`."""

    removed: Words
    added: Words

    @property
    def size(self) -> int:
        """The number of words that change."""
        return max(len(self.removed), len(self.added))

    @property
    def words_lost(self) -> int:
        """The number of the input's words that the key lacks, apart from those such as `in`."""
        return sum(not _INPUT_WORD.fullmatch(word) for word in self.removed)

    @property
    def letters_kept(self) -> int:
        """How many letters stay in the words that change: `sin` is nearer to `sout` than `tin` is."""
        if len(self.removed) != len(self.added):
            return 0
        return sum(map(_letters_kept, self.removed, self.added))

    @property
    def changes_a_number(self) -> bool:
        return any(map(str.isdigit, self.removed)) and any(map(str.isdigit, self.added))

    @property
    def names_a_key(self) -> bool:
        """Whether it only puts words such as `out` or `sol` in the place of words such as `in`."""
        added = set(self.added) - {"txt"}
        return bool(added) and all(map(_KEY_WORD.fullmatch, added)) and not self.words_lost

    @property
    def names_another_test(self) -> bool:
        """Whether more changes than `in` to a word such as `ans`, as from `hard.in` to `easy.ans`."""
        others = [word for word in self.added if not (word == "txt" or _KEY_WORD.fullmatch(word))]
        return bool(self.words_lost and others) and any(
            len(w) > 1 and _KEY_WORD.fullmatch(w) for w in self.added
        )

    def goes_beyond(self, other: "Difference") -> bool:
        """Return whether this changes all the words that the other does, and more."""
        ours, theirs = ({*each.removed, *each.added} for each in (self, other))
        return ours > theirs


def _letters_kept(old: str, new: str) -> int:
    """Return how many letters two words share at their start and at their end."""
    start = len(commonprefix([old, new]))  # noqa: RUF071 - these are words, not paths
    end = len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    return start + (end if end > 2 else 0)  # `dat` and `out` end alike by chance


def difference(ours: Words, theirs: Words) -> Difference:
    """Return the words that only the first name has, and those that only the second has."""
    removed = [word for word in ours if word not in theirs]
    added = [word for word in theirs if word not in ours]
    if [word for word in ours if word in theirs] != [word for word in theirs if word in ours]:
        # A shared word is repeated or has moved, so the names must be aligned, which is much slower.
        edits = [
            edit for edit in SequenceMatcher(None, ours, theirs, False).get_opcodes() if edit[0] != "equal"
        ]
        removed = [word for _, start, end, _, _ in edits for word in ours[start:end]]
        added = [word for _, _, _, start, end in edits for word in theirs[start:end]]
    return Difference(tuple(removed), tuple(added))
