"""Finds the passwords in the URL of a database or a broker, to quote them or to hide them."""

import os
import re
from collections.abc import Iterable
from urllib.parse import quote, unquote, unquote_to_bytes

# The names of the parameters that hold a secret, such as `sslpassword` and `oauth_client_secret`.
SECRET_NAME = r"\w*(?:password|_secret|_key)"

# A password may hold any character, percent-encoded or not. It ends at the first @ that is followed by a
# valid address, or in a malformed URL at the last @.
_HOST = r"(?:\[[^\]@]*\]|[^:/?@#,]*)(?::\d+)?"
_ADDRESS = rf"{_HOST}(?:,{_HOST})*(?:/[^?@]*)?(?:\?\w+=.*)?"
_WELL_FORMED = re.compile(rf"[\w+]+://(?:[^:/?@]*@|[^:/]*:(?P<secret>.*?)@)??{_ADDRESS}", re.DOTALL)
_MALFORMED = re.compile(r"(?:[\w+]*:?/+)?[^:/]*:(?P<secret>.*)@[^@]*", re.DOTALL)
_PARAMETER = re.compile(rf"([?&;\s]{SECRET_NAME}=)((?:[^&]|&(?!\w+=))*)", re.IGNORECASE)


def _around_password(url: str) -> tuple[str, str, str]:
    """Split a URL into the text before its password, the password, and the text after it."""
    match = _WELL_FORMED.fullmatch(url) or _MALFORMED.fullmatch(url)
    if not match or not match["secret"]:
        return url, "", ""
    return url[: match.start("secret")], match["secret"], url[match.end("secret") :]


def requoted(text: str, safe: str = "") -> str:
    """Return a piece of a URL fully percent-encoded, whether or not some of it already was."""
    return quote(unquote_to_bytes(os.fsencode(text)), safe=safe)


def with_quoted_password(url: str) -> str:
    """Return the URL with its password percent-encoded.

    Otherwise a driver could take a piece of the password for the host, look it up, and name it in an error.
    """
    before, secret, after = _around_password(url)
    return before + requoted(secret) + after


def without_passwords(url: str) -> str:
    """Return the URL with `***` in place of each password."""
    before, secret, after = _around_password(url)
    return _PARAMETER.sub(r"\1***", before + "***" * bool(secret) + after)


def passwords_in(url: str) -> list[str]:
    """Return each of the URL's passwords as it is written, decoded, and encoded."""
    written = filter(None, [_around_password(url)[1], *(match[2] for match in _PARAMETER.finditer(url))])
    return [form for secret in written for form in (secret, unquote(secret), requoted(secret))]


def hide(text: str, passwords: Iterable[str]) -> str:
    """Return `text` with `***` wherever one of the passwords appears as a whole word."""
    for password in passwords:
        text = re.sub(rf"(?<![^\W_]){re.escape(password)}(?![^\W_]|://)", "***", text)
    return text
