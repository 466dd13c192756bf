"""Resolves links whose targets lie in the same folder tree or archive.

Problem packages share cases among their test groups this way. The target is looked up in the list of members,
never on the disk, so no link can lead out of the source.
"""

import posixpath
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from pipeline.sources.members import Link, Member
from pipeline.sources.names import clean

_HOPS = 8  # how far a chain of links is followed


def soft_link(name: str, target: str) -> Link:
    """Return the `Link` for an archive's symbolic link, whose target is relative to the link's folder."""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(clean(name)), target))
    return Link(None if path.startswith("/") or path.split("/")[0] == ".." else clean(path))


def resolve_links(
    links: Mapping[str, str | None], members: Sequence[Member]
) -> Iterator[tuple[str, Member | None]]:
    """Resolve the links, given as targets by name, and yield (name, member) for each file that they lead to.

    A link to a folder yields every file in it. A link that leads to no file yields its own name and None.
    """
    files = {member.name: member for member in members}
    folders = {}
    for name, target in links.items():
        for _ in range(_HOPS):
            target = links.get(target, target) if target else None
        if target in files:
            files[name] = files[target]
            yield name, files[name]
        elif target is None:
            yield name, None
        else:
            folders[name] = f"{target}/"
    names = sorted(files)
    for name, folder in folders.items():
        # "0" is the character after "/", so this range has exactly the names that start with `folder`.
        inside = range(bisect_left(names, folder), bisect_left(names, f"{folder[:-1]}0"))
        if not inside or name.startswith(folder):
            yield name, None
        else:
            yield from ((f"{name}/{names[at].removeprefix(folder)}", files[names[at]]) for at in inside)
