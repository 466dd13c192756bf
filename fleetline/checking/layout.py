"""Finds where a correct answer differs from the judge's exact layout, and says how."""

from enum import Flag, auto


class Strictness(Flag):
    """The differences of layout that are faults. `--strict` is `ALL`, and ICPC's tools ask for each apart."""

    NONE = 0
    CASE = auto()  # each word has the exact bytes
    SPACE = auto()  # so does all white space
    ALL = CASE | SPACE


def differs(written: bytes, exact: bytes, strictness: Strictness) -> bool:
    """Return whether an answer differs from its exact form in a way that counts."""
    if Strictness.CASE not in strictness:
        written, exact = written.lower(), exact.lower()
    return written != exact if Strictness.SPACE in strictness else written.split() != exact.split()


def gap_in_words(gap: bytes, *, first: bool) -> str:
    """Describe the white space before an answer, or after the last. `first` is for the start of the file."""
    if gap.strip(b"\n"):
        return f"the white space {gap[-20:].decode()!r}"
    if not gap:
        return "nothing" if first else "no line end"
    lines = len(gap) - (not first)  # one line feed ends the previous answer
    return {0: "no empty line", 1: "one empty line"}.get(lines, f"{lines:,} empty lines")
