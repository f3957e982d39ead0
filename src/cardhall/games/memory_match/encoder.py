"""Memory as numbers, for learning programs."""

from cardhall.engine.events import Action
from cardhall.engine.values import Json

STATES = ("face_down", "face_up", "matched")


class MemoryEncoder:
    """It keeps what it has been shown, since a mismatch is gone before the next decision."""

    def __init__(self, view: Json) -> None:
        self.highest = len(view["cards"])
        self.actions = [Action("flip", {"card_id": n}) for n in range(self.highest)]
        self._groups: dict[object, int] = {}
        self._known = [0] * self.highest

    def encode(self, view: Json) -> list[int]:
        for card in view["cards"]:
            if (key := card["match_key"]) is not None:
                self._known[card["id"]] = self._groups.setdefault(key, len(self._groups) + 1)
        seat, scores = view["seat"], view["scores"]
        states = [STATES.index(card["state"]) for card in view["cards"]]
        return [*states, *self._known, *scores[seat:], *scores[:seat]]

    def reward(self, view: Json) -> int:
        """In solo play every group is found in the end, so each mismatch costs a point."""
        found, is_alone = view["scores"][view["seat"]], len(view["scores"]) == 1
        return int(found - is_alone * (view["moves_count"] - found))
