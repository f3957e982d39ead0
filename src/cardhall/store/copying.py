"""Copying a whole database into an empty one, such as from SQLite to PostgreSQL."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import msgspec
from sqlalchemy import Connection, Engine, RowMapping, Table, func, select

from cardhall.store.schema import metadata
from cardhall.store.upgrade import UnusableDatabase

ROWS_AT_ONCE = 2000

Progress = Callable[[str, int, int], None]
"""Told what is being done, how many rows of it are done, and of how many."""


def copy_database(source: Engine, target: Engine, progress: Progress) -> dict[str, int]:
    """All of it or none. Gives each table's rows, once they have been read back and compared."""
    with source.connect() as reading, target.begin() as writing:
        if used := [each.name for each in metadata.sorted_tables if _count(writing, each)]:
            raise UnusableDatabase(f"it is not empty: {used[0]} has rows")
        counts = {each.name: _count(reading, each) for each in metadata.sorted_tables}
        total, copied, verified = sum(counts.values()), 0, 0
        digests = dict.fromkeys(counts, 0)
        for each in metadata.sorted_tables:
            for rows in _chunks(reading, each):
                writing.execute(each.insert(), list(map(dict, rows)))
                digests[each.name] += sum(map(_digest, rows))
                progress("Copying", copied := copied + len(rows), total)
        for each in metadata.sorted_tables:
            for rows in _chunks(writing, each):
                digests[each.name] -= sum(map(_digest, rows))
                progress("Verifying", verified := verified + len(rows), total)
            if digests[each.name]:
                raise UnusableDatabase(f"its copy of {each.name} differs from the original")
    return counts


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()


def _chunks(connection: Connection, table: Table) -> Iterator[Sequence[RowMapping]]:
    query = select(table).execution_options(yield_per=ROWS_AT_ONCE)
    return connection.execute(query).mappings().partitions()


def _digest(row: Any) -> int:
    """A sum of these does not depend on the order of the rows."""
    return int.from_bytes(hashlib.sha256(msgspec.json.encode(dict(row), order="sorted")).digest())
