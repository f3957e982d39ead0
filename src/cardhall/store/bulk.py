"""The statements that every action runs, at a fifth of the cost of SQLAlchemy's own binding."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import msgspec
from sqlalchemy import JSON, Connection, Table

from cardhall.engine.values import Json

_encode = msgspec.json.Encoder().encode


def insert_all(connection: Connection, table: Table, rows: Sequence[Json]) -> None:
    """The rows have the same columns, in the same order."""
    if rows:
        names = tuple(rows[0])
        sql = (
            f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join('?' * len(names))})"
        )
        _run(connection, sql, _binder(table, names), rows)


def update_all(connection: Connection, table: Table, rows: Sequence[Json], keys: int) -> int:
    """The last `keys` columns of each row find it. Gives how many were found."""
    if not rows:
        return 0
    names = tuple(rows[0])
    changes, tests = ([f"{name} = ?" for name in part] for part in (names[:-keys], names[-keys:]))
    sql = f"UPDATE {table.name} SET {', '.join(changes)} WHERE {' AND '.join(tests)}"
    return _run(connection, sql, _binder(table, names), rows)


def _run(
    connection: Connection, sql: str, bind: Callable[[Json], tuple[Any, ...]], rows: Sequence[Json]
) -> int:
    if connection.dialect.paramstyle != "qmark":
        sql = sql.replace("?", "%s")
    return connection.exec_driver_sql(sql, list(map(bind, rows))).rowcount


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
