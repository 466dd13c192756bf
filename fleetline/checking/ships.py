"""Finds and checks the answers in a Ships output."""

import re
from collections.abc import Sequence
from itertools import islice

from fleetline.checking.output import LINE, REACH, Output, Place, quoted
from fleetline.model.results import cells_from_text
from fleetline.model.row import Outcome, Row
from fleetline.model.rules import Rules

_HEADER = re.compile(rb"(?i)game\s*#\s*(\d{1,18})")
_WORD = re.compile(rb"(?i)\b(?:yes|no)\b(?:[ \t]*\.)?")
_ANSWER = re.compile(rb"(?i)\s*game\s*#\s*([1-9]\d{0,17})\s*(yes|no)\s*\.(?=[ \t\f\v]*\n|\s*game)")
_TRUTH = {outcome: outcome.verdict.encode() for outcome in Outcome}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHOWN = 6  # the most fleets, or cells of one list, that a message shows


class ShipsAnswers:
    """The Ships output format. `_Answers` in `checker.py` describes the methods."""

    ending = b"\n\n"

    def __init__(self, output: Output, rules: Rules) -> None:
        self._output = output
        # The length of one fleet in a proof, where a cell takes two characters.
        self._fleet_size = 2 * sum(len(ship.cells) * ship.copies for ship in rules.ships)
        self._misnumbered = (0, -1)  # the last case whose header had a wrong number, and that number

    def accept(self, case: int, truth: Row, at: int) -> tuple[int, bytes] | None:
        answer = _ANSWER.match(self._output.text, at)
        if answer and int(answer[1]) == case and answer[2].lower() == _TRUTH[Outcome(truth.outcome)]:
            return answer.end(), b"Game #%d\n%b." % (case, answer[2].lower())
        return None

    def locate(self, case: int, truths: Sequence[Row]) -> Place:
        """Find a rejected answer, using the `Game #` numbers to tell what is missing or extra."""
        text, at = self._output.text, self._output.at
        line = LINE.match(text, at)
        if not line:
            return Place(at, at)
        # Look only a short way ahead: if an output has headers at all, one is usually very near.
        headers = list(islice(_HEADER.finditer(text, at, line.end() + REACH // 16), 3))
        numbers = [int(header[1]) for header in headers]
        last_case, last_number = self._misnumbered
        # If the previous header had a wrong number, this is the number that would continue from it.
        counted_on = last_number + 1 if last_case == case - 1 else None
        if case in numbers[:2] and (numbers[0] == case or numbers[0] != counted_on):
            # One of the next two headers has this case's number.
            index = int(numbers[1:2] == [case] and (numbers[0] != case or numbers[2:] != [case]))
        elif not headers or _WORD.search(text, at, headers[0].start()):
            # The answer has no header.
            word = _WORD.search(text, at, line.end() + 80)
            return Place(at, word.end() if word else line.end())
        elif numbers[0] > case and numbers[1:2] in ([], [numbers[0] + 1]):
            # The numbering skips this case, so its answer is missing.
            return Place(at, at)
        else:
            # The header has a wrong number.
            index, self._misnumbered = 0, (case, numbers[0])
        start, after = headers[index].span()
        stop = headers[index + 1].start() if index + 1 < len(headers) else after + 80
        own = _WORD.search(text, after, stop) or LINE.match(text, after, stop)
        rest = own and LINE.match(text, own.end(), stop)
        # The rest of the verdict's line belongs to the answer, unless it holds further answers.
        if own and rest and b"\n" not in rest[0] and not _WORD.search(rest[0]):
            own = rest
        return Place(start, start + len(text[start : own.end() if own else after].rstrip()))

    def explain(self, case: int, truth: Row, answer: bytes) -> str:
        header = _HEADER.search(answer)
        if not header or header[1] != b"%d" % case:
            return (
                f"expected 'Game #{case}' above the verdict, found {quoted(header[0] if header else answer)}"
            )
        given, expected = answer[header.end() :], _TRUTH[Outcome(truth.outcome)].decode() + "."
        if b"".join(given.split()).lower() in (b"yes.", b"no."):
            return f"expected {expected}, because {self._reason(truth)}"
        return f"expected {expected}, found {quoted(given) if given.strip() else 'nothing'}"

    def _reason(self, truth: Row) -> str:
        """Explain in words why the board has its verdict."""
        count = _NUMBERS[truth.found] if truth.found < len(_NUMBERS) else str(truth.found)
        match truth.outcome:
            case Outcome.IMPOSSIBLE:
                return "no fleet fits the board"
            case Outcome.ONE_PATTERN:
                return "only one pattern fits the board"
            case Outcome.WINNABLE:
                shots = _cells([truth.plan[at : at + 2] for at in range(0, len(truth.plan), 2)])
                return f"one miss at most tells the {count} patterns apart: shoot {shots}"
        return f"these {count} fleets cannot be told apart with one miss: {self._differences(truth.proof)}"

    def _differences(self, proof: str) -> str:
        """Describe each fleet of a proof by its cells, leaving out those that all the fleets cover."""
        size = self._fleet_size
        fleets = [
            {proof[at : at + 2] for at in range(start, start + size, 2)}
            for start in range(0, len(proof), size)
        ]
        shared = set.intersection(*fleets)
        shown = [_cells(sorted(fleet - shared)) for fleet in fleets[:_SHOWN]]
        return " | ".join(shown + ["..."] * (len(fleets) > _SHOWN))


def _cells(cells: list[str]) -> str:
    names = [f"r{row + 1}c{col + 1}" for row, col in cells_from_text("".join(cells[:_SHOWN]))]
    return " ".join(names + ["..."] * (len(cells) > _SHOWN))
