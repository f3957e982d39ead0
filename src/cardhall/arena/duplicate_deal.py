"""One deal, played once for each way round that the bots can sit."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from cardhall.arena.bot_loader import BotFailed, BotSpec, Factory, factory_of, running_bot_code
from cardhall.arena.observer import Observer
from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Action, due_timer
from cardhall.engine.game import Game
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json, parse, to_json

MOST_EVENTS = 10_000


@dataclass(frozen=True)
class Contest:
    game: str
    config: Json
    seats: int
    bots: tuple[str, ...]
    """One for each seat. With one seat, any number, who each play every deal."""
    seed: str
    specs: Mapping[str, BotSpec] = field(default_factory=dict)
    """What each of `bots` stands for, by default its own name."""

    def seatings(self) -> list[tuple[str, ...]]:
        return [(self.bots[n:] + self.bots[:n])[: self.seats] for n in range(len(self.bots))]


@dataclass
class SeatResult:
    """How one seat did in one round."""

    bot: str
    points: int = 0
    feats: dict[str, bool] = field(default_factory=dict)
    cost: int | None = None
    seconds: list[float] = field(default_factory=list)
    """For each decision, with the views that were observed on the way to it."""


def play_deal(contest: Contest, number: int) -> list[SeatResult]:
    game, rng = find_game(contest.game), Random(f"{contest.seed} {number}")
    start = game.init(referee.prepare(game, contest.config, contest.seats, rng))
    seeds = [rng.getrandbits(32) for _ in range(contest.seats)]
    factories = {
        name: factory_of(game.name, contest.specs.get(name, name)) for name in contest.bots
    }
    results = []
    for seating in contest.seatings():
        players = [
            _Player(game, number, name, factories[name], seed)
            for name, seed in zip(seating, seeds, strict=True)
        ]
        _record_outcome(game, _play_round(game, start, players), [each.result for each in players])
        results += [each.result for each in players]
    return results


class _Player:
    def __init__(self, game: Game[Any], deal: int, name: str, factory: Factory, seed: int) -> None:
        self.result = SeatResult(name)
        self._game, self._who = game, f"In deal {deal}, the bot {name}"
        with running_bot_code(self._who):
            self._bot = factory(seed)
        self._observer = Observer(partial(self._ask, "observe"))
        self._seconds = 0.0

    def observe(self, state: Any, seat: int) -> None:
        if hasattr(self._bot, "observe"):
            self._observer(to_json(self._game.get_state(state, seat)))

    def act(self, state: Any, seat: int) -> Any:
        choice = self._ask("choose", to_json(self._game.get_state(state, seat)))
        self.result.seconds.append(self._seconds)
        self._seconds = 0
        try:
            event = parse(choice, Action, IllegalAction, "action").by(seat)
            event = referee.as_listed(self._game, state, event)
            event = referee.with_outcome(self._game, state, event)
            return referee.advance(self._game, state, event)
        except IllegalAction as error:
            raise BotFailed(f"{self._who} chose an illegal action. {error}") from None

    def _ask(self, method: str, view: Json) -> Any:
        began = time.perf_counter()
        with running_bot_code(self._who):
            reply = getattr(self._bot, method)(view)
        self._seconds += time.perf_counter() - began
        return reply


def _play_round(game: Game[Any], state: Any, players: list[_Player]) -> Any:
    for _ in range(MOST_EVENTS):
        if game.result(state) is not None:
            return state
        for seat, player in enumerate(players):
            player.observe(state, seat)
        if waiting := game.waiting_for(state):
            state = players[waiting[0]].act(state, waiting[0])
        elif timer := due_timer(game.timers(state), None):
            state = referee.advance(game, state, timer.tick())
    names = ", ".join(dict.fromkeys(each.result.bot for each in players))
    raise BotFailed(f"A round of {names} did not end in {MOST_EVENTS:,} events.")


def _record_outcome(game: Game[Any], end: Any, results: list[SeatResult]) -> None:
    points, capabilities = game.score_changes(end), capabilities_of(game)
    feats, ranking = capabilities.feats(end), capabilities.ranking
    for seat, result in enumerate(results):
        result.points = points[seat]
        won = points[seat] > max([0, *points[:seat], *points[seat + 1 :]])
        if ranking and len(results) == 1:
            result.cost = ranking.cost(end)
            won = result.cost is not None
        result.feats = {"wins": won} | {name: seat == by for name, by in feats.items()}
