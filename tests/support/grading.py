"""Corpora with planted faults, small real programs, and the means to see what those leave behind."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from fleetline.generating import FAMILIES, puzzle_texts
from fleetline.generating.files import write_corpus
from fleetline.model.rules import DEFAULT_RULES
from tests.support.cli import fleetline

# Scripts' bodies, for a file of one board whose answer is yes.
RIGHT, WRONG = r"printf 'Game #1\nyes.\n'", "echo junk"


def script(path: Path, body: str) -> str:
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


def need(*tools: str) -> None:
    """Skip the test if one of these programs is missing, or in CI fail it."""
    for tool in tools:
        if not shutil.which(tool):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {tool}")


def compiled(source: Path, text: str | None = None, *options: str) -> str:
    """Compile a C, C++, Rust or Java source beside itself, writing it first if `text` is given.

    Return the command that runs it.
    """
    if text is not None:
        source.write_text(text)
    program = str(source.with_suffix(""))
    compiler = {
        ".c": ["gcc", "-O1", "-pthread", "-o", program],
        ".cpp": ["g++", "-O1", "-pthread", "-o", program],
        ".rs": ["rustc", "-o", program],
        ".java": ["javac", "-J-XX:TieredStopAtLevel=1"],
    }[source.suffix]
    need(compiler[0])
    subprocess.run([*compiler, source, *options], check=True)
    return f"java -cp {source.parent} {source.stem}" if source.suffix == ".java" else program


def words_in(path: Path) -> list[str]:
    return path.read_text().split() if path.exists() else []


def is_alive(pid: int | str) -> bool:
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def graded(*arguments, cwd, status=1):
    """The JSON report of `fleetline grade`, with one worker unless the arguments ask for more."""
    return json.loads(fleetline("grade", "--jobs=1", *arguments, "--json", cwd=cwd, status=status).stdout)


def verdicts(report, submission=None):
    return {
        file["file"]: file["verdict"] for file in report["files"] if submission in (None, file["submission"])
    }


def write_inputs(folder: Path, count: int, family: str = "endgame", cases: int = 1, **options) -> None:
    """`1.in`, `2.in`, ... with their keys."""
    plan = {folder / f"{n}.in": cases for n in range(1, count + 1)}
    texts = puzzle_texts(family, count * cases, **options)
    write_corpus(
        texts,
        FAMILIES[family],
        options.get("rules", DEFAULT_RULES),
        plan,
        keys=True,
        max_work=None,
        force=False,
    )


def spoilt(answer: str) -> str:
    """A well-formed answer that is wrong."""
    if answer.startswith("Game"):
        return answer.replace("yes", "no") if "yes" in answer else answer.replace("no", "yes")
    return "1111\n1111\n2222\n2222" if answer.startswith("No") else "No solution possible"


def with_faults(output: str, planted) -> str:
    answers = enumerate(output.strip().split("\n\n"), 1)
    return "\n\n".join(spoilt(answer) if n in planted else answer for n, answer in answers) + "\n"
