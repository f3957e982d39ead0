"""Comparing stored sums with the rows that they were added up from."""

from typing import Any

from sqlalchemy import Connection, Row

from cardhall.store.tables.load import AnySelect


def places_that_differ(
    connection: Connection, one: AnySelect, other: AnySelect, columns: int = 2
) -> list[tuple[Any, ...]]:
    """The first `columns` of each row that only one of the queries has."""
    rows: list[Row[Any]] = [
        *connection.execute(one.except_(other)),
        *connection.execute(other.except_(one)),
    ]
    return list(dict.fromkeys(tuple(row[:columns]) for row in rows))
