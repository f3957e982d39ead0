"""Deletes what was never used. Nothing that is part of a played round ever expires."""

from sqlalchemy import Connection, exists, select

from cardhall.store.db import schema
from cardhall.store.db.schema import tables, transfers, users
from cardhall.store.decks.pictures import delete_unused_pictures
from cardhall.store.tables.saved_configs import delete_unused_rules
from cardhall.store.tables.store import delete_tables
from cardhall.store.user_data.domains import USER_COLUMNS

DAY = 24 * 3600
UNSTARTED_TABLES_KEPT = 7 * DAY
UNUSED_GUESTS_KEPT = 30 * DAY
COMMAND_IDS_KEPT = 3600
GUESTS_AT_ONCE = 5000


def delete_unused(connection: Connection, now: float) -> None:
    never_started = select(tables.c.id).where(
        tables.c.status == "finished",
        tables.c.current_round == 0,
        tables.c.attended_at < now - UNSTARTED_TABLES_KEPT,
    )
    delete_tables(connection, never_started)
    delete_unused_rules(connection)
    delete_unused_pictures(connection, now)
    connection.execute(transfers.delete().where(transfers.c.expires_at < now))
    commands = schema.executed_commands
    connection.execute(commands.delete().where(commands.c.created_at < now - COMMAND_IDS_KEPT))

    unused_guests = select(users.c.id).where(
        users.c.bot_level.is_(None),
        users.c.password_hash.is_(None),
        users.c.seen_at < now - UNUSED_GUESTS_KEPT,
        *(~exists().where(each.column == users.c.id) for each in USER_COLUMNS if each.keeps_guest),
    )
    # Locked, so that no other node gives one of them a seat meanwhile.
    some = unused_guests.limit(GUESTS_AT_ONCE).with_for_update(skip_locked=True)
    while user_ids := connection.scalars(some).all():
        for column in (each.column for each in USER_COLUMNS if each.is_erased):
            connection.execute(column.table.delete().where(column.in_(user_ids)))
        connection.execute(users.delete().where(users.c.id.in_(user_ids)))
