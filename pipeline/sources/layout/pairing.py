"""Pairs inputs with files of answers by how their names differ, whatever the naming.

Each file of answers belongs to the input whose name is nearest to its own. If an input then has several, it
takes the one whose name differs from its own as in the other pairs. If that leaves a choice, none is made.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from heapq import nlargest
from itertools import chain
from operator import eq
from typing import NamedTuple

from pipeline.sources.layout.differences import Difference, difference, series_of, words_of
from pipeline.sources.layout.neighbours import Neighbours
from pipeline.sources.names import split_ending

_NAMINGS = 16  # the commonest namings, which the fast path pairs
_SAMPLE = 1000  # existing pairs from which the usual differences are learnt
_ROUNDS = 3  # each round's pairs may settle choices that the one before left open


class Pairing(NamedTuple):
    """What `pair_by_names` found. Every string is a member's name."""

    pairs: dict[str, str]  # the new ones, by input
    doubts: dict[str, list[str]]  # for an input that stays unpaired, the files that could be its answers
    seconds: set[str]  # further answers to inputs that are paired


class _Link(NamedTuple):
    """An input, and a file that may hold its answers."""

    input: str
    file: str
    difference: Difference
    alone: bool  # whether the file shares a trait with this input that no other input has


def pair_by_names(
    inputs: Mapping[str, str | None], answers: Collection[str], others: Collection[str]
) -> Pairing:
    """Find answers for the inputs that have none. `inputs` maps each input to its answers, or to None.

    `answers` are the unpaired files that read as answers. `others` do not, and are paired only where their
    names make it plain, as for an empty `2.sol` beside `2.in`.
    """
    if not (answers or (others and None in inputs.values())):
        return Pairing({}, {}, set())
    return _Matcher(inputs, answers, others).match()


class _Matcher:
    """Does the work of `pair_by_names`, in rounds of three steps.

    `_nearest_links` links each file to its nearest inputs, `_fits` drops the links with too little evidence,
    and `_choose` picks among those of one input. Each new pair is then evidence for the next round.
    """

    def __init__(
        self, inputs: Mapping[str, str | None], answers: Collection[str], others: Collection[str]
    ) -> None:
        self._inputs, self._answers = dict(inputs), set(answers)
        self._files = dict.fromkeys(chain(answers, others))  # those that are still unpaired, in order
        self._neighbours = Neighbours(inputs, self._files)
        self._words = self._neighbours.words
        # One misplaced input does not make a folder of keys a folder of tests.
        ours, theirs = Counter(map(_folder_name, inputs)), Counter(map(_folder_name, answers))
        self._test_folders = {folder for folder in ours if folder and 2 * ours[folder] >= theirs[folder]}
        self._found = Pairing({}, {}, set())
        self._usual: set[Difference] = set()  # the differences within pairs
        self._series: set[str] = set()  # of the paired inputs
        self._smallest: dict[tuple[str, ...], Difference] = {}  # the plainest difference in each `_family`

    def match(self) -> Pairing:
        self._learn_from_pairs()
        self._pair_in_bulk()
        self._learn_from_pairs()
        for _ in range(_ROUNDS):
            is_open = not self._answers.isdisjoint(self._files) or None in self._inputs.values()
            if not (self._files and is_open and self._round()):
                break
        return self._found

    def _pair_in_bulk(self) -> None:
        """Pair the names that are alike but for one common difference, and that have no rival.

        This is the fast path. In a source with one naming it leaves nothing to do.
        """
        groups = defaultdict(list)
        for name, file in self._neighbours.twins(self._inputs, self._files):
            if not self._inputs[name] and file in self._answers:
                groups[difference(self._words[name], self._words[file])].append((name, file))
        for change in nlargest(_NAMINGS, groups, key=lambda change: len(groups[change])):
            if len(groups[change]) > 1 and not any(map(change.goes_beyond, chain(groups, self._usual))):
                for name, file in groups[change]:
                    if not self._is_elsewhere(name, file, change):
                        self._pair(name, file)

    def _round(self) -> bool:
        """Compare the unpaired files with the inputs, and pair what is clear. Return whether anything was."""
        links = sorted(self._nearest_links(), key=lambda link: link.difference.size)
        owners = Counter(link.file for link in links)
        seen, choices = Counter[Difference](), defaultdict(list)
        for link in links:
            choices[link.input].append(link)
            if link.file in self._answers:
                seen[link.difference] += 1
                self._smallest.setdefault(_family(link.input, link.file), link.difference)
        before = len(self._files)
        self._found.doubts.clear()
        self._found.seconds.clear()
        for choice in sorted(choices.values(), key=len):  # the clearest first, as examples for the others
            if fitting := [link for link in choice if self._fits(link, repeated=seen[link.difference] > 1)]:
                self._choose(fitting, owners)
        return len(self._files) < before

    def _choose(self, links: list[_Link], owners: Counter[str]) -> None:
        """Give an input its likeliest file, or record the doubt. `owners` counts each file's inputs."""
        name = links[0].input
        if not self._inputs[name]:
            best = self._likeliest(links, owners)
            if len(best) > 1 or owners[best[0].file] > 1:
                self._found.doubts[name] = [link.file for link in best]
                return
            self._pair(name, best[0].file)
            self._learn(name, best[0].file)
        self._found.seconds.update(
            link.file for link in links if link.file in self._files and _is_close(link)
        )

    def _nearest_links(self) -> Iterator[_Link]:
        """Yield a link from each unpaired file to its nearest input, or several if they are equally near."""
        for file, near, alone in self._neighbours.near(self._inputs, self._files):
            possible = []
            for name in near:
                change = difference(self._words[name], self._words[file])
                if not (change.changes_a_number or self._is_elsewhere(name, file, change)):
                    possible.append(_Link(name, file, change, name in alone))
            yield from _least(possible, self._distance)

    def _is_elsewhere(self, name: str, file: str, change: Difference) -> bool:
        """Return whether a file lies among other inputs, as `secret/1.sol` does for `sample/1.in`."""
        folder = _folder_name(file)
        return folder in self._test_folders and f"/{folder}/" not in f"/{name}" and not change.names_a_key

    def _distance(self, link: _Link) -> tuple[int, ...]:
        """Return a sort key that puts the input first whose name is nearest to the file's."""
        change = link.difference
        return (
            change.size,
            not change.names_a_key,  # `in` to `out` goes before any other change of one word
            not _stem(link.file).startswith(_stem(link.input)),  # tells `A` from `a`, and `01` from `1`
            -change.letters_kept,  # `sout` is for `sin`, not `tin`
            self._inputs[link.input] is not None,  # an input without a key goes first
            -sum(map(eq, self._words[link.input], self._words[link.file])),  # `out1` is for `in1`, not `1.in`
        )

    def _fits(self, link: _Link, *, repeated: bool) -> bool:
        """Return whether the names are evidence enough. `repeated` says that other links differ alike."""
        change = link.difference
        # A single letter such as `a` may be a test's name, and so is weaker evidence than `out`.
        if change in self._usual or (change.names_a_key and min(map(len, chain(*change))) > 1):
            return True
        # If `a.in` goes with `a.sol`, then `b.in` goes with `b.sol`, and not with `c.sol`.
        if (smallest := self._smallest.get(_family(link.input, link.file))) and change.goes_beyond(smallest):
            return False
        # Nor does `test2.txt` go with `other/file2.txt`, if `test1.txt` has a key that is named otherwise.
        if change.size > 1 and change.words_lost and series_of(link.input) in self._series:
            return False
        # Nor with `old/test2.out.bak`, if `test1.txt` goes with `test1.out`.
        if series_of(link.input) in self._series and any(map(change.goes_beyond, self._usual)):
            return False
        if link.file not in self._answers or change.names_another_test:
            return change.names_a_key
        return repeated or change.size <= 1 or change.names_a_key or link.alone

    def _likeliest(self, links: list[_Link], owners: Counter[str]) -> list[_Link]:
        """Return the links of one input that no other is to be preferred to."""

        def doubt(link: _Link) -> tuple[int, ...]:
            unusual = link.difference not in self._usual
            return unusual, link.difference.words_lost, owners[link.file] > 1, link.file not in self._answers

        best = _least(links, doubt)
        shortest = min((link.difference for link in best), key=lambda change: len(change.added))
        # `1.sol` goes before `old/1.sol`.
        return [link for link in best if not link.difference.goes_beyond(shortest)]

    def _pair(self, name: str, file: str) -> None:
        self._inputs[name] = self._found.pairs[name] = file
        del self._files[file]

    def _learn_from_pairs(self) -> None:
        pairs = [(name, file) for name, file in self._inputs.items() if file]
        for name, file in pairs[:: len(pairs) // _SAMPLE + 1]:
            self._learn(name, file)

    def _learn(self, name: str, file: str) -> None:
        change = difference(self._words[name], words_of(file))
        self._usual.add(change)
        self._series.add(series_of(name))
        self._smallest.setdefault(_family(name, file), change)


def _least(links: list[_Link], key: Callable[[_Link], tuple[int, ...]]) -> list[_Link]:
    """Return all the links that have the least key."""
    if len(links) < 2:
        return links
    keys = list(map(key, links))
    least = min(keys)
    return [link for link, its_key in zip(links, keys, strict=True) if its_key == least]


def _is_close(link: _Link) -> bool:
    """Return whether a file is plainly named after the input, and so is no key of a missing one."""
    change = link.difference
    return _stem(link.file) == _stem(link.input) or (change.size <= 1 and not change.words_lost)


def _family(ours: str, theirs: str) -> tuple[str, ...]:
    """Return the folders and the endings of both names."""
    return ours.rpartition("/")[0], split_ending(ours)[1], theirs.rpartition("/")[0], split_ending(theirs)[1]


def _stem(name: str) -> str:
    return split_ending(name.rpartition("/")[2])[0]


def _folder_name(name: str) -> str:
    """Return the name of the folder that directly holds the file."""
    return name.rpartition("/")[0].rpartition("/")[2]
