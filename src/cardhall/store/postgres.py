"""Opening a PostgreSQL database, which several nodes may share."""

import msgspec
from sqlalchemy import Connection, Engine, create_engine, func, make_url, select
from sqlalchemy.exc import ArgumentError

from cardhall.store.upgrade import UnusableDatabase

CONNECT_SECONDS = 3
STATEMENT_MILLISECONDS = 10_000
_SERVING_LOCK = 0xCA4D_0002


def postgres_engine(url: str, application: str = "cardhall") -> Engine:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):  # Its message would show the password.
        raise UnusableDatabase("that is not a URL such as postgresql://USER@HOST/NAME") from None
    if parsed.get_backend_name() not in ("postgresql", "postgres"):
        raise UnusableDatabase("its URL must start with postgresql://")
    return create_engine(
        parsed.set(drivername="postgresql+psycopg"),
        connect_args={
            "application_name": application,
            "connect_timeout": CONNECT_SECONDS,
            "tcp_user_timeout": STATEMENT_MILLISECONDS,
            "client_encoding": "utf8",
            "options": "-c synchronous_commit=on",
        },
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # They hold hands and token hashes, and errors are logged.
    )


def hold_serving_lock(connection: Connection, *, shared: bool) -> bool:
    """Until the connection closes. Nodes of a cluster share it, and a lone server does not."""
    lock = func.pg_try_advisory_lock_shared if shared else func.pg_try_advisory_lock
    with connection.begin():
        return bool(connection.scalar(select(lock(_SERVING_LOCK))))
