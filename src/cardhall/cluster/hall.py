"""A hall whose tables are spread over nodes. Each request is carried out by its table's owner."""

import asyncio
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from random import Random
from typing import Any, Concatenate, ParamSpec, cast, get_type_hints

import msgspec
import structlog
from msgspec import Struct

from cardhall.cluster.bus import EVERYONE, Bus
from cardhall.cluster.calls import Calls, NotOwner
from cardhall.cluster.following import Follower
from cardhall.cluster.ownership import Ownership
from cardhall.cluster.relays import Relays
from cardhall.store.database import Database
from cardhall.store.leases import FencedStore, LeaseStore
from cardhall.store.tables import TableStore
from cardhall.tables import lobby
from cardhall.tables.change import Change
from cardhall.tables.feed import Feed
from cardhall.tables.hall import Hall
from cardhall.tables.live import LiveTable
from cardhall.tables.model import User
from cardhall.tables.ports import Clock, Store, StoreUnavailable, Thinker
from cardhall.tables.refusals import NotFound
from cardhall.tables.snapshot import Snapshot

P = ParamSpec("P")

RENEW_SECONDS = 1
WOKEN_AT_ONCE = 50

_FORWARDED: dict[str, Callable[..., Any]] = {}


class _LobbyChanged(Struct):
    user_ids: set[str]


def _on_its_owner(method: Callable[..., Any]) -> Any:
    """Wraps one of `Hall`'s methods, whose first argument is a table's id."""
    _FORWARDED[method.__name__] = method

    async def forward(self: "ClusterHall", table_id: str, *arguments: object) -> Any:
        return await self._call(method.__name__, table_id, *arguments)

    return forward


class ClusterHall(Hall):
    def __init__(
        self, database: Database, bus: Bus, clock: Clock, rng: Random, thinker: Thinker
    ) -> None:
        super().__init__(TableStore(database), clock, rng, thinker)
        self._database, self._bus = database, bus
        self._leases = LeaseStore(database, bus.node_id)
        self._ownership = Ownership(self._leases, bus.node_id, self._drop)
        self._calls, self._relays = Calls(bus, clock, self._serve), Relays(bus)
        self._followed: set[Feed] = set()
        self._unwoken: set[str] = set()
        self._has_lapsed = False
        self._look_for_orphans = asyncio.Event()
        self._running: list[asyncio.Task[None]] = []
        bus.handle(_LobbyChanged, lambda _, changed: self.lobby.stir(changed.user_ids))
        bus.on_found.append(lambda _: self.lobby.stir(None))
        bus.on_lost.append(lambda _: self._look_for_orphans.set())

    password_hash_for = _on_its_owner(Hall.password_hash_for)
    admit = _on_its_owner(Hall.admit)
    table = _on_its_owner(Hall.table)
    snapshot = _on_its_owner(Hall.snapshot)
    act = _on_its_owner(Hall.act)
    advice = _on_its_owner(Hall.advice)
    end = _on_its_owner(Hall.end)
    _unseat = _on_its_owner(Hall._unseat)
    _evict = _on_its_owner(Hall._evict)
    _wake = _on_its_owner(Hall._wake)
    _end_if_abandoned = _on_its_owner(Hall._end_if_abandoned)
    _show_user = _on_its_owner(Hall._show_user)

    async def request(
        self,
        table_id: str,
        user: User,
        command: Callable[Concatenate[Change, User, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Snapshot:
        assert not kwargs, "a command's arguments travel by position"
        named = command.__module__, command.__name__
        return cast(Snapshot, await self._call("_carry_out", table_id, user, named, args))

    @_on_its_owner
    async def _carry_out(
        self, table_id: str, user: User, named: tuple[str, str], given: tuple[Any, ...]
    ) -> Snapshot:
        module, name = named
        assert module.startswith("cardhall.tables."), "only a table's own commands"
        command = getattr(sys.modules[module], name)
        arguments = map(msgspec.convert, given, _signature(command)[0][2:])
        return await Hall.request(self, table_id, user, command, *arguments)

    async def watch(self, table_id: str, user: User) -> Feed:
        find = partial(self._ask_owner, table_id, partial(self._source, table_id, user))
        feed = Follower(await find(), find, self._clock, self._followed.discard).feed
        self._followed.add(feed)
        return feed

    @property
    def can_serve(self) -> bool:
        return self._ownership.has_leases

    async def open(self) -> None:
        with suppress(StoreUnavailable):
            await self._ownership.renew()
        jobs = (self._bus.run(), self._keep_leases(), self._adopt_orphans())
        self._running = list(map(asyncio.create_task, jobs))

    async def close(self) -> None:
        """Hands its tables over at once."""
        for feed in list(self._followed):
            feed.close()
        await super().close()
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        with suppress(StoreUnavailable):
            await self._leases.renew(0)
        await self._bus.close()

    async def _call(self, name: str, table_id: str, *arguments: object) -> Any:
        async def on(owner: str) -> Any:
            if owner == self._bus.node_id:
                return await _FORWARDED[name](self, table_id, *arguments)
            result = _signature(_FORWARDED[name])[1]
            return await self._calls.ask(owner, name, [table_id, *arguments], result)

        return await self._ask_owner(table_id, on)

    async def _ask_owner(self, table_id: str, ask: Callable[[str], Any]) -> Any:
        if self._closed:
            raise StoreUnavailable("The server is stopping.")
        with suppress(NotOwner):
            return await ask(await self._ownership.owner(table_id))
        return await ask(await self._ownership.owner(table_id, afresh=True))

    async def _source(self, table_id: str, user: User, owner: str) -> Feed:
        if owner == self._bus.node_id:
            return await super().watch(table_id, user)
        number, feed = self._relays.expect(owner, user.id)
        try:
            await self._calls.ask(owner, "watch", [table_id, user, number], None)
        except BaseException:
            feed.close()
            raise
        return feed

    async def _serve(self, sender: str, name: str, given: list[Any]) -> object:
        if self._closed or await self._ownership.owner(given[0], afresh=True) != self._bus.node_id:
            raise NotOwner("The table has moved. Send the request again.")
        if name == "watch":
            table_id, user, number = msgspec.convert(given, tuple[str, User, int])
            self._relays.send(await super().watch(table_id, user), sender, number)
            return None
        method = _FORWARDED[name]
        return await method(self, *map(msgspec.convert, given, _signature(method)[0]))

    async def _keep_leases(self) -> None:
        while True:
            await asyncio.sleep(RENEW_SECONDS)
            with _carrying_on():
                self._has_lapsed |= await self._ownership.renew()
            self._look_for_orphans.set()

    async def _adopt_orphans(self) -> None:
        while await self._look_for_orphans.wait():
            self._look_for_orphans.clear()
            with _carrying_on():
                self._unwoken.update(await self._leases.orphans())
                if self._has_lapsed:
                    self._unwoken.update(await self._leases.own_table_ids())
                    self._has_lapsed = False
                await self._take_up(list(self._unwoken))

    async def _take_up(self, table_ids: list[str]) -> None:
        async def take_up(table_id: str) -> None:
            self._unwoken.discard(table_id)
            with _carrying_on():
                try:
                    if await self._ownership.owner(table_id, afresh=True) == self._bus.node_id:
                        await self._wake(table_id)
                except StoreUnavailable:
                    self._unwoken.add(table_id)

        self._rng.shuffle(table_ids)  # So that the nodes that race for them share them out.
        for start in range(0, len(table_ids), WOKEN_AT_ONCE):
            await asyncio.gather(*map(take_up, table_ids[start : start + WOKEN_AT_ONCE]))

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
        if table and table.was_unreadable:  # Let go, it would have nobody to wind its clock.
            self._unwoken.add(table_id)
        else:
            self._clock.spawn(self._ownership.release(table_id))

    def _drop(self, table_id: str) -> None:
        if table := self._live.pop(table_id, None):
            self._clock.spawn(table.close)

    def _notice(self, change: Change) -> None:
        if (user_ids := lobby.users_affected_by(change)) is not None:
            self.lobby.stir(user_ids)
            self._bus.send(EVERYONE, _LobbyChanged(user_ids))


@contextmanager
def _carrying_on() -> Iterator[None]:
    try:
        yield
    except (StoreUnavailable, NotFound):
        pass  # The store has logged the one, and the other needs nothing.
    except Exception:
        structlog.get_logger().exception("node_failed")


@cache
def _signature(function: Callable[..., Any]) -> tuple[list[Any], Any]:
    """The types of its arguments, without `self`, and of its result."""
    *arguments, result = get_type_hints(function).values()
    return arguments, result
