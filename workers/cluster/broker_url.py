"""Validates a broker's URL. Left to Kombu, a mistake gives a traceback, and any certificate is trusted."""

import os
from urllib.parse import parse_qsl, quote, urlencode, urlsplit

from db.connection.passwords import with_quoted_password, without_passwords
from fleetline.errors import UsageError

_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_CHOICES = {"ssl_cert_reqs": ("required", "none"), "ssl_check_hostname": ("true", "false")}
_PARAMETERS = (*_FILES, "ssl_password", *_CHOICES)


def broker_url(given: str) -> str:
    """Return the URL in the form to give to Kombu. Raise `UsageError` if it is invalid."""
    try:
        return _completed(with_quoted_password(given))
    except UsageError as error:
        cause = str(error)
    except ValueError:
        cause = "expected redis://[:PASSWORD@]HOST[:PORT][/NUMBER]"
    raise UsageError(f"cannot read the broker URL {without_passwords(given)}; {cause}")


def _completed(url: str) -> str:
    """Check a Redis URL, and return it with the default TLS options added if it uses TLS."""
    parts = urlsplit(url)
    if not (
        (parts.scheme == "rediss" or (parts.scheme == "redis" and not parts.query))
        and parts.hostname
        and parts.hostname.encode("idna")
        and parts.port != 0
        and int(parts.path.removeprefix("/") or 0) >= 0
    ):
        raise ValueError
    if parts.scheme == "redis":
        return url
    options = dict(parse_qsl(parts.query, keep_blank_values=True))
    return parts._replace(query=urlencode(_tls_options(options), quote_via=quote), fragment="").geturl()


def _tls_options(options: dict[str, str]) -> dict[str, str]:
    """Check a URL's TLS options, and return them with the defaults, which verify the certificate."""
    if not options.keys() <= set(_PARAMETERS):
        raise UsageError(f"its parameters may be {', '.join(_PARAMETERS)}")
    for name in _FILES:
        if name in options and not (os.path.isfile(options[name]) and os.access(options[name], os.R_OK)):
            raise UsageError(f"{name} names no file that can be read")
    for name, choices in _CHOICES.items():
        # Celery's manual spells a requirement CERT_REQUIRED.
        options[name] = options.get(name, choices[0]).lower().removeprefix("cert_")
        if options[name] not in choices:
            raise UsageError(f"{name} is {' or '.join(choices)}")
    if "ssl_keyfile" in options and "ssl_certfile" not in options:
        raise UsageError("ssl_keyfile needs ssl_certfile")
    if options["ssl_cert_reqs"] == "none":
        del options["ssl_check_hostname"]
    return options
