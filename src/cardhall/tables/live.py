"""A table in memory: a cache of its log, which takes one change at a time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from random import Random

import structlog

from cardhall.tables import agenda, flow, seating
from cardhall.tables.agenda import BotTurn, GameTimer, TurnClock
from cardhall.tables.alarms import Alarm, Alarms
from cardhall.tables.bots import BotWarmer, RoundBots
from cardhall.tables.change import Change
from cardhall.tables.feed import Feed
from cardhall.tables.ports import Clock, Handle, Store, StoreUnavailable
from cardhall.tables.position import Position, replayed
from cardhall.tables.refusals import NotFound
from cardhall.tables.snapshot import Snapshot, common_snapshot, snapshot_for

RELOAD_SECONDS = 1
IDLE_SECONDS = 60

log = structlog.get_logger()
Edit = Callable[[Change], None]


class LiveTable:
    """Every change takes one path: edit, commit, and only then set alarms and push."""

    def __init__(
        self,
        table_id: str,
        store: Store,
        clock: Clock,
        rng: Random,
        warmer: BotWarmer,
        on_commit: Callable[[Change], None],
        on_idle: Callable[[], None],
    ) -> None:
        self._id = table_id
        self._store = store
        self._clock = clock
        self._rng = rng
        self._warmer = warmer
        self._on_commit = on_commit
        self._on_idle = on_idle
        self._position: Position | None = None
        """`None` until it is loaded, and whenever the store may know better."""
        self._lock = asyncio.Lock()
        self._callers = 0
        self._feeds: set[Feed] = set()
        self._watching: Counter[str] = Counter()
        """How many of those each user has."""
        self._alarms = Alarms(clock, self._ring)
        self._bots = RoundBots(0, rng)
        self._housekeeping: Handle | None = None
        self._has_loaded = False
        self.was_unreadable = False
        """The store failed when it was last asked for the table."""
        self._closed = False

    async def position(self) -> Position:
        async with self._turn() as position:
            return position

    def snapshot_of(self, position: Position, user_id: str) -> Snapshot:
        return snapshot_for(user_id, position, self._common_snapshot(position))

    def _common_snapshot(self, position: Position) -> Snapshot:
        turn_clock = TurnClock(position.table.step, position.table.turn_seconds)
        return common_snapshot(position, self._clock.now(), self._alarms.seconds_left(turn_clock))

    async def change(self, edit: Edit) -> Position:
        """Apply `edit`, and return once it is on disk. If it raises, nothing has changed."""
        async with self._turn() as position:
            change = Change(position, self._clock.now(), self._rng)
            edit(change)
            return await self._commit(change)

    async def watch(self, user_id: str) -> Feed:
        """A feed of snapshots for the user, the current one first."""
        async with self._turn() as position:
            feed = Feed(user_id, self._forget_feed)
            self._feeds.add(feed)
            self._watching[user_id] += 1
            try:
                await self._commit(Change(position, self._clock.now(), self._rng))
            except StoreUnavailable:  # A table can still be watched; its seat shows as away.
                self._push(position)
            except BaseException:
                feed.close()
                raise
            return feed

    async def close(self) -> None:
        """Stop for good, once the change in hand is stored."""
        self._closed = True
        async with self._lock:
            self._alarms.clear()
            self._plan_housekeeping()
            for feed in list(self._feeds):
                feed.close()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[Position]:
        self._callers += 1
        try:
            async with self._lock:
                if self._closed:
                    raise StoreUnavailable("The server is stopping.")
                yield self._position or await self._load_noting_failure()
        finally:
            self._callers -= 1
            self._plan_housekeeping()

    async def _load_noting_failure(self) -> Position:
        self.was_unreadable = False
        try:
            return await self._load()
        except StoreUnavailable:
            self.was_unreadable = True
            raise

    async def _load(self) -> Position:
        table = await self._store.load_table(self._id)
        if table is None:
            self._has_loaded = False
            raise NotFound("table_not_found", "There is no such table.")
        position = replayed(table, await self._store.load_round(self._id, table.round_number))
        self._has_loaded = True
        self._adopt(position)
        return position

    async def _commit(self, change: Change) -> Position:
        # Presence is stored like the rest, so that no revision is used twice across a restart.
        seating.show_presence(change, self._watching)
        if not change.is_empty:
            # If the write fails or its caller is cancelled, only the store knows if it landed.
            self._position = None
            await self._store.commit(change)
            self._on_commit(change)
        for passed in change.shown:
            self._push(passed)
        self._adopt(change.position)
        return change.position

    def _shows_someone_wrongly(self, position: Position) -> bool:
        for seat in position.table.seats:
            if seat.user and seat.connected != (seat.user.id in self._watching) and seat.person:
                return True
        return False

    def _adopt(self, position: Position) -> None:
        self._position = position
        if self._bots.round_number != position.table.round_number:
            self._bots = RoundBots(position.table.round_number, self._rng)
        now = self._clock.now()
        self._alarms.keep(
            agenda.appointments(position, now),
            lambda appointment: agenda.delay(appointment, position, now, self._rng),
        )
        self._push(position)

    def _push(self, position: Position) -> None:
        common = None
        for feed in list(self._feeds):
            revision = position.table.revision_for(feed.user_id)
            if revision != feed.revision:
                feed.revision = revision
                common = common or self._common_snapshot(position)
                feed.put(snapshot_for(feed.user_id, position, common))

    async def _ring(self, alarm: Alarm) -> None:
        def keep_appointment(change: Change) -> None:
            if not self._alarms.take(alarm):
                return
            match alarm.appointment:
                case GameTimer(timer=timer):
                    change.play(timer.tick())
                case BotTurn(seat=seat):
                    self._bots.play(change, seat)
                case TurnClock():
                    flow.run_out_clock(change)

        try:
            if isinstance(alarm.appointment, BotTurn) and self._position:
                await self._warmer.warm(self._position, alarm.appointment.seat)
            await self.change(keep_appointment)
        except StoreUnavailable:
            self._alarms.take(alarm)  # Reloading sets it again, if it is still due.
        except Exception:
            log.exception("table_failed", table=self._id)

    def _forget_feed(self, feed: Feed) -> None:
        self._feeds.discard(feed)
        self._watching[feed.user_id] -= 1
        if not self._watching[feed.user_id]:
            del self._watching[feed.user_id]
        self._plan_housekeeping()

    def _plan_housekeeping(self) -> None:
        """Retry the store after a failure, show who has gone, and leave memory when idle."""
        if self._housekeeping:
            self._housekeeping.cancel()
            self._housekeeping = None
        if self._callers or self._closed:
            return
        if not self._has_loaded:
            self._on_idle()
        elif self._position is None:
            self._housekeeping = self._clock.call_later(RELOAD_SECONDS, self._refresh)
        elif self._shows_someone_wrongly(self._position):
            self._housekeeping = self._clock.call_later(0, self._refresh)
        elif not self._feeds and not self._alarms:
            self._housekeeping = self._clock.call_later(IDLE_SECONDS, self._leave_memory)

    async def _refresh(self) -> None:
        with suppress(StoreUnavailable):
            await self.change(lambda _: None)

    async def _leave_memory(self) -> None:
        if not (self._callers or self._feeds or self._alarms):
            self._on_idle()
