"""Ships and jigsaw puzzles: read them, solve them, count their solutions, and write the judges' formats.

The names in `__all__` are the public interface. The modules behind them are private.
"""

# This file runs before `__main__.py` can guard against Ctrl-C and users' modules, so it imports nothing.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from fleetline.checking import Finding, Verdict, check
    from fleetline.errors import FleetlineError, InputError, ServiceError, UsageError
    from fleetline.formats.rules_files import load_rules
    from fleetline.formats.writer import format_input, format_output
    from fleetline.generating import generate
    from fleetline.model.puzzles import Board, Jigsaw
    from fleetline.model.results import Fleet, JigsawResult, Placement, ShipsResult
    from fleetline.model.rules import Rules
    from fleetline.search.census import Census, list_fleets, take_census
    from fleetline.search.solver import parse, read, solve

__version__ = "1.1.0"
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
_MODULES = (
    "errors",
    "model.rules",
    "model.puzzles",
    "model.results",
    "search.solver",
    "formats.writer",
    "formats.rules_files",
    "search.census",
    "checking",
    "generating",
)


def __getattr__(name: str) -> object:
    # Import each public name on first use, so that the command line starts without loading these modules.
    if name in __all__:
        from importlib import import_module

        for module in _MODULES:
            if found := vars(import_module(f"fleetline.{module}")).get(name):
                globals()[name] = found
                return found
    raise AttributeError(f"module 'fleetline' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
