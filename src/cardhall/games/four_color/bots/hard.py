"""Takes the move after which it expects the most points."""

from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import msgspec
import numpy as np
from msgspec import Struct

from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.games.four_color import rule_sets
from cardhall.games.four_color.bots.base import BaseBot, holding_after, of_type
from cardhall.games.four_color.bots.memory import Memory
from cardhall.games.four_color.bots.value_model.afterstates import afterstates_of
from cardhall.games.four_color.bots.value_model.claims import DECLINE, ONLY_DISCARD, Claim, Claims
from cardhall.games.four_color.bots.value_model.evaluator import Evaluator
from cardhall.games.four_color.bots.value_model.kinds import KIND_OF, KINDS
from cardhall.games.four_color.bots.value_model.network import Networks
from cardhall.games.four_color.bots.value_model.opponent_model import (
    Prediction,
    evidence_in,
    predict,
)
from cardhall.games.four_color.rules.cards import Card, identical
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.legal import (
    DRAW,
    HU,
    KAI,
    PASS,
    PENG,
    PLAY,
    chi_choices,
    discards,
    flipper_must_take,
)
from cardhall.games.four_color.rules.rule_set import default_rule_set, rule_set_of
from cardhall.games.four_color.rules.switches import Rules
from cardhall.games.four_color.rules.view import FourColorView


class Plan(Struct, frozen=True):
    action: Action
    value: float
    """The points that the seat can then expect from the round."""
    claim: Claim | None = None
    """After a `pass` in a claim window, it is the 吃 that is to follow."""
    discard: Card | None = None
    danger: float = 0
    """The chance that someone wins on the discard."""


class HardBot(BaseBot):
    has_memory = True

    def __init__(self) -> None:
        self._memory = Memory()

    def observe(self, view: Json) -> None:
        self.remember(seen := msgspec.convert(view, FourColorView))
        trained_evaluator(seen.house_rules)  # Now, and not in the time of a decision.

    def remember(self, view: FourColorView) -> None:
        self._memory.observe(view)

    def decide(self, view: FourColorView) -> Action:
        if len(view.legal_actions) == 1:
            self.remember(view)
            return view.legal_actions[0]
        return self.plans(view)[0].action

    def plans(self, view: FourColorView) -> list[Plan]:
        """The best first."""
        self.remember(view)
        evaluator = trained_evaluator(view.house_rules)
        plans = [*_winning(evaluator, view), *self._playing_on(evaluator, view)]
        plans.sort(key=lambda plan: -plan.value)
        return plans or [Plan(view.legal_actions[-1], value_of_being_stuck(view))]

    def _playing_on(self, evaluator: Evaluator, view: FourColorView) -> Iterator[Plan]:
        observation, moves = self._memory.observation(view), dict(_moves(evaluator.claims, view))
        decision, claims = np.zeros(len(moves), int), np.array([*moves], int)
        ways = afterstates_of(evaluator.tables, evaluator.claims, observation, decision, claims)
        if not len(ways.claim):
            return
        beliefs = predict(evaluator.networks.opponent, evidence_in(observation))
        # Rounded, so that equal moves are equal on any processor.
        values = evaluator.value(evaluator.features(observation, beliefs, ways)).round(2)
        dangers = 1 - np.prod(1 - beliefs.chances[Prediction.WINS, 0], axis=0)
        held = {KIND_OF[card]: card for card in reversed(view.hand)}
        is_limited = bool(view.holding.rule_set.limits)  # The tables know only the switches.
        for number, kind, value in zip(ways.claim, ways.discard, values.tolist(), strict=True):
            action, claim = moves[number]
            if number == DECLINE:
                yield Plan(action, value)
            elif not is_limited or _may_discard(view, claim, held[kind]):
                first = action if claim else PLAY[held[kind]]
                yield Plan(first, value, claim, held[kind], float(dangers[kind]))


def _may_discard(view: FourColorView, claim: Claim | None, card: Card) -> bool:
    holding = view.holding
    if claim and view.offered:
        holding = holding.claiming(claim.kind, view.offered.card, claim.partners)
    return identical(holding.hand, card)[0] in discards(holding)


@lru_cache(maxsize=64)  # Each is 0.5 MB, and takes a few milliseconds once its tables are made.
def trained_evaluator(rules: Rules) -> Evaluator:
    """The rule set's weights, or borrowed ones, on tables for the rules in force."""
    weights = rule_set_of(rules).weights or default_rule_set().weights
    assert weights, "the default rule set has weights"
    return Evaluator(rules, _networks(weights))


@cache
def _networks(file_name: str) -> Networks:
    with files(rule_sets).joinpath(file_name).open("rb") as weights:
        return Networks.load(weights)


def _winning(evaluator: Evaluator, view: FourColorView) -> Iterator[Plan]:
    """胡, or a 吃 after which the hand is complete."""
    ways = [(chi, best_reading(holding_after(view, chi))) for chi in of_type(view, "chi")]
    if HU in view.legal_actions:
        ways.append((HU, best_reading(view.holding, view.offered_card)))
    for action, reading in ways:
        if reading:
            yield Plan(action, evaluator.value_of_win(reading.payment, len(view.melds)))


def value_of_being_stuck(view: FourColorView) -> float:
    return -view.holding.scoring.stuck_payment * (len(view.melds) - 1)


def _moves(
    claims: Claims, view: FourColorView
) -> Iterator[tuple[int, tuple[Action, Claim | None]]]:
    offered, holding, last = view.offered, view.holding, view.legal_actions[-1]
    if offered is None:
        yield ONLY_DISCARD, (last, None)
        return
    card, is_own = KINDS[KIND_OF[offered.card]], offered.seat == view.seat
    can_decline = last in (PASS, DRAW)
    must_take = is_own and offered.source == "flip" and flipper_must_take(holding.rules, card)
    if can_decline and not (must_take and chi_choices(holding, card)):
        yield DECLINE, (last, None)
    choices = [
        (chi, Claim("chi", card, tuple(chi.action_data["cards"]))) for chi in of_type(view, "chi")
    ]
    next_to_chi = (offered.seat + (offered.source == "discard")) % len(view.melds)
    if view.phase == "claim" and can_decline and view.seat == next_to_chi:
        choices += [(PASS, Claim("chi", card, partners)) for partners in chi_choices(holding, card)]
    if KAI in view.legal_actions:
        choices.append((KAI, Claim("kai", card, () if holding.peng_to_grow(card) else (card,) * 3)))
    if PENG in view.legal_actions:
        choices.append((PENG, Claim("peng", card, (card,) * 2)))
    yield from ((claims.numbers[claim], (action, claim)) for action, claim in choices)
