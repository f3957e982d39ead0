"""Takes the move after which it expects the most points."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np
from msgspec import Struct

from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.games.four_color import judgement
from cardhall.games.four_color.bots.base import BaseBot, of_type
from cardhall.games.four_color.bots.memory import Memory
from cardhall.games.four_color.cards import BLOCK_OF, SEATS, Card, by_block, seat_after
from cardhall.games.four_color.groups import chi_partners
from cardhall.games.four_color.judgement.appraiser import Appraiser
from cardhall.games.four_color.judgement.block_tables import BlockTables
from cardhall.games.four_color.judgement.claims import DECLINE, ONLY_DISCARD, Claim, Claims
from cardhall.games.four_color.judgement.kinds import KIND_OF, KINDS
from cardhall.games.four_color.judgement.network import Networks
from cardhall.games.four_color.judgement.prospects import prospects_of
from cardhall.games.four_color.judgement.rivals import Guess, evidence_in, guess
from cardhall.games.four_color.legal import HU, KAI, PASS, PENG, PLAY
from cardhall.games.four_color.reading import best_reading, peng_of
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
        self.remember(msgspec.convert(view, FourColorView))

    def remember(self, view: FourColorView) -> None:
        self._memory.observe(view)

    def decide(self, view: FourColorView) -> Action:
        if len(view.legal_actions) == 1:
            self.remember(view)
            return view.legal_actions[0]
        return self.plans(view)[0].action

    def plans(self, view: FourColorView) -> list[Plan]:
        """The best first. A claim that leaves nothing to discard has none: 胡 does as well."""
        self.remember(view)
        plans = [*_winning(view), *self._playing_on(view)]
        return sorted(plans, key=lambda plan: -plan.worth)

    def _playing_on(self, view: FourColorView) -> Iterator[Plan]:
        appraiser, sight = trained_appraiser(), self._memory.sight(view)
        numbers = appraiser.claims.numbers
        no_claim = ONLY_DISCARD if view.phase == "discard" else DECLINE
        moves: dict[int, tuple[Action, Claim | None]] = {no_claim: (view.legal_actions[-1], None)}
        moves |= {numbers[claim]: (action, claim) for action, claim in _claims(view)}
        ways = prospects_of(appraiser.claims, sight, np.zeros(len(moves), int), np.array([*moves]))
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


@cache
def trained_appraiser() -> Appraiser:
    with files(judgement).joinpath("standard.npz").open("rb") as weights:
        return Appraiser(BlockTables(), Claims(), Networks.load(weights))


def _winning(view: FourColorView) -> Iterator[Plan]:
    assert view.seat is not None
    if HU in view.legal_actions:
        reading = best_reading(view.hand, view.melds[view.seat], view.offered_card)
        assert reading
        yield Plan(HU, reading.payment * (SEATS - 1))


def _claims(view: FourColorView) -> Iterator[tuple[Action, Claim]]:
    if view.offered is None or view.seat is None:
        return
    card = KINDS[KIND_OF[view.offered.card]]
    for chi in of_type(view, "chi"):
        yield chi, Claim("chi", card, tuple(chi.action_data["cards"]))
    next_to_chi = seat_after(view.offered.seat, view.offered.source == "discard")
    if view.phase == "claim" and view.seat == next_to_chi:
        for partners in chi_partners(card, by_block(view.hand)[BLOCK_OF[card]]):
            yield PASS, Claim("chi", card, partners)
    if PENG in view.legal_actions:
        yield PENG, Claim("peng", card, (card,) * 2)
    if KAI in view.legal_actions:
        yield KAI, Claim("kai", card, () if peng_of(view.melds[view.seat], card) else (card,) * 3)
