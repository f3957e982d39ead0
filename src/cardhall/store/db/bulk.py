"""The statements that every action runs, at a fifth of the cost of SQLAlchemy's own binding."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import msgspec
from sqlalchemy import JSON, Connection, Table

from cardhall.common.store_errors import StoreUnavailable
from cardhall.engine.values import Json

_encode = msgspec.json.Encoder().encode


class RowMissing(StoreUnavailable):
    """A row that was to be updated is not there, and nothing was written."""


@dataclass(slots=True)
class BatchedWrite:
    """One write's statements. Its neighbours in the queue share a call for each equal one."""

    steps: list[Callable[[Connection], object]] = field(default_factory=list)
    """These come first. They are for what is rare, and may read or raise."""
    statements: list[tuple[str, tuple[Any, ...]]] = field(default_factory=list)

    def insert(self, table: Table, row: Json) -> None:
        names = tuple(row)
        self.statements.append((_insert_sql(table, names), _binder(table, names)(row)))

    def update(self, table: Table, values: Json, where: Json) -> None:
        sql, row = _update_sql(table, tuple(values), tuple(where)), values | where
        self.statements.append((sql, _binder(table, tuple(row))(row)))

    def __call__(self, connection: Connection) -> None:
        write_together(connection, [self])


def write_together(connection: Connection, writes: Sequence[BatchedWrite]) -> None:
    rows_by_sql = defaultdict(list)
    for write in writes:
        for step in write.steps:
            step(connection)
        for sql, row in write.statements:
            rows_by_sql[sql].append(row)
    is_qmark = connection.dialect.paramstyle == "qmark"
    for sql, rows in rows_by_sql.items():
        done = connection.exec_driver_sql(sql if is_qmark else sql.replace("?", "%s"), rows)
        if sql.startswith("UPDATE") and done.rowcount != len(rows):
            raise RowMissing("The table has moved. Send the request again.")


@cache
def _insert_sql(table: Table, names: tuple[str, ...]) -> str:
    return f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"


@cache
def _update_sql(table: Table, names: tuple[str, ...], keys: tuple[str, ...]) -> str:
    changes, tests = ([f"{name} = ?" for name in part] for part in (names, keys))
    return f"UPDATE {table.name} SET {', '.join(changes)} WHERE {' AND '.join(tests)}"


@cache
def _binder(table: Table, names: tuple[str, ...]) -> Callable[[Json], tuple[Any, ...]]:
    json_places = [
        place for place, name in enumerate(names) if isinstance(table.c[name].type, JSON)
    ]

    def bind(row: Json) -> tuple[Any, ...]:
        values = list(row.values())
        for place in json_places:
            if values[place] is not None:
                values[place] = _encode(values[place]).decode()
        return tuple(values)

    return bind
