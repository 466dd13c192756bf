"""Users' text on a terminal, where a file's name could otherwise move the cursor or change colours."""

import shlex
import sys


def plain(text: object) -> str:
    """One line, with every control character spelled out."""
    line = str(text)
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() or c in "\xa0\u3000" else ascii(c)[1:-1] for c in line)


def say(text: object) -> None:
    """A line on standard error."""
    print(plain(text), file=sys.stderr, flush=True)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def resume_command(run: str) -> str:
    """Without the name, it would resume whichever run is the latest."""
    return shlex.join(["fleetline", "resume", run])


def as_text(cell: str) -> str:
    risky = cell.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠")) or cell.startswith(
        ("\t", "\r", "\n")
    )
    return f"'{cell}" if risky else cell
