"""Tray match as a pure reducer, and the match engine that it is built on."""

from msgspec.structs import replace

from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction
from cardhall.engine.events import Event
from cardhall.engine.game import Game
from cardhall.engine.rng import Seed, make_rng
from cardhall.engine.values import Json, parse, restore, to_json
from cardhall.games.tray_match.game import TrayMatch
from cardhall.games.tray_match.matching import (
    Insertion,
    TrayItem,
    check_match,
    insert_to_tray,
    is_tray_full,
    remove_from_tray,
)
from cardhall.games.tray_match.state import State

__all__ = [
    "Insertion",
    "State",
    "TrayItem",
    "check_match",
    "dispatch",
    "get_state",
    "init",
    "insert_to_tray",
    "is_tray_full",
    "remove_from_tray",
    "state_from_json",
    "state_to_json",
]

_GAME: Game[State] = TrayMatch()


def init(config: Json | None = None, *, seed: Seed | None = None) -> State:
    """Returns the first position of a level.

    Unless `config` has a `deal`, the level is made from `seed`, or from the system's entropy.
    """
    return _GAME.init(referee.prepare(_GAME, config, 1, make_rng(seed)))


def dispatch(state: State, action: Json) -> State:
    """Returns the position after one of a view's `legal_actions`, or after a record's event.

    Anything else raises `IllegalAction`.
    """
    event = parse(action, Event, IllegalAction, "action")
    if event.seat is None:
        event = replace(event, seat=0)
    return referee.advance(_GAME, state, referee.with_outcome(_GAME, state, event))


def get_state(state: State, seat: int | None = 0) -> Json:
    """Returns the player's view. The seat `None` is a spectator."""
    referee.require_viewer(seat, 1)
    view: Json = to_json(_GAME.get_state(state, seat))
    return view


def state_to_json(state: State) -> Json:
    """Returns the whole position as JSON values, including the hidden faces."""
    saved: Json = to_json(state)
    return saved


def state_from_json(saved: Json) -> State:
    """Restores what `state_to_json` returned. Raises `InvalidRecord` if it is malformed."""
    return restore(saved, State, State.fault)
