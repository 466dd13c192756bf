"""Pairs saved outputs with their inputs by name."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import product
from operator import itemgetter

from fleetline.formats.contents import Content
from pipeline.sources.layout.examining import examine, possible_answers
from pipeline.sources.layout.inputs import Input
from pipeline.sources.layout.known_names import INPUT_ENDING, KEY_ENDING, has_text_ending
from pipeline.sources.layout.neighbours import unique
from pipeline.sources.layout.pairing import pair_by_names
from pipeline.sources.members import Member
from pipeline.sources.tree import Tree

_ENDINGS = re.compile(r"(?:\.(?:in|ans|out|ou)([0-9]+)?|\.(?:txt|a|dat|output)){1,3}\Z")
_MAX_LEAD = 4  # leading folders that one side may have and the other not

View = Callable[[str], str]


def pair_outputs(inputs: Sequence[Input], outputs: Tree) -> tuple[dict[str, Member], list[Member]]:
    """Return the output for each input, by the input's name, and the outputs that belong to no input.

    An ambiguous match is not made: an output that fits two inputs, or two that fit one, stay unpaired.
    """
    if len(inputs) == len(outputs.members) == len(outputs.named) == 1:
        return {inputs[0].member.name: outputs.members[0]}, []
    names = {each.member.name.rpartition("/")[2] for each in inputs}
    files = [member for member in outputs.members if _is_output(member, names)]
    del names
    paired, spare = _pair_known_names(inputs, files)
    # What is left is paired as keys are.
    unknown = set(outputs.members).difference(files).union(spare)
    contents = {member: examine(member) for member in outputs.members if member in unknown}
    by_name = {member.name: member for member in contents}
    known = {
        each.member.name: output.name if (output := paired.get(each.member.name)) else None for each in inputs
    }
    found = pair_by_names(known, *possible_answers(contents))
    paired |= {name: by_name.pop(output) for name, output in found.pairs.items()}
    return paired, [
        member
        for name, member in by_name.items()
        if member in spare or (contents[member] is Content.ANSWERS and name not in found.seconds)
    ]


def _pair_known_names(inputs: Sequence[Input], files: list[Member]) -> tuple[dict[str, Member], set[Member]]:
    """Pair the outputs that are named like their input or its key. Return the others too."""
    wanted = [_match_key(each.member.name) for each in inputs]
    paired = _pair_by_exact_name(inputs, wanted, files)
    spare = set(files).difference(paired.values())
    offered: dict[str, Member] = {}
    outranked = []
    for member in sorted(files, key=_rank):
        if member in spare and (best := offered.setdefault(_match_key(member.name), member)) is not member:
            outranked.append((member, best))
    folders = set(map(_folder, wanted)) - {""}
    for ours, theirs in _views(wanted, offered):
        owners = unique((ours(path), at) for at, path in enumerate(wanted))
        for view, path in unique((theirs(path), path) for path in offered).items():
            if path is None or (at := owners.get(view)) is None or (name := inputs[at].member.name) in paired:
                continue
            # `secret/1.out` is not the output of `sample/1.in`, if the inputs have a `secret` too.
            if path == wanted[at] or _folder(path) not in folders or _folder(path) == _folder(wanted[at]):
                paired[name] = offered.pop(path)
                spare.remove(paired[name])
        if len(paired) == len(inputs) or not offered:
            break
    spare.difference_update([member for member, best in outranked if best not in spare])
    return paired, spare


def _is_output(member: Member, input_names: set[str]) -> bool:
    """Return whether a file is named like an output.

    Outputs are often saved among inputs, source code and a README.
    """
    base = member.name.rpartition("/")[2]
    name = base.lower()
    if KEY_ENDING.search(name):
        return True
    if base in input_names or INPUT_ENDING.search(name):
        return examine(member) in (Content.ANSWERS, Content.OTHER)
    return not name.startswith("readme") and bool(_ENDINGS.search(name) or has_text_ending(member))


def _match_key(name: str) -> str:
    """Reduce a name to what an input and its output share, so that `input/1.in` matches `Output/1.out`."""
    name = name.lower()
    if endings := _ENDINGS.search(name):
        name = f"{name[: endings.start()]}.{endings[1]}" if endings[1] else name[: endings.start()]
    return name.replace("output", "input").replace("out/", "in/")


def _folder(path: str) -> str:
    """Return the name of the folder that directly holds the file."""
    return path.rpartition("/")[0].rpartition("/")[2]


def _rank(member: Member) -> int:
    """Return a sort key that puts the likeliest output first: `1.out`, then `1.ans`, then other endings.

    Where `1.out` lies beside `1.ans`, the first is the output and the second the key.
    """
    ending = KEY_ENDING.search(member.name.lower())
    return 2 if ending is None else int(ending[0].startswith(".a"))


def _pair_by_exact_name(inputs: Sequence[Input], wanted: list[str], files: list[Member]) -> dict[str, Member]:
    """Pair by exact names the inputs whose reduced names are not theirs alone, or not their answers' too."""
    counts = Counter(wanted)
    by_name = {member.name: member for member in files}
    paired = {}
    for each, path in zip(inputs, wanted, strict=True):
        if counts[path] > 1 or _match_key(each.answer) != path:
            name = each.member.name
            for exact in (f"{name}.out", f"{each.answer.removesuffix('.ans')}.out", each.answer):
                if exact in by_name:
                    paired[name] = by_name.pop(exact)
                    break
    return paired


def _views(wanted: Collection[str], offered: Collection[str]) -> Iterator[tuple[View, View]]:
    """Yield pairs of functions that shorten the inputs' and the outputs' paths before they are compared.

    They get ever looser: whole paths, then paths without their shared leading folders, then only their last
    parts.
    """
    yield from product(_without_leads(wanted), _without_leads(offered))
    for parts in (3, 2, 1):
        yield partial(_tail, parts), partial(_tail, parts)


def _without_leads(paths: Collection[str]) -> list[View]:
    """Return functions that remove none, one, two and so on of the paths' common leading folders."""
    first, last = min(paths, default=""), max(paths, default="")
    leads = [at + 1 for at, char in enumerate(first) if char == "/" and last.startswith(first[: at + 1])]
    return [itemgetter(slice(lead, None)) for lead in (0, *leads[:_MAX_LEAD])]


def _tail(parts: int, path: str) -> str:
    return "/".join(path.split("/")[-parts:])
