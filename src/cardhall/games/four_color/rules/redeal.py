"""Dealing again the cards that a seat cannot see."""

from itertools import islice
from random import Random

from msgspec.structs import replace

from cardhall.engine.rng import shuffled
from cardhall.games.four_color.rules.cards import Cards, in_order, without
from cardhall.games.four_color.rules.holding import Holding, dealt, sets_of
from cardhall.games.four_color.rules.legal import open_window
from cardhall.games.four_color.rules.state import ClaimWindow, State


def redeal_unseen(state: State, seat: int | None, rng: Random) -> State:
    known = [_known_cards(state, holder, seat) for holder in range(state.seats)]
    hidden = list(map(without, state.hands, known))
    while True:
        pool = iter(shuffled(sum(hidden, state.deck), rng))
        hands = tuple(
            in_order((*shown, *islice(pool, len(unseen))))
            for shown, unseen in zip(known, hidden, strict=True)
        )
        if all(map(_could_be_held, map(state.holding, range(state.seats)), hands)):
            break
    redealt = replace(state, hands=hands, deck=tuple(pool))
    if state.phase == "declare":
        own = (count if each == seat else None for each, count in enumerate(state.declared))
        return replace(redealt, declared=tuple(own))
    if state.window is None or state.offered is None:
        return redealt
    # The others are asked afresh; the seat's own answer stands.
    asked = open_window(redealt, state.offered).unanswered
    window = ClaimWindow(
        unanswered=tuple(s for s in asked if s != seat or s in state.window.unanswered),
        claims=tuple(claim for claim in state.window.claims if claim[0] == seat),
    )
    return replace(redealt, window=window)


def _could_be_held(holding: Holding, hand: Cards) -> bool:
    """It has no 鱼, which would have been laid down, and no 坎 that the deal did not lock."""
    fresh = dealt(holding.rules, hand)
    return not fresh.melds and fresh.owed <= holding.owed


def _known_cards(state: State, holder: int, viewer: int | None) -> Cards:
    if holder == viewer or state.phase == "over":
        return state.hands[holder]
    # Declared 坎 stay where they are: to draw them anew would take thousands of tries.
    kept = sum(sets_of(3, state.hands[holder])[: state.owed[holder]], ())
    shown = state.revealed_card if state.revealed_card_held else None
    return (*kept, shown) if shown and holder == state.dealer_index and shown not in kept else kept
