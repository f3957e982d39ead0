"""What tables keep about a user. Those that nobody else played at are deleted whole."""

import math
from collections.abc import AsyncIterator
from contextlib import suppress

from msgspec.structs import asdict

from cardhall.accounts.model import Identity
from cardhall.common.refusals import Conflict
from cardhall.store.db import schema
from cardhall.store.db.database import Database
from cardhall.store.tables.bests import BestStore
from cardhall.store.tables.saved_configs import SavedConfigStore, withdraw_rules_of
from cardhall.store.tables.store import TableStore
from cardhall.store.user_data.declaration import UserColumn, UserData
from cardhall.tables import access
from cardhall.tables.model import Table
from cardhall.tables.views import history
from cardhall.tables.views.lobby import summary

READ_AT_ONCE = 50


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    user_id, configs = identity.user.id, SavedConfigStore(database)
    return {
        "bests": await BestStore(database).of_user(user_id),
        "rules": (await configs.find(each) for each in await configs.ids_saved_by(user_id)),
        "tables": _played_tables(TableStore(database), user_id),
    }


async def _played_tables(store: TableStore, user_id: str) -> AsyncIterator[object]:
    before = math.inf
    while tables := await store.played_tables_of(
        user_id, before, READ_AT_ONCE, even_if_shut_out=True
    ):
        for table in tables:
            own = await store.round_seats_of(user_id, table.id)
            if access.is_outsider(table, user_id):
                yield {"id": table.id, "own_rounds": own, "records": []}
            else:
                yield asdict(summary(table)) | {
                    "own_rounds": own,
                    "records": _records(store, table),
                }
        before = tables[-1].created_at


async def _records(store: TableStore, table: Table) -> AsyncIterator[object]:
    for number in range(1, table.round_number + 1):
        with suppress(Conflict):  # A round that is not over keeps its secrets.
            yield await history.record_of(store, table, number)


TABLES = UserData(
    (
        UserColumn(
            schema.best_results.c.user_id, keeps_guest=True, is_erased=True, exported_in="bests"
        ),
        UserColumn(
            schema.saved_rules.c.user_id, keeps_guest=True, is_erased=True, exported_in="rules"
        ),
        UserColumn(
            schema.table_visitors.c.user_id, keeps_guest=True, is_erased=False, exported_in=None
        ),
        *(
            UserColumn(column, keeps_guest=True, is_erased=False, exported_in="tables")
            for column in (schema.tables.c.owner_id, schema.table_people.c.user_id)
        ),
        # Whoever has these rows has one in `table_people` too.
        *(
            UserColumn(column, keeps_guest=False, is_erased=False, exported_in="tables")
            for column in (schema.game_actions.c.player_id, schema.round_seats.c.user_id)
        ),
    ),
    _export,
    withdraw_rules_of,
)
