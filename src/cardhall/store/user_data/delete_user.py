"""Deleting what is one user's alone. What they shared stays, so that others' histories hold."""

from functools import partial

from sqlalchemy import Connection

from cardhall.accounts.permits import Permit
from cardhall.common.user import DELETED_NAME
from cardhall.store.accounts.permits import require
from cardhall.store.accounts.users import name_columns
from cardhall.store.db.database import Database
from cardhall.store.db.schema import users
from cardhall.store.user_data.domains import DOMAINS, USER_COLUMNS


class UserEraser:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def check(self, permit: Permit) -> None:
        await self._database.write(partial(require, permit=permit))

    async def erase(self, user_id: str) -> None:
        await self._database.write(partial(_erase, user_id=user_id))

    async def purge_files(self) -> None:
        await self._database.truncate_log()


def _erase(connection: Connection, user_id: str) -> None:
    """The user's row stays, blank, for the seats and moves that refer to it."""
    # First, so that its lock keeps out whatever another node would still add for the user.
    blank = dict.fromkeys(("password_hash", "sign_in_name", "avatar")) | name_columns(DELETED_NAME)
    connection.execute(users.update().filter_by(id=user_id).values(blank))
    for domain in DOMAINS:
        domain.before_erasing(connection, user_id)
    for column in (each.column for each in USER_COLUMNS if each.is_erased):
        connection.execute(column.table.delete().where(column == user_id))
