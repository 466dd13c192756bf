"""Walks an output beside the true answers, and names every case where they part."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Protocol

from fleetline.checking.findings import Finding, Grade
from fleetline.checking.jigsaw import JigsawAnswers
from fleetline.checking.output import LINE, REACH, Output, Place, quoted
from fleetline.checking.ships import ShipsAnswers
from fleetline.formats.writer import answers
from fleetline.kinds import JIGSAW, SHIPS, Kind
from fleetline.model.row import UNANSWERED, Outcome, Row
from fleetline.model.rules import Rules

_BATCH = 128
_LOOKAHEAD = 16
_UNKNOWN = {
    Outcome.UNDECIDED: "the true answer is not known within the work cap; raise --max-work",
    Outcome.FAILED: "the true answer is not known: solving this puzzle failed",
}
# Only a line that calls itself a heading, or is in another script: a program's stray print is no title.
_TITLE = re.compile(rb"(?i)\b(?:sample|example|output|answer|result|key)s?\b|[\xc3-\xe9]")
_ANSWER_WORDS = re.compile(rb"(?i)game\s*#|\b(?:yes|no|debug)\b|^\s*[0-9]{2}")


class _Answers(Protocol):
    """What the checker needs to know of one puzzle's output format."""

    ending: bytes  # after the last answer

    def accept(self, case: int, truth: Row, at: int) -> tuple[int, bytes] | None:
        """If a right answer begins at `at`: its end, and the same answer in the exact layout."""

    def locate(self, case: int, truths: Sequence[Row]) -> Place:
        """Where the next answer is, given that it is not right. `truths` begins with its own."""

    def explain(self, case: int, truth: Row, answer: bytes) -> str: ...


_ANSWERS: dict[Kind, Callable[[Output, Rules], _Answers]] = {SHIPS: ShipsAnswers, JIGSAW: JigsawAnswers}


class Checker:
    """Iterate over it once for the findings, in the order of the cases and at most one for each.

    With `titles`, headings above the first answer are passed over, and `warnings` says so.
    """

    def __init__(
        self,
        kind: Kind,
        rules: Rules,
        truths: Iterable[Row],
        chunks: Iterable[bytes],
        *,
        strict: bool = False,
        titles: bool = False,
    ) -> None:
        self.cases = 0
        self.warnings: list[str] = []
        self._kind, self._truths, self._strict, self._titles = kind, iter(truths), strict, titles
        self._output = Output(chunks)
        self._answers: _Answers = _ANSWERS[kind](self._output, rules)
        self._last_wrong = 0

    def __iter__(self) -> Iterator[Finding]:
        if self._titles:
            yield from self._skip_titles()
        waiting = list(islice(self._truths, _BATCH + _LOOKAHEAD))
        while batch := waiting[:_BATCH]:
            if not self._skip_if_ours(batch):
                for n in range(len(batch)):
                    self.cases += 1
                    if finding := self._judge(waiting, n):
                        self._last_wrong = self.cases
                        yield finding
            waiting = [*waiting[_BATCH:], *islice(self._truths, _BATCH)]
        yield from self._judge_the_end()

    def _skip_titles(self) -> Iterator[Finding]:
        output = self._output
        output.fill()
        while len(self.warnings) < 3 and (line := LINE.match(output.text, output.at)):
            if not _TITLE.search(line[0]) or _ANSWER_WORDS.search(line[0]):
                return
            output.at = line.end() + 1
            self.warnings.append(f"ignored the title {quoted(line[0])}")
            if self._strict:
                yield Finding(None, Grade.PE, f"the title {quoted(line[0])} stands above the answers")

    def _skip_if_ours(self, batch: list[Row]) -> bool:
        """The fast path: most right answers are, byte for byte, the ones that Fleetline prints."""
        if not UNANSWERED.isdisjoint([row.outcome for row in batch]):
            return False
        ours = answers(self._kind, self.cases + 1, [(row.outcome, row.proof) for row in batch])
        expected = (b"\n\n" if self.cases else b"") + ours.strip().encode() + b"\n"
        output = self._output
        output.fill(len(expected))
        if not output.text.startswith(expected, output.at):
            return False
        output.at += len(expected) - 1
        self.cases += len(batch)
        return True

    def _judge(self, truths: list[Row], n: int) -> Finding | None:
        output, case, truth = self._output, self.cases, truths[n]
        output.fill()
        at = output.at
        if right := self._answers.accept(case, truth, at):
            output.at, exact = right
            return self._layout_fault(output.text[at : output.at], exact) if self._strict else None
        start, output.at = self._answers.locate(case, truths[n : n + _LOOKAHEAD])
        stray, answer = output.text[at:start].strip(), output.text[start : output.at].strip()
        if not answer:
            cause = "the output ends before this answer" if output.is_over(at) else "this answer is missing"
            return Finding(case, Grade.WA, output.fault or cause)
        if truth.outcome in _UNKNOWN:
            return Finding(case, Grade.UNCHECKED, _UNKNOWN[Outcome(truth.outcome)])
        if stray and self._answers.accept(case, truth, start):
            return Finding(case, Grade.WA, f"unexpected text before the answer: {quoted(stray)}")
        return Finding(case, Grade.WA, self._answers.explain(case, truth, answer))

    def _layout_fault(self, written: bytes, exact: bytes) -> Finding | None:
        gap = b"\n\n" if self.cases > 1 else b""
        if written == gap + exact:
            return None
        if written.lstrip() != exact:
            cause = f"expected {exact[:60].decode()!r}, found {written.lstrip()[:60].decode()!r}"
        elif self._last_wrong == self.cases - 1 and gap:
            return None  # the gap may be part of the fault before it
        else:
            wanted = "one empty line" if gap else "nothing"
            cause = (
                f"expected {wanted} before the answer, found {written.removesuffix(exact)[-20:].decode()!r}"
            )
        return Finding(self.cases, Grade.PE, cause)

    def _judge_the_end(self) -> Iterator[Finding]:
        output = self._output
        output.fill()
        rest = output.text[output.at : output.at + 2 * REACH]
        if not output.is_over(output.at):
            extra = quoted(output.text[output.at :].lstrip())
            yield Finding(None, Grade.WA, f"unexpected text after the last answer: {extra}")
        elif output.fault:
            yield Finding(None, Grade.WA, output.fault)
        elif self._strict and (cause := output.encoding_fault()):
            yield Finding(None, Grade.PE, cause)
        elif self._strict and rest != (ending := self._answers.ending if self.cases else b""):
            cause = f"expected {ending.decode()!r} after the last answer, found {rest[:20].decode()!r}"
            yield Finding(None, Grade.PE, cause)
