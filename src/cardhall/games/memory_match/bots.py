"""One way of playing, with a memory that is as good as the level."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random

import msgspec

from cardhall.engine.errors import OutOfTurn
from cardhall.engine.game import BotLevel
from cardhall.engine.values import Json, to_json
from cardhall.games.memory_match.two_player_strategy import new_cards_to_turn
from cardhall.games.memory_match.view import MemoryView, flip

# (the chance that a card outlasts one more move, how many cards can be held in mind)
_MEMORY: dict[BotLevel, tuple[float, int]] = {"easy": (0.6, 3), "normal": (0.9, 7)}


class MemoryBot:
    def __init__(self, level: BotLevel, rng: Random) -> None:
        self._limits = _MEMORY.get(level)
        self._rng = rng
        self._known: dict[int, int] = {}
        """The match key at each place, the longest unseen first."""
        self._moves_count = 0
        self._declined_at: tuple[int, int] | None = None
        self._planned = 2

    def observe(self, view: Json) -> None:
        self._note(msgspec.convert(view, MemoryView))

    def choose(self, view: Json) -> Json:
        seen = msgspec.convert(view, MemoryView)
        if not seen.legal_actions:
            raise OutOfTurn("The view has no legal action to choose.")
        self._note(seen)
        action: Json = to_json(
            flip(next_card(seen, self._known, self._rng.choice, self._plan(seen)))
        )
        return action

    def _note(self, view: MemoryView) -> None:
        if view.moves_count < self._moves_count or view.moves_count == 0:  # A new round.
            self._known.clear()
            self._declined_at = None
        elif view.moves_count > self._moves_count and self._limits:
            retention, span = self._limits
            lasting = [item for item in self._known.items() if self._rng.random() < retention]
            self._known = dict(lasting[-span:])
        self._moves_count = view.moves_count
        for card in view.cards:
            if card.match_key is not None:
                self._known.pop(card.id, None)
                if card.state == "face_up":
                    self._known[card.id] = card.match_key

    def _plan(self, view: MemoryView) -> int | None:
        """How many new cards to turn in this move, where it can pay to turn fewer."""
        if self._limits or len(view.scores) != 2 or view.max_face_up_count != 2:
            return None
        pairs = view.total_pairs - view.matched_pairs
        known = len(set(self._known.values()))
        if not any(card.state == "face_up" for card in view.cards):
            # Never twice from one position, or two such players would never finish.
            fresh = self._declined_at != (pairs, known)
            self._planned = new_cards_to_turn(pairs, known, may_decline=fresh)
            if self._planned == 0:
                self._declined_at = pairs, known
        return self._planned


def next_card(
    view: MemoryView,
    known: dict[int, int],
    pick: Callable[[Sequence[int]], int],
    new_cards: int | None = None,
) -> int:
    """Complete a group whose places are all known; otherwise learn a new card."""
    up = [card for card in view.cards if card.state == "face_up"]
    down = [card.id for card in view.cards if card.state == "face_down"]
    places = defaultdict(list)
    for card_id in down:
        if card_id in known:
            places[known[card_id]].append(card_id)
    for key, ids in places.items():
        if len(ids) + len(up) == view.max_face_up_count and all(c.match_key == key for c in up):
            return ids[0]
    new = [card_id for card_id in down if card_id not in known]
    old = [card_id for card_id in down if card_id in known]
    has_had_enough = new_cards is not None and len(up) >= new_cards
    return pick(old if old and (has_had_enough or not new) else new)
