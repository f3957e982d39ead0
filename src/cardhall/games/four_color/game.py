"""Four Colour Cards as a `Game`. The hard bot, and so NumPy, is loaded only when it is needed."""

from collections.abc import Iterable, Sequence
from random import Random

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.events import Action, Event
from cardhall.engine.game import Advice, Bot, BotLevel, Encoder, Lesson
from cardhall.engine.values import Json, to_json
from cardhall.games.four_color import catalogue, legal, redeal, reducer, score_sheet, view, waits
from cardhall.games.four_color.bots.easy import EasyBot
from cardhall.games.four_color.bots.normal import NormalBot
from cardhall.games.four_color.cards import MOST_SEATS, by_block
from cardhall.games.four_color.config import completed, read_config
from cardhall.games.four_color.encoder import FourColorEncoder
from cardhall.games.four_color.lessons import lesson_config
from cardhall.games.four_color.plain_view import plain_view_of
from cardhall.games.four_color.reading import best_split
from cardhall.games.four_color.rules import Rules
from cardhall.games.four_color.settlement import Result
from cardhall.games.four_color.state import State


class FourColor:
    name = "four_color"
    title = "Four Colour Cards"
    default_seats = MOST_SEATS
    deal_keys = frozenset({"deal"})
    state_type = State
    view_type = view.FourColorView
    wire_types = (waits.FourColorAids, catalogue.FourColorRuleSet, score_sheet.FourColorScore)

    dispatch = staticmethod(reducer.dispatch)
    get_state = staticmethod(view.view_of)
    plain_view = staticmethod(plain_view_of)
    waiting_for = staticmethod(legal.waiting_for)
    timers = staticmethod(legal.timers)
    redeal_unseen = staticmethod(redeal.redeal_unseen)
    aids = staticmethod(waits.aids_for)
    score = staticmethod(score_sheet.score)
    lesson_config = staticmethod(lesson_config)

    def prepare(self, config: Json, seats: int, rng: Random) -> Json:
        prepared: Json = to_json(completed(*read_config(config), seats, rng))
        return prepared

    def init(self, config: Json) -> State:
        prepared, rules = read_config(config)
        if prepared.deal is None:
            raise InvalidConfig("The config has no deal.")
        return reducer.start(rules, prepared.deal)

    def answers_in_secret(self, state: State) -> bool:
        return state.phase in ("claim", "declare")

    def result(self, state: State) -> Result | None:
        return state.result

    def score_changes(self, state: State) -> Sequence[int]:
        assert state.result
        return state.result.deltas

    def next_config(self, config: Json, state: State) -> Json:
        assert state.result
        dealer = state.result.next_dealer_index
        flipper = state.result.next_flipper_index if dealer is None else None
        return config | {"dealer_index": dealer, "flipper_index": flipper}

    def default_action(self, state: State, seat: int) -> Action:
        """A win if there is one. Otherwise nothing is claimed, and a card in no group goes."""
        # It asks no bot, since it is also what a failed bot falls back on.
        actions = legal.legal_actions(state, seat)
        for harmless in (legal.HU, legal.PASS, legal.DRAW):
            if harmless in actions:
                return harmless
        if state.phase != "discard":  # All of its 坎, or a general alone.
            return actions[-1 if state.phase == "declare" else 0]
        scoring, blocks = state.holding(seat).scoring, sorted(by_block(state.hands[seat]), key=len)
        loose = (legal.PLAY[card] for block in blocks for card in best_split(scoring, block).loose)
        return next((action for action in loose if action in actions), actions[-1])

    def hint(self, state: State, seat: int) -> Action:
        return self.advise(state, seat, ()).action

    def advise(self, state: State, seat: int, earlier: Iterable[State]) -> Advice:
        from cardhall.games.four_color import coach

        return coach.advise(state, seat, earlier)

    def review(self, steps: Iterable[tuple[State, Event]], seat: int) -> list[Lesson]:
        from cardhall.games.four_color import coach

        return coach.review(steps, seat)

    def feats(self, state: State) -> dict[str, int | None]:
        assert state.result
        winner, offered = state.result.winner, state.offered
        return {
            "wins": winner,
            "big_wins": winner if state.result.big else None,
            "deal_ins": offered.seat if offered and offered.source == "discard" else None,
        }

    def encoder(self, view: Json) -> Encoder:
        return FourColorEncoder()

    def rule_sets(self) -> list[catalogue.FourColorRuleSet]:
        return catalogue.rule_sets()

    def rules_of(self, config: Json) -> Rules:
        return read_config(config)[1]

    def bot(self, level: BotLevel, rng: Random) -> Bot:
        match level:
            case "easy":
                return EasyBot(rng)
            case "normal":
                return NormalBot()
            case "hard":
                from cardhall.games.four_color.bots.hard import HardBot

                return HardBot()
