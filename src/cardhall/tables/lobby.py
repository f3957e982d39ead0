"""The lists of tables, kept fresh for whoever is looking at them."""

from msgspec import Struct

from cardhall.engine.registry import is_available
from cardhall.tables.change import Change
from cardhall.tables.feed import Feed
from cardhall.tables.model import Status, Table, User
from cardhall.tables.ports import Clock, Handle, Store, StoreUnavailable

MOST_LISTED = 100
GATHER_SECONDS = 0.3
"""Changes this close together share one look at the store."""


class SummarySeat(Struct, frozen=True):
    user: User | None
    score: int


class TableSummary(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    game: str
    rules: str
    status: Status
    owner_id: str
    seats: list[SummarySeat]
    round_number: int
    rounds: int | None
    is_private: bool
    locked: bool
    created_at: float


class Listing(Struct, frozen=True):
    mine: list[TableSummary]
    open: list[TableSummary]


def summary(table: Table) -> TableSummary:
    return TableSummary(
        id=table.id,
        name=table.settings.name,
        game=table.settings.game,
        rules=table.settings.rules_name,
        status=table.status,
        owner_id=table.owner_id,
        seats=[SummarySeat(seat.user, seat.score) for seat in table.seats],
        round_number=table.round_number,
        rounds=table.settings.rounds,
        is_private=table.settings.is_private,
        locked=table.settings.password_hash is not None,
        created_at=table.created_at,
    )


def users_affected_by(change: Change) -> set[str] | None:
    """`None` if no list shows the change."""
    before, after = change.before.table, change.table
    if change.is_new or summary(before) != summary(after):
        return {seat.user.id for seat in (*before.seats, *after.seats) if seat.user}
    return None


class Lobby:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._shown: dict[Feed, Listing | None] = {}
        self._changed_for: set[str] = set()
        """The users whose own tables have changed since the last push."""
        self._planned: Handle | None = None
        self._dirty = False

    async def listing(self, user_id: str) -> Listing:
        return _listing(await self._mine(user_id), await self._listed())

    async def watch(self, user_id: str) -> Feed:
        """A feed of listings, the current one first."""
        feed = Feed(user_id, self._forget)
        self._shown[feed] = None  # Before the look, so that no change in between is missed.
        try:
            listing = await self.listing(user_id)
        except BaseException:
            feed.close()
            raise
        if feed in self._shown and self._shown[feed] is None:
            self._show(feed, listing)
        return feed

    def notice(self, change: Change) -> None:
        if self._shown and (user_ids := users_affected_by(change)) is not None:
            self.stir(user_ids)

    def stir(self, user_ids: set[str] | None) -> None:
        """Look again at the open tables, and at these users' own, or at everyone's."""
        if self._shown:
            self._changed_for |= {f.user_id for f in self._shown} if user_ids is None else user_ids
            self._plan()

    def close(self) -> None:
        if self._planned:
            self._planned.cancel()
        for feed in list(self._shown):
            feed.close()

    def _plan(self) -> None:
        self._dirty = True
        self._planned = self._planned or self._clock.call_later(GATHER_SECONDS, self._push)

    async def _push(self) -> None:
        changed_for, self._changed_for, self._dirty = self._changed_for, set(), False
        try:
            listed = await self._listed()
            for feed, shown in list(self._shown.items()):
                stale = shown is None or feed.user_id in changed_for
                mine = shown.mine if shown and not stale else await self._mine(feed.user_id)
                self._show(feed, _listing(mine, listed))
        except StoreUnavailable:
            self._changed_for |= changed_for
            self._dirty = True
        finally:
            self._planned = None
        if self._dirty and self._shown:
            self._plan()

    def _show(self, feed: Feed, listing: Listing) -> None:
        if self._shown.get(feed, listing) != listing:
            self._shown[feed] = listing
            feed.put(listing)

    def _forget(self, feed: Feed) -> None:
        del self._shown[feed]

    async def _mine(self, user_id: str) -> list[TableSummary]:
        return _playable(await self._store.unfinished_tables_of(user_id))

    async def _listed(self) -> list[TableSummary]:
        return _playable([t for t in await self._store.listed_tables(MOST_LISTED) if t.people])


def _playable(tables: list[Table]) -> list[TableSummary]:
    return [summary(table) for table in tables if is_available(table.settings.game)]


def _listing(mine: list[TableSummary], listed: list[TableSummary]) -> Listing:
    own = {table.id for table in mine}
    return Listing(mine, [table for table in listed if table.id not in own])
