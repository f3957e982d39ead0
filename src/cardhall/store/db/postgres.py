"""Opening a PostgreSQL database, which several nodes may share."""

from contextlib import suppress

import msgspec
from sqlalchemy import Connection, Engine, create_engine, func, make_url, select, true
from sqlalchemy.exc import ArgumentError, DBAPIError

from cardhall.store.db.upgrade import UnusableDatabase

APPLICATION_PREFIX = "cardhall node "
CONNECT_SECONDS = 3
SILENCE_MILLISECONDS = 10_000
LOCK_MILLISECONDS = 1000
"""One table's locked row holds up the writes that are queued behind it."""
KEEPALIVE_IDLE_SECONDS = 5

# PostgreSQL would otherwise keep the connections of a host that lost power, and with them its
# locks, for two hours.
_SESSION_DEFAULTS = (
    f"-c tcp_keepalives_idle={KEEPALIVE_IDLE_SECONDS}",
    "-c tcp_keepalives_interval=1",
    "-c tcp_keepalives_count=5",
    f"-c tcp_user_timeout={SILENCE_MILLISECONDS}",
    f"-c lock_timeout={LOCK_MILLISECONDS}",
)
_DURABLE = "-c synchronous_commit=on"
_SERVING_LOCK = 0xCA4D_0002


def postgres_engine(url: str, application: str = "cardhall") -> Engine:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):  # Its message would show the password.
        raise UnusableDatabase("that is not a URL such as postgresql://USER@HOST/NAME") from None
    if parsed.get_backend_name() not in ("postgresql", "postgres"):
        raise UnusableDatabase("its URL must start with postgresql://")
    if "@" in (parsed.host or ""):
        raise UnusableDatabase("write an @ in its password as %40")
    defaults = {
        "connect_timeout": str(CONNECT_SECONDS),
        "tcp_user_timeout": str(SILENCE_MILLISECONDS),
        "keepalives_idle": str(KEEPALIVE_IDLE_SECONDS),
        "keepalives_interval": "1",
    }
    # Of two values for one setting, the later counts. So the URL's replace ours, but for the last.
    options = [*_SESSION_DEFAULTS, *parsed.normalized_query.get("options", ()), _DURABLE]
    ours = {
        "application_name": application,
        "client_encoding": "utf8",
        "options": " ".join(options),
    }
    return create_engine(
        parsed.set(drivername="postgresql+psycopg", query={**defaults, **parsed.query, **ours}),
        json_serializer=lambda value: msgspec.json.encode(value).decode(),
        json_deserializer=msgspec.json.decode,
        hide_parameters=True,  # They hold hands and token hashes, and errors are logged.
    )


class ServingLock:
    """Nodes of a cluster share it, and a single server does not. It ends with its connection."""

    def __init__(self, engine: Engine, *, shared: bool) -> None:
        self._engine = engine
        self._take = func.pg_try_advisory_lock_shared if shared else func.pg_try_advisory_lock
        self._holder: Connection | None = None

    def keep(self) -> bool:
        """Takes it again if PostgreSQL has restarted. False if another has it."""
        if self._holder is not None:
            with suppress(DBAPIError), self._holder.begin():
                return bool(self._holder.scalar(select(true())))
            self.release()
        holder = self._engine.connect()
        with holder.begin():
            taken = holder.scalar(select(self._take(_SERVING_LOCK)))
        self._holder = holder
        return bool(taken)

    def release(self) -> None:
        if self._holder is not None:
            self._holder.invalidate()
            self._holder.close()
            self._holder = None
