"""Why a plan is good, as a fact that the player can check on the table."""

from collections.abc import Sequence

from cardhall.engine.game import Advice
from cardhall.engine.values import Json
from cardhall.games.four_color.bots.base import holding_after
from cardhall.games.four_color.bots.hard import Plan
from cardhall.games.four_color.coach.claim_reasons import for_declining, for_taking
from cardhall.games.four_color.coach.discard_reasons import for_discarding
from cardhall.games.four_color.coach.waits import live_waits, unseen_of
from cardhall.games.four_color.rules.cards import identical
from cardhall.games.four_color.rules.hand_solver import best_reading
from cardhall.games.four_color.rules.legal import DRAW, HU, PASS
from cardhall.games.four_color.rules.view import FourColorView


def explained(plans: Sequence[Plan], view: FourColorView) -> Advice:
    """The first of `plans`, which are in order of their value."""
    best = plans[0]
    if best.action == HU:
        reason = "win", _win(view)
    elif HU in view.legal_actions:
        reason = _for_holding_out(best, view)
    elif view.phase == "discard":
        reason = for_discarding(plans, view)
    elif best.action in (PASS, DRAW):
        reason = for_declining(best, view)
    else:
        reason = for_taking(best, view)
    return Advice(best.action, *reason)


def _win(view: FourColorView) -> Json:
    reading = best_reading(view.holding, view.offered_card)
    assert reading
    return {"card": view.offered_card, "payment": reading.payment, "big": reading.big}


def _for_holding_out(best: Plan, view: FourColorView) -> tuple[str, Json]:
    win, rest, discard = _win(view), holding_after(view, best.action), None
    if view.phase == "discard":
        discard = best.discard
    elif best.discard and best.action != PASS:
        discard = identical(rest.hand, best.discard)[0]
        rest = rest.discarding(discard)
    wins = ((card, best_reading(rest, card)) for card in live_waits(rest, view).get("cards", ()))
    bigger = {card: each.payment for card, each in wins if each and each.payment > win["payment"]}
    if not bigger:
        return "on_balance", {"card": view.offered_card or discard}
    return "hold_out", win | {
        "discard": discard,
        "cards": [*bigger],
        "unseen": unseen_of(bigger, view),
        "bigger": min(bigger.values()),
    }
