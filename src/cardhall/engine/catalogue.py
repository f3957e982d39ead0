"""What a lobby says of each installed game."""

import logging
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any

from msgspec import Struct

from cardhall.engine import gameplay_schema, referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.game import MOST_SEATS, Game
from cardhall.engine.options import Option
from cardhall.engine.registry import find_game, game_names, is_available
from cardhall.engine.words import Words


class GameSummary(Struct, frozen=True):
    name: str
    title: str
    description: str
    seats: list[int]
    """The numbers of seats that it accepts."""
    default_seats: int
    steps: list[str]
    """Of a round, in its author's words."""
    options: list[Option]
    words: dict[str, Words]
    """By language."""


@cache
def catalogue() -> list[GameSummary]:
    """Slow the first time, since it deals each game at each number of seats."""
    games = (find_game(name) for name in game_names() if is_available(name))
    return [summary for summary in map(_summary, games) if summary.seats]


def _summary(game: Game[Any]) -> GameSummary:
    description, steps = "", []
    with suppress(Exception):  # A game can be played without its schema.
        schema = gameplay_schema.read_pgs(game, gameplay_schema.folder_of(game))
        description, steps = schema.description, schema.algorithm
    offers = capabilities_of(game)
    seats = [count for count in range(1, MOST_SEATS + 1) if _can_deal(game, count)]
    if not seats:
        fault = "The game %s cannot deal, so it is not listed. Run `cardhall check %s`."
        logging.getLogger(__name__).warning(fault, game.name, game.name)
    options, words = list(offers.table_options), dict(offers.words_by_language)
    return GameSummary(
        game.name, offers.title, description, seats, game.default_seats, steps, options, words
    )


def _can_deal(game: Game[Any], seats: int) -> bool:
    with suppress(Exception):  # One game's fault must not empty the list.
        game.init(referee.prepare(game, None, seats, Random(0)))
        return True
    return False
