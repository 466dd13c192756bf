"""The app for Celery's own program: `celery -A workers.celery_app worker`, `inspect` and the rest.

It reads FLEETLINE_DB, FLEETLINE_BROKER and FLEETLINE_ALLOW_EXEC.
"""

import os
import sys

from fleetline.errors import FleetlineError, UsageError
from workers.cluster.node import Node


def _from_environment() -> Node:
    if not (broker := os.environ.get("FLEETLINE_BROKER")):
        raise UsageError("set FLEETLINE_BROKER to the broker's redis:// URL")
    allow_exec = os.environ.get("FLEETLINE_ALLOW_EXEC", "").lower() in ("1", "true", "yes", "on")
    return Node(os.environ.get("FLEETLINE_DB") or "fleetline.db", broker, allow_exec=allow_exec)


try:
    app = _from_environment().app
except FleetlineError as error:  # Celery would show a traceback
    print(error, file=sys.stderr)
    sys.exit(error.status)
