"""Parses a database's location, a SQLite path or a Postgres URL, and hides the passwords in URLs."""

import os
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, unquote_to_bytes

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from fleetline.errors import UsageError

# A password may hold any character, percent-encoded or not. It ends at the first @ that is followed by a
# valid address, or in a malformed URL at the last @.
_ADDRESS = r"(?:\[[^\]]*\]|[^:/?@#]*)(?::\d+)?(?:/[^?@]*)?(?:\?\w+=.*)?"
_WELL_FORMED = re.compile(rf"[\w+]+://(?:[^:/?@]*@|[^:/]*:(?P<secret>.*?)@)??{_ADDRESS}", re.DOTALL)
_MALFORMED = re.compile(r"(?:[\w+]*:?/+)?[^:/]*:(?P<secret>.*)@[^@]*", re.DOTALL)
_PARAMETER = re.compile(r"([?&\s]\w*password=)([^&]*)")


def _around_password(url: str) -> tuple[str, str, str]:
    """Split a URL into the text before its password, the password, and the text after it."""
    match = _WELL_FORMED.fullmatch(url) or _MALFORMED.fullmatch(url)
    if not match or not match["secret"]:
        return url, "", ""
    return url[: match.start("secret")], match["secret"], url[match.end("secret") :]


def with_quoted_password(url: str) -> str:
    """Return the URL with its password percent-encoded.

    Otherwise a driver could take a piece of the password for the host, look it up, and name it in an error.
    """
    before, secret, after = _around_password(url)
    return before + quote(unquote_to_bytes(os.fsencode(secret)), safe="") + after


def without_passwords(url: str) -> str:
    """Return the URL with `***` in place of each password."""
    before, secret, after = _around_password(url)
    return _PARAMETER.sub(r"\1***", before + "***" * bool(secret) + after)


def hide_passwords(text: str, url: str) -> str:
    """Return `text` with `***` wherever one of the passwords in `url` appears as a whole word."""
    for secret in filter(None, [_around_password(url)[1], *(m[2] for m in _PARAMETER.finditer(url))]):
        for form in (secret, unquote(secret), quote(unquote(secret), safe="", errors="replace")):
            text = re.sub(rf"(?<![^\W_]){re.escape(form)}(?![^\W_]|://)", "***", text)
    return text


@dataclass(frozen=True, repr=False)
class Location:
    """Where a database is. As a string, it shows no password."""

    given: str  # as the user wrote it; it may hold a password, so print the location itself instead
    url: URL
    path: str | None  # the SQLite file's absolute path; None for Postgres

    @staticmethod
    def parse(given: str | os.PathLike[str]) -> "Location":
        given = path = os.fspath(given)
        if "://" in given:
            try:
                url = make_url(with_quoted_password(given))
            except (ArgumentError, ValueError):
                raise UsageError(f"cannot read the database URL {without_passwords(given)}") from None
            backend = url.get_backend_name()
            if backend in ("postgres", "postgresql"):
                return Location(given, url.set(drivername="postgresql+psycopg"), None)
            if backend != "sqlite":
                raise UsageError(f"--db takes a file's path or a postgresql:// URL, not {backend}://")
            path = url.database or ""
        elif re.match(r"postgres(ql)?:", given):  # as a file's name, it would show the password to all
            raise UsageError("cannot read the database URL; it begins with postgresql://")
        if path in ("", ":memory:"):
            raise UsageError("--db needs a file, since the workers share it; try --db fleetline.db")
        path = os.path.realpath(os.path.expanduser(path))
        return Location(given, URL.create("sqlite", database=path), path)

    def __str__(self) -> str:
        return without_passwords(self.given) if "://" in self.given else self.given
