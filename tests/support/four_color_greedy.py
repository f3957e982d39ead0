"""The fixed baseline for Four Colour Cards bots under the `standard` rules.

It wins and makes 开 whenever it can, and never 碰 of gold. Otherwise it leaves the fewest loose
pieces: a lone card costs 1, and two cards that a live third would complete cost 1.2.
`choose` takes a seat's view, and returns one of its legal actions.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain, combinations
from typing import Any

Json = dict[str, Any]
COLOURS = "YRGW"
# Cards of different blocks never share a group.
BLOCKS = [tuple(c + r for r in run) for c in COLOURS for run in ("KAE", "RHC")]
BLOCKS.append(tuple(c + "P" for c in COLOURS))
HAS_GENERAL = [block[0][1] == "K" for block in BLOCKS]
PLACES = {card: (n, place) for n, block in enumerate(BLOCKS) for place, card in enumerate(block)}


def without(cards: tuple[str, ...], gone: Iterable[str]) -> tuple[str, ...]:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def counts_by_block(cards: tuple[str, ...]) -> Iterable[tuple[int, ...]]:
    counts = [[0] * len(block) for block in BLOCKS]
    for block, place in filter(None, map(PLACES.get, cards)):
        counts[block][place] += 1
    return map(tuple, counts)


def minus(counts: tuple[int, ...], places: Iterable[int]) -> tuple[int, ...]:
    rest = list(counts)
    for place in places:
        rest[place] -= 1
    return tuple(rest)


@cache
def block_cost(held: tuple[int, ...], live: tuple[bool, ...], has_general: bool) -> float:
    present = [place for place, count in enumerate(held) if count]
    if not present:
        return 0.0
    first, *others = present
    pieces = [((first,), 0.0 if has_general and first == 0 else 1.0)]
    pieces += [((first,) * size, 0.0) for size in (2, 3) if held[first] >= size]
    pieces += [((first, *more), 0.0) for size in (2, 3) for more in combinations(others, size)]
    for other in others:
        if any(alive for place, alive in enumerate(live) if place not in (first, other)):
            pieces.append(((first, other), 1.2))
    return min(cost + block_cost(minus(held, places), live, has_general) for places, cost in pieces)


def choose(view: Json) -> Json:
    legal: list[Json] = view["legal_actions"]
    by_type = {action["action_type"]: action for action in legal}
    if best := by_type.get("hu") or by_type.get("kai"):
        return best
    hand: tuple[str, ...] = tuple(view["hand"])
    offered = view["offered"]["card"] if view["offered"] else None
    if "peng" in by_type and view["offered"]["card"][0] == "J":
        return by_type["pass"]
    laid_down = (meld["cards"] for melds in view["melds"] for meld in melds)
    seen = Counter(chain(hand, [offered], *view["discards"], *laid_down))
    live = [tuple([seen[card] < 4 for card in block]) for block in BLOCKS]

    def cost(cards: tuple[str, ...]) -> float:
        return sum(map(block_cost, counts_by_block(cards), live, HAS_GENERAL))

    def outcome(action: Json) -> float:
        name, data = action["action_type"], action["action_data"]
        if name == "play":
            return cost(without(hand, [data["card"]]))
        if name in ("pass", "draw"):
            return cost(hand) - 0.01
        rest = without(hand, data["cards"] if name == "chi" else [offered, offered])
        discards = {card for card in rest if card[0] != "J" and card[1] != "K"}
        return min((cost(without(rest, [card])) for card in discards), default=0.0)

    return min(legal, key=outcome)
