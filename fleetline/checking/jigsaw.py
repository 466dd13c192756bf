"""Finds and checks the answers in a jigsaw output."""

import re
from collections.abc import Sequence
from functools import cache

from fleetline.checking.arrangements import arrangement_fault, is_arrangement
from fleetline.checking.output import LINE, Output, Place, quoted
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import Rules

_NO_SOLUTION = re.compile(rb"(?i)\s*no\s*solution\s*possible(?!\S)")
_UNSOLVABLE = (Outcome.WRONG_AREA, Outcome.NO_FIT)
_STRAY_LINES = 8  # the next answer is looked for within a grid's height plus this many lines


@cache
def _grid_of(width: int, height: int) -> re.Pattern[bytes]:
    """Return a regular expression that matches a grid of this size, however it is spaced.

    Every row must end in white space. A row may span several lines only if white space separates all of its
    cells.
    """
    cell, rest = rb"[0-9A-Za-z.]", width - 1
    row = rb"\s*+%b(?:(?:[^\S\n]*+%b){%d}|(?:\s++%b){%d})(?!\S)" % (cell, cell, rest, cell, rest)
    return re.compile(rb"(?>%b){%d}" % (row, height))


class JigsawAnswers:
    """The jigsaw's output format. `_Answers` in `checker.py` describes the methods."""

    ending = b"\n"

    def __init__(self, output: Output, rules: Rules) -> None:
        self._output, self._rules = output, rules

    def accept(self, case: int, truth: Row, at: int) -> tuple[int, bytes] | None:
        text = self._output.text
        if truth.outcome in _UNSOLVABLE:
            no_solution = _NO_SOLUTION.match(text, at)
            return (no_solution.end(), b"No solution possible") if no_solution else None
        if not truth.width or not (found := _grid_of(truth.width, truth.height).match(text, at)):
            return None
        grid = b"".join(found[0].split()).upper()
        rows = b"\n".join([grid[n : n + truth.width] for n in range(0, len(grid), truth.width)])
        ours = rows.decode() == truth.proof.replace("/", "\n")
        return (found.end(), rows) if ours or is_arrangement(grid.decode(), truth, self._rules) else None

    def locate(self, case: int, truths: Sequence[Row]) -> Place:
        """Find a rejected answer by looking for the offset from which the next cases are correct again.

        Jigsaw answers have no case numbers to go by.
        """
        at = self._output.at
        apparent = self._apparent_end(truths[0])
        if apparent == at or self._correct_from(truths[1:], apparent):
            return Place(at, apparent)
        ends = [at, *self._line_ends(truths[0].height + _STRAY_LINES)]
        # The answer may be correct, with stray lines before it.
        for start in ends[1:]:
            if (right := self.accept(case, truths[0], start)) and self._correct_from(truths, start):
                return Place(start, right[0])
        # It may be missing, or have an unexpected number of lines.
        for end in ends:
            if self._correct_from(truths[1:], end):
                return Place(at, end)
        # It may be the first of several missing answers.
        skipped = any(self._correct_from(truths[n:], at) for n in range(2, min(len(truths), 5)))
        return Place(at, at if skipped else apparent)

    def _line_ends(self, most: int) -> list[int]:
        """Return the end offsets of up to `most` of the next lines that are not blank."""
        ends, at = list[int](), self._output.at
        while len(ends) < most and (line := LINE.match(self._output.text, at)):
            ends.append(at := line.end())
        return ends

    def _apparent_end(self, truth: Row) -> int:
        """Return where the next answer seems to end, going only by its layout."""
        text, at = self._output.text, self._output.at
        if no_solution := _NO_SOLUTION.match(text, at):
            return no_solution.end()
        ends = self._line_ends(max(truth.height, 1) + 1)
        lines = [text[start:end] for start, end in zip([at, *ends], ends, strict=False)]
        if not lines or not re.fullmatch(rb"[\s0-9A-Z.]+|\s*\S+\s*", lines[0]):
            return ends[0] if ends else at
        # A blank line ends the answer, unless there are blank lines between all of its rows.
        gaps = [line.count(b"\n") for line in lines]
        usual = min(gaps[1:], default=1)
        for n in range(1, min(len(lines), truth.height)):
            if gaps[n] > usual or _NO_SOLUTION.match(lines[n]):
                return ends[n - 1]
        return ends[: max(truth.height, 1)][-1]

    def _correct_from(self, truths: Sequence[Row], at: int) -> bool:
        """Return whether the answers from offset `at` are correct, up to the second grid or the last truth.

        "No solution possible" easily matches by chance, so it is enough only where the output ends after it.
        """
        grids = 0
        for truth in truths:
            if not (right := self.accept(0, truth, at)):
                return False
            at = right[0]
            grids += truth.outcome not in _UNSOLVABLE
            if grids == 2:
                return True
        return grids > 0 or self._output.is_over(at)

    def explain(self, case: int, truth: Row, answer: bytes) -> str:
        if _NO_SOLUTION.fullmatch(answer):
            return f"there is a solution, such as {truth.proof}"
        rows = answer.decode(errors="replace").upper().split("\n")
        grid = "".join("".join(rows).split())
        if truth.width and _grid_of(truth.width, truth.height).fullmatch(answer):
            fault = arrangement_fault(grid, truth, self._rules) or f"found {quoted(answer)}"
        else:
            fault = f"found {quoted(answer)}"
            if truth.outcome not in _UNSOLVABLE:
                return f"expected {truth.height} rows of {truth.width} cells, {fault}"
        if truth.outcome in _UNSOLVABLE:
            return f"expected No solution possible, because {self._why_unsolvable(truth)}; {fault}"
        return fault

    def _why_unsolvable(self, truth: Row) -> str:
        if truth.outcome == Outcome.NO_FIT:
            return "the pieces do not fit together"
        board = "".join(self._rules.board).count("#") if self._rules.board else truth.width * truth.height
        return f"the pieces have {truth.puzzle.count('1')} cells and the board has {board}"
