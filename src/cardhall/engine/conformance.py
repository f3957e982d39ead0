"""The checks that every game must pass, run on rounds of random play."""

from collections.abc import Iterable
from itertools import product
from random import Random
from typing import Any, NoReturn, get_args

import msgspec

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import CardhallError, IllegalAction
from cardhall.engine.events import Action, Event, due_timer
from cardhall.engine.game import BotLevel, Game, Thinking
from cardhall.engine.match import replay_with
from cardhall.engine.records import Record
from cardhall.engine.values import Json, to_json

MOST_EVENTS = 10_000
BOT_EVENTS = 200
STRAY_ACTIONS_TRIED = 6

Views = dict[int | None, Json]


class Nonconformance(CardhallError):
    """A game broke the contract of `Game`. The message names the fault, and where it was found."""


def check_game(
    game: Game[Any], seeds: Iterable[int], config: Json | None = None, seats: int | None = None
) -> None:
    """Plays a random round for each seed, and raises `Nonconformance` at the first fault.

    `game` is an instance of a game's class, and need not be installed.
    """
    seeds, seats = list(seeds), seats or game.default_seats
    for seed in seeds:
        _Trial(game, seed, config, seats).run()
    for level, seed in product(get_args(BotLevel), seeds[:1]):
        _Trial(game, seed, config, seats).run_bots(level)


class _Trial:
    def __init__(self, game: Game[Any], seed: int, config: Json | None, seats: int) -> None:
        self.game, self.capabilities = game, capabilities_of(game)
        self.seed = seed
        self.rng = Random(seed)
        self.seats = range(seats)
        self.config = referee.prepare(game, config, len(self.seats), self.rng)
        self.state = game.init(self.config)
        self.events: list[Event] = []
        # Whatever was legal once makes the most telling wrong action later.
        self.actions_met = [Action("no such action")]

    def run(self) -> None:
        while True:
            before = to_json(self.state)
            views = {seat: self.view(seat) for seat in (None, *self.seats)}
            self.check_json_round_trip()
            self.check_views_keep_secrets(views)
            self.check_plain_views(views)
            events = [each for seat in self.seats for each in self.check_actions(seat, views[seat])]
            events += [timer.tick() for timer in self.game.timers(self.state)]
            if self.game.result(self.state) is not None:
                self.expect(not events, "a finished round still has actions or timers")
                self.check_ending()
                return
            self.expect(bool(events), "nothing can happen, but the round is not over")
            self.expect(len(self.events) < MOST_EVENTS, "the round does not end")
            event = referee.with_outcome(self.game, self.state, self.rng.choice(events))
            following = referee.advance(self.game, self.state, event)
            self.expect(to_json(self.state) == before, "dispatch changed its input")
            self.check_step_can_be_followed(following)
            self.state = following
            self.events.append(event)

    def run_bots(self, level: BotLevel) -> None:
        bots = [self.game.bot(level, Random(self.seed + seat)) for seat in self.seats]
        # Bots need not be able to finish, as one that plays a puzzle solo may not.
        while self.game.result(self.state) is None and len(self.events) < BOT_EVENTS:
            for seat, bot in enumerate(bots):
                bot.observe(self.view(seat))
            if waiting := self.game.waiting_for(self.state):
                choice = bots[waiting[0]].choose(self.view(waiting[0]))
                is_legal = choice in self.view(waiting[0])["legal_actions"]
                self.expect(is_legal, f"the {level} bot chose {choice}, which is not listed")
                event = msgspec.convert(choice, Action).by(waiting[0])
            else:
                timer = due_timer(self.game.timers(self.state))
                event = timer.tick() if timer else self.fail("nothing can happen")
            self.events.append(event := referee.with_outcome(self.game, self.state, event))
            self.state = referee.advance(self.game, self.state, event)

    def check_json_round_trip(self) -> None:
        restored = msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state_type)
        self.expect(restored == self.state, "the state does not survive JSON")

    def check_views_keep_secrets(self, views: Views) -> None:
        self.expect(not views[None]["legal_actions"], "a spectator has legal actions")
        if redeal_unseen := self.capabilities.redeal_unseen:
            for seat, view in views.items():
                redealt = redeal_unseen(self.state, seat, self.rng)
                self.expect(
                    to_json(self.game.get_state(redealt, seat)) == view,
                    f"the view of seat {seat} depends on cards that it cannot see",
                )

    def check_plain_views(self, views: Views) -> None:
        for seat, view in views.items():
            plain = self.capabilities.plain_view(self.state, seat)
            self.expect(plain == view, "plain_view and get_state differ")

    def check_step_can_be_followed(self, following: Any) -> None:
        before, after = (self.game.get_state(each, None) for each in (self.state, following))
        if self.game.waiting_for(self.state):
            thinking = self.capabilities.bot_thinking(before)
            self.expect(thinking in get_args(Thinking), f"bot_thinking gave {thinking!r}")
        if (public_move := self.capabilities.public_move) and before != after:
            move = public_move(before, after)
            self.expect(isinstance(move, Event | None), f"public_move gave {move!r}")

    def check_actions(self, seat: int, view: Json) -> list[Event]:
        listed = msgspec.convert(view["legal_actions"], list[Action])
        self.expect(
            bool(listed) == (seat in self.game.waiting_for(self.state)),
            f"waiting_for and legal_actions disagree about seat {seat}",
        )
        if not listed:
            return []
        for action in listed:
            self.expect(self.accepts(action.by(seat)), f"listed but refused: {action}")
        strays = self.rng.choices(self.actions_met, k=STRAY_ACTIONS_TRIED)
        strays.append(Action(listed[0].action_type, listed[0].action_data | {"stray": 1}))
        for action in strays:
            if action not in listed:
                self.expect(not self.accepts(action.by(seat)), f"accepted but not listed: {action}")
        self.expect(self.game.default_action(self.state, seat) in listed, "an illegal default")
        advice = self.capabilities.advise(self.state, seat, ())
        self.expect(advice.action in listed, "an illegal hint")
        self.actions_met += [action for action in listed if action not in self.actions_met]
        return [action.by(seat) for action in listed]

    def check_ending(self) -> None:
        result = to_json(self.game.result(self.state))
        self.expect(self.view(None)["result"] == result, "the view lacks the result")
        changes = self.game.score_changes(self.state)
        self.expect(len(changes) == len(self.seats), "there is not one score change for each seat")
        record = Record(
            game=self.game.name,
            seats=len(self.seats),
            config=self.config,
            events=self.events,
            result=result,
        )
        try:
            replayed = replay_with(self.game, to_json(record))
        except CardhallError as error:
            self.fail(f"the record does not replay ({error})")
        same = all(replayed.view(seat) == self.view(seat) for seat in self.seats)
        self.expect(same, "the record replays to another position")

    def accepts(self, event: Event) -> bool:
        try:
            event = referee.with_outcome(self.game, self.state, event)
            referee.advance(self.game, self.state, event)
        except IllegalAction:
            return False
        return True

    def view(self, seat: int | None) -> Json:
        view: Json = to_json(self.game.get_state(self.state, seat))
        return view

    def expect(self, holds: bool, fault: str) -> None:
        if not holds:
            self.fail(fault)

    def fail(self, fault: str) -> NoReturn:
        place = f"{self.game.name}, seed {self.seed}, after {len(self.events)} events"
        raise Nonconformance(f"{place}: {fault}")
