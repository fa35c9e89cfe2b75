"""From a database's address to the database."""

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from cantina.store.database import Database, Unusable, printable
from cantina.store.sqlite import Sqlite


def connect(address: str) -> Database:
    advice = "Use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise Unusable(f"The database's address cannot be read. {advice}") from None
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return Sqlite(url.database)
    if "@" in f"{url.host}{url.database}{list(url.query)}":
        # What follows the first @ would be printed as the host's name.
        raise Unusable("The database's address has more than one @. In a password, write it as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        try:
            from cantina.store.postgres import Postgres
        except ImportError:
            raise Unusable('PostgreSQL needs the cluster extra: pip install ".[cluster]".') from None
        return Postgres(url)
    raise Unusable(f"Cantina cannot keep games in {printable(url)}. {advice}")
