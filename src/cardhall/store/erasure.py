"""Deleting what is one user's alone. What they shared stays, so that others' histories hold."""

from functools import partial

from sqlalchemy import Connection, exists, select

from cardhall.store import schema
from cardhall.store.database import Database
from cardhall.store.schema import table_people, tables, users
from cardhall.tables.model import DELETED_NAME


async def lone_table_ids(database: Database, user_id: str) -> list[str]:
    """The user's tables at which no other person has a seat, or had one during play."""
    others = table_people.c.table_id == tables.c.id, table_people.c.user_id != user_id
    query = select(tables.c.id).where(tables.c.owner_id == user_id, ~exists().where(*others))
    return await database.read(lambda c: list(c.scalars(query)))


async def erase(database: Database, user_id: str, table_ids: list[str]) -> None:
    """The sign-in goes last, so that after a failure its user can ask again."""
    for table_id in table_ids:  # One at a time, since other tables' moves wait behind each.
        await database.write(partial(_delete_table, table_id=table_id))
    await database.write(partial(_blank, user_id=user_id))


def _delete_table(connection: Connection, table_id: str) -> None:
    for part in (schema.game_actions, schema.game_states, table_people):
        connection.execute(part.delete().filter_by(table_id=table_id))
    connection.execute(tables.delete().filter_by(id=table_id))


def _blank(connection: Connection, user_id: str) -> None:
    """The row stays, for the seats and moves that refer to it."""
    for belongings in (schema.tokens, schema.transfers, schema.avatars, schema.best_results):
        connection.execute(belongings.delete().filter_by(user_id=user_id))
    blank = dict.fromkeys(("password_hash", "sign_in_name", "avatar"))
    connection.execute(users.update().filter_by(id=user_id).values(username=DELETED_NAME, **blank))
