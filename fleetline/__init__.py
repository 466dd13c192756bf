"""Ships and jigsaw puzzles: read them, solve them, count their solutions, and write the judges' formats.

The names in `__all__` are the public interface. The modules behind them are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fleetline.census import Census, list_fleets, take_census
    from fleetline.checking import Finding, Verdict, check
    from fleetline.errors import FleetlineError, InputError, ServiceError, UsageError
    from fleetline.generating import generate
    from fleetline.puzzles import Board, Jigsaw
    from fleetline.results import Fleet, JigsawResult, Placement, ShipsResult
    from fleetline.rules import Rules
    from fleetline.rules_files import load_rules
    from fleetline.solving import parse, read, solve
    from fleetline.writer import format_input, format_output

__version__ = "1.0.0"
__all__ = [
    "Board",
    "Census",
    "Finding",
    "Fleet",
    "FleetlineError",
    "InputError",
    "Jigsaw",
    "JigsawResult",
    "Placement",
    "Rules",
    "ServiceError",
    "ShipsResult",
    "UsageError",
    "Verdict",
    "check",
    "format_input",
    "format_output",
    "generate",
    "list_fleets",
    "load_rules",
    "parse",
    "read",
    "solve",
    "take_census",
]
_MODULES = "errors rules puzzles results solving writer rules_files census checking generating"


def __getattr__(name: str) -> object:
    # Imported on first use, so that the command line starts without them.
    if name in __all__:
        for module in _MODULES.split():
            if found := vars(import_module(f"fleetline.{module}")).get(name):
                globals()[name] = found
                return found
    raise AttributeError(f"module 'fleetline' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
