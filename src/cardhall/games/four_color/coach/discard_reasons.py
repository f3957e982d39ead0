"""The plainest fact in favour of a discard."""

from collections.abc import Sequence
from itertools import chain

from cardhall.engine.values import Json
from cardhall.games.four_color.bots.hard import Plan
from cardhall.games.four_color.coach.leftovers import leftovers, loose_count, points_of, related
from cardhall.games.four_color.coach.waits import live_waits, on_the_table, unseen_of
from cardhall.games.four_color.rules.cards import (
    BLOCK_OF,
    BLOCKS,
    Card,
    Cards,
    identical,
    stands_alone,
    without,
)
from cardhall.games.four_color.rules.groups import ways_to_group
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import discards
from cardhall.games.four_color.rules.view import FourColorView

NOTABLY_SAFER = 0.08
"""The least difference between two chances that someone wins on the discard."""

Reason = tuple[str, Json]


def for_discarding(plans: Sequence[Plan], view: FourColorView) -> Reason:
    holding, card = view.holding, plans[0].action.action_data["card"]
    rest = holding.discarding(card)
    if safer := _for_safety(card, plans, view):
        return safer
    if waits := live_waits(rest, view):
        return "ready", {"card": card, **waits}
    if any(plan.discard and live_waits(holding.discarding(plan.discard), view) for plan in plans):
        found = None  # A fact about groups would speak for the discard that leaves a wait.
    elif loose_count(rest) < loose_count(holding):
        found = _for_shedding(card, view)
    else:
        found = _for_breaking_up(card, view)
    return found or ("on_balance", {"card": card})


def _for_safety(card: Card, plans: Sequence[Plan], view: FourColorView) -> Reason | None:
    """Only where the dead cards bear the bot's fear out: nobody wanted those."""
    dead, holding = tuple(chain(*view.discards)), view.holding
    if not (copies := len(identical(dead, card))):
        return None
    for other in plans:
        risky = other.discard
        if (
            risky
            and other.danger >= plans[0].danger + NOTABLY_SAFER
            and not identical(dead, risky)
            and loose_count(holding.discarding(risky)) <= loose_count(holding.discarding(card))
        ):
            return "safer", {"card": card, "risky": risky, "dead": copies}
    return None


def _for_shedding(card: Card, view: FourColorView) -> Reason | None:
    """For a discard that leaves fewer cards loose."""
    holding = view.holding
    held = without(related(view.hand, card), (card,))
    if not held:
        return "lone", {"card": card, "gone": on_the_table(view).count(card)}
    loose = {related(each, card) for each in leftovers(holding)}
    for partner in dict.fromkeys(held):
        # A general is a group already, and loses nothing by waiting for a run.
        part = (card,) if stands_alone(partner) else (card, partner)
        is_free = all(each.count(one) >= part.count(one) for each in loose for one in part)
        if is_free and (needed := _thirds(holding, card, partner)):
            unseen = unseen_of(needed, view)
            return "weak_part", {"card": card, "held": [partner], "cards": needed, "unseen": unseen}
    if loose == {(card,)}:
        return "spare", {"card": card, "held": held}
    if all(loose) and not any(related(each, card) for each in leftovers(holding.discarding(card))):
        return "regroup", {"card": card, "held": held}
    return None


def _thirds(holding: Holding, card: Card, partner: Card) -> Cards:
    """The cards that make a group with these two. None, if the hand has one in another group."""
    two = (card, partner)

    def completes(third: Card) -> bool:
        ways = ways_to_group(holding.scoring, third, two, claimed=True)
        return any(len(partners) == len(two) for _, partners in ways)

    thirds = tuple(filter(completes, BLOCKS[BLOCK_OF[card]]))
    return () if set(thirds) & set(without(holding.hand, two)) else thirds


def _for_breaking_up(card: Card, view: FourColorView) -> Reason | None:
    """For a discard that leaves no fewer cards loose."""

    def harm(after: Holding) -> tuple[int, int]:
        return loose_count(after), -points_of(after)

    holding = view.holding
    own = harm(holding.discarding(card))
    others = [each for each in discards(holding) if not identical((each,), card)]
    if others and harm(holding) < own < min(harm(holding.discarding(each)) for each in others):
        return "least_harm", {"card": card}
    short = holding.scoring.least_points - points_of(holding)
    if short > 0 and not loose_count(holding):
        return "needs_points", {"card": card, "short": short}
    if _is_only_a_pair(holding, card):
        return "bare_pair", {"card": card, "gone": on_the_table(view).count(card)}
    return None


def _is_only_a_pair(holding: Holding, card: Card) -> bool:
    others = without(related(holding.hand, card), (card,))
    kinds = [kind for kind, _ in ways_to_group(holding.scoring, card, others, claimed=False)]
    return kinds == ["pair"]
