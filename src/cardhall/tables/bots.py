"""The bots at one table, and their memories of the round."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import msgspec
import structlog

from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action
from cardhall.engine.game import Bot
from cardhall.engine.values import parse, to_json
from cardhall.tables.change import Change
from cardhall.tables.ports import Thinker
from cardhall.tables.position import Position

MOST_KINDS_KEPT = 1000

log = structlog.get_logger()


@dataclass(slots=True)
class _Sitter:
    """A bot, and how far into the round it has been shown."""

    bot: Bot
    state: Any
    events_seen: int = 0

    def catch_up(self, position: Position) -> Iterator[Any]:
        assert position.round
        yield self.state
        for event in position.round.events[self.events_seen :]:
            self.state = referee.advance(position.game, self.state, event)
            self.events_seen += 1
            yield self.state


class BotWarmer:
    """A bot's first look at some rules may load code and tables, which would stall the server."""

    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._warm: set[int] = set()

    async def warm(self, position: Position, seat: int) -> None:
        game, level = position.game, position.table.seats[seat].bot_level
        kind = hash((game.name, level, msgspec.json.encode(position.table.settings.config)))
        if level is None or kind in self._warm:
            return
        view = to_json(position.view(seat))
        with suppress(Exception):  # Its real decision fails too, and is logged.
            await self._thinker.run(lambda: game.bot(level, Random()).observe(view))
        if len(self._warm) >= MOST_KINDS_KEPT:
            self._warm.clear()
        self._warm.add(kind)


class RoundBots:
    """A bot is shown the round when it is asked to act, so a restart needs no case of its own."""

    def __init__(self, round_number: int, rng: Random) -> None:
        self.round_number = round_number
        self._seed = rng.getrandbits(64)
        self._sitters: dict[int, _Sitter] = {}

    def play(self, change: Change, seat: int) -> None:
        position = change.position
        try:
            change.play(self._choose(position, seat).by(seat))
        except Exception as error:
            # An illegal action's message lists the legal ones, which would put a hand in the log.
            detail = None if isinstance(error, IllegalAction) else error
            kind = type(error).__name__
            log.error("bot_failed", table=position.table.id, seat=seat, error=kind, exc_info=detail)
            self._sitters.pop(seat, None)
            change.play(position.game.default_action(position.state, seat).by(seat))

    def _choose(self, position: Position, seat: int) -> Action:
        game, level = position.game, position.table.seats[seat].bot_level
        assert position.round
        assert level
        if seat not in self._sitters:
            bot = game.bot(level, Random(self._seed + seat))
            self._sitters[seat] = _Sitter(bot, game.init(position.round.config))
        sitter = self._sitters[seat]
        for state in sitter.catch_up(position):
            sitter.bot.observe(referee.plain_view(game, state, seat))
        choice = sitter.bot.choose(to_json(position.view(seat)))
        return parse(choice, Action, IllegalAction, "action")
