"""Memory with a stored deck: the config for its pairs, and what a round shows of who knows them."""

from collections.abc import Sequence

from cardhall.engine.decks import DeckPlay, Draw, Picture, SeatTally, Side, Tally
from cardhall.engine.events import Event
from cardhall.engine.values import Json
from cardhall.games.memory_match.config import grid_of, read_config, squarest_grid


def pairs_wanted(config: Json) -> int:
    asked = read_config(config)
    if asked.faces is not None or asked.layout is not None or asked.max_face_up_count != 2:
        return 0
    cols, rows = grid_of(asked)
    return cols * rows // 2


def with_draw(config: Json, draw: Draw) -> Json:
    """A deck that has become too small for the board gets a smaller one."""
    if len(draw.pairs) < pairs_wanted(config):
        cols, rows = squarest_grid(2 * len(draw.pairs))
        config = config | {"difficulty": None, "grid_cols": cols, "grid_rows": rows}
    sides = [side for pair in draw.pairs for side in pair]
    return config | {
        "faces": [[s if isinstance(s, str) else s.picture for s in pair] for pair in draw.pairs],
        "pictures": {side.picture: side.label for side in sides if isinstance(side, Picture)},
        "languages": draw.languages,
    }


def tally(config: Json, events: Sequence[Event]) -> Tally:
    """A failed attempt misses the group of its first card, if the rest of that had been up."""
    size, pictures = config["max_face_up_count"], config.get("pictures", {})
    index_of = {face: index for index, group in enumerate(config["faces"]) for face in group}
    group_at = [index_of[face] for face in config["layout"]]
    shown: list[set[int]] = [set() for _ in config["faces"]]
    seats = [SeatTally(0, 0, set()) for _ in range(config["seats"])]
    flips = [(seats[e.seat], e.action_data["card_id"]) for e in events if e.seat is not None]
    for start in range(0, len(flips), size):
        seat, cards = flips[start][0], [card for _, card in flips[start : start + size]]
        first = group_at[cards[0]]
        if len(cards) == size:
            seat.moves += 1
            if all(group_at[card] == first for card in cards):
                seat.matched += 1
            elif len(shown[first] | {cards[0]}) == size:
                seat.missed.add(first)
        for card in cards:
            shown[group_at[card]].add(card)

    def side(face: str) -> Side:
        return Picture(face, pictures[face]) if face in pictures else face

    groups = [tuple(map(side, group)) for group in config["faces"]]
    return Tally(groups, {index for index, cards in enumerate(shown) if cards}, seats)


DECK_PLAY = DeckPlay(pairs_wanted=pairs_wanted, with_draw=with_draw, tally=tally)
