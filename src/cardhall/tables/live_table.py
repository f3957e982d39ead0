"""A table in memory: a cache of its log, which takes one command at a time."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import structlog
from msgspec.structs import replace

from cardhall.common.clock import Clock, Handle
from cardhall.common.refusals import NotFound, Refusal, Unplayable
from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.common.subscription import Subscription
from cardhall.tables import access
from cardhall.tables.commands import presence, scheduled
from cardhall.tables.commands.base import Command, CommandBy, Cursors, Outcome
from cardhall.tables.commands.upkeep import Evict, Wake
from cardhall.tables.dealing import DrawNeeded
from cardhall.tables.events import TableEvent
from cardhall.tables.model import Table
from cardhall.tables.ports import Store
from cardhall.tables.scheduling import due
from cardhall.tables.scheduling.bots import BotWarmer, CatchingUp, TableBots
from cardhall.tables.scheduling.timers import Timers
from cardhall.tables.state import TableState, game_failure, replayed
from cardhall.tables.transaction import TableTransaction
from cardhall.tables.views.snapshot import Snapshot, Snapshots

RELOAD_SECONDS = 1
IDLE_SECONDS = 60

log = structlog.get_logger()


@dataclass
class TableHost:
    """What all the tables of one hall share."""

    clock: Clock
    rng: Random
    warmer: BotWarmer
    started_at: float
    execute: Callable[[Command[Any]], Awaitable[object]]
    forget: Callable[[str], None]
    on_viewers_changed: Callable[[str], None] = lambda _table_id: None
    after_push: Callable[[], None] = lambda: None
    instant_bot_delay: Callable[[str], float] = lambda _owner_id: 0
    """Bots that never think, or whose waits are skipped, would otherwise take all of the server."""
    instant_bot_wait: Callable[[str], Awaitable[None]] | None = None
    """In a cluster, the further wait for such moves at the owner's tables on other nodes."""


class LiveTable:
    def __init__(self, table_id: str, store: Store, host: TableHost) -> None:
        self._id = table_id
        self._store = store
        self._host = host
        self._state: TableState | None = None
        """`None` until it is loaded, and whenever the store may know better."""
        self._lock = asyncio.Lock()
        self._callers = 0
        self._subscriptions: set[Subscription] = set()
        self._connected: Counter[str] = Counter()
        """How many of those each user has."""
        self._timers = Timers(host.clock, self._send_scheduled_command)
        self._bots = TableBots(host.rng)
        self._cursors: Cursors = {}
        self._housekeeping: Handle | None = None
        self._has_loaded = False
        self._was_down = True
        """Nobody could play since the last commit: it is new in memory, or the store failed."""
        self.was_unreadable = False
        """The store failed when it was last asked for the table."""
        self._closed = False

    async def run(
        self, command: Command[Any], command_id: str | None = None, *, is_repeat: bool = False
    ) -> tuple[Outcome, list[TableEvent]]:
        """Apply the command, commit, and only then set timers and push."""
        user_id = command.user.id if isinstance(command, CommandBy) else None
        state = await self._enter()
        try:
            if user_id:
                access.require_may_see(state.table, user_id)
            if command.is_read_only or is_repeat:
                tx = self._begin(state)
            else:
                tx = await self._applied(command, command_id, state)
                wanted = self._check(tx.state, _changed_views(tx))
                await self._commit(tx)
                for passed in tx.passed_states:
                    self._push(passed)
                self._adopt(tx.state, wanted)
            snapshot = self._push(tx.state, user_id)
            if isinstance(command, Evict):
                self._shut_down()
                self._host.forget(self._id)
            return Outcome(tx.state, snapshot, self._connected, self._cursors), tx.events
        finally:
            self._leave()

    def subscribe(self, user_id: str) -> Subscription:
        """It gets its first snapshot at the next command, if the user may see the table."""
        subscription = Subscription(user_id, self._unsubscribe)
        self._subscriptions.add(subscription)
        self._connected[user_id] += 1
        self._tell_of_watcher(user_id)
        return subscription

    @property
    def table(self) -> Table | None:
        """As it was last committed, unless a commit is under way."""
        return self._state.table if self._state else None

    async def close(self) -> None:
        """Stop for good, once the command in hand is stored."""
        self._closed = True
        async with self._lock:
            self._shut_down()

    def _begin(self, state: TableState) -> TableTransaction:
        tx = TableTransaction(state, self._host.clock.now(), self._host.rng)
        tx.connected_ids = self._connected
        return tx

    async def _applied(
        self, command: Command[Any], command_id: str | None, state: TableState
    ) -> TableTransaction:
        is_due = not isinstance(command, scheduled.ScheduledCommand) or self._timers.take(
            command.timer_id
        )
        try:
            self._apply(command, command_id, tx := self._begin(state), is_due)
        except DrawNeeded as needed:
            self._state = None  # If the read fails, reloading sets the timer that was taken.
            draw = await self._store.draw_pairs(
                needed.request, needed.user_ids, self._host.rng.randbytes(16)
            )
            self._state, tx = state, self._begin(state)
            tx.draw = draw
            self._apply(command, command_id, tx, is_due)
        return tx

    def _apply(
        self, command: Command[Any], command_id: str | None, tx: TableTransaction, is_due: bool
    ) -> None:
        if is_due:
            command.apply(tx)
        if not tx.is_empty:
            tx.command_id = command_id
            if isinstance(command, CommandBy):
                if command.shows_attendance and not command.user.is_bot:
                    tx.attend(command.user)
                tx.requested_by = None if command.needs_seat else command.user.id
        presence.show_presence(tx)

    def _check(self, state: TableState, seats: Iterable[int]) -> list[due.Due]:
        """Asks the game for all that serving the state will need, and gives what is then due."""
        try:
            state.check_views(seats)
            return due.what_is_due(state, self._host.clock.now())
        except Exception as error:  # A plug-in can fail in any way.
            raise game_failure(state.table, "show the table") from error

    async def _commit(self, tx: TableTransaction) -> None:
        if tx.is_empty:
            return
        # If the write fails or its caller is cancelled, only the store knows if it landed.
        self._state = None
        try:
            await self._store.commit(tx)
        except StoreUnavailable as error:
            self._was_down = not isinstance(error, WriteConflict)
            raise

    def _adopt(self, state: TableState, wanted: list[due.Due]) -> None:
        self._state, now = state, self._host.clock.now()
        self._timers.keep(wanted, partial(self._delay, state, now))

    def _delay(self, state: TableState, now: float, what: due.Due) -> float:
        seconds = due.delay(what, state, now, self._host.rng, self._timers.seconds_left)
        if due.is_rushed(what, state.table):
            return max(seconds, self._host.instant_bot_delay(state.table.owner_id))
        return seconds

    def _push(self, state: TableState, user_id: str | None = None) -> Snapshot | None:
        """To each subscription that is behind. Gives the snapshot for `user_id`."""
        table, behind = state.table, []
        for each in list(self._subscriptions):
            if not access.may_see(table, each.user_id):
                each.close()
            elif each.revision != table.revision_for(each.user_id):
                behind.append(each)
        if not (behind or user_id):
            return None
        seconds_left = self._timers.seconds_left(due.TurnClock(table.step, state.clock_seconds))
        snapshots = Snapshots(state, self._host.clock.now(), seconds_left)
        for each in behind:
            encoded = snapshots.encoded_for(each.user_id)
            each.revision = encoded.revision
            each.put(encoded)
        self._host.after_push()
        return snapshots.for_user(user_id) if user_id else None

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[TableState]:
        state = await self._enter()
        try:
            yield state
        finally:
            self._leave()

    async def _enter(self) -> TableState:
        """Takes the lock. `_leave` must follow, unless this raises."""
        self._callers += 1
        has_lock = False
        try:
            has_lock = await self._lock.acquire()
            if self._closed:
                raise StoreUnavailable("The server is stopping.")
            return self._state or await self._load()
        except BaseException:
            self._leave(has_lock=has_lock)
            raise

    def _leave(self, *, has_lock: bool = True) -> None:
        if has_lock:
            self._lock.release()
        self._callers -= 1
        self._plan_housekeeping()

    async def _load(self) -> TableState:
        self.was_unreadable = False
        try:
            state = await self._read()
            wanted = self._check(state, range(len(state.table.seats)))
        except StoreUnavailable:
            self.was_unreadable = True
            raise
        except Refusal:  # It has gone, or is damaged, so it is not worth trying again.
            self._has_loaded = False
            raise
        self._adopt(state, wanted)
        if self._has_loaded:  # A write that seemed to fail may have landed.
            self._push(state)
        self._has_loaded, self._was_down = True, False
        return state

    async def _read(self) -> TableState:
        if (table := await self._store.load_table(self._id)) is None:
            raise NotFound("table_not_found", "There is no such table.")
        stored = await self._store.load_round(self._id, table.round_number)
        return replayed(self._without_downtime(table) if self._was_down else table, stored)

    def _without_downtime(self, table: Table) -> Table:
        """The time for which a player merely stayed away from a working server still counts."""
        watched = due.stopwatch_is_watched(table)
        back_at = self._host.clock.now() if watched else self._host.started_at
        return replace(table, stopwatch=table.stopwatch.skipping(table.attended_at, back_at))

    async def _send_scheduled_command(self, timer_id: int, what: due.Due) -> None:
        try:
            if wait := self._host.instant_bot_wait:
                async with self._locked() as state:
                    is_rushed = due.is_rushed(what, state.table)
                if is_rushed:
                    await wait(state.table.owner_id)
            if (command := await self._command_for(timer_id, what)) and not self._closed:
                await self._host.execute(command)
        except StoreUnavailable:
            self._timers.take(timer_id)  # Reloading sets it again, if it is still due.
        except Unplayable:
            pass  # It has been logged, and the table waits for a person.
        except Exception:
            log.exception("table_failed", table=self._id)

    async def _command_for(self, timer_id: int, what: due.Due) -> scheduled.ScheduledCommand | None:
        match what:
            case due.GameTimer(timer=timer):
                return scheduled.Tick(self._id, timer_id, timer)
            case due.TurnClock():
                return scheduled.RunOutClock(self._id, timer_id)
            case due.StopwatchSave():
                return scheduled.SaveStopwatch(self._id, timer_id)
            case due.BotAbsence(seat=seat):
                return scheduled.StandIn(self._id, timer_id, seat)
            case due.BotTurn(seat=seat):
                return await self._bot_move(timer_id, seat)

    async def _bot_move(self, timer_id: int, seat: int) -> scheduled.BotMove | None:
        async with self._locked() as state:  # There is no state during another's commit.
            if not self._timers.is_set(timer_id):
                return None
        await self._host.warmer.warm(state, seat)
        while True:
            async with self._locked() as state:
                if not self._timers.is_set(timer_id):
                    return None
                with suppress(CatchingUp):
                    return scheduled.BotMove(
                        self._id, timer_id, seat, self._bots.choose(state, seat)
                    )
            await asyncio.sleep(0)

    def _unsubscribe(self, subscription: Subscription) -> None:
        self._subscriptions.discard(subscription)
        self._connected[subscription.user_id] -= 1
        if not self._connected[subscription.user_id]:
            del self._connected[subscription.user_id]
            self._tell_of_watcher(subscription.user_id)
        self._plan_housekeeping()

    def _tell_of_watcher(self, user_id: str) -> None:
        """Snapshots tell of players."""
        if self.table is None or self.table.seat_of(user_id) is None:
            self._host.on_viewers_changed(self._id)

    def _plan_housekeeping(self) -> None:
        """Retry the store after a failure, show who has gone, and leave memory when idle."""
        if self._housekeeping:
            self._housekeeping.cancel()
            self._housekeeping = None
        if self._callers or self._closed:
            return
        call_later = self._host.clock.call_later
        if not self._has_loaded:
            self._shut_down()
            self._host.forget(self._id)
        elif self._state is None:
            self._housekeeping = call_later(RELOAD_SECONDS, self._wake)
        elif presence.wrongly_shown_seats(self._state.table, self._connected):
            self._housekeeping = call_later(0, self._wake)
        elif not self._subscriptions and not self._timers:
            self._housekeeping = call_later(IDLE_SECONDS, self._leave_memory)

    async def _wake(self) -> None:
        with suppress(StoreUnavailable, Refusal):
            if not self._closed:
                await self._host.execute(Wake(self._id))

    async def _leave_memory(self) -> None:
        if not (self._callers or self._subscriptions or self._timers):
            self._shut_down()
            self._host.forget(self._id)

    def _shut_down(self) -> None:
        self._closed = True
        self._timers.close()
        self._plan_housekeeping()
        for subscription in list(self._subscriptions):
            subscription.close()


def _changed_views(tx: TableTransaction) -> Iterable[int]:
    """The seats whose views must work before this is stored. After a move, only players'."""
    table, before = tx.table, tx.before.table
    if table.round_number != before.round_number:
        return range(len(table.seats))
    if table.sequence_number == before.sequence_number:
        return ()
    return [index for index, seat in enumerate(table.seats) if seat.player]
