"""What every level shares: JSON views in, one legal action out."""

from abc import ABC, abstractmethod

import msgspec

from cardhall.engine.errors import OutOfTurn
from cardhall.engine.events import Action
from cardhall.engine.values import Json, to_json
from cardhall.games.four_color.rules.groups import MeldKind, total_points
from cardhall.games.four_color.rules.hand_solver import split_of, wins
from cardhall.games.four_color.rules.holding import Holding
from cardhall.games.four_color.rules.view import FourColorView

CLAIMS: dict[str, MeldKind] = {"chi": "chi", "peng": "peng", "kai": "kai"}


class BaseBot(ABC):
    has_memory = False
    """So a table need not replay the round for it."""

    def observe(self, view: Json) -> None:  # noqa: B027 (only the hard bot has a memory)
        """Take note of a position."""

    def choose(self, view: Json) -> Json:
        if not view["legal_actions"]:
            raise OutOfTurn("The view has no legal action to choose.")
        seen = msgspec.convert(view, FourColorView)
        declares_all = seen.phase == "declare"
        action: Json = to_json(seen.legal_actions[-1] if declares_all else self.decide(seen))
        return action

    @abstractmethod
    def decide(self, view: FourColorView) -> Action: ...


def of_type(view: FourColorView, action_type: str) -> list[Action]:
    return [action for action in view.legal_actions if action.action_type == action_type]


def holding_after(view: FourColorView, action: Action) -> Holding:
    if action.action_type == "play":
        return view.holding.discarding(action.action_data["card"])
    if (kind := CLAIMS.get(action.action_type)) and view.offered:
        partners = tuple(action.action_data.get("cards", ()))
        return view.holding.claiming(kind, view.offered.card, partners)
    return view.holding


def points_short(holding: Holding) -> int:
    least = holding.scoring.least_points
    return max(0, least - total_points(split_of(holding).groups)) if least else 0


def safe_actions(view: FourColorView) -> list[Action]:
    """Without the claims that lead to 相公, at once or at the next general that the seat flips."""

    def is_safe(action: Action) -> bool:
        after = holding_after(view, action)
        discardable = sum(map(after.hand.count, after.playable()))
        return discardable > 1 or wins(after) or (discardable == 1 and points_short(after) <= 1)

    legal = list(view.legal_actions)
    if not view.holding.scoring.stuck_payment:
        return legal
    return [a for a in legal if a.action_type not in CLAIMS or is_safe(a)] or legal
