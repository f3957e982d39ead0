"""Finds the legal action that is meant by one whose cards are in another order."""

from collections.abc import Iterable

from msgspec import Raw, Struct, json

from cardhall.engine.events import Action
from cardhall.engine.values import Json

CARD_LISTS = ("cards", "tiles")

_encode = json.Encoder(order="sorted").encode


class _Listing(Struct):
    legal_actions: list[Raw]


def is_listed_verbatim(action: Action, view: object) -> bool:
    """As a client that echoes an action sends it. This reads no action, so it is quick."""
    listing = json.decode(json.encode(view), type=_Listing)
    return Raw(json.encode(action)) in listing.legal_actions


def has_cards_to_order(data: Json) -> bool:
    return any(isinstance(data.get(field), list) and len(data[field]) > 1 for field in CARD_LISTS)


def unordered(data: Json) -> bytes:
    """Equal for two actions' data that differ only in the order of their cards."""
    lists = (field for field in CARD_LISTS if isinstance(data.get(field), list))
    return _encode(data | {field: sorted(data[field], key=_encode) for field in lists})


def as_listed(action_type: str, data: Json, legal_actions: Iterable[Json]) -> Json:
    """The data of the legal action that has these cards, or `data` itself if there is none."""
    listed = [
        each.get("action_data", {}) for each in legal_actions if each["action_type"] == action_type
    ]
    if data in listed:
        return data
    # Sorting is the dear part, so it is kept for those that have no other card.
    for field in CARD_LISTS:
        if isinstance(cards := data.get(field), list):
            listed = [each for each in listed if _is_among(each.get(field), cards)]
    wanted = unordered(data)
    return next((each for each in listed if unordered(each) == wanted), data)


def _is_among(listed: object, cards: list[object]) -> bool:
    if not isinstance(listed, list) or len(listed) != len(cards):
        return False
    return all(map(cards.__contains__, listed))
