"""Finds games by name. The built-in ones are entry points like any other."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, get_args

from cardhall.engine.chance import Seed, make_rng
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.game import (
    Bot,
    BotLevel,
    Coaches,
    Game,
    HasRuleSets,
    ReadsDecks,
    Scores,
    Teaches,
    Timed,
)

ENTRY_POINT_GROUP = "cardhall.games"


def game_names() -> list[str]:
    return sorted(_entry_points())


def find_game(name: str) -> Game[Any]:
    if not isinstance(name, str) or name not in _entry_points():
        raise InvalidConfig(f"There is no game {name!r}. The games are: {', '.join(game_names())}.")
    return _load(name)


def find_deck_reader(name: str) -> ReadsDecks:
    game = find_game(name)
    if not isinstance(game, ReadsDecks):
        raise InvalidConfig(f"The game {name} takes no decks.")
    return game


def find_scorer(name: str) -> Scores:
    game = find_game(name)
    if not isinstance(game, Scores):
        raise InvalidConfig(f"The game {name} has no score calculator.")
    return game


def find_teacher(name: str) -> Teaches | None:
    game = find_game(name)
    return game if isinstance(game, Teaches) else None


@cache
def find_rule_book(name: str) -> HasRuleSets | None:
    game = find_game(name)
    return game if isinstance(game, HasRuleSets) else None


@cache
def find_timed(name: str) -> Timed[Any] | None:
    game = find_game(name)
    return game if isinstance(game, Timed) else None


@cache
def find_coach(name: str) -> Coaches[Any] | None:
    game = find_game(name)
    return game if isinstance(game, Coaches) else None


def bot(game: str, level: BotLevel, seed: Seed | None = None) -> Bot:
    """A bot for one seat of `game`, at level `easy`, `normal` or `hard`."""
    if level not in (levels := get_args(BotLevel)):
        raise InvalidConfig(f"There is no bot level {level!r}. The levels: {', '.join(levels)}.")
    return find_game(game).bot(level, make_rng(seed))


@cache
def _entry_points() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=ENTRY_POINT_GROUP)}


@cache
def _load(name: str) -> Game[Any]:
    game: Game[Any] = _entry_points()[name].load()()
    return game
