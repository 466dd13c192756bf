"""Imports the C++ kernel: the AVX2 build if this processor supports it, or else the portable one."""

import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from fleetline import _native as native

if TYPE_CHECKING:
    from fleetline._native import NativeRules as NativeRules
    from fleetline._native import Posed as Posed
elif native.runs_wide() and os.environ.get("FLEETLINE_KERNEL") != "portable":
    with suppress(ModuleNotFoundError):
        native = import_module("fleetline._native_wide")

# Stored results are reused only under the same version. Raise it when a change corrects results that may have
# been stored.
SOLVER_VERSION = 1

# Work is counted in steps of the search, so that limits give the same results on every machine.
WORK_PER_SECOND = 100_000_000
MAX_WORK = 10 * WORK_PER_SECOND  # the default limit on work
UNLIMITED = 2**62

__all__ = ["MAX_WORK", "SOLVER_VERSION", "UNLIMITED", "WORK_PER_SECOND", "native"]
