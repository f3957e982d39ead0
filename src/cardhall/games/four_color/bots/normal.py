"""Greedy play that looks at its own hand and nothing else."""

from cardhall.engine.events import Action
from cardhall.games.four_color.bots.base import BaseBot, holding_after, points_short, safe_actions
from cardhall.games.four_color.bots.hand_distance import HandDistance
from cardhall.games.four_color.rules.cards import BLOCK_OF, Card, by_block, is_gold, stands_alone
from cardhall.games.four_color.rules.hand_solver import split_of, wins
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.legal import HU, KAI, PASS, PENG, PLAY, discards
from cardhall.games.four_color.rules.view import FourColorView

WINNING_COST = -100.0


class NormalBot(BaseBot):
    def decide(self, view: FourColorView) -> Action:
        actions, holding = safe_actions(view), view.holding
        for claim in (HU, KAI, PENG):
            if claim in actions:
                return claim
        if view.phase == "claim":
            return PASS
        distance = HandDistance(holding, needs_points=points_short(holding) > 0)
        if view.phase == "discard":
            return PLAY[_best_discard(holding, distance)]

        def cost(action: Action) -> tuple[bool, float, bool]:
            if action.action_type != "chi":
                return False, distance.cost(holding), False
            after = holding_after(view, action)
            breaks_kan = any(view.hand.count(card) == 3 for card in action.action_data["cards"])
            return breaks_kan and not wins(after), _cost_after_discard(after, distance), True

        return min(actions, key=cost)


def _cost_after_discard(holding: Holding, distance: HandDistance) -> float:
    if wins(holding):
        return WINNING_COST
    costs = (distance.cost(holding.discarding(card)) for card in _ordinary_cards(holding))
    return min(costs, default=-WINNING_COST)


def _ordinary_cards(holding: Holding) -> list[Card]:
    """The cards that are not groups by themselves, unless only those can go."""
    playable = discards(holding)
    return [card for card in playable if not stands_alone(card)] or playable


def _best_discard(holding: Holding, distance: HandDistance) -> Card:
    ordinary, blocks = _ordinary_cards(holding), by_block(holding.hand)
    isolated = [card for card in ordinary if len(blocks[BLOCK_OF[card]]) == 1]
    card = min(isolated or ordinary, key=lambda c: distance.cost(holding.discarding(c)))
    concealed = (each for each in split_of(holding).groups if not each.exposed)
    singles = (each.cards[0] for each in concealed if each.kind == "single")
    single_generals = [c for c in singles if not is_gold(c) and c in discards(holding)]
    # A general goes only if that leaves more cards to win on.
    return max([card, *single_generals], key=lambda c: distance.outs(holding.discarding(c)))
