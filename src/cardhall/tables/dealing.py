"""Where a table's deals come from."""

import hashlib
import json
from contextlib import suppress
from random import Random
from typing import Any
from urllib.parse import urlencode

from msgspec import Struct
from msgspec.structs import replace

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.decks import DECK_ID, Draw
from cardhall.engine.errors import InvalidConfig
from cardhall.engine.extensions import deck_id_in, extensions_of
from cardhall.engine.game import Game
from cardhall.engine.registry import find_game
from cardhall.engine.rng import make_rng
from cardhall.engine.values import Json, to_json
from cardhall.tables.model import Settings

SEED = "seed"
DEFAULT_RULES = "default"
MOST_RULES_CHARACTERS = 400


class DrawRequest(Struct, frozen=True):
    deck_id: str
    size: int


class DrawNeeded(Exception):
    """A transaction cannot wait for the store, so its command is applied again with the pairs."""

    def __init__(self, request: DrawRequest, user_ids: list[str]) -> None:
        self.request = request
        self.user_ids = user_ids


def draw_request(game: Game[Any], config: Json) -> DrawRequest | None:
    """What each round must take from a stored deck, unless the config has its own cards."""
    play, deck_id = extensions_of(game).deck_play, deck_id_in(game, config)
    size = play.pairs_wanted(_unseeded(config)) if play and DECK_ID in config else 0
    return DrawRequest(deck_id, size) if deck_id and size else None


def with_draw(game: Game[Any], config: Json, draw: Draw) -> Json:
    play = extensions_of(game).deck_play
    assert play
    return config | play.with_draw(_unseeded(config), draw)


def _unseeded(config: Json) -> Json:
    return {key: value for key, value in config.items() if key != SEED}


def fixing_keys(game: Game[Any], config: Json) -> list[str]:
    """The parts of a config by which its author could know the deal."""
    return sorted(config.keys() & {SEED, *game.deal_keys})


def prepare_round(game: Game[Any], config: Json, seats: int, rng: Random) -> Json:
    """From the table's entropy, unless the config has a seed."""
    rest, seed = _unseeded(config), config.get(SEED)
    return referee.prepare(game, rest, seats, rng if seed is None else make_rng(seed))


def checked_settings(settings: Settings, seat_count: int | None, rng: Random) -> Settings:
    """With their rules named. A bad config is refused now, and not when everyone has sat down."""
    game = find_game(settings.game)
    seat_count = game.default_seats if seat_count is None else seat_count
    if seat_count > 1 and (fixed := fixing_keys(game, settings.config)):
        raise InvalidConfig(f"A table with several seats cannot be given a {fixed[0]}.")
    return named_settings(settings, prepare_round(game, settings.config, seat_count, rng))


def named_settings(settings: Settings, prepared: Json) -> Settings:
    name = settings.rules_name or str(prepared.get("rules", DEFAULT_RULES))
    return replace(settings, rules_name=_marked(name, find_game(settings.game), settings.config))


def rule_set_of(game: Game[Any], config: Json) -> str:
    """The name under which points can be added together, whatever a table calls its rules.

    It spells out any switches that are changed, as in `standard+chi_pair=true&declare_kan=true`.
    """
    book = capabilities_of(game).rule_book
    in_force = to_json(book.rules_of(config)) if book else None
    if not (book and isinstance(in_force, dict)):
        return DEFAULT_RULES
    name = str(in_force.get("name") or DEFAULT_RULES)
    usual = in_force
    with suppress(InvalidConfig):
        usual = to_json(book.rules_of({"rules": name}))
    changed = urlencode(
        [
            (switch, value if isinstance(value, str) else json.dumps(value))
            for switch, value in sorted(in_force.items())
            if value != usual.get(switch)
        ]
    )
    if len(name) + len(changed) >= MOST_RULES_CHARACTERS:
        changed = hashlib.sha256(changed.encode()).hexdigest()[:12]
    return f"{name}+{changed}" if changed else name


def _marked(name: str, game: Game[Any], config: Json) -> str:
    """A rule set's name gets a + unless the rules are just that set's."""
    book = capabilities_of(game).rule_book
    with suppress(InvalidConfig):
        if book and book.rules_of({"rules": name}) != book.rules_of(config):
            return f"{name}+"
    return name
