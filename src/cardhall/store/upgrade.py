"""Bringing a database to the latest schema."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, func, inspect, select

from cardhall.store.schema import metadata
from cardhall.store.sqlite import set_pragma

REVISIONS = ("0001", "0002", "0003", "0004", "0005")
"""Oldest first. Listed here so that only a start that upgrades has to import Alembic."""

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
        if revision == REVISIONS[-1]:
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


def revision_of(connection: Connection) -> str | None:
    """`None` for an empty database."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise UnusableDatabase("it is not a Cardhall database")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision > REVISIONS[-1] and revision.isdecimal():
        raise UnusableDatabase(f"a newer Cardhall wrote it (schema {revision}). Upgrade Cardhall")
    if revision not in REVISIONS:
        raise UnusableDatabase("it is not a Cardhall database")
    if revision == REVISIONS[-1] and (missing := sorted(metadata.tables.keys() - names)):
        raise Damaged(f"it has no table {missing[0]}")
    return revision


def _build(connection: Connection, revision: str | None, safeguard: Safeguard) -> None:
    if revision is None:
        _create(connection)
    elif revision != REVISIONS[-1]:
        with safeguard(revision):
            migrate(connection)


def _create(connection: Connection) -> None:
    """A new database is built from the schema, which a test holds equal to the migrations."""
    metadata.create_all(connection)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": REVISIONS[-1]})


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, revision)
