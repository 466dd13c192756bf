"""Finds out which mistakes of the catalogue a set of tests catches."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from fleetline.kinds import Kind
from fleetline.model.row import Row
from fleetline.strength.catalogue import CATALOGUES, Form, Place, Tally
from fleetline.strength.mistake import Mistake
from pipeline.strength.solved_inputs import solved_inputs
from pipeline.terminal.progress import Display


class Catch(NamedTuple):
    """How the tests fare against one mistake."""

    mistake: Mistake
    counts: bool  # False for a disputed one, unless those were asked for
    places: dict[str, Place | None]  # the first case that catches each form

    @property
    def missed(self) -> list[str]:
        return [form for form, place in self.places.items() if not place]

    @property
    def example(self) -> Place | None:
        """A case that catches it. That is for the last form which any does, since that is the subtlest."""
        return next(filter(None, reversed(self.places.values())), None)

    def record(self) -> dict[str, Any]:
        def placed(place: Place | None) -> dict[str, Any]:
            return place._asdict() if place else dict.fromkeys(Place._fields)

        return {
            "name": self.mistake.name,
            "description": self.mistake.sentence,
            "disputed": self.mistake.disputed,
            "counts": self.counts,
            "caught": not self.missed,
            **placed(self.example),
            "forms": [{"form": form, **placed(place)} for form, place in self.places.items()],
        }


class Audit(NamedTuple):
    """The result for the tests of one kind of puzzle."""

    kind: Kind
    files: int
    cases: int
    catches: list[Catch]

    @property
    def missed(self) -> list[Catch]:
        return [catch for catch in self.catches if catch.counts and catch.missed]

    def record(self) -> dict[str, Any]:
        return {
            "kind": self.kind.name,
            "files": self.files,
            "cases": self.cases,
            "missed": [catch.mistake.name for catch in self.missed],
            "mistakes": [catch.record() for catch in self.catches],
        }


def audit(sources: Sequence[str], display: Display, *, disputed: bool, without: Sequence[str]) -> list[Audit]:
    """Audit the inputs of these sources, and return a result for each kind of puzzle that they hold."""
    tallies = {
        kind: Tally(whole.chosen(disputed=True, without=without)) for kind, whole in CATALOGUES.items()
    }
    sizes: dict[Kind, list[int]] = {}

    def shown(name: str, rows: Iterator[Row], tally: Tally) -> Iterator[Row]:
        for number, row in enumerate(rows, 1):
            if number % 100 == 1:
                caught = sum(map(bool, tally.places.values()))
                display.progress(
                    "Auditing", caught, len(tally.places), "forms caught", f"{name}, case {number}"
                )
            yield row

    for name, kind, rows, reader in solved_inputs(sources, display.note):
        tallies[kind].add(name, shown(name, rows, tallies[kind]))
        sizes.setdefault(kind, []).append(reader.cases)
    return [
        Audit(kind, len(its), sum(its), _catches_of(tallies[kind], disputed)) for kind, its in sizes.items()
    ]


def _catches_of(tally: Tally, disputed: bool) -> list[Catch]:
    return [
        Catch(
            mistake,
            disputed or not mistake.disputed,
            {form: next(iter(tally.places[Form(mistake.name, form)]), None) for form in mistake.forms},
        )
        for mistake in tally.catalogue.mistakes
    ]
