"""What the server exchanges with a game that is played with users' decks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from cardhall.engine.events import Event
from cardhall.engine.values import Json

DECK_ID = "deck_id"
"""The key of a config that names the deck for which its rounds count."""
MOST_SIDE_CHARACTERS = 80

Language = Annotated[str, Meta(pattern=r"^[A-Za-z]{2,8}(-[A-Za-z0-9]{1,8}){0,4}$(?!\n)")]
Id = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,40}$(?!\n)")]
"""Of a deck or a picture."""


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    picture: Id
    """Its id."""
    label: str = ""


Side = str | Picture
Pair = tuple[Side, Side]
Languages = tuple[str | None, str | None]


class Draw(Struct, frozen=True):
    """The pairs that a deck gives for one round."""

    pairs: list[Pair]
    languages: Languages


class SeatTally(Struct):
    moves: int
    matched: int
    missed: set[int]
    """Indexes of the tally's `groups`."""


class Tally(Struct, frozen=True):
    """What a finished round shows of what its players know."""

    groups: list[tuple[Side, ...]]
    seen: set[int]
    """Indexes of the groups of which a card was turned up."""
    seats: list[SeatTally]


@dataclass(frozen=True, kw_only=True)
class DeckPlay:
    pairs_wanted: Callable[[Json], int]
    """How many pairs a table's config needs from its deck. It is 0 if it brings its own."""
    with_draw: Callable[[Json, Draw], Json]
    tally: Callable[[Json, Sequence[Event]], Tally]
    """From a round's full config and its legal events."""
