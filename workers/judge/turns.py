"""Lets the workers of one pool or node run programs side by side, or one of them run a program alone.

They are the processes of one process group. Their locks are on two bytes of /dev/null, chosen by the group's
number, so there is no file to create or to clean up.
"""

import fcntl
import os
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager

from fleetline import interrupts


@contextmanager
def turn(*, alone: bool) -> Iterator[None]:
    """Wait until this worker may run a program, and keep its turn until the block ends."""
    queue = 2 * os.getpgrp()
    cores, kind = queue + 1, fcntl.F_WRLCK if alone else fcntl.F_RDLCK
    file = os.open(os.devnull, os.O_RDWR)
    try:
        # A worker that waits to be alone holds `queue` meanwhile, so that no other starts a new program.
        _lock(file, queue, kind)
        _lock(file, cores, kind)
        _lock(file, queue, fcntl.F_UNLCK)
        yield
    finally:
        os.close(file)


def _lock(file: int, byte: int, kind: int) -> None:
    """Lock or unlock one byte. Unlike a classic lock, this one outlasts other code's closing of /dev/null."""
    while True:
        try:
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("hhqqi0q", kind, os.SEEK_SET, byte, 1, 0))
            return
        except BlockingIOError:
            interrupts.check()
            time.sleep(0.02)
