"""A change to a user or to a circle is sent to each table's node, which Redis may fail to reach.

So each node also compares the users at its own tables with the database.
"""

from cardhall.store.tables.store import TableStore
from cardhall.tables.commands.base import SystemCommand
from cardhall.tables.commands.upkeep import RefreshUser, RemoveUser, SetCircleMembers
from cardhall.tables.model import Table

READ_AT_ONCE = 500


async def missed_commands(store: TableStore, tables: list[Table]) -> list[SystemCommand]:
    shown = [(table, user) for table in tables for user in table.users_shown if not user.bot_level]
    missed = await _missed_members(store, tables)
    for start in range(0, len(shown), READ_AT_ONCE):
        some = shown[start : start + READ_AT_ONCE]
        found = await store.load_users({user.id for _, user in some})
        current = {user.id: (user, may_play) for user, may_play in found}
        for table, user in some:
            stored, may_play = current.get(user.id, (user, True))
            if stored != user:
                missed.append(RefreshUser(table.id, stored))
            takes_part = (
                table.seat_of(user.id) is not None
                or table.request_of(user.id)
                or table.bot_request_of(user.id)
                or table.is_queued(user.id)
            )
            if not may_play and takes_part and table.status != "finished":
                missed.append(RemoveUser(table.id, user.id))
    return missed


async def _missed_members(store: TableStore, tables: list[Table]) -> list[SystemCommand]:
    circle_ids = {table.settings.circle_id for table in tables}
    current = {each: await store.circle_members(each) for each in circle_ids if each}
    return [
        SetCircleMembers(table.id, members)
        for table in tables
        if (members := current.get(table.settings.circle_id or ""))
        and members.revision > table.members.revision
        and members.user_ids != table.members.user_ids
    ]
