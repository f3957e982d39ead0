"""Four Colour Cards as a `Game`. NumPy and Numba are loaded only when they are needed."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TYPE_CHECKING

from cardhall.engine.errors import InvalidConfig
from cardhall.engine.events import Action, Event
from cardhall.engine.extensions import Extensions
from cardhall.engine.game import Advice, Bot, BotLevel, Encoder, ReviewFinding
from cardhall.engine.values import Json, to_json
from cardhall.games.four_color import following
from cardhall.games.four_color.bots.easy import EasyBot
from cardhall.games.four_color.bots.normal import NormalBot
from cardhall.games.four_color.calculator import score_sheet
from cardhall.games.four_color.coach import waits
from cardhall.games.four_color.encoder import FourColorEncoder
from cardhall.games.four_color.lessons import lesson_config
from cardhall.games.four_color.rule_sets import catalogue
from cardhall.games.four_color.rules import legal, redeal, reducer, view
from cardhall.games.four_color.rules.cards import MOST_SEATS, by_block
from cardhall.games.four_color.rules.config import completed, read_config
from cardhall.games.four_color.rules.hand_solver import best_split
from cardhall.games.four_color.rules.plain_view import plain_view_of
from cardhall.games.four_color.rules.settlement import Result
from cardhall.games.four_color.rules.state import State
from cardhall.games.four_color.rules.switches import Rules

if TYPE_CHECKING:
    from cardhall.engine.batched import Rounds


class FourColor:
    name = "four_color"
    title = "Four Colour Cards"
    default_seats = MOST_SEATS
    deal_keys = frozenset({"deal"})
    state_type = State
    view_type = view.FourColorView
    extensions = Extensions(
        score=score_sheet.score,
        lesson_config=lesson_config,
        wire_types=(waits.FourColorAids, catalogue.FourColorRuleSet, score_sheet.FourColorScore),
    )

    dispatch = staticmethod(reducer.dispatch)
    get_state = staticmethod(view.view_of)
    plain_view = staticmethod(plain_view_of)
    waiting_for = staticmethod(legal.waiting_for)
    timers = staticmethod(legal.timers)
    redeal_unseen = staticmethod(redeal.redeal_unseen)
    aids = staticmethod(waits.aids_for)
    bot_thinking = staticmethod(following.bot_thinking)
    public_move = staticmethod(following.public_move)
    rule_sets = staticmethod(catalogue.rule_sets)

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

    def upgrade_result(self, stored: Json) -> Json:
        return {"next_flipper_index": None} | stored

    def score_changes(self, state: State) -> Sequence[int]:
        assert state.result
        return state.result.deltas

    def next_config(self, config: Json, state: State) -> Json:
        assert state.result
        dealer, flipper = state.result.next_dealer_index, state.result.next_flipper_index
        return config | {"dealer_index": dealer, "flipper_index": flipper}

    def default_action(self, state: State, seat: int) -> Action:
        """A win if there is one. Otherwise nothing is claimed, and a card in no group goes."""
        # It asks no bot, since it is also what a failed bot falls back on.
        actions = legal.legal_actions(state, seat)
        for harmless in (legal.HU, legal.PASS, legal.DRAW):
            if harmless in actions:
                return harmless
        if state.phase != "discard":  # All of its 坎, a general alone, or a compulsory claim.
            return actions[-1 if state.phase == "declare" else 0]
        holding = state.holding(seat)
        scoring, blocks = holding.scoring, sorted(by_block(holding.unlocked), key=len)
        loose = (legal.PLAY[card] for block in blocks for card in best_split(scoring, block).loose)
        return next((action for action in loose if action in actions), actions[-1])

    def advise(self, state: State, seat: int, earlier: Iterable[State]) -> Advice:
        from cardhall.games.four_color.coach import advice

        return advice.advise(state, seat, earlier)

    def review(self, steps: Iterable[tuple[State, Event]], seat: int) -> list[ReviewFinding]:
        from cardhall.games.four_color.coach import advice

        return advice.review(steps, seat)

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

    def batch(self, config: Json, seats: int, count: int) -> "Rounds":
        from cardhall.games.four_color.batch.rounds import FourColorRounds

        return FourColorRounds(config, seats, count)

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
