"""Recognises a contest tool's call, and reports any failure in that tool's terms.

Click's status 2 and Python's status 1 would blame the contestant: to testlib they are PE and WA.
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, ClassVar, NoReturn

import click

from fleetline.errors import INTERRUPTED, FleetlineError, ServiceError, UsageError
from pipeline.terminal.text import plain

ICPC_ACCEPTED, ICPC_REJECTED = 42, 43
TESTLIB_FAIL = 3


class Call(ABC):
    """One call by a contest tool. Each protocol is a subclass."""

    # The exit status of every failure, where the protocol fixes one. None keeps Fleetline's usual statuses.
    failure_status: ClassVar[int | None] = None

    @abstractmethod
    def read(self, words: list[str], options: Collection[str]) -> list[str]:
        """Take in the tool's words, and return those that click is to parse. `options` are Fleetline's."""

    def fail(self, cause: str) -> None:
        """Report that there is no verdict."""
        print("FAIL", cause, file=sys.stderr, flush=True)


class ToolCommand(click.Command):
    """A command that contest tools can call. The context's `obj` is the `Call`, or None for a plain one.

    `recognise` names the protocol from the words that are not Fleetline's options, if `--protocol` does not.
    """

    def __init__(
        self,
        *arguments: Any,
        protocols: Mapping[str, type[Call]],
        recognise: Callable[[Sequence[str]], str],
        **others: Any,
    ) -> None:
        super().__init__(*arguments, **others)
        self._protocols, self._recognise = protocols, recognise

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {
            flag: not option.is_flag
            for option in self.get_params(ctx)
            if isinstance(option, click.Option)
            for flag in option.opts
        }
        ours, theirs, named = _divided(args, options)
        name = named if named in (*self._protocols, "plain") else self._recognise(theirs)
        if name == "plain" or ctx.resilient_parsing or not set(ours).isdisjoint(ctx.help_option_names):
            return super().parse_args(ctx, args)
        ctx.obj = call = self._protocols[name]()
        with _reporting_failures(call):
            return super().parse_args(ctx, [*call.read(theirs, options), *ours])

    def invoke(self, ctx: click.Context) -> Any:
        if ctx.obj is None:
            return super().invoke(ctx)
        with _reporting_failures(ctx.obj):
            return super().invoke(ctx)


def _divided(args: Sequence[str], options: Mapping[str, bool]) -> tuple[list[str], list[str], str]:
    """Return Fleetline's options with their values, the other words, and the value of `--protocol`.

    `options` says which take a value. Click cannot do this for a call that it refuses.
    """
    ours, theirs, named, words = list[str](), list[str](), "", iter(args)
    for word in words:
        flag, equals, value = word.partition("=")
        if word == "--":
            theirs += [f"./{path}" if is_option(path) else path for path in words]
        elif flag not in options:
            theirs.append(word)
        else:
            ours.append(word)
            if options[flag] and not equals and (following := next(words, None)) is not None:
                ours.append(value := following)
            named = value if flag == "--protocol" else named
    return ours, theirs, named


def is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"


def refuse_misspelt(words: Sequence[str], options: Collection[str]) -> None:
    """Raise `UsageError` if one of a tool's words is nearly one of Fleetline's options."""
    from difflib import get_close_matches

    for word in filter(is_option, words):
        if close := get_close_matches(word.partition("=")[0], options, 1, cutoff=0.8):
            raise UsageError(f"there is no option {word}; did you mean {close[0]}?")


def take_options(words: Sequence[str], flags: Collection[str]) -> tuple[dict[str, str], list[str]]:
    """Return the values of these options of a tool, and the other words."""
    values, others, remaining = {}, [], iter(words)
    for word in remaining:
        if word not in flags:
            others.append(word)
        elif (value := next(remaining, None)) is None:
            raise UsageError(f"{word} needs a value")
        else:
            values[word] = value
    return values, others


@contextmanager
def _reporting_failures(call: Call) -> Iterator[None]:
    try:
        yield
    except click.ClickException as error:
        _give_up(call, error.format_message(), call.failure_status or error.exit_code)
    except FleetlineError as error:
        _give_up(call, error, call.failure_status or error.status)
    except KeyboardInterrupt:
        _give_up(call, "interrupted", INTERRUPTED)
    except Exception as error:
        cause = error if isinstance(error, OSError) else f"Fleetline crashed: {error!r}"
        _give_up(call, cause, call.failure_status or ServiceError.status)


def _give_up(call: Call, cause: object, status: int) -> NoReturn:
    with suppress(OSError):  # the status must get through, even if the message cannot
        call.fail(plain(cause))
    sys.exit(status)
