"""Which node owns each table, in PostgreSQL and by its clock alone.

A table's lease lasts as long as its node's row, so a node renews all its leases with one write.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Engine,
    bindparam,
    cast,
    column,
    exists,
    func,
    select,
    table,
)
from sqlalchemy.dialects.postgresql import insert
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from cardhall.common.store_errors import StoreUnavailable
from cardhall.store.db.bulk import RowMissing
from cardhall.store.db.database import Database
from cardhall.store.db.postgres import APPLICATION_PREFIX
from cardhall.store.db.schema import nodes, tables
from cardhall.store.tables.store import TableStore
from cardhall.tables.transaction import TableTransaction

_NOW = cast(func.extract("epoch", func.clock_timestamp()), Double)
_UNTIL = {"expires_at": _NOW + bindparam("seconds", type_=Double)}
_FIRST_EXPIRY = select(func.min(nodes.alias().c.expires_at)).scalar_subquery()
_TIMES = _NOW, func.coalesce(_FIRST_EXPIRY, nodes.c.expires_at)
_EXTEND = (
    nodes.update()
    .where(nodes.c.id == bindparam("node"), nodes.c.expires_at > _NOW)
    .values(_UNTIL)
    .returning(*_TIMES)
)
_START = (
    insert(nodes)
    .values(id=bindparam("node"), **_UNTIL)
    .on_conflict_do_update(index_elements=["id"], set_=_UNTIL)
    .returning(*_TIMES)
)
_SESSIONS = table(
    "pg_stat_activity", column("pid"), column("application_name"), column("xact_start")
)


def _is_expired(by: float | ColumnElement[float]) -> ColumnElement[bool]:
    return nodes.c.expires_at <= func.least(by, _NOW)  # The clock may have been set back since.


# A takeover runs these for each table, and building one takes longer than running it.
_SEEN = tables.alias()
_HOLDER = select(tables.c.node_id, tables.c.epoch).filter_by(id=bindparam("table"))
_TAKE = (
    tables.update()
    .where(
        tables.c.id == bindparam("table"),
        # Only at the epoch that the statement first saw, so that of two nodes that race, one wins.
        tables.c.epoch == select(_SEEN.c.epoch).filter_by(id=bindparam("table")).scalar_subquery(),
        ~exists().where(
            nodes.c.id == tables.c.node_id,
            nodes.c.id != bindparam("node"),
            ~_is_expired(bindparam("expired_by", type_=Double)),
        ),
    )
    .values(node_id=bindparam("node"), epoch=tables.c.epoch + 1)
    .returning(tables.c.node_id, tables.c.epoch)
)


class Lease(NamedTuple):
    node_id: str
    epoch: int


class Renewal(NamedTuple):
    was_in_force: bool
    now: float
    first_expiry: float
    """Of any node."""


class NodeRow:
    """A node's row, on a connection of its own. Its methods block, and are for one thread."""

    def __init__(self, engine: Engine, node_id: str) -> None:
        self._engine = engine
        self._node_id = node_id
        self._connection: Connection | None = None

    def renew(self, seconds: float) -> Renewal:
        values = {"node": self._node_id, "seconds": seconds}
        with self._connected() as connection:
            if extended := connection.execute(_EXTEND, values).first():
                return Renewal(True, *extended)
            return Renewal(False, *connection.execute(_START, values).one())

    def give_up(self) -> None:
        with self._connected() as connection:
            connection.execute(nodes.update().filter_by(id=self._node_id).values(expires_at=0))

    def close(self) -> None:
        if self._connection is not None:
            self._connection.invalidate()
            self._connection.close()
            self._connection = None

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        try:
            if self._connection is None:
                # With no transaction, a node that freezes holds no lock on its row.
                self._connection = self._engine.connect()
                self._connection.execution_options(isolation_level="AUTOCOMMIT")
                # A renewal must not wait for a busy disk. If it is lost, epochs still fence writes.
                self._connection.exec_driver_sql("SET synchronous_commit = off")
            yield self._connection
        except (DBAPIError, PoolTimeout) as error:
            self.close()
            raise StoreUnavailable(str(getattr(error, "orig", error)).partition("\n")[0]) from None
        except Exception:
            self.close()  # It may be in any state, and the next renewal needs one that works.
            raise


class LeaseStore:
    """Another node counts as dead if it had expired by the time that is given as `expired_by`."""

    def __init__(self, database: Database, node_id: str) -> None:
        self._database = database
        self._node_id = node_id

    async def claim(self, table_id: str, expired_by: float) -> Lease | None:
        """The table's lease, which is this node's unless another live one has it."""
        values = {"table": table_id, "node": self._node_id, "expired_by": expired_by}

        def work(connection: Connection) -> Lease | None:
            while found := (
                connection.execute(_TAKE, values).first()
                or connection.execute(_HOLDER, values).first()
            ):
                if found.node_id:  # Or its holder has let go between the two statements.
                    return Lease(*found)
            return None

        return await self._database.write(work)

    async def release(self, table_id: str, epoch: int) -> None:
        release = tables.update().filter_by(id=table_id, epoch=epoch).values(node_id=None)
        await self._database.write(lambda c: c.execute(release))

    async def own_epochs(self) -> dict[str, int]:
        query = select(tables.c.id, tables.c.epoch).filter_by(node_id=self._node_id)
        return await self._database.read(lambda c: {row.id: row.epoch for row in c.execute(query)})

    async def leased_table_ids(self) -> set[str]:
        query = select(tables.c.id).where(tables.c.node_id.is_not(None))
        return await self._database.read(lambda c: set(c.scalars(query)))

    async def orphans(self, expired_by: float) -> list[str]:
        """The tables of the nodes that have expired."""
        expired = _is_expired(expired_by)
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
