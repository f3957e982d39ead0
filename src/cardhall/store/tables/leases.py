"""Which node owns each table, in PostgreSQL and by its clock alone.

A table's lease lasts as long as its node's row, so a node renews all its leases with one write.
"""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection, Double, cast, column, exists, func, select, table
from sqlalchemy.dialects.postgresql import insert

from cardhall.store.db.bulk import RowMissing
from cardhall.store.db.database import Database
from cardhall.store.db.postgres import APPLICATION_PREFIX
from cardhall.store.db.schema import nodes, tables
from cardhall.store.tables.store import TableStore
from cardhall.tables.transaction import TableTransaction

_NOW = cast(func.extract("epoch", func.clock_timestamp()), Double)
_SESSIONS = table(
    "pg_stat_activity", column("pid"), column("application_name"), column("xact_start")
)


class Lease(NamedTuple):
    node_id: str
    epoch: int


class LeaseStore:
    def __init__(self, database: Database, node_id: str) -> None:
        self._database = database
        self._node_id = node_id

    async def renew(self, seconds: float) -> bool:
        """Whether the node's leases were still in force."""
        until = {"expires_at": _NOW + seconds}
        extend = nodes.update().filter_by(id=self._node_id).where(nodes.c.expires_at > _NOW)
        row = insert(nodes).values(id=self._node_id, **until)

        def work(connection: Connection) -> bool:
            if connection.execute(extend.values(until)).rowcount:
                return True
            connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=until))
            return False

        return await self._database.write_aside(work)

    async def claim(self, table_id: str) -> Lease | None:
        """The table's lease, which is this node's unless another live one has it."""
        others = (nodes.c.id == tables.c.node_id, nodes.c.id != self._node_id)
        take = (
            tables.update()
            .where(tables.c.id == table_id, ~exists().where(*others, nodes.c.expires_at > _NOW))
            .values(node_id=self._node_id, epoch=tables.c.epoch + 1)
        )
        holder = select(tables.c.node_id, tables.c.epoch).filter_by(id=table_id)

        def work(connection: Connection) -> Lease | None:
            # Only at the epoch that was seen, so that of two nodes that race, one wins.
            while seen := connection.execute(holder).first():
                connection.execute(take.where(tables.c.epoch == seen.epoch))
                if (now := connection.execute(holder).first()) and now.node_id:
                    return Lease(*now)
            return None

        return await self._database.write(work)

    async def release(self, table_id: str, epoch: int) -> None:
        release = tables.update().filter_by(id=table_id, epoch=epoch).values(node_id=None)
        await self._database.write(lambda c: c.execute(release))

    async def own_table_ids(self) -> list[str]:
        query = select(tables.c.id).filter_by(node_id=self._node_id)
        return await self._database.read(lambda c: list(c.scalars(query)))

    async def leased_table_ids(self) -> set[str]:
        query = select(tables.c.id).where(tables.c.node_id.is_not(None))
        return await self._database.read(lambda c: set(c.scalars(query)))

    async def orphans(self) -> list[str]:
        """The tables of the nodes that have expired."""
        expired = nodes.c.expires_at <= _NOW
        # A node that froze inside a transaction would hold its rows' locks until it woke.
        unlock = select(func.pg_terminate_backend(_SESSIONS.c.pid)).where(
            _SESSIONS.c.application_name.in_(
                select(APPLICATION_PREFIX + nodes.c.id).where(expired)
            ),
            _SESSIONS.c.application_name != APPLICATION_PREFIX + self._node_id,
            _SESSIONS.c.xact_start.is_not(None),
        )
        owns = tables.c.node_id == nodes.c.id
        spent = select(nodes.c.id).where(expired, ~exists().where(owns))

        def work(connection: Connection) -> list[str]:
            connection.execute(unlock)
            gone = spent.with_for_update(skip_locked=True).correlate(None)
            connection.execute(nodes.delete().where(nodes.c.id.in_(gone)))
            return list(connection.scalars(select(tables.c.id).join(nodes, owns).where(expired)))

        return await self._database.write_aside(work)


class FencedStore(TableStore):
    """For one table, whose writes count only at the epoch of its lease."""

    def __init__(self, database: Database, epoch: int, on_lost: Callable[[], None]) -> None:
        super().__init__(database)
        self._epoch = epoch
        self._on_lost = on_lost

    async def commit(self, tx: TableTransaction) -> None:
        try:
            await super().commit(tx)
        except RowMissing:
            self._on_lost()
            raise
