"""Imports the C++ kernel: the build with the widest instructions that this processor has.

All builds give the same results. To use a narrower one, set FLEETLINE_KERNEL to `avx2` or `portable`.
"""

import os
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING

from fleetline import _native as native

if TYPE_CHECKING:
    from fleetline._native import NativeRules as NativeRules
    from fleetline._native import Posed as Posed
    from fleetline._native import Rows as Rows
else:
    _usable, _asked = [*native.wider_builds(), "portable"], os.environ.get("FLEETLINE_KERNEL")
    if (_build := _asked if _asked in _usable else _usable[0]) != "portable":
        with suppress(ModuleNotFoundError):  # a build with sanitizers has only the portable one
            native = import_module(f"fleetline._native_{_build}")
    Rows = native.Rows

# A batch needs buffers of megabytes, and a tenth of a run's time would go into getting them from the system
# again and again. Once glibc has freed a block of this size, it keeps twice as much at hand: see mallopt(3).
bytes(16 << 20)

# Stored results are reused only under the same version. Raise it when a change corrects results that may have
# been stored.
SOLVER_VERSION = 1

# Work is counted in steps of the search, so that limits give the same results on every machine.
WORK_PER_SECOND = 100_000_000
MAX_WORK = 10 * WORK_PER_SECOND  # the default limit on work
UNLIMITED = 2**62

__all__ = ["MAX_WORK", "SOLVER_VERSION", "UNLIMITED", "WORK_PER_SECOND", "native"]
