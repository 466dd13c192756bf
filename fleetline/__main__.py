"""Starts the `fleetline` program, which is in `pipeline/cli/`. This is all that runs before its imports."""

import os
import sys
from itertools import takewhile

from fleetline.errors import INTERRUPTED, ServiceError


def main() -> None:
    try:
        _put_the_users_folders_last()
        import signal

        signal.signal(signal.SIGTERM, signal.default_int_handler)
        from pipeline.cli import main as run_program

        run_program()
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except Exception:
        # Python's status 1 would pass for a wrong answer, with a script or a contest tool.
        sys.excepthook(*sys.exc_info())
        sys.exit(ServiceError.status)


def _put_the_users_folders_last() -> None:
    """Search the current folder and those of PYTHONPATH last, unless Fleetline itself is installed there.

    A user's module named db or queue would otherwise be imported in place of ours or Python's. Workers
    inherit this path. The environment stays as it is, for the programs that are graded.
    """
    library, home = os.path.dirname(os.__file__), os.path.dirname(os.path.dirname(__file__))
    first = list(takewhile(lambda folder: folder != library, sys.path))
    ours = [folder for folder in first if folder == home]
    sys.path[:] = [*ours, *sys.path[len(first) :], *first]


if __name__ == "__main__":
    main()
