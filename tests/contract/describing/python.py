"""Describes the Python names, the entry point and the Celery app.

Annotations are left out, since they name private modules and aliases. `fields` has the results' types.
"""

import dataclasses
import inspect
import subprocess
import sys
from enum import Enum
from importlib.metadata import entry_points

import fleetline
import pipeline
from pipeline.cli import main
from tests.contract.driving import dead_broker
from tests.support.cli import environment


def describe(folder) -> dict:
    names = {
        f"{package.__name__}.{name}": describe_object(getattr(package, name))
        for package in (fleetline, pipeline)
        for name in package.__all__
    }
    (script,) = entry_points(group="console_scripts", name="fleetline")
    return names | {
        "fleetline.__version__": type(fleetline.__version__).__name__,
        "pipeline.cli:main": describe_object(main),  # scripts that pip wrote for 1.0.0 import it
        script.value: describe_object(script.load()),
        "workers.celery_app.app": {"task_names": _celery_tasks(folder)},
    }


def describe_object(thing) -> dict:
    if not inspect.isclass(thing):
        return _signature(thing) if callable(thing) else {"value": _literal(thing)}
    described = {"bases": [base.__name__ for base in thing.__mro__[1:-1] if _is_public(base)]}
    if issubclass(thing, Enum):
        return described | {"values": {name: member.value for name, member in thing.__members__.items()}}
    if inspect.isfunction(thing.__init__) or inspect.isfunction(thing.__new__):
        described |= _signature(thing)
    return described | {"members": _members(thing)}


def _is_public(base: type) -> bool:
    return base.__module__ == "builtins" or base is Enum or base.__name__ in fleetline.__all__


def _members(kind: type) -> list[str]:
    """List the fields, properties and methods, but not those inherited from a built-in type."""
    names = {name for base in kind.__mro__ if base.__module__ != "builtins" for name in vars(base)}
    if dataclasses.is_dataclass(kind):
        names |= {field.name for field in dataclasses.fields(kind)}
    return sorted(name for name in names if not name.startswith("_"))


def _signature(function) -> dict:
    positional, parameters = [], {}
    for each in inspect.signature(function).parameters.values():
        name = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, each.name)
        if each.kind not in (each.KEYWORD_ONLY, each.VAR_KEYWORD):
            positional.append(name)
        if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY):
            parameters[name] = {"keyword": True}
        if each.default is not each.empty:
            parameters.setdefault(name, {})["default"] = _literal(each.default)
        elif name == each.name:
            parameters.setdefault(name, {})["required"] = True
        else:
            parameters[name] = {}
    return {"positional": positional, "parameters": parameters}


def _literal(value) -> str:
    """Spell a value without its module's name. One that holds private types is known only by its own type."""
    if isinstance(value, fleetline.Rules):
        return "the judges' rules" if value == fleetline.load_rules() else "other rules"
    if value is None or isinstance(value, int | float | str) or repr(value) in ("<factory>", "()"):
        return repr(value)
    return f"a {type(value).__name__}"


def _celery_tasks(folder) -> list[str]:
    """Import the app in another process, since that reads the environment and connects Celery's signals."""
    code = "from workers.celery_app import app; print(*app.tasks)"
    with dead_broker() as broker:
        settings = environment(FLEETLINE_BROKER=broker)
        tasks = subprocess.check_output([sys.executable, "-c", code], cwd=folder, env=settings, text=True)
    return sorted(task for task in tasks.split() if not task.startswith("celery."))
