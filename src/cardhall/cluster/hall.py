"""A hall whose tables are spread over nodes. Each command is carried out by its table's owner."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any, TypeVar, cast

import msgspec
from msgspec import Struct

from cardhall.cluster.bus import EVERYONE, Bus
from cardhall.cluster.failures import logging_failures
from cardhall.cluster.following import Follower
from cardhall.cluster.ownership import Ownership
from cardhall.cluster.relays import Relays
from cardhall.cluster.rpc import NoAnswer, NotOwner, Rpc
from cardhall.cluster.shared_counts import RedisCounts
from cardhall.cluster.user_sync import missed_commands
from cardhall.common.background import BackgroundRunner
from cardhall.common.clock import Clock
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription
from cardhall.common.user import User
from cardhall.store.db.database import Database
from cardhall.store.tables.leases import FencedStore, LeaseStore, NodeRow
from cardhall.store.tables.store import TableStore
from cardhall.tables.commands import wire
from cardhall.tables.commands.base import Command, Reply
from cardhall.tables.commands.upkeep import Wake
from cardhall.tables.hall import Hall, run_isolated
from cardhall.tables.live_table import LiveTable
from cardhall.tables.ports import Store

T = TypeVar("T")

WAKE_AGAIN_SECONDS = 1
RESEND_SECONDS = 1
"""Long enough for a node that lost Redis for a moment to be heard again."""
USER_SYNC_SECONDS = 5
WOKEN_AT_ONCE = 50


class _Execute(Struct):
    command: msgspec.Raw
    command_id: str | None


class _Subscribe(Struct):
    table_id: str
    user: User
    relay_number: int


class _LobbyChanged(Struct):
    user_ids: set[str]


class ClusterHall(Hall):
    def __init__(
        self,
        database: Database,
        bus: Bus,
        counts: RedisCounts,
        clock: Clock,
        rng: Random,
        runner: BackgroundRunner,
    ) -> None:
        super().__init__(TableStore(database), clock, rng, runner)
        self._database, self._bus, self._counts = database, bus, counts
        self._leases = LeaseStore(database, bus.node_id)
        row = NodeRow(database.engine, bus.node_id)
        self._ownership = Ownership(self._leases, row, bus.node_id, self._drop)
        self._rpc, self._relays = Rpc(bus, clock), Relays(bus)
        self.host.after_push = self._relays.flush
        self._followed: set[Subscription] = set()
        self._unwoken: set[str] = set()
        self._look_for_orphans = asyncio.Event()
        self._running: list[asyncio.Task[None]] = []
        self._rpc.serve(_Execute, self._execute_forwarded)
        self._rpc.serve(_Subscribe, self._relay_snapshots)
        self.lobby.on_invalidate = lambda user_ids: bus.send(EVERYONE, _LobbyChanged(user_ids))
        bus.handle(_LobbyChanged, lambda _, changed: self.lobby.refresh(changed.user_ids))
        bus.on_found.append(lambda _: self.lobby.refresh(None))
        self._ownership.on_kept = self._wake_again
        self._ownership.on_expired_node = self._look_for_orphans.set

    async def execute(self, command: Command[Reply], command_id: str | None = None) -> Reply:
        if command.is_local:
            return await super().execute(command)
        needs_id = not (command.is_read_only or command.is_idempotent)
        command_id = command_id or (secrets.token_hex(12) if needs_id else None)
        try:
            return await self._ask_owner(command.table_id, partial(self._send, command, command_id))
        except NoAnswer:
            resend = partial(self._send, command, command_id, is_resent=True)
            for pause in (0, RESEND_SECONDS):
                await asyncio.sleep(pause)
                with suppress(NotOwner):
                    return await self._ask_owner(command.table_id, resend)
            raise

    async def subscribe(self, table_id: str, user: User) -> Subscription:
        find = partial(self._ask_owner, table_id, partial(self._source, table_id, user))
        follower = Follower(await find(), find, self._clock, self._followed.discard)
        self._followed.add(follower.subscription)
        return follower.subscription

    @property
    def can_serve(self) -> bool:
        return self._ownership.has_leases

    async def open(self) -> None:
        await self._ownership.open()
        jobs = (
            self._bus.run(),
            self._counts.run(),
            self._ownership.run(),
            self._adopt_orphans(),
            self._keep_users_in_sync(),
        )
        self._running = list(map(asyncio.create_task, jobs))

    async def close(self) -> None:
        """Hands its tables over at once."""
        for subscription in list(self._followed):
            subscription.close()
        await super().close()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        await self._ownership.close()
        await asyncio.gather(self._bus.close(), self._counts.close())

    async def _ask_owner(self, table_id: str, ask: Callable[[str], Awaitable[T]]) -> T:
        if self._closed:
            raise StoreUnavailable("The server is stopping.")
        with suppress(NotOwner):
            return await ask(await self._ownership.owner(table_id))
        return await ask(await self._ownership.owner(table_id, afresh=True))

    async def _send(
        self,
        command: Command[Reply],
        command_id: str | None,
        owner: str,
        *,
        is_resent: bool = False,
    ) -> Reply:
        if owner == self._bus.node_id:  # Its id is worth a row only if it has been sent before.
            return await super().execute(command, command_id if is_resent else None)
        request = _Execute(wire.encode_command(command), command_id)
        return cast(Reply, await self._rpc.ask(owner, request, wire.reply_type(type(command))))

    async def _execute_forwarded(self, _sender: str, request: _Execute) -> Any:
        command = wire.decode_command(request.command)
        await self._require_owned(command.table_id)
        return await super().execute(command, request.command_id)

    async def _source(self, table_id: str, user: User, owner: str) -> Subscription:
        if owner == self._bus.node_id:
            return await super().subscribe(table_id, user)
        number, subscription = self._relays.expect(owner, user.id)
        try:
            await self._rpc.ask(owner, _Subscribe(table_id, user, number), None)
        except BaseException:
            subscription.close()
            raise
        return subscription

    async def _relay_snapshots(self, sender: str, request: _Subscribe) -> None:
        await self._require_owned(request.table_id)
        subscription = await super().subscribe(request.table_id, request.user)
        self._relays.send(subscription, sender, request.relay_number)

    async def _require_owned(self, table_id: str) -> None:
        if self._closed or await self._ownership.owner(table_id, afresh=True) != self._bus.node_id:
            raise NotOwner("The table has moved. Send the request again.")

    async def _keep_users_in_sync(self) -> None:
        while True:
            await asyncio.sleep(USER_SYNC_SECONDS)
            tables = [live.table for live in self._live.values() if live.table]
            with logging_failures():
                for command in await missed_commands(TableStore(self._database), tables):
                    await run_isolated(command.table_id, self.execute(command))

    def _wake_again(self, table_ids: Iterable[str]) -> None:
        """Their retries stopped while the leases had lapsed."""
        self._unwoken.update(table_ids)
        self._look_for_orphans.set()

    async def _adopt_orphans(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(WAKE_AGAIN_SECONDS):
                    await self._look_for_orphans.wait()
            self._look_for_orphans.clear()
            with logging_failures():
                self._unwoken.update(await self._ownership.orphans())
                await self._adopt(list(self._unwoken))

    async def _adopt(self, table_ids: list[str]) -> None:
        async def adopt(table_id: str) -> None:
            self._unwoken.discard(table_id)
            with logging_failures():
                try:
                    if await self._ownership.owner(table_id, afresh=True) == self._bus.node_id:
                        await self.execute(Wake(table_id))
                except StoreUnavailable:
                    self._unwoken.add(table_id)

        self._rng.shuffle(table_ids)  # So that the nodes that race for them share them out.
        for start in range(0, len(table_ids), WOKEN_AT_ONCE):
            await asyncio.gather(*map(adopt, table_ids[start : start + WOKEN_AT_ONCE]))

    async def _in_memory(self, table_ids: list[str]) -> Iterable[str]:
        return (await self._leases.leased_table_ids()).intersection(table_ids)

    def _table(self, table_id: str) -> LiveTable:
        if self._ownership.epoch(table_id) is None:
            raise StoreUnavailable("The table has moved. Send the request again.")
        return super()._table(table_id)

    def _store_of(self, table_id: str) -> Store:
        epoch = self._ownership.epoch(table_id) or 0
        return FencedStore(self._database, epoch, partial(self._ownership.lose, table_id, epoch))

    def _forget(self, table_id: str) -> None:
        table = self._live.pop(table_id, None)
        if table and table.was_unreadable:  # If it were released, no node would run its timers.
            self._unwoken.add(table_id)
        else:
            self._clock.spawn(self._ownership.release(table_id))

    def _drop(self, table_id: str) -> None:
        if table := self._live.pop(table_id, None):
            self._clock.spawn(table.close)
