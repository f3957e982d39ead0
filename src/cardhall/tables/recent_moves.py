"""The last few moves of a round, for players to read back. Only a spectator's views go in."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import Any

from msgspec import json

from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.events import Event
from cardhall.engine.game import Game

MOST_MOVES = 12


def after_step(
    game: Game[Any], moves: tuple[Event, ...], before: object, after: object
) -> tuple[Event, ...]:
    move = _move_between(game, before, after)
    return (*moves, move)[-MOST_MOVES:] if move else moves


def leading_to(game: Game[Any], positions: Sequence[Any]) -> tuple[Event, ...]:
    """The same from a round's positions. It works backwards, and so builds only a few views."""
    views = (game.get_state(position, None) for position in reversed(positions))
    steps = ((before, after) for after, before in pairwise(views) if before != after)
    moves = filter(None, (_move_between(game, *step) for step in steps))
    return tuple(islice(moves, MOST_MOVES))[::-1]


def _move_between(game: Game[Any], before: object, after: object) -> Event | None:
    public_move = capabilities_of(game).public_move
    if move := public_move and public_move(before, after):
        json.encode(move)  # A plug-in must fail now, and not once the step is stored.
    return move
