"""The checks at each position of a round."""

from functools import partial
from random import Random
from typing import Any, get_args

import msgspec

from cardhall.engine.conformance.random_round import MOST_EVENTS, RandomRound
from cardhall.engine.errors import CardhallError, IllegalAction
from cardhall.engine.events import Action, Event, due_timer
from cardhall.engine.game import BotLevel, Thinking
from cardhall.engine.match import replay_with
from cardhall.engine.records import Record
from cardhall.engine.values import Json, to_json

BOT_EVENTS = 200
STRAY_ACTIONS_TRIED = 6
STUCK = "nothing can happen, but the round is not over. Give a result, an action or a timer"
PICK_A_LEGAL_ONE = "Return one of the seat's legal actions"

Views = dict[int | None, Json]


class Trial(RandomRound):
    def run(self) -> None:
        # Whatever was legal once makes the most telling wrong action later.
        self.actions_met = {b"": Action("no such action")}
        while True:
            before = to_json(self.state)
            views = {seat: self.view(seat) for seat in self.viewers}
            self.pure("get_state", partial(self.view, self.rng.choice(self.viewers)))
            self.check_json_round_trip()
            self.check_views_keep_secrets(views)
            self.check_plain_views(views)
            self.check_unchanged(before, "get_state or redeal_unseen")
            events = [each for seat in self.seats for each in self.check_actions(seat, views[seat])]
            events += [timer.tick() for timer in self.game.timers(self.state)]
            self.check_unchanged(before, "dispatch, default_action or hint")
            if self.game.result(self.state) is not None:
                self.expect(not events, "a finished round still has actions or timers. List none")
                self.check_ending()
                return
            self.expect(events, STUCK)
            self.expect(
                len(self.events) < MOST_EVENTS,
                "the round does not end. Add a rule that ends it under random play, such as a draw",
            )
            event = self.rng.choice(events)
            event = self.pure("draw_outcome", partial(self.with_outcome, event, self.state))
            following = self.pure("dispatch", partial(self.dispatched, event, before))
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
                self.expect(
                    choice in self.view(waiting[0])["legal_actions"],
                    f"the {level} bot chose {choice}, which is not listed. {PICK_A_LEGAL_ONE}",
                )
                event = msgspec.convert(choice, Action).by(waiting[0])
            else:
                timer = due_timer(self.game.timers(self.state))
                event = timer.tick() if timer else self.fail(STUCK)
            self.state = self.after(event, self.state)
            self.events.append(event)

    def dispatched(self, event: Event, before: Json) -> Any:
        following = self.advanced(event, self.state)
        self.check_unchanged(before, "dispatch")
        return following

    def check_unchanged(self, before: Json, members: str) -> None:
        self.expect(
            to_json(self.state) == before, f"{members} changed its input. Build a new state instead"
        )

    def check_json_round_trip(self) -> None:
        fault = "the state does not survive JSON{}. Give each field the type that state_type names"
        try:
            read = msgspec.json.decode(msgspec.json.encode(self.state), type=self.game.state_type)
        except msgspec.ValidationError as error:
            self.fail(fault.format(f" ({error})"))
        self.expect(read == self.state, fault.format(""))

    def check_views_keep_secrets(self, views: Views) -> None:
        self.expect(
            not views[None]["legal_actions"],
            "a spectator has legal actions. List none for the seat None",
        )
        if redeal_unseen := self.capabilities.redeal_unseen:
            for seat, view in views.items():
                redealt = redeal_unseen(self.state, seat, self.rng)
                self.expect(redealt is not None, "redeal_unseen gave None. Return the new state")
                if (other := self.view(seat, redealt)) != view:
                    self.fail(
                        f"the view of {'a spectator' if seat is None else f'seat {seat}'} depends "
                        f"on cards that it cannot see, in {_differences(view, other)}. Leave them "
                        "out of get_state, or if they are known, keep them in redeal_unseen"
                    )

    def check_plain_views(self, views: Views) -> None:
        for seat, view in views.items():
            if (plain := self.capabilities.plain_view(self.state, seat)) != view:
                self.fail(
                    f"plain_view and get_state differ in {_differences(plain, view)}. "
                    "Make them the same, or remove plain_view"
                )

    def check_step_can_be_followed(self, following: Any) -> None:
        before, after = (self.game.get_state(each, None) for each in (self.state, following))
        if self.game.waiting_for(self.state):
            thinking = self.capabilities.bot_thinking(before)
            self.expect(
                thinking in get_args(Thinking),
                f"bot_thinking gave {thinking!r}. Return one of {get_args(Thinking)}",
            )
        if (public_move := self.capabilities.public_move) and before != after:
            move = public_move(before, after)
            self.expect(
                isinstance(move, Event | None),
                f"public_move gave {move!r}. Return an Event or None",
            )

    def check_actions(self, seat: int, view: Json) -> list[Event]:
        listed = msgspec.convert(view["legal_actions"], list[Action])
        self.expect(
            bool(listed) == (seat in self.game.waiting_for(self.state)),
            f"waiting_for and legal_actions disagree about seat {seat}. "
            "Wait for just the seats that have an action",
        )
        if not listed:
            return []
        for action in listed:
            if not self.accepts(action.by(seat)):
                self.fail(f"listed but refused: {action}. Have dispatch accept every legal action")
        strays = self.rng.choices(list(self.actions_met.values()), k=STRAY_ACTIONS_TRIED)
        strays.append(Action(listed[0].action_type, listed[0].action_data | {"stray": 1}))
        for action in strays:
            if action not in listed and self.accepts(action.by(seat)):
                self.fail(f"accepted but not listed: {action}. Have dispatch raise IllegalAction")
        default = self.game.default_action(self.state, seat)
        self.expect(default in listed, f"an illegal default, {default}. {PICK_A_LEGAL_ONE}")
        hint = self.capabilities.advise(self.state, seat, ()).action
        self.expect(hint in listed, f"an illegal hint, {hint}. {PICK_A_LEGAL_ONE}")
        self.actions_met |= {msgspec.json.encode(action): action for action in listed}
        return [action.by(seat) for action in listed]

    def check_ending(self) -> None:
        result = to_json(self.pure("result", partial(self.game.result, self.state)))
        self.expect(
            self.view(None)["result"] == result,
            "the view lacks the result. Have get_state give what result() does",
        )
        changes = self.pure("score_changes", partial(self.game.score_changes, self.state))
        self.expect(
            len(changes) == len(self.seats),
            f"score_changes gave {changes!r}. Return one number for each seat",
        )
        record = Record(
            game=self.game.name,
            seats=len(self.seats),
            config=self.config,
            events=self.events,
            result=result,
        )
        remedy = "Have prepare return every one of the deal_keys, and keep a deal that it is given"
        try:
            replayed = replay_with(self.game, to_json(record))
        except CardhallError as error:
            self.fail(f"the record does not replay ({error}). {remedy}")
        same = all(replayed.view(seat) == self.view(seat) for seat in self.seats)
        self.expect(same, f"the record replays to another position. {remedy}")

    def accepts(self, event: Event) -> bool:
        try:
            self.after(event, self.state)
        except IllegalAction:
            return False
        return True


def _differences(one: Json, other: Json) -> str:
    return ", ".join(f"`{key}`" for key in one | other if one.get(key) != other.get(key))
