"""Why a plan is good, as a fact that the player can check on the table."""

from collections.abc import Sequence

from cardhall.engine.game import Advice
from cardhall.engine.values import Json
from cardhall.games.four_color.bots.hard import Plan
from cardhall.games.four_color.cards import (
    BLOCK_OF,
    BLOCKS,
    COPIES,
    Cards,
    by_block,
    identical,
    stands_alone,
    without,
)
from cardhall.games.four_color.groups import Meld, joined
from cardhall.games.four_color.legal import HU
from cardhall.games.four_color.reading import best_reading, best_split
from cardhall.games.four_color.view import FourColorView
from cardhall.games.four_color.waits import unseen_in, waits_of

NOTABLY_SAFER = 0.08

Reason = tuple[str, Json]


def explained(plans: Sequence[Plan], view: FourColorView) -> Advice:
    """The first of `plans`, which are in order of worth."""
    best = plans[0]
    if best.action == HU:
        reason, details = _for_winning(view)
    elif HU in view.legal_actions:
        reason, details = "hold_out", _for_winning(view)[1]
    elif view.phase == "discard":
        reason, details = _for_discarding(plans, view)
    else:
        reason, details = _for_claiming(best, view)
    return Advice(best.action, reason, details)


def _for_winning(view: FourColorView) -> Reason:
    reading = best_reading(view.hand, _melds(view), view.offered_card)
    assert reading
    return "win", {"payment": reading.payment, "big": reading.big}


def _for_discarding(plans: Sequence[Plan], view: FourColorView) -> Reason:
    best, *others = plans
    card, unseen = best.discard, unseen_in(view)
    assert card
    rest = without(view.hand, (card,))
    for other in others:
        assert other.discard
        tidier = _loose(without(view.hand, (other.discard,))) <= _loose(rest)
        if tidier and other.danger >= best.danger + NOTABLY_SAFER:
            return "safer", {"card": card, "risky": other.discard}
    if waiting := _waiting(rest, _melds(view), view):
        return "ready", {"card": card, **waiting}
    if _loose(rest) >= _loose(view.hand):
        return "least_harm", {"card": card}
    loose_kin = set(best_split(by_block(view.hand)[BLOCK_OF[card]]).loose)
    if card in loose_kin and len(loose_kin) > 1:
        needed = [other for other in BLOCKS[BLOCK_OF[card]] if other not in loose_kin]
        return "weak_part", {
            "card": card,
            "cards": needed,
            "unseen": sum(map(unseen.__getitem__, needed)),
        }
    return "lone", {"card": card, "gone": COPIES - unseen[card] - view.hand.count(card)}


def _for_claiming(best: Plan, view: FourColorView) -> Reason:
    assert view.offered
    card, claim = view.offered.card, best.claim
    if claim is None or best.discard is None:
        return "keep_hand" if len(view.legal_actions) > 1 else "no_use", {"card": card}
    if claim.kind == "kai":
        return "kai", {"card": card}
    if best.action.action_type == "pass":
        return "chi_instead", {"card": card}
    partners = claim.partners if claim.kind == "chi" else identical(view.hand, card)[:2]
    kept = without(view.hand, partners)
    discard = identical(kept, best.discard)[0]
    rest, details = without(kept, (discard,)), {"card": card, "discard": discard}
    melds = (*_melds(view), Meld(claim.kind, joined(card, partners)))
    if waiting := _waiting(rest, melds, view):
        return "claim_ready", details | waiting
    if stands_alone(card) and not partners:
        return "single", details
    if _loose(rest) < _loose(view.hand):
        return "nearer", details
    return "claim_points", details


def _waiting(hand: Cards, melds: tuple[Meld, ...], view: FourColorView) -> Json:
    live = [wait for wait in waits_of(hand, melds, view) if wait.unseen]
    return {"cards": [w.card for w in live], "unseen": sum(w.unseen for w in live)} if live else {}


def _loose(hand: Cards) -> int:
    return sum(len(best_split(block).loose) for block in by_block(hand))


def _melds(view: FourColorView) -> tuple[Meld, ...]:
    assert view.seat is not None
    return view.melds[view.seat]
