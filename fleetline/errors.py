"""The errors that Fleetline raises on purpose. Each says what went wrong and, where it can, what to do."""

import errno

DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
INTERRUPTED, BROKEN_PIPE = 130, 141  # a shell's exit statuses for SIGINT and SIGPIPE


class FleetlineError(Exception):
    """The base class of Fleetline's errors. `status` is the command line's exit status."""

    status = 1


class InputError(FleetlineError):
    """A file that cannot be read. It prints as `file:line: cause`."""

    def __init__(self, file: str, line: int | None, cause: str) -> None:
        super().__init__(file, line, cause)
        self.file = file
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.cause}"


class UsageError(FleetlineError):
    """A request that cannot be met as it stands, such as the name of a run that does not exist."""

    status = 2


class ServiceError(FleetlineError):
    """The database, the broker or the disk failed."""

    status = 3
