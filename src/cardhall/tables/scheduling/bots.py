"""The bots at one table, and their memories of the round."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec
import structlog

from cardhall.common.background import BackgroundRunner
from cardhall.common.refusals import TooMany
from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.game import Bot
from cardhall.engine.values import parse, to_json
from cardhall.tables.state import TableState

MOST_KINDS_KEPT = 1000
RETRY_SECONDS = 0.1
EVENTS_AT_ONCE = 16
MOST_POSITIONS_KEPT = 32

log = structlog.get_logger()


@dataclass(slots=True)
class _SeatedBot:
    """A bot, and how far into the round it has been shown."""

    bot: Bot
    game_state: Any = None
    events_seen: int = 0


class CatchingUp(Exception):
    """The bot has seen some more of a long round. Ask again, after letting other tables run."""


class BotWarmer:
    """A bot's first look at some rules may load code and tables, which would stall the server."""

    def __init__(self, runner: BackgroundRunner) -> None:
        self._runner = runner
        self._warm: set[int] = set()

    async def warm(self, state: TableState, seat: int) -> None:
        game, level = state.game, state.table.seats[seat].bot_level
        kind = hash((game.name, level, msgspec.json.encode(state.table.settings.config)))
        if level is None or kind in self._warm:
            return
        view = to_json(state.view(seat))

        def look() -> None:
            with suppress(Exception):  # Its real decision fails too, and is logged.
                game.bot(level, Random()).observe(view)

        while kind not in self._warm:
            try:
                await self._runner.run(look)
            except TooMany:  # Better that this table waits than that every table does.
                await asyncio.sleep(RETRY_SECONDS)
                continue
            if len(self._warm) >= MOST_KINDS_KEPT:
                self._warm.clear()
            self._warm.add(kind)


class TableBots:
    """A bot is shown the round when it is asked to act, so a restart needs no case of its own."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._round_number = 0
        self._seated: dict[int, _SeatedBot] = {}
        self._positions: dict[int, Any] = {}
        """By the number of events before them, so that no two bots work out the same one."""

    def choose(self, state: TableState, seat: int) -> Action | None:
        """`None` if the bot fails."""
        if self._round_number != state.table.round_number:
            self._round_number, self._seated, self._positions = state.table.round_number, {}, {}
        try:
            return self._choose(state, seat)
        except CatchingUp:
            raise
        except Exception as error:
            log_bot_failure(state.table.id, seat, error)
            self._seated.pop(seat, None)
            return None

    def _choose(self, state: TableState, seat: int) -> Action:
        game, level = state.game, state.table.seats[seat].bot_level
        assert state.round
        assert level
        if seat not in self._seated:
            self._seated[seat] = _SeatedBot(game.bot(level, Random(self._rng.getrandbits(64))))
        seated = self._seated[seat]
        if getattr(seated.bot, "has_memory", True):
            self._show_round(state, seat, seated)
        choice = seated.bot.choose(to_json(state.view(seat)))
        return parse(choice, Action, IllegalAction, "action")

    def _show_round(self, state: TableState, seat: int, seated: _SeatedBot) -> None:
        assert state.round
        game, events, view_of = state.game, state.round.events, state.capabilities.plain_view
        if seated.game_state is None:
            seated.game_state = game.init(state.round.config)
            seated.bot.observe(view_of(seated.game_state, seat))
        self._keep(len(events), state.game_state)
        for event in events[seated.events_seen : seated.events_seen + EVENTS_AT_ONCE]:
            seated.events_seen = count = seated.events_seen + 1
            if count not in self._positions:
                self._keep(count, referee.advance(game, seated.game_state, event))
            seated.game_state = self._positions[count]
            is_now = count == len(events)
            view = to_json(state.view(seat)) if is_now else view_of(seated.game_state, seat)
            seated.bot.observe(view)
        self._forget_passed_positions(state)
        if seated.events_seen < len(events):
            raise CatchingUp

    def _forget_passed_positions(self, state: TableState) -> None:
        seats = (index for index, seat in enumerate(state.table.seats) if seat.bot_level)
        passed = min(self._seated[i].events_seen if i in self._seated else 0 for i in seats)
        self._positions = {count: each for count, each in self._positions.items() if count > passed}

    def _keep(self, event_count: int, game_state: Any) -> None:
        self._positions[event_count] = game_state
        if len(self._positions) > MOST_POSITIONS_KEPT:
            del self._positions[next(iter(self._positions))]


def log_bot_failure(table_id: str, seat: int, error: Exception) -> None:
    # An illegal action's message lists the legal ones, which would put a hand in the log.
    detail = None if isinstance(error, IllegalAction) else error
    log.error("bot_failed", table=table_id, seat=seat, error=type(error).__name__, exc_info=detail)
