"""A hand is secret unless its game says otherwise, whatever `redeal_unseen` leaves in place."""

from collections.abc import Iterator
from typing import Any

from msgspec import json

from cardhall.engine.conformance.random_round import RandomRound
from cardhall.engine.values import to_json


def holders(played: RandomRound) -> set[int]:
    """The seats that have a hand now."""
    return {seat for seat in played.seats if any(_hand_of(played, played.state, seat))}


def holders_redealt(played: RandomRound, viewer: int | None) -> set[int]:
    """The seats that get other cards when what `viewer` cannot see is dealt again."""
    redeal = played.capabilities.redeal_unseen
    assert redeal
    twin = redeal(played.state, viewer, played.rng)
    return {
        seat
        for seat in played.seats
        if list(_hand_of(played, twin, seat)) != list(_hand_of(played, played.state, seat))
    }


def _hand_of(played: RandomRound, state: Any, seat: int) -> Iterator[list[bytes]]:
    """Its cards, in no order, from each of the places where games usually keep them."""
    view, places = played.view(seat, state), []
    for whole in (to_json(state), view):
        places.append(_entry(whole.get("hands"), seat))
        if isinstance(player := _entry(whole.get("players"), seat), dict):
            places.append(player.get("hand"))
    for cards in (view.get("hand"), *places):
        yield sorted(map(json.encode, cards)) if isinstance(cards, list) else []


def _entry(by_seat: object, seat: int) -> object:
    if isinstance(by_seat, dict):
        return by_seat.get(str(seat))
    return by_seat[seat] if isinstance(by_seat, list) and seat < len(by_seat) else None
