"""The plainest fact in favour of taking an offered card, or of letting it go."""

from cardhall.games.four_color.bots.base import CLAIMS, holding_after
from cardhall.games.four_color.bots.hard import Plan
from cardhall.games.four_color.coach.discard_reasons import Reason
from cardhall.games.four_color.coach.leftovers import loose_count, points_of, related
from cardhall.games.four_color.coach.waits import live_waits
from cardhall.games.four_color.rules.cards import Card, Cards, identical, without
from cardhall.games.four_color.rules.groups import meld_group
from cardhall.games.four_color.rules.hand_solver import wins
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import KAI, chi_choices, discards
from cardhall.games.four_color.rules.view import FourColorView


def for_taking(best: Plan, view: FourColorView) -> Reason:
    assert view.offered
    card, holding, kept = view.offered.card, view.holding, holding_after(view, best.action)
    details = {"card": card, "held": without(holding.hand, kept.hand)}
    if best.action == KAI:
        kai = next(meld for meld in kept.melds if meld.kind == "kai" and card in meld.cards)
        return "kai", details | {"points": meld_group(holding.scoring, kai).points}
    is_forced = all(action.action_type == best.action.action_type for action in view.legal_actions)
    if best.discard is None:
        return "completes" if wins(kept) else "must_take", details
    discard = identical(kept.hand, best.discard)[0]
    rest, planned = kept.discarding(discard), details | {"discard": discard}
    if waits := live_waits(rest, view):
        return "claim_ready", planned | waits
    if is_forced:
        return "must_take", details
    if not details["held"]:
        return "single", planned
    if loose_count(rest) < loose_count(holding):
        return "nearer", planned
    if (gain := points_of(rest) - points_of(holding)) > 0:
        return "claim_points", planned | {"points": gain}
    return "on_balance", {"card": card}


def for_declining(best: Plan, view: FourColorView) -> Reason:
    assert view.offered
    card = view.offered.card
    claimed = [holding_after(view, a) for a in view.legal_actions if a.action_type in CLAIMS]
    if not claimed:
        return "no_use", {"card": card}
    if best.claim:
        found = _for_a_later_chi(view.holding, card, best.claim.partners, claimed)
    else:
        found = _for_keeping(card, claimed + _later_chis(view), view)
    return found or ("on_balance", {"card": card})


def _for_a_later_chi(
    holding: Holding, card: Card, partners: Cards, claimed: list[Holding]
) -> Reason | None:
    chi, details = holding.claiming("chi", card, partners), {"card": card, "held": partners}
    if loose_count(chi) < min(map(loose_count, claimed)):
        return "chi_instead", details
    if points_of(chi) > max(map(points_of, claimed)):
        return "chi_scores", details
    return None


def _for_keeping(card: Card, claimed: list[Holding], view: FourColorView) -> Reason | None:
    """Each fact holds for every way to take the card, and every discard that could follow."""
    if any(map(wins, claimed)):
        return None
    holding, details = view.holding, {"card": card, "held": related(view.hand, card)}
    ends = [end for each in claimed for end in [*map(each.discarding, discards(each))] or [each]]
    waits = live_waits(holding, view)
    if waits and all(live_waits(end, view).get("unseen", 0) < waits["unseen"] for end in ends):
        return "keep_wait", {"card": card, **waits}
    fewest = min(map(loose_count, ends))
    if fewest > loose_count(holding):
        return "keep_hand", details
    gain = max(map(points_of, ends)) - points_of(holding)
    if gain < 0:
        return "keep_points", details
    if fewest == loose_count(holding):
        return "no_nearer", details
    return None if gain else ("no_points", details)


def _later_chis(view: FourColorView) -> list[Holding]:
    """After each 吃 that the seat is offered, if nobody claims the card in this window."""
    assert view.offered
    offered, holding = view.offered, view.holding
    next_to_chi = (offered.seat + (offered.source == "discard")) % len(view.melds)
    if view.phase != "claim" or view.seat != next_to_chi:
        return []
    return [holding.claiming("chi", offered.card, p) for p in chi_choices(holding, offered.card)]
