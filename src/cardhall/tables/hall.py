"""All the tables of one server. Whatever happens at one enters by `Hall.execute`."""

from collections.abc import Awaitable, Iterable
from contextlib import suppress
from random import Random
from typing import Any, cast

import structlog

from cardhall.common.background import BackgroundRunner
from cardhall.common.clock import Clock
from cardhall.common.refusals import Conflict, Refusal
from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.common.subscription import Subscription
from cardhall.common.user import User
from cardhall.engine.errors import IllegalAction
from cardhall.tables import access
from cardhall.tables.commands import upkeep
from cardhall.tables.commands.base import Command, Reply
from cardhall.tables.commands.create import NewTableCommand
from cardhall.tables.commands.lost_seats import WithholdHand
from cardhall.tables.commands.presence import Connect
from cardhall.tables.commands.queries import GetSnapshot, GetTable
from cardhall.tables.events import Listener, TableEvent
from cardhall.tables.live_table import LiveTable, TableHost
from cardhall.tables.model import Table
from cardhall.tables.ports import Store
from cardhall.tables.scheduling.bots import BotWarmer
from cardhall.tables.scheduling.due import UNATTENDED_SECONDS
from cardhall.tables.transaction import TableTransaction
from cardhall.tables.views.lobby import MOST_LISTED, Lobby

TRIES_AT_A_FREE_CODE = 8

log = structlog.get_logger()


class Hall:
    def __init__(self, store: Store, clock: Clock, rng: Random, runner: BackgroundRunner) -> None:
        self.lobby = Lobby(store, clock)
        self.listeners: list[Listener] = [self.lobby.on_event]
        """Each hears every event, once it is on disk."""
        self._store = store
        self._clock = clock
        self._rng = rng
        self._runner = runner
        self.host = TableHost(
            clock, rng, BotWarmer(runner), clock.now(), self.execute, self._forget
        )
        self._live: dict[str, LiveTable] = {}
        self._closed = False

    async def execute(self, command: Command[Reply], command_id: str | None = None) -> Reply:
        """Returns once it is on disk. A command that comes twice with one id happens once."""
        if isinstance(command, NewTableCommand):
            self._tell_listeners(await self._insert(command))
            return cast(Reply, await self.execute(GetSnapshot(command.table_id, command.user)))
        try:
            outcome, events = await self._table(command.table_id).run(command, command_id)
        except (Refusal, IllegalAction, WriteConflict):
            if not await command.was_executed(self._store, command_id):
                raise
            outcome, events = await self._table(command.table_id).run(command, is_repeat=True)
        self._tell_listeners(events)
        return await command.reply(outcome, self._runner)

    async def add_table(self, tx: TableTransaction) -> None:
        """For a new one that took too long to build here, and has ended, so needs no waking."""
        await self._store.commit(tx)
        self._tell_listeners(tx.events)

    async def subscribe(self, table_id: str, user: User) -> Subscription:
        """The user's snapshots, the current one first."""
        subscription = self._table(table_id).subscribe(user.id)
        try:
            try:
                await self.execute(Connect(table_id, user))
            except StoreUnavailable:  # A table can still be watched; its seat shows as away.
                if subscription.closed:
                    raise
                await self.execute(GetSnapshot(table_id, user))
        except BaseException:
            subscription.close()
            raise
        return subscription

    async def table(self, table_id: str, user: User) -> Table:
        table = await self.execute(GetTable(table_id))
        access.require_may_see(table, user.id)
        return table

    def table_in_memory(self, table_id: str) -> Table | None:
        """As it was last committed, if that is known without a read. It wakes nothing."""
        return live.table if (live := self._live.get(table_id)) else None

    def new_table_id(self) -> str:
        """Too long to guess, since a private table's link is its key."""
        return self._rng.randbytes(12).hex()

    @property
    def tables_in_memory(self) -> int:
        return len(self._live)

    @property
    def can_serve(self) -> bool:
        return True

    async def open(self) -> None:
        """Before the first request. A hall of one process has nothing to do."""

    async def resume(self) -> None:
        """Wake the tables that were in play, so that their bots and clocks carry on."""
        for table_id in await self._store.playing_table_ids(self._clock.now() - UNATTENDED_SECONDS):
            await run_isolated(table_id, self.execute(upkeep.Wake(table_id)))

    async def close(self) -> None:
        self._closed = True
        self.lobby.close()
        for table in list(self._live.values()):
            await table.close()

    async def end_by_admin(self, table_id: str) -> Table:
        return await self._end(upkeep.EndByAdmin(table_id), by_admin=True)

    async def end_abandoned_tables(self) -> None:
        for status, seconds in upkeep.ABANDONED_AFTER.items():
            since = self._clock.now() - seconds
            for table_id in await self._store.unattended_table_ids(status, since):
                await run_isolated(table_id, self._end(upkeep.EndIfAbandoned(table_id)))

    async def table_ids_in_use(self, owner: User) -> set[str]:
        """Those that count against the limit. A game that was paused or left does not."""
        recent = await self._store.owned_tables(owner.id, self._clock.now() - upkeep.DAY)
        playing_since = self._clock.now() - UNATTENDED_SECONDS
        return {
            table.id
            for table in recent
            if table.status == "waiting"
            or (table.people and table.attended_at > playing_since)
            or any(seat.outside_bot for seat in table.awaited_seats)
        }

    async def refresh_user(self, user: User) -> None:
        """Show a new name or picture. Even a finished table keeps them while it is in memory."""
        for table_id in await self._in_memory(await self._store.table_ids_of(user.id)):
            await run_isolated(table_id, self.execute(upkeep.RefreshUser(table_id, user)))
        own = await self._store.unfinished_tables_of(user.id, MOST_LISTED)
        self.lobby.invalidate({seat.user.id for table in own for seat in table.seats if seat.user})

    async def remove_from_all_tables(self, user: User) -> None:
        """Have the user leave every table, and withdraw their requests for seats."""
        # Requests first: one that is granted in between then shows as a seat.
        visited = await self._store.visited_table_ids(user.id)
        await self._execute_each(upkeep.RemoveUser(table_id, user.id) for table_id in visited)
        kept = await self._store.unfinished_tables_of(user.id)
        seated = (
            table
            for table in kept
            if table.seat_of(user.id) is not None or table.is_watching_owner(user.id)
        )
        await self._execute_each(upkeep.RemoveUser(table.id, user.id) for table in seated)

    async def withhold_hands(self, user: User) -> None:
        """For when an admin has had the means to sign in as the user."""
        own = await self._store.unfinished_tables_of(user.id)
        await self._execute_each(WithholdHand(table.id, user) for table in own)

    async def update_circle(self, circle_id: str) -> None:
        """Tell a circle's tables who its members now are, or that it has gone."""
        every = await self._store.circle_table_ids(circle_id)
        if (members := await self._store.circle_members(circle_id)) is None:
            await self.evict(every)
            return
        unfinished = (table.id for table in await self._store.circle_tables(circle_id))
        for table_id in {*unfinished, *await self._in_memory(every)}:
            await run_isolated(table_id, self.execute(upkeep.SetCircleMembers(table_id, members)))

    async def delete_solo_tables(self, user: User) -> None:
        table_ids = await self._store.solo_table_ids(user.id)
        await self.evict(table_ids)
        for table_id in table_ids:  # One at a time, since other tables' moves wait behind each.
            await self._store.delete_table(table_id)

    async def evict(self, table_ids: list[str]) -> None:
        """Drop from memory tables that have been changed, or deleted, without a command."""
        await self._execute_each(map(upkeep.Evict, await self._in_memory(table_ids)))

    async def _execute_each(self, commands: Iterable[Command[Any]]) -> None:
        for command in commands:
            with suppress(Refusal):  # That table has gone, or cannot be played.
                await self.execute(command)

    async def _insert(self, command: NewTableCommand) -> list[TableEvent]:
        for tries_left in reversed(range(TRIES_AT_A_FREE_CODE)):
            tx = command.build(self._clock.now(), self._rng)
            try:
                await self._store.commit(tx)
                break
            except WriteConflict:
                if not tries_left:
                    raise
        return tx.events

    async def _end(self, command: Command[Table], *, by_admin: bool = False) -> Table:
        try:
            return await self.execute(command)
        except Conflict:  # It cannot be loaded, so it can have no transaction.
            return await self._store.finish_unplayable(command.table_id, by_admin=by_admin)

    def _tell_listeners(self, events: list[TableEvent]) -> None:
        for event in events:
            for listener in self.listeners:
                listener(event)

    async def _in_memory(self, table_ids: list[str]) -> Iterable[str]:
        return self._live.keys() & table_ids

    def _table(self, table_id: str) -> LiveTable:
        if self._closed:
            raise StoreUnavailable("The server is stopping.")
        if table_id not in self._live:
            self._live[table_id] = LiveTable(table_id, self._store_of(table_id), self.host)
        return self._live[table_id]

    def _store_of(self, table_id: str) -> Store:
        return self._store

    def _forget(self, table_id: str) -> None:
        self._live.pop(table_id, None)


async def run_isolated(table_id: str, job: Awaitable[object]) -> None:
    """For one of many tables, whose failure must not stop the rest."""
    try:
        await job
    except (StoreUnavailable, Refusal):
        pass  # The store has logged the one, and the other leaves nothing to do.
    except Exception:
        log.exception("table_failed", table=table_id)
