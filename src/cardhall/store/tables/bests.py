"""Each person's best result in each variant of a game for one."""

from msgspec.structs import asdict
from sqlalchemy import Connection, select, tuple_

from cardhall.store.db.database import Database
from cardhall.store.db.schema import best_results
from cardhall.store.db.upsert import upsert
from cardhall.tables.model import Best


class BestStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_user(self, user_id: str) -> list[Best]:
        columns = (best_results.c[name] for name in Best.__struct_fields__)
        query = select(*columns).filter_by(user_id=user_id).order_by("game", "variant")
        return await self._database.read(lambda c: [Best(*row) for row in c.execute(query)])


def keep_if_best(connection: Connection, user_id: str, result: Best) -> None:
    row = upsert(connection, best_results).values(user_id=user_id, **asdict(result))
    held, new = best_results.c, row.excluded
    connection.execute(
        row.on_conflict_do_update(
            index_elements=best_results.primary_key.columns,
            set_={"cost": new.cost, "seconds": new.seconds},
            where=tuple_(new.cost, new.seconds) < tuple_(held.cost, held.seconds),
        )
    )
