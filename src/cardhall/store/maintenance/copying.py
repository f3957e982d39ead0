"""Copying a whole database from SQLite to PostgreSQL, or back."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from sqlalchemy import JSON, Connection, Engine, MetaData, RowMapping, Table, event, func, select

from cardhall.store.db.schema import metadata
from cardhall.store.db.upgrade import UnusableDatabase

ROWS_AT_ONCE = 2000

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many rows of it are done, and of how many."""


def copy_database(
    source: Engine, target: Engine, progress: Progress, *, overwrite: bool = False
) -> dict[str, int]:
    """All of it or none. Gives each table's rows, once they have been read back and compared."""
    with one_moment_of(source) as reading, target.begin() as writing:
        parts = _tables_in(reading if source.dialect.name == "sqlite" else writing)
        for each in reversed(parts if overwrite else []):
            writing.execute(each.delete())
        if used := [each.name for each in parts if count_rows(writing, each)]:
            raise UnusableDatabase(f"it is not empty: {used[0]} has rows")
        counts = {each.name: count_rows(reading, each) for each in parts}
        total, copied, verified = sum(counts.values()), 0, 0
        digests = dict.fromkeys(counts, 0)
        for each in parts:
            for rows in _chunks(reading, each):
                writing.execute(each.insert(), list(map(dict, rows)))
                digests[each.name] += sum(map(_digest, rows))
                progress("Copying", copied := copied + len(rows), total)
        for each in parts:
            for rows in _chunks(writing, each):
                digests[each.name] -= sum(map(_digest, rows))
                progress("Verifying", verified := verified + len(rows), total)
            if digests[each.name]:
                raise UnusableDatabase(f"its copy of {each.name} differs from the original")
    return counts


def has_rows(engine: Engine) -> bool:
    with engine.connect() as connection:
        return any(count_rows(connection, each) for each in metadata.sorted_tables)


def one_moment_of(engine: Engine) -> Connection:
    """A connection that sees no later write. On SQLite, every transaction is like that."""
    connection = engine.connect()
    if engine.dialect.name == "sqlite":
        return connection
    return connection.execution_options(isolation_level="REPEATABLE READ")


def _tables_in(sqlite: Connection) -> list[Table]:
    """As they are, and not as in the latest schema: an upgrade first copies an older one."""
    found = MetaData()

    @event.listens_for(found, "column_reflect")
    def make_portable(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        is_json = isinstance(kind := column["type"], JSON)
        column["type"] = JSON(none_as_null=column["nullable"]) if is_json else kind.as_generic()

    found.reflect(sqlite, only=lambda name, _: name != "alembic_version")
    return found.sorted_tables


def count_rows(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _chunks(connection: Connection, table: Table) -> Iterator[Sequence[RowMapping]]:
    query = select(table).execution_options(yield_per=ROWS_AT_ONCE)
    return connection.execute(query).mappings().partitions()


def _digest(row: Any) -> int:
    """A sum of these does not depend on the order of the rows."""
    return int.from_bytes(
        hashlib.sha256(msgspec.json.encode(tuple(row.values()), order="sorted")).digest()
    )
