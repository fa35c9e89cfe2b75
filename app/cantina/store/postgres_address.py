"""From the parameters of a PostgreSQL address, as hosts hand it out, to the arguments of asyncpg."""

import ssl
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

from cantina.store.database import Unusable

# SQLAlchemy hands these to the driver by name.
_NAMED = frozenset(
    [
        "host",
        "port",
        "user",
        "password",
        "database",
        "passfile",
        "service",
        "servicefile",
        "ssl",
        "direct_tls",
        "target_session_attrs",
        "krbsrvname",
        "gsslib",
        "prepared_statement_cache_size",
    ]
)
# The driver reads these only from an address of its own.
_LIBPQ = frozenset(
    [
        "dbname",
        "sslmode",
        "sslrootcert",
        "sslcert",
        "sslkey",
        "sslcrl",
        "sslpassword",
        "sslnegotiation",
        "ssl_min_protocol_version",
        "ssl_max_protocol_version",
        "application_name",
        "options",
    ]
)


def driver_arguments(url: URL) -> tuple[URL, dict[str, Any]]:
    """SQLAlchemy's address, and its `connect_args`. A parameter that cannot be honoured raises `Unusable`."""
    given = {name: values[-1] for name, values in url.normalized_query.items() if name not in _NAMED}
    address = url.set(drivername="postgresql+asyncpg").difference_update_query(given)
    arguments: dict[str, Any] = {}
    # Every connection is fit for a pooler, whether this says so or not.
    given.pop("pgbouncer", None)
    if given.pop("channel_binding", None) not in (None, "prefer", "disable"):
        raise Unusable(
            "Cantina's PostgreSQL driver cannot do channel_binding. Remove it from the address; "
            "sslmode=verify-full&sslrootcert=system checks who the server is."
        )
    if seconds := given.pop("connect_timeout", None):
        if not seconds.isdecimal():
            raise Unusable("In the database's address, connect_timeout must be a whole number of seconds.")
        arguments["timeout"] = int(seconds) or None
    if given.get("sslrootcert") == "system":
        del given["sslrootcert"]
        arguments["ssl"] = ssl.create_default_context()
    if unknown := given.keys() - _LIBPQ:
        # After a stray & in a password, the name would be the rest of that password.
        place = list(url.query).index(min(unknown)) + 1
        name = min(unknown) if "password" not in url.query else f"parameter {place}"
        raise Unusable(f"Cantina cannot honour {name} in the database's address. Remove it.")
    return address, arguments | {"dsn": f"postgresql://?{urlencode(given)}"}
