"""Formats text for a terminal.

Users' text is escaped, since a file's name could otherwise move the cursor or change colours.
"""

import shlex
import sys
from collections.abc import Sequence


def plain(text: object) -> str:
    """Return the text as one line, with every control character written as an escape sequence."""
    line = str(text)
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() or c in "\xa0\u3000" else ascii(c)[1:-1] for c in line)


def say(text: object) -> None:
    """Print one line on standard error, with control characters escaped."""
    print(plain(text), file=sys.stderr, flush=True)


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 file" or "1,200 files"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def some(names: Sequence[str]) -> str:
    """Return a few of these names as a list in words."""
    return ", ".join(names if len(names) <= 4 else [*names[:2], "...", names[-1]])


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def time_to_go(seconds: float, *, at_least: bool = False) -> str:
    """Word an estimate of the time left, with no more digits than it deserves."""
    minutes = round(seconds / 60)
    figure = f"{max(round(seconds), 1)} s" if seconds < 90 else f"{minutes} min"
    if minutes >= 60:
        figure = f"{minutes // 60:,} h {minutes % 60} min"
    return f"{'at least' if at_least else 'about'} {figure} left"


def resume_command(run: str) -> str:
    """Return the command that resumes this run.

    It names the run, since the default is whichever is latest.
    """
    return shlex.join(["fleetline", "resume", run])


def escape_formula(cell: str) -> str:
    """Prefix a CSV cell with an apostrophe if a spreadsheet could take it for a formula."""
    risky = cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) or cell.startswith(
        ("\t", "\r", "\n")
    )
    return f"'{cell}" if risky else cell
