"""The comparison passes additions and fails breaks, on descriptions of small made-up products."""

from dataclasses import make_dataclass
from enum import StrEnum
from typing import NamedTuple

import click
import pytest

from tests.contract.comparing import breaks
from tests.contract.describing.commands import describe_command
from tests.contract.describing.python import describe_object
from tests.contract.describing.shapes import shape
from tests.contract.describing.views import VIEWS


def command(*more, flags=("--form", "-f"), source=None, **changes):
    settings = {"type": click.Choice(["csv", "html"]), "default": "csv", "envvar": "FORM"} | changes
    parameters = [click.Argument(["source"], **source or {}), click.Option(flags, **settings), *more]
    return describe_command(click.Command("report", params=parameters))


def function(parameters):
    return describe_object(eval(f"lambda {parameters}: None"))


def record(*fields, **namespace):
    return describe_object(make_dataclass("Record", fields, namespace=namespace))


def named_tuple(*names):
    return describe_object(NamedTuple("Pair", [(name, int) for name in names]))


def enum(**members):
    return describe_object(StrEnum("Verdict", members))


def error(*bases):
    return describe_object(type("Error", bases, {}))


def printed(**case):
    return shape([{"cases": [case]}])


FUNCTION = function("a, b=1, *, c=2")
ADDITIONS = {
    "a command": ({"report": command()}, {"report": command(), "export": command()}),
    "an option": (command(), command(click.Option(["--new"]))),
    "an optional argument": (command(), command(click.Argument(["out"], required=False))),
    "an argument made optional": (command(), command(source={"required": False})),
    "a short flag": (command(), command(flags=("-F", "--form", "-f"))),
    "a choice": (command(), command(type=click.Choice(["xml", "csv", "html"]))),
    "a variable": (command(envvar=None), command()),
    "a field": (printed(case=1), printed(file="a.in", case=1)),
    "a last column": ({"view": ["a", "b"]}, {"view": ["a", "b", "c"]}),
    "a keyword": (FUNCTION, function("a, b=1, *, d=3, c=2")),
    "a last positional parameter": (FUNCTION, function("a, b=1, d=3, *, c=2")),
    "a default": (FUNCTION, function("a=0, b=1, *, c=2")),
    "a dataclass field": (record("a"), record("a", ("b", int, 0))),
    "a property": (record("a"), record("a", ok=property(bool))),
    "an enum member": (enum(AC="AC"), enum(WA="WA", AC="AC")),
    "a base class": (error(OSError), error(OSError, ValueError)),
}
BREAKS = {
    "a command removed": ({"report": command(), "export": command()}, {"report": command()}),
    "an option removed": (command(click.Option(["--old"])), command()),
    "an option renamed": (command(), command(flags=("--format", "-f"))),
    "a short flag changed": (command(), command(flags=("--form", "-F"))),
    "an option's default changed": (command(), command(default="html")),
    "a variable renamed": (command(), command(envvar="FORMAT")),
    "a choice removed": (command(), command(type=click.Choice(["csv"]))),
    "an option made required": (command(), command(required=True)),
    "a required option added": (command(), command(click.Option(["--new"], required=True))),
    "a required argument added": (command(), command(click.Argument(["out"]))),
    "an argument's arity changed": (command(), command(source={"nargs": 2})),
    "a flag given a value": (
        command(click.Option(["--all"], is_flag=True)),
        command(click.Option(["--all"], default=False)),
    ),
    "a status changed": ({"check: wrong": 1}, {"check: wrong": 2}),
    "a nested field removed": (printed(file="a.in", case=1), printed(case=1)),
    "an integer made a string": (printed(case=1), printed(case="1")),
    "an integer made a float": (printed(case=1), printed(case=1.0)),
    "a field made nullable": (shape([{"case": 1}]), shape([{"case": 1}, {"case": None}])),
    "a list left empty": (printed(case=1), shape([{"cases": []}])),
    "a column removed": ({"view": ["a", "b"]}, {"view": ["a"]}),
    "a column inserted": ({"view": ["a", "b"]}, {"view": ["a", "c", "b"]}),
    "a parameter removed": (FUNCTION, function("a, b=1")),
    "a parameter renamed": (FUNCTION, function("x, b=1, *, c=2")),
    "a parameter's default changed": (FUNCTION, function("a, b=1, *, c=3")),
    "a parameter made required": (FUNCTION, function("a, b, *, c=2")),
    "a required parameter added": (FUNCTION, function("a, b=1, *, c=2, d")),
    "a parameter inserted": (FUNCTION, function("a, d=3, b=1, *, c=2")),
    "a parameter made keyword-only": (FUNCTION, function("a, *, b=1, c=2")),
    "a parameter made positional-only": (FUNCTION, function("a, /, b=1, *, c=2")),
    "a dataclass field removed": (record("a", "b"), record("a")),
    "a property removed": (record("a", ok=property(bool)), record("a")),
    "a tuple's fields swapped": (named_tuple("a", "b"), named_tuple("b", "a")),
    "a tuple made a dataclass": (named_tuple("a", "b"), record("a", "b")),
    "an enum member removed": (enum(AC="AC", WA="WA"), enum(AC="AC")),
    "an enum value changed": (enum(AC="AC"), enum(AC="OK")),
    "a base class changed": (error(OSError), error(ValueError)),
}


@pytest.mark.parametrize("name", ADDITIONS)
def test_an_addition_passes(name):
    released, today = ADDITIONS[name]
    assert released != today
    assert breaks(released, today) == []


@pytest.mark.parametrize("name", BREAKS)
def test_a_removal_or_a_change_fails(name):
    assert breaks(*BREAKS[name])


@pytest.mark.parametrize("view", VIEWS)
def test_the_order_of_every_view_matters(view):
    assert breaks({view: ["a", "b"]}, {view: ["b", "a"]})


def test_a_break_names_its_place_and_both_values():
    found = breaks({"report": command()}, {"report": command(default="html")})
    assert found == ["report > --form > default: was 'csv', and is now 'html'"]
