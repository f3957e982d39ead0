"""Reading a long query a page at a time, for an export."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from sqlalchemy import Column, Connection

from cardhall.store.db.database import Database
from cardhall.store.tables.load import AnySelect, fields_of


async def rows_in_pages(
    database: Database, query: AnySelect, key: Column[Any], size: int = 500
) -> AsyncIterator[dict[str, Any]]:
    """In the order of `key`, which the query selects."""
    page = first = query.order_by(key).limit(size)
    while rows := await database.read(partial(_rows, query=page)):
        for row in rows:
            yield row
        page = first.where(key > rows[-1][key.name])


def _rows(connection: Connection, query: AnySelect) -> list[dict[str, Any]]:
    return list(map(fields_of, connection.execute(query)))
