"""All the tables of one server, and what a user can ask of them."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Concatenate, ParamSpec

import structlog

from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.game import Advice
from cardhall.engine.values import Json
from cardhall.tables import flow, guards, opening, seating
from cardhall.tables.agenda import UNATTENDED_SECONDS
from cardhall.tables.bots import BotWarmer
from cardhall.tables.change import Change
from cardhall.tables.feed import Feed
from cardhall.tables.flow import ActionRequest
from cardhall.tables.live import LiveTable
from cardhall.tables.lobby import Lobby
from cardhall.tables.model import Settings, Status, Table, User
from cardhall.tables.ports import Clock, Store, StoreUnavailable, Thinker, WriteConflict
from cardhall.tables.position import Position
from cardhall.tables.refusals import Conflict, Refusal, Unplayable
from cardhall.tables.snapshot import Snapshot

P = ParamSpec("P")
log = structlog.get_logger()

DAY = 24 * 3600
ABANDONED_AFTER: dict[Status, int] = {"waiting": DAY, "playing": 7 * DAY}
TRIES_AT_A_FREE_CODE = 8


class Hall:
    def __init__(self, store: Store, clock: Clock, rng: Random, thinker: Thinker) -> None:
        self._thinker = thinker
        self._warmer = BotWarmer(thinker)
        self.lobby = Lobby(store, clock)
        self._store = store
        self._clock = clock
        self._rng = rng
        self._live: dict[str, LiveTable] = {}
        self._closed = False
        self.on_commit: Callable[[Change], None] = lambda _change: None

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
            await self._tend(table_id, self._wake)

    async def end_abandoned_tables(self) -> None:
        for status, seconds in ABANDONED_AFTER.items():
            since = self._clock.now() - seconds
            for table_id in await self._store.unattended_table_ids(status, since):
                await self._tend(table_id, self._end_if_abandoned)

    async def close(self) -> None:
        self._closed = True
        self.lobby.close()
        for table in list(self._live.values()):
            await table.close()

    async def create(self, owner: User, settings: Settings, seats: int | None = None) -> Snapshot:
        table_id = await self._open(partial(opening.open_table, owner, settings, seats))
        return await self.snapshot(table_id, owner)

    async def create_lesson(self, learner: User, settings: Settings, config: Json) -> Snapshot:
        table_id = await self._open(partial(opening.open_lesson, learner, settings, config))
        return await self.snapshot(table_id, learner)

    async def rematch(self, table_id: str, user: User) -> Snapshot:
        """Sit down at the table that follows a finished one, making it if nobody has yet."""
        proposed = (await self.table(table_id, user)).rematch_id
        following = await self._store.load_table(proposed) if proposed else None
        given_up = following and following.status == "finished" and not following.round_number
        new_id = opening.new_table_id(self._rng)
        await self.request(
            table_id, user, opening.propose_rematch, new_id, proposed if given_up else None
        )
        finished = await self.table(table_id, user)
        assert finished.rematch_id
        if await self._store.load_table(finished.rematch_id) is None:
            with suppress(WriteConflict):  # Another player made it in the same moment.
                await self._open(partial(opening.open_rematch, finished, user))
        try:
            old_seat = finished.seat_of(user.id)
            return await self.request(finished.rematch_id, user, seating.join, old_seat)
        except Conflict:
            return await self.request(finished.rematch_id, user, seating.join, None)

    async def password_hash_for(self, table_id: str, user: User) -> str | None:
        """The hash of the password that the user has yet to give, if there is one."""
        table = (await self._table(table_id).position()).table
        return None if table.admits(user.id) else table.settings.password_hash

    async def admit(self, table_id: str, user: User) -> None:
        await self._table(table_id).change(lambda c: c.note(admitted=c.table.admitted | {user.id}))

    async def table(self, table_id: str, user: User) -> Table:
        return (await self._position(table_id, user)).table

    async def snapshot(self, table_id: str, user: User) -> Snapshot:
        position = await self._position(table_id, user)
        return self._table(table_id).snapshot_of(position, user.id)

    async def watch(self, table_id: str, user: User) -> Feed:
        await self._position(table_id, user)
        return await self._table(table_id).watch(user.id)

    async def request(
        self,
        table_id: str,
        user: User,
        command: Callable[Concatenate[Change, User, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Snapshot:
        """Carry out a command, such as one of `flow` or `seating`, for the user."""

        def edit(change: Change) -> None:
            guards.require_admitted(change.table, user)
            command(change, user, *args, **kwargs)
            if not change.is_empty:
                change.attend(user)

        table = self._table(table_id)
        return table.snapshot_of(await table.change(edit), user.id)

    async def act(self, table_id: str, user: User, request: ActionRequest) -> Snapshot:
        """Take an action once, however often its request is sent."""
        try:
            return await self.request(table_id, user, flow.act, request)
        except (Refusal, IllegalAction, WriteConflict):
            # The log's unique keys bring every repeat here, so a new request costs no read.
            earlier = await self._store.find_request(table_id, user.id, request.request_id)
            if earlier is None:
                raise
        action = Action(earlier.event.action_type, earlier.event.action_data)
        if (earlier.step, action) != (request.step, request.action):
            raise Conflict("request_id_reused", "That request_id was used for another action.")
        return await self.snapshot(table_id, user)

    async def advice(self, table_id: str, user: User) -> Advice:
        position = await self._position(table_id, user)
        seat = guards.require_seated(position.table, user)
        if not position.table.settings.hints:
            raise Conflict("hints_off", "The table's owner has turned hints off.")
        guards.require_turn(position, seat)
        if position.variant:
            position = await self._table(table_id).change(lambda c: c.update(assisted=True))
            guards.require_turn(position, seat)
        assert position.round
        played = position.round.config, position.round.events
        advise = partial(referee.advice, position.game, position.state, seat, *played)
        return await self._thinker.run(advise)

    async def refresh_user(self, user: User) -> None:
        for table in await self._store.unfinished_tables_of(user.id):
            await self._tend(table.id, self._show_user, user)

    async def dismiss(self, user: User) -> None:
        """Have the user leave every table."""
        for table in await self._store.unfinished_tables_of(user.id):
            with suppress(Refusal):  # They have just left.
                await self._unseat(table.id, user)

    async def wipe_name(self, deleted: User) -> None:
        """Even a finished table keeps its players' names while it is in memory."""
        for table_id in await self._in_memory(await self._store.table_ids_of(deleted.id)):
            await self._tend(table_id, self._show_user, deleted)

    async def let_go(self, table_ids: list[str]) -> None:
        """Drop from memory tables that are about to be deleted."""
        for table_id in await self._in_memory(table_ids):
            with suppress(Refusal):
                await self._evict(table_id)

    async def end(self, table_id: str) -> Table:
        """Whoever owns it, and without its password."""
        try:
            return (await self._table(table_id).change(Change.finish)).table
        except Unplayable:
            return await self._store.finish_unplayable(table_id)

    async def _in_memory(self, table_ids: list[str]) -> Iterable[str]:
        return self._live.keys() & table_ids

    async def _unseat(self, table_id: str, user: User) -> None:
        await self._table(table_id).change(partial(seating.leave, user=user))

    async def _evict(self, table_id: str) -> None:
        await self._table(table_id).close()
        self._forget(table_id)

    async def _wake(self, table_id: str) -> None:
        await self._table(table_id).change(lambda _: None)

    async def _end_if_abandoned(self, table_id: str) -> None:
        def end(change: Change) -> None:
            table = change.table
            if change.now - table.attended_at >= ABANDONED_AFTER.get(table.status, float("inf")):
                change.finish()

        try:
            await self._table(table_id).change(end)
        except Unplayable:
            await self._store.finish_unplayable(table_id)

    async def _show_user(self, table_id: str, user: User) -> None:
        await self._table(table_id).change(partial(seating.refresh_user, user=user))

    async def _open(self, build: Callable[[float, Random], Change]) -> str:
        for tries_left in reversed(range(TRIES_AT_A_FREE_CODE)):
            change = build(self._clock.now(), self._rng)
            try:
                await self._store.commit(change)
                break
            except WriteConflict:
                if not tries_left:
                    raise
        self._notice(change)
        return change.table.id

    async def _position(self, table_id: str, user: User) -> Position:
        position = await self._table(table_id).position()
        guards.require_admitted(position.table, user)
        return position

    async def _tend(
        self, table_id: str, job: Callable[..., Awaitable[None]], *more: object
    ) -> None:
        """One of many tables, whose failure must not stop the rest."""
        try:
            await job(table_id, *more)
        except (StoreUnavailable, Refusal):
            pass  # The store has logged the one, and the other leaves nothing to do.
        except Exception:
            log.exception("table_failed", table=table_id)

    def _table(self, table_id: str) -> LiveTable:
        if self._closed:
            raise StoreUnavailable("The server is stopping.")
        if table_id not in self._live:
            forget = partial(self._forget, table_id)
            self._live[table_id] = LiveTable(
                table_id,
                self._store_of(table_id),
                self._clock,
                self._rng,
                self._warmer,
                self._committed,
                forget,
            )
        return self._live[table_id]

    def _store_of(self, table_id: str) -> Store:
        return self._store

    def _committed(self, change: Change) -> None:
        self.on_commit(change)
        self._notice(change)

    def _notice(self, change: Change) -> None:
        self.lobby.notice(change)

    def _forget(self, table_id: str) -> None:
        self._live.pop(table_id, None)
