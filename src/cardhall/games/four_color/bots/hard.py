"""Takes the move after which it expects the most points."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.games.four_color import judgement
from cardhall.games.four_color.bots.base import BaseBot, holding_after, of_type
from cardhall.games.four_color.bots.memory import Memory
from cardhall.games.four_color.cards import Card
from cardhall.games.four_color.judgement.appraiser import Appraiser
from cardhall.games.four_color.judgement.claims import DECLINE, ONLY_DISCARD, Claim, Claims
from cardhall.games.four_color.judgement.kinds import KIND_OF, KINDS
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.prospects import prospects_of
from cardhall.games.four_color.judgement.rivals import Guess, evidence_in, guess
from cardhall.games.four_color.legal import HU, KAI, PASS, PENG, PLAY, flipper_must_take
from cardhall.games.four_color.reading import best_reading
from cardhall.games.four_color.rules import Rules
from cardhall.games.four_color.view import FourColorView


class Plan(Struct, frozen=True):
    action: Action
    worth: float
    """The points that the seat can then expect from the round."""
    claim: Claim | None = None
    """After a `pass` in a claim window, it is the 吃 that is to follow."""
    discard: Card | None = None
    danger: float = 0
    """The chance that someone wins on the discard."""


class HardBot(BaseBot):
    def __init__(self) -> None:
        self._memory = Memory()

    def observe(self, view: Json) -> None:
        self.remember(seen := msgspec.convert(view, FourColorView))
        trained_appraiser(seen.house_rules)  # Now, and not in the time of a decision.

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
        appraiser = trained_appraiser(view.house_rules)
        plans = [*_winning(appraiser, view), *self._playing_on(appraiser, view)]
        plans.sort(key=lambda plan: -plan.worth)
        return plans or [Plan(view.legal_actions[-1], worth_of_being_stuck(view))]

    def _playing_on(self, appraiser: Appraiser, view: FourColorView) -> Iterator[Plan]:
        sight, moves = self._memory.sight(view), dict(_moves(appraiser.claims, view))
        decision, claims = np.zeros(len(moves), int), np.array([*moves], int)
        ways = prospects_of(appraiser.tables, appraiser.claims, sight, decision, claims)
        if not len(ways.claim):
            return
        guesses = guess(appraiser.networks.rival, evidence_in(sight))
        # Rounded, so that equal moves are equal on any processor.
        worths = appraiser.worth(appraiser.features(sight, guesses, ways)).round(2)
        dangers = 1 - np.prod(1 - guesses[Guess.WINS, 0], axis=0)
        held = {KIND_OF[card]: card for card in reversed(view.hand)}
        for number, kind, worth in zip(ways.claim, ways.discard, worths.tolist(), strict=True):
            action, claim = moves[number]
            if number == DECLINE:
                yield Plan(action, worth)
            else:
                first = action if claim else PLAY[held[kind]]
                yield Plan(first, worth, claim, held[kind], float(dangers[kind]))


def trained_appraiser(rules: Rules) -> Appraiser:
    """The rule set's weights, on tables for the switches in force."""
    return _appraiser(replace(rules, cards_left_at_draw=0, next_dealer="winner"))


@cache  # Never evicted, or a table would build one in its turn. There are 136, of under 1 MB.
def _appraiser(rules: Rules) -> Appraiser:
    return Appraiser(rules, _networks(rules.name))


@cache
def _networks(name: str) -> Networks:
    with files(judgement).joinpath(f"{name}.npz").open("rb") as weights:
        return Networks.load(weights)


def _winning(appraiser: Appraiser, view: FourColorView) -> Iterator[Plan]:
    """胡, or a 吃 after which the hand is complete."""
    ways = [(chi, best_reading(holding_after(view, chi))) for chi in of_type(view, "chi")]
    if HU in view.legal_actions:
        ways.append((HU, best_reading(view.holding, view.offered_card)))
    for action, reading in ways:
        if reading:
            yield Plan(action, appraiser.worth_of_win(reading.payment, len(view.melds)))


def worth_of_being_stuck(view: FourColorView) -> float:
    return -view.holding.scoring.stuck_payment * (len(view.melds) - 1)


def _moves(
    claims: Claims, view: FourColorView
) -> Iterator[tuple[int, tuple[Action, Claim | None]]]:
    offered, holding, last = view.offered, view.holding, view.legal_actions[-1]
    if offered is None:
        yield ONLY_DISCARD, (last, None)
        return
    card, is_own = KINDS[KIND_OF[offered.card]], offered.seat == view.seat
    if not (is_own and offered.source == "flip" and flipper_must_take(holding.rules, card)):
        yield DECLINE, (last, None)
    choices = [
        (chi, Claim("chi", card, tuple(chi.action_data["cards"]))) for chi in of_type(view, "chi")
    ]
    next_to_chi = (offered.seat + (offered.source == "discard")) % len(view.melds)
    if view.phase == "claim" and view.seat == next_to_chi:
        choices += [(PASS, Claim("chi", card, partners)) for partners in holding.chi_choices(card)]
    if KAI in view.legal_actions:
        choices.append((KAI, Claim("kai", card, () if holding.peng_to_grow(card) else (card,) * 3)))
    if PENG in view.legal_actions:
        choices.append((PENG, Claim("peng", card, (card,) * 2)))
    yield from ((claims.numbers[claim], (action, claim)) for action, claim in choices)
