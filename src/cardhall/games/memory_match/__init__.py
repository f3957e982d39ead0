"""Memory as a pure reducer: `dispatch` makes whole moves, and `flip_card` single steps."""

from typing import Literal

from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction, InvalidConfig
from cardhall.engine.events import TICK, Event
from cardhall.engine.game import Game
from cardhall.engine.rng import Seed, make_rng
from cardhall.engine.values import Json, parse, restore, to_json
from cardhall.games.memory_match.config import read_config
from cardhall.games.memory_match.game import MemoryMatch, flipped_card
from cardhall.games.memory_match.state import Card, State
from cardhall.games.memory_match.steps import (
    MatchCheck,
    check_match,
    check_win,
    flip_back_mismatched,
    flip_card,
)

__all__ = [
    "Card",
    "MatchCheck",
    "State",
    "check_match",
    "check_win",
    "dispatch",
    "flip_back_mismatched",
    "flip_card",
    "get_state",
    "init",
    "state_from_json",
    "state_to_json",
]

_GAME: Game[State] = MemoryMatch()


def init(config: Json | None = None, *, seed: Seed | None = None) -> State:
    """Returns the first position of a round.

    Unless `config` has a `layout`, the cards are dealt from `seed`, or from the system's entropy.
    """
    given = parse({} if config is None else config, Json, InvalidConfig, "config")
    seats = read_config(given).seats or _GAME.default_seats
    return _GAME.init(referee.prepare(_GAME, given, seats, make_rng(seed)))


def dispatch(state: State, action: Json) -> State:
    """Returns the position after a `flip`. If that ends a failed attempt, its cards turn back.

    The action needs no `seat`. Like `flip_card`, it returns the same state for a card that cannot
    be turned. The action `{"action_type": "tick"}` runs out a time limit. Anything else raises
    `IllegalAction`.
    """
    event = parse(action, Event, IllegalAction, "action")
    if event.action_type == TICK:
        return referee.advance(_GAME, state, event)
    if event.seat is not None:
        referee.require_turn(_GAME, state, event.seat)
    flipped = flip_card(state, flipped_card(event))
    return state if flipped is state else flip_back_mismatched(flipped)


def get_state(state: State, seat: int | Literal["on turn"] | None = "on turn") -> Json:
    """Returns the view of `seat`, by default the one on turn. The seat `None` is a spectator."""
    viewer = state.current_player_index if seat == "on turn" else seat
    referee.require_viewer(viewer, len(state.scores))
    view: Json = to_json(_GAME.get_state(state, viewer))
    return view


def state_to_json(state: State) -> Json:
    """Returns the whole position as JSON values, including the face-down cards."""
    saved: Json = to_json(state)
    return saved


def state_from_json(saved: Json) -> State:
    """Restores what `state_to_json` returned. Raises `InvalidRecord` if it is malformed."""
    return restore(saved, State, State.fault)
