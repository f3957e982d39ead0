"""Bringing a database to the latest schema."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, func, inspect, select

from cardhall.store.db.schema import REVISION, metadata
from cardhall.store.db.sqlite import compact, set_pragma

RELEASES = {"0.1.0": "0005", "0.2.0": REVISION}
"""The schema of each release, oldest first."""

_MIGRATIONS = Path(__file__).with_name("migrations")

Safeguard = Callable[[str], AbstractContextManager[object]]
"""Entered around a migration, with the revision that it starts from."""

_LOCK = 0xCA4D_0001
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class UnusableDatabase(Exception):
    """The database cannot be served. It has been left as it was."""


class Damaged(UnusableDatabase):
    def __init__(self, fault: object) -> None:
        super().__init__(f"it is damaged ({fault})")


def upgrade(engine: Engine, safeguard: Safeguard = nullcontext) -> None:
    if engine.dialect.name == "sqlite":
        _upgrade_sqlite(engine, safeguard)
        return
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))  # Nodes may start together.
        _build(connection, revision_of(connection), safeguard)


def _upgrade_sqlite(engine: Engine, safeguard: Safeguard) -> None:
    with engine.connect() as connection:
        with connection.begin():
            revision = revision_of(connection)
        set_pragma(connection, "journal_mode=WAL")
        if revision == REVISION:
            return
        # With foreign keys on, rebuilding a table silently deletes the rows that cascade from it.
        set_pragma(connection, "foreign_keys=OFF")
        try:
            with connection.execution_options(writes=True).begin():
                _build(connection, revision, safeguard)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise UnusableDatabase("upgrading it would break references between its rows")
        finally:
            set_pragma(connection, "foreign_keys=ON")
    if revision is not None:
        compact(engine)  # A rebuilt table leaves its old pages behind.


def revision_of(connection: Connection) -> str | None:
    """`None` for an empty database."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise UnusableDatabase("it is not a Cardhall database")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision == REVISION:
        if missing := sorted(metadata.tables.keys() - names):
            raise Damaged(f"it has no table {missing[0]}")
    elif revision > REVISION and revision.isdecimal():
        raise UnusableDatabase(f"a newer Cardhall wrote it (schema {revision}). Upgrade Cardhall")
    elif revision not in known_revisions():
        raise UnusableDatabase("it is not a Cardhall database")
    return revision


def release_that_opens(revision: str) -> str:
    """The oldest one."""
    return next(release for release, latest in RELEASES.items() if revision <= latest)


def known_revisions() -> list[str]:
    """Newest first. Alembic is slow to import, so an ordinary start never calls this."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions()]


def _build(connection: Connection, revision: str | None, safeguard: Safeguard) -> None:
    if revision is None:
        _create(connection)
    elif revision != REVISION:
        with safeguard(revision):
            migrate(connection)


def _create(connection: Connection) -> None:
    """A new database is built from the schema, which a test holds equal to the migrations."""
    metadata.create_all(connection)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": REVISION})


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
