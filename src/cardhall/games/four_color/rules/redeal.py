"""Dealing again the cards that a seat cannot see."""

from itertools import islice
from random import Random

from msgspec.structs import replace

from cardhall.engine.rng import shuffled
from cardhall.games.four_color.rules.cards import Cards, in_order, without
from cardhall.games.four_color.rules.holding import dealt, sets_of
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
        if not any(dealt(state.rules, hand).melds for hand in hands):  # No 鱼 was left in a hand.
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


def _known_cards(state: State, holder: int, viewer: int | None) -> Cards:
    if holder == viewer or state.phase == "over":
        return state.hands[holder]
    # Declared 坎 stay where they are: to draw them anew would take thousands of tries.
    kept = sum(sets_of(3, state.hands[holder])[: state.owed[holder]], ())
    if (
        holder == state.dealer_index
        and state.revealed_card_held
        and state.revealed_card not in kept
    ):
        return (*kept, state.revealed_card)
    return kept
