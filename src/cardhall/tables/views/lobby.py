"""The lists of tables, kept fresh for whoever is looking at them."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from cardhall.common.clock import Clock, Handle
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import Subscription
from cardhall.common.user import User
from cardhall.engine.registry import is_available
from cardhall.tables import access
from cardhall.tables.events import TableChanged, TableEvent
from cardhall.tables.model import FormerPlayer, Status, Table
from cardhall.tables.ports import Store

MOST_LISTED = 100
LISTED_SECONDS = 24 * 3600
"""A listed table that nobody attends leaves the lobby after this long."""
GATHER_SECONDS = 0.3
"""Changes this close together share one look at the store."""


class SummarySeat(Struct, frozen=True):
    user: User | None
    score: int
    taken: bool
    """A locked table does not tell strangers by whom."""


class TableSummary(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: str
    rules: str
    status: Status
    owner_id: str
    seats: list[SummarySeat]
    former_players: tuple[FormerPlayer, ...]
    round_number: int
    rounds: int | None
    is_private: bool
    locked: bool
    paused: bool
    circle_id: str | None
    created_at: float


class Listing(Struct, frozen=True):
    mine: list[TableSummary]
    open: list[TableSummary]


class _Listed(Struct, frozen=True):
    table: Table
    shown: TableSummary


def summary(table: Table) -> TableSummary:
    return TableSummary(
        id=table.id,
        name=table.settings.name,
        game=table.settings.game,
        rules=table.settings.rules_name,
        status=table.status,
        owner_id=table.owner_id,
        seats=[SummarySeat(seat.user, seat.score, seat.user is not None) for seat in table.seats],
        former_players=table.former_players,
        round_number=table.round_number,
        rounds=table.settings.rounds,
        is_private=table.settings.is_private,
        locked=table.settings.password_hash is not None,
        paused=table.paused,
        circle_id=table.settings.circle_id,
        created_at=table.created_at,
    )


class Lobby:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._shown: dict[Subscription, Listing | None] = {}
        self._changed_for: set[str] = set()
        """The users whose own tables have changed since the last push."""
        self._planned: Handle | None = None
        self._dirty = False
        self.on_invalidate: Callable[[set[str]], None] | None = None

    async def listing(self, user_id: str) -> Listing:
        return _listing(user_id, await self._own_tables(user_id), await self._listed())

    async def subscribe(self, user_id: str) -> Subscription:
        """The user's listings, the current one first."""
        subscription = Subscription(user_id, self._forget)
        self._shown[subscription] = None  # Before the look, so that no change in between is missed.
        try:
            listing = await self.listing(user_id)
        except BaseException:
            subscription.close()
            raise
        if subscription in self._shown and self._shown[subscription] is None:
            self._show(subscription, listing)
        return subscription

    def on_event(self, event: TableEvent) -> None:
        if not isinstance(event, TableChanged) or not (self._shown or self.on_invalidate):
            return
        before, after = event.before, event.after
        if before is None or _listed_fields(before) != _listed_fields(after):
            self.invalidate(_user_ids_at(after) | _user_ids_at(before or after))

    def invalidate(self, user_ids: set[str]) -> None:
        """The open tables may have changed, and so may these users' own."""
        self.refresh(user_ids)
        if self.on_invalidate:
            self.on_invalidate(user_ids)

    def refresh(self, user_ids: set[str] | None) -> None:
        """As `invalidate`, for this node's viewers alone. `None` is all of them."""
        if self._shown:
            self._changed_for |= {f.user_id for f in self._shown} if user_ids is None else user_ids
            self._plan()

    def close(self) -> None:
        if self._planned:
            self._planned.cancel()
        for subscription in list(self._shown):
            subscription.close()

    def _plan(self) -> None:
        self._dirty = True
        self._planned = self._planned or self._clock.call_later(GATHER_SECONDS, self._push)

    async def _push(self) -> None:
        changed_for, self._changed_for, self._dirty = self._changed_for, set(), False
        try:
            listed = await self._listed()
            for subscription, shown in list(self._shown.items()):
                stale = shown is None or subscription.user_id in changed_for
                mine = (
                    shown.mine
                    if shown and not stale
                    else await self._own_tables(subscription.user_id)
                )
                self._show(subscription, _listing(subscription.user_id, mine, listed))
        except StoreUnavailable:
            self._changed_for |= changed_for
            self._dirty = True
        finally:
            self._planned = None
        if self._dirty and self._shown:
            self._plan()

    def _show(self, subscription: Subscription, listing: Listing) -> None:
        if self._shown.get(subscription, listing) != listing:
            self._shown[subscription] = listing
            subscription.put(listing)

    def _forget(self, subscription: Subscription) -> None:
        del self._shown[subscription]

    async def _own_tables(self, user_id: str) -> list[TableSummary]:
        own = await self._store.unfinished_tables_of(user_id, MOST_LISTED)
        seen = (table for table in own if not access.is_outsider(table, user_id))
        return [summary(table) for table in seen if is_available(table.settings.game)]

    async def _listed(self) -> list[_Listed]:
        now = self._clock.now()
        found = await self._store.listed_tables(now - LISTED_SECONDS, now, MOST_LISTED)
        playable = (table for table in found if table.people and is_available(table.settings.game))
        return [_Listed(table, _for_strangers(summary(table))) for table in playable]


def _listed_fields(table: Table) -> object:
    return summary(table), table.removed, table.queue


def _user_ids_at(table: Table) -> set[str]:
    seated = {seat.user.id for seat in table.seats if seat.user}
    return seated | {table.owner_id} | {waiter.user.id for waiter in table.queue}


def _for_strangers(table: TableSummary) -> TableSummary:
    if not table.locked:
        return table
    unnamed = [SummarySeat(None, 0, seat.taken) for seat in table.seats]
    return replace(table, seats=unnamed, former_players=())


def _listing(user_id: str, mine: list[TableSummary], listed: list[_Listed]) -> Listing:
    own = {table.id for table in mine}
    others = (each for each in listed if each.table.id not in own)
    return Listing(
        mine, [each.shown for each in others if access.is_listed_for(each.table, user_id)]
    )
