"""Finds the few inputs with which a file's name is worth comparing, so that pairing takes linear time."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping
from itertools import chain
from typing import TypeVar

from pipeline.sources.layout.differences import Words, words_of
from pipeline.sources.names import split_ending

_CROWD = 16  # a trait that more inputs have than this brings no names together

K = TypeVar("K")
T = TypeVar("T")


class Neighbours:
    """Brings together the names of inputs and of other files that have something rare in common."""

    def __init__(self, inputs: Collection[str], files: Collection[str]) -> None:
        self.words = {name: words_of(name) for name in chain(inputs, files)}
        self._shared = self._vocabulary(inputs) & self._vocabulary(files)

    def twins(self, inputs: Iterable[str], files: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Yield each input and file that have the same shared words, unless a third name has them too."""
        ours = unique((self._shared_words(name), name) for name in inputs)
        theirs = unique((self._shared_words(file), file) for file in files)
        return ((name, file) for words, name in ours.items() if name and (file := theirs.get(words)))

    def near(
        self, inputs: Mapping[str, str | None], files: Collection[str]
    ) -> Iterator[tuple[str, list[str], set[str]]]:
        """Yield each file with the inputs near it, and with those of them that alone have one of its traits.

        `inputs` maps each input to its answers. Of a crowd, only the inputs that have none are near.
        """
        owners: dict[Hashable, list[str]] = {trait: [] for file in files for trait in self._traits(file)}
        for name in inputs:
            for trait in self._traits(name):
                if trait in owners:
                    owners[trait].append(name)
        crowded = {trait for trait, names in owners.items() if len(names) > _CROWD}
        for trait in crowded:
            unpaired = [name for name in owners[trait] if not inputs[name]]
            owners[trait] = unpaired if len(unpaired) <= _CROWD else []
        for file in files:
            traits = self._traits(file)
            near = sorted({name for trait in traits for name in owners[trait]})
            yield file, near, {owners[trait][0] for trait in traits - crowded if len(owners[trait]) == 1}

    def _vocabulary(self, names: Iterable[str]) -> set[str]:
        return set(chain.from_iterable(map(self.words.__getitem__, names)))

    def _shared_words(self, name: str) -> Words:
        """Return a name without the words that only inputs have, such as `in`, or only the other files."""
        return tuple([word for word in self.words[name] if word in self._shared or word.isdigit()])

    def _traits(self, name: str) -> set[Hashable]:
        """Return the things that a name may have in common with its partner's."""
        folder, _, base = name.lower().rpartition("/")
        stem, words = split_ending(base)[0], self.words[name]
        numbers = tuple(filter(str.isdigit, words))
        return {
            *words,
            *(part for word in words if not word.isdigit() for part in (f"{word[:3]}*", f"*{word[-3:]}")),
            ("the source",),
            ("shared words", self._shared_words(name) or name),
            ("folder", folder),
            ("stem", stem),
            ("numbers", numbers or name),
            ("folder and stem", folder, stem),
            ("folder and numbers", folder, numbers or name),
        }


def unique(pairs: Iterable[tuple[K, T]]) -> dict[K, T | None]:
    """Build a dictionary from the pairs, with None as the value of any key that occurs more than once."""
    found: dict[K, T | None] = {}
    for key, value in pairs:
        found[key] = None if key in found else value
    return found
