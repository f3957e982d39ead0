"""Bringing a database to the latest schema."""

from pathlib import Path

from sqlalchemy import Column, Connection, Engine, MetaData, String, Table, func, inspect, select

from cardhall.store.schema import metadata
from cardhall.store.sqlite import set_pragma

REVISIONS = ("0001", "0002", "0003", "0004")
"""Oldest first. Listed here so that only a start that upgrades has to import Alembic."""

_LOCK = 0xCA4D_0001
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))


class UnusableDatabase(Exception):
    """The database cannot be served. It has been left as it was."""


def upgrade(engine: Engine) -> None:
    if engine.dialect.name == "sqlite":
        _upgrade_sqlite(engine)
        return
    with engine.begin() as connection:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))  # Nodes may start together.
        if (revision := _revision(connection)) != REVISIONS[-1]:
            (_migrate if revision else _create)(connection)


def _upgrade_sqlite(engine: Engine) -> None:
    with engine.connect() as connection:
        with connection.begin():
            revision = _revision(connection)
        set_pragma(connection, "journal_mode=WAL")
        if revision == REVISIONS[-1]:
            return
        # With foreign keys on, rebuilding a table silently deletes the rows that cascade from it.
        set_pragma(connection, "foreign_keys=OFF")
        try:
            with connection.execution_options(writes=True).begin():
                build = _migrate if revision else _create
                build(connection)
                if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    raise UnusableDatabase("upgrading it would break references between its rows")
        finally:
            set_pragma(connection, "foreign_keys=ON")


def _revision(connection: Connection) -> str | None:
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise UnusableDatabase("it is not a Cardhall database")
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision not in REVISIONS:
        raise UnusableDatabase(f"a newer Cardhall wrote it (schema {revision})")
    return revision


def _create(connection: Connection) -> None:
    """A new database is built from the schema, which a test holds equal to the migrations."""
    metadata.create_all(connection)
    _VERSION.create(connection)
    connection.execute(_VERSION.insert(), {"version_num": REVISIONS[-1]})


def _migrate(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    command.upgrade(config, "head")
