"""The `fleetline` program, killed with SIGKILL after so many function calls of one phase.

Usage: killing.py MODULE:FUNCTION CALLS ARGUMENT...   With CALLS 0, it prints how many the phase made.
"""

import os
import signal
import sys
from importlib import import_module

from pipeline.cli import main

module_name, function_name = sys.argv.pop(1).split(":")
fatal = int(sys.argv.pop(1))
module = import_module(module_name)
phase = getattr(module, function_name)
calls = 0


def count(frame, event, argument):
    global calls
    if event == "c_call" and argument.__name__ in ("sleep", "select"):
        return
    calls += event in ("call", "c_call")
    if calls == fatal > 0:
        os.killpg(0, signal.SIGKILL)


def counted(*arguments, **options):
    sys.setprofile(count)
    try:
        return phase(*arguments, **options)
    finally:
        sys.setprofile(None)
        print(f"calls {calls}", file=sys.stderr, flush=True)


setattr(module, function_name, counted)
main()
