"""Where a database is: a SQLite file or a Postgres URL."""

import os
import re
from dataclasses import dataclass
from urllib.parse import quote, unquote, unquote_to_bytes

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from fleetline.errors import UsageError

# A password may hold any character, quoted or not: it ends at the first @ that leaves a sound address.
_ADDRESS = r"(?:\[[^\]]*\]|[^:/?@#]*)(?::\d+)?(?:/[^?@]*)?(?:\?\w+=.*)?"
_SOUND = re.compile(rf"[\w+]+://(?:[^:/?@]*@|[^:/]*:(?P<secret>.*?)@)??{_ADDRESS}", re.DOTALL)
_UNSOUND = re.compile(r"(?:[\w+]*:?/+)?[^:/]*:(?P<secret>.*)@[^@]*", re.DOTALL)
_PARAMETER = re.compile(r"([?&\s]\w*password=)([^&]*)")


def _around_password(url: str) -> tuple[str, str, str]:
    match = _SOUND.fullmatch(url) or _UNSOUND.fullmatch(url)
    if not match or not match["secret"]:
        return url, "", ""
    return url[: match.start("secret")], match["secret"], url[match.end("secret") :]


def with_quoted_password(url: str) -> str:
    """Else a driver would take a piece of the password for the host, look it up, and name it in an error."""
    before, secret, after = _around_password(url)
    return before + quote(unquote_to_bytes(os.fsencode(secret)), safe="") + after


def without_passwords(url: str) -> str:
    before, secret, after = _around_password(url)
    return _PARAMETER.sub(r"\1***", before + "***" * bool(secret) + after)


def hide_passwords(text: str, url: str) -> str:
    """`text` without the passwords in `url`."""
    for secret in filter(None, [_around_password(url)[1], *(m[2] for m in _PARAMETER.finditer(url))]):
        for form in (secret, unquote(secret), quote(unquote(secret), safe="", errors="replace")):
            text = re.sub(rf"(?<![^\W_]){re.escape(form)}(?![^\W_]|://)", "***", text)
    return text


@dataclass(frozen=True, repr=False)
class Location:
    given: str  # may hold a password: print the location itself instead
    url: URL
    path: str | None  # a SQLite file's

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
