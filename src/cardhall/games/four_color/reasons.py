"""Why a plan is good, as a fact that the player can check on the table."""

from collections.abc import Sequence

from cardhall.engine.game import Advice
from cardhall.engine.values import Json
from cardhall.games.four_color.bots.base import holding_after, points_short
from cardhall.games.four_color.bots.hard import Plan
from cardhall.games.four_color.cards import (
    BLOCK_OF,
    BLOCKS,
    Card,
    by_block,
    identical,
)
from cardhall.games.four_color.groups import total_points
from cardhall.games.four_color.holding import Holding
from cardhall.games.four_color.legal import HU
from cardhall.games.four_color.reading import best_reading, best_split, split_of, wins
from cardhall.games.four_color.view import FourColorView
from cardhall.games.four_color.waits import on_the_table, unseen_of, waits_of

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
    reading = best_reading(view.holding, view.offered_card)
    assert reading
    return "win", {"card": view.offered_card, "payment": reading.payment, "big": reading.big}


def _for_discarding(plans: Sequence[Plan], view: FourColorView) -> Reason:
    best, *others = plans
    card, holding = best.action.action_data["card"], view.holding
    rest = holding.discarding(card)
    for other in others:
        assert other.discard
        tidier = _loose(holding.discarding(other.discard)) <= _loose(rest)
        if tidier and other.danger >= best.danger + NOTABLY_SAFER:
            return "safer", {"card": card, "risky": other.discard}
    if waiting := _waiting(rest, view):
        return "ready", {"card": card, **waiting}
    if any(other.discard and _waiting(holding.discarding(other.discard), view) for other in others):
        return "on_balance", {"card": card}  # Any other fact would speak for that discard.
    if _loose(rest) < _loose(holding):
        return _for_shedding(card, view)
    if not _loose(holding) and (short := points_short(holding)):
        return "needs_points", {"card": card, "short": short}
    harms = _loose(rest) > _loose(holding) or _points(rest) < _points(holding)
    return "least_harm" if harms else "on_balance", {"card": card}


def _for_shedding(card: Card, view: FourColorView) -> Reason:
    """For a discard that leaves fewer cards loose."""
    loose = set(best_split(view.holding.scoring, by_block(view.hand)[BLOCK_OF[card]]).loose)
    if card not in loose or view.hand.count(card) > 1:
        return "spare", {"card": card}
    needed = [kin for kin in BLOCKS[BLOCK_OF[card]] if kin not in loose]
    if len(loose) > 1 and needed:
        return "weak_part", {
            "card": card,
            "cards": needed,
            "unseen": unseen_of(needed, view),
        }
    return "lone", {"card": card, "gone": on_the_table(view).count(card)}


def _for_claiming(best: Plan, view: FourColorView) -> Reason:
    assert view.offered
    card, claim, action_type = view.offered.card, best.claim, best.action.action_type
    if claim is None and action_type != "chi":
        return "keep_hand" if len(view.legal_actions) > 1 else "no_use", {"card": card}
    if action_type in ("kai", "pass"):
        return "kai" if action_type == "kai" else "chi_instead", {"card": card}
    kept = holding_after(view, best.action)
    if best.discard is None:
        return "completes" if wins(kept) else "must_take", {"card": card}
    discard = identical(kept.hand, best.discard)[0]
    rest, details = kept.discarding(discard), {"card": card, "discard": discard}
    if waiting := _waiting(rest, view):
        return "claim_ready", details | waiting
    if len(kept.hand) == len(view.hand):
        return "single", details
    if _loose(rest) < _loose(view.holding):
        return "nearer", details
    if _points(rest) > _points(view.holding):
        return "claim_points", details
    return "on_balance", {"card": card}


def _waiting(holding: Holding, view: FourColorView) -> Json:
    live = [wait for wait in waits_of(holding, view) if wait.unseen]
    return {"cards": [w.card for w in live], "unseen": sum(w.unseen for w in live)} if live else {}


def _loose(holding: Holding) -> int:
    return len(split_of(holding).loose)


def _points(holding: Holding) -> int:
    return total_points(split_of(holding).groups)
