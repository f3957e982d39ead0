"""An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`, on either database.

Name `index_elements`: the two dialects take their arguments in different orders.
"""

from importlib import import_module
from typing import cast

from sqlalchemy import Connection, Table
from sqlalchemy.dialects.sqlite import Insert


def upsert(connection: Connection, table: Table) -> Insert:
    return upsert_for(connection.dialect.name, table)


def upsert_for(dialect_name: str, table: Table) -> Insert:
    return cast(Insert, import_module(f"sqlalchemy.dialects.{dialect_name}").insert(table))
