"""A circle's one large button, which may take commands to several tables."""

import hashlib
from contextlib import suppress

from cardhall.common.refusals import Conflict, Forbidden
from cardhall.common.store_errors import WriteConflict
from cardhall.common.user import User
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.seating import Join
from cardhall.tables.hall import Hall
from cardhall.tables.model import Settings
from cardhall.tables.ports import Store
from cardhall.tables.views.snapshot import Snapshot


async def join_waiting_table(
    hall: Hall, store: Store, circle_id: str, user: User
) -> Snapshot | None:
    waiting = [table for table in await store.circle_tables(circle_id) if table.status == "waiting"]
    for table in sorted(waiting, key=lambda each: each.seat_of(user.id) is None):
        with suppress(Conflict, Forbidden):  # It is full, or keeps this user out.
            return await hall.execute(Join(table.id, user))
    return None


async def next_table_id(store: Store, circle_id: str) -> str:
    """The same for two people who tap together, so that they make one table between them."""
    newest = await store.circle_table_ids(circle_id, 1)
    return hashlib.sha256(f"{circle_id} {newest}".encode()).hexdigest()[:24]


async def start_table(
    hall: Hall, table_id: str, user: User, settings: Settings, seats: int | None
) -> Snapshot:
    try:
        return await hall.execute(CreateTable(table_id, user, settings, seats))
    except WriteConflict:
        return await hall.execute(Join(table_id, user))
