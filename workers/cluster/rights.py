"""Explains a refusal by Redis's access control lists. Waiting does not cure one, as it does an outage."""

from redis.exceptions import NoPermissionError

from db.connection.passwords import without_passwords

# What Kombu needs, as rules for ACL SETUSER. A new user of Redis 7 has no channels unless given them.
RIGHTS = "~* &* +@all -@dangerous"


def causes(error: BaseException | None) -> list[BaseException]:
    """Return an error, and each one that it was raised in handling. Kombu wraps the errors of Redis."""
    return [] if error is None else [error, *causes(error.__cause__ or error.__context__)]


def missing_right(error: BaseException, url: str) -> str | None:
    """Return a line that names the right which the broker's user lacks, or None for any other trouble."""
    for cause in causes(error):
        if isinstance(cause, NoPermissionError):
            # In a pipeline, the client puts the whole command before the server's words.
            words = str(cause).rpartition("caused error: ")[2]
            advice = f"it needs keys, channels and commands, as `ACL SETUSER NAME {RIGHTS}` gives"
            return f"the user of the broker {without_passwords(url)} lacks a right: {words}; {advice}"
    return None
