"""What one built-in game offers through a route or command of its own. It is not for authors.

The server imports no game, so the game hands these over as its `extensions`.
"""

from collections.abc import Callable
from dataclasses import dataclass

from cardhall.engine.decks import DECK_ID, DeckPlay
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json
from cardhall.engine.word_lists import DeckReader

Scorer = Callable[[Json], object]
"""Settles a round played with real cards. Raises `InvalidHand` or `InvalidConfig`."""


@dataclass(frozen=True, kw_only=True)
class Extensions:
    read_deck: DeckReader | None = None
    deck_play: DeckPlay | None = None
    score: Scorer | None = None
    lesson_config: Callable[[str], Json | None] = lambda name: None
    """With a deal for a learner at seat 0 and `normal` bots. `None` for an unknown name."""
    wire_types: tuple[type, ...] = ()
    """The types of the game's replies other than views, for the OpenAPI schema."""


_NONE = Extensions()


def extensions_of(game: object) -> Extensions:
    own = getattr(game, "extensions", None)
    return own if isinstance(own, Extensions) else _NONE


def find_extensions(name: str) -> Extensions:
    return extensions_of(find_game(name))


def deck_id_in(game: object, config: Json) -> str | None:
    """The stored deck that a config names. To another game, the key may mean anything."""
    return config[DECK_ID] if DECK_ID in config and extensions_of(game).deck_play else None


def find_deck_reader(name: str) -> DeckReader:
    if reader := find_extensions(name).read_deck:
        return reader
    raise InvalidConfig(f"The game {name} takes no decks.")


def find_scorer(name: str) -> Scorer:
    if scorer := find_extensions(name).score:
        return scorer
    raise InvalidConfig(f"The game {name} has no score calculator.")
