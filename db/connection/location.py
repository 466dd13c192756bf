"""Where a database is: a SQLite file, or a Postgres address, which libpq parses."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, urlencode

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from db.connection.passwords import (
    SECRET_NAME,
    passwords_in,
    requoted,
    with_quoted_password,
    without_passwords,
)
from fleetline.errors import UsageError

_POSTGRES_URL = re.compile(r"postgres(ql)?(\+\w*)?://")
# libpq's `name=value name=value`. A file's name may hold a = too, so one of the names must be telling.
_TELLING = r"host|hostaddr|dbname|service|password|pwd"
_PAIRS = re.compile(rf"(?is)(?=[\w\s]+=)((.*[\s;,])?({_TELLING})|\s*(user|port)\s*=.*\s\w+)\s*=")
_MISTYPED_URL = re.compile(r"postgres(ql)?(\+\w*)?:|[\w+]*:.*@")


@dataclass(frozen=True, repr=False)
class Location:
    """Where a database is. As a string, it shows no password."""

    given: str  # as the user wrote it; it may hold a password, so print the location itself instead
    shown: str
    path: str | None = None  # the SQLite file's absolute path; None for Postgres
    parameters: Mapping[str, str] = field(default_factory=dict)  # libpq's, for Postgres

    @staticmethod
    def parse(given: str | os.PathLike[str]) -> "Location":
        given = os.fspath(given)
        if _PAIRS.match(given):
            return _from_pairs(given)
        if _POSTGRES_URL.match(given):
            return _from_postgres_url(given)
        if "://" in given:
            return Location(given, without_passwords(given), _absolute(_path_in_url(given)))
        if _MISTYPED_URL.match(given) and not os.path.exists(given):  # a file of that name would show it
            raise UsageError("cannot read the database URL; it begins with postgresql://")
        return Location(given, given, _absolute(given))

    @property
    def passwords(self) -> list[str]:
        """The texts that no message may show."""
        parsed = [value for name, value in self.parameters.items() if value and _is_secret(name)]
        return [*parsed, *(passwords_in(self.given) if _POSTGRES_URL.match(self.given) else ())]

    def __str__(self) -> str:
        return self.shown


def _is_secret(name: str) -> bool:
    return bool(re.fullmatch(SECRET_NAME, name))


def _absolute(path: str) -> str:
    if path in ("", ":memory:"):
        raise UsageError("--db needs a file, since the workers share it; try --db fleetline.db")
    return os.path.realpath(os.path.expanduser(path))


def _path_in_url(given: str) -> str:
    """Return the path in a `sqlite://` URL, and refuse any other URL."""
    try:
        url = make_url(with_quoted_password(given))
    except (ArgumentError, ValueError):
        raise UsageError(f"cannot read the database URL {without_passwords(given)}") from None
    if (backend := url.get_backend_name()) != "sqlite":
        raise UsageError(f"--db takes a file's path or a postgresql:// URL, not {backend}://")
    return url.database or ""


def _from_pairs(given: str) -> Location:
    from psycopg.conninfo import make_conninfo

    # Where a faulty password ends is unknown, so everything after its name is left out.
    harmless = re.sub(rf"({SECRET_NAME}\s*=).*", r"\1***", given, flags=re.I | re.S)
    parameters = _ask_libpq(given, harmless, "address")
    shown = {name: "***" if _is_secret(name) else value for name, value in parameters.items()}
    return Location(given, make_conninfo("", **shown), None, parameters)


def _from_postgres_url(given: str) -> Location:
    shown = without_passwords(given)
    return Location(given, shown, None, _ask_libpq(_strict(given), _strict(shown), f"URL {shown}"))


def _ask_libpq(address: str, harmless: str, subject: str) -> dict[str, str]:
    """Return the address's parameters, or raise `UsageError` with libpq's complaint.

    libpq quotes what it cannot read, so the complaint is about `harmless`: the address without passwords.
    """
    from psycopg import ProgrammingError
    from psycopg.conninfo import conninfo_to_dict

    def parsed(text: str) -> dict[str, str]:
        if "\0" in text:  # libpq would drop the rest, and connect to its default server
            raise ProgrammingError("it cannot hold a NUL")
        parameters = {name: str(value) for name, value in conninfo_to_dict(text).items()}
        if not re.fullmatch(r"[\d,\s]*", parameters.get("port", "")):  # libpq looks only when it connects
            raise ProgrammingError("each host takes one port, which is a number")
        for name, value in parameters.items():  # after an empty value, libpq takes the next pair for it
            if not _is_secret(name) and re.search(r"(?i)password\s*=", value):
                raise ProgrammingError(f"its password has run into the value of {name}")
        return parameters

    try:
        return parsed(address)
    except (ProgrammingError, UnicodeError):
        cause = "check how its password is quoted, and what follows it"
    try:
        parsed(harmless)
    except ProgrammingError as error:
        cause = str(error).strip()
    except UnicodeError:
        cause = "it is not UTF-8"
    raise UsageError(f"cannot read the database {subject}; {cause}")


def _strict(url: str) -> str:
    """Rewrite a URL in SQLAlchemy's looser style, which is also accepted, as one that libpq reads alike.

    That style has a driver in the scheme, unquoted characters, + for a space, and `?host=a:1&host=b:2`.
    """
    place, _, query = with_quoted_password(url).partition("://")[2].partition("?")
    authority, _, name = place.partition("/")
    user, at, hosts = authority.rpartition("@")
    pairs = parse_qsl(query, errors="surrogateescape")
    listed = [value for key, value in pairs if key == "host"]
    if len(listed) > 1 or (listed and re.fullmatch(r"[\w.-]*:\d*", listed[0])):
        hosts = quote(os.fsencode(",".join(listed)), safe=":,")
        pairs = [pair for pair in pairs if pair[0] != "host"]
    query = urlencode(pairs, quote_via=quote, errors="surrogateescape")
    return f"postgresql://{requoted(user, ':')}{at}{requoted(hosts, ':,[]')}/{requoted(name)}?{query}"
