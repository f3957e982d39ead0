"""Players that see only the view: at random, greedy, and planning from the faces that show."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

import msgspec

from cardhall.engine.errors import OutOfTurn
from cardhall.engine.events import Action
from cardhall.engine.game import BotLevel
from cardhall.engine.values import Json, to_json
from cardhall.games.tray_match.reducer import MOVE_OUT, SHUFFLE
from cardhall.games.tray_match.tiles import Tile, with_covers
from cardhall.games.tray_match.view import BoardTile, TrayView, pick_action

Choose = Callable[[Sequence[int]], int]
MOST_TILES_TRIED = 6


class TrayBot:
    def __init__(self, level: BotLevel, rng: Random) -> None:
        self._level = level
        self._rng = rng

    def observe(self, view: Json) -> None:
        """All that it uses is in the view at hand."""

    def choose(self, view: Json) -> Json:
        seen = msgspec.convert(view, TrayView)
        if not seen.legal_actions:
            raise OutOfTurn("The view has no legal action to choose.")
        action: Json = to_json(decide(seen, self._level, self._rng.choice))
        return action


def decide(view: TrayView, level: BotLevel, choose: Choose) -> Action:
    if len(view.tray) >= view.capacity:
        return MOVE_OUT if MOVE_OUT in view.legal_actions else view.legal_actions[0]
    free = [tile for tile in view.tiles if tile.free]
    if level == "hard":
        if planned := _towards_the_cheapest_match(view):
            return pick_action(choose(planned))
        if SHUFFLE in view.legal_actions and len(view.tray) >= view.capacity - view.match_count:
            return SHUFFLE
    return pick_action(choose([t.id for t in (free if level == "easy" else _greedy(view, free))]))


def _greedy(view: TrayView, free: list[BoardTile]) -> list[BoardTile]:
    """Those of the face that is nearest to a match, counting the tray and the free tiles."""
    held, offered = Counter(t.face for t in view.tray), Counter(t.face for t in free)

    def promise(tile: BoardTile) -> tuple[int, int]:
        assert tile.face
        return min(view.match_count, held[tile.face] + offered[tile.face]), held[tile.face]

    best = max(map(promise, free))
    return [tile for tile in free if promise(tile) == best]


def _towards_the_cheapest_match(view: TrayView) -> list[int]:
    """The free tiles of the match that shows, fits, and leaves the least in the tray."""
    tiles = [Tile(id=t.id, x=t.x, y=t.y, layer=t.layer, face=t.face or "") for t in view.tiles]
    room, held = view.capacity - len(view.tray), Counter(tile.face for tile in view.tray)
    lifts: dict[int, frozenset[Tile]] = {}
    same_face: dict[str, list[frozenset[Tile]]] = {}
    for tile, covers in with_covers(tiles):
        if all(cover.id in lifts for cover in covers):
            lift = frozenset({tile}).union(*(lifts[cover.id] for cover in covers))
            if len(lift) <= room:
                lifts[tile.id] = lift
                same_face.setdefault(tile.face, []).append(lift)
    plans = [
        plan
        for face, near in same_face.items()
        for chosen in combinations(
            sorted(near, key=len)[: max(MOST_TILES_TRIED, view.match_count)],
            view.match_count - held[face],
        )
        if face and len(plan := frozenset[Tile]().union(*chosen)) <= room
    ]

    def burden(plan: frozenset[Tile]) -> tuple[int, int, int]:
        left = [n % view.match_count for n in (held + Counter(t.face for t in plan)).values()]
        # High tiles first, which keeps the pile level and many tiles free.
        return sum(left) + sum(map(bool, left)), len(plan), -sum(tile.layer for tile in plan)

    best = min(plans, key=burden, default=frozenset[Tile]())
    return sorted(tile.id for tile in best if len(lifts[tile.id]) == 1)
