"""Four Colour Cards (四色牌) as a pure reducer. `cardhall.Match` is the easier way to play it."""

from cardhall.engine import referee
from cardhall.engine.chance import Seed, make_rng
from cardhall.engine.errors import IllegalAction, InvalidHand
from cardhall.engine.events import Event
from cardhall.engine.game import Game
from cardhall.engine.values import Json, parse, restore, to_json
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.scoring import score_hand
from cardhall.games.four_color.state import State

__all__ = [
    "InvalidHand",
    "State",
    "dispatch",
    "get_state",
    "init",
    "score_hand",
    "state_from_json",
    "state_to_json",
]

_GAME: Game[State] = FourColor()


def init(config: Json | None = None, *, seed: Seed | None = None, seats: int = 4) -> State:
    """The first position. Unless `config` has a `deal`, it is dealt from `seed` or from entropy."""
    return _GAME.init(referee.prepare(_GAME, config, seats, make_rng(seed)))


def dispatch(state: State, action: Json) -> State:
    """The position after `action`, or `IllegalAction`. `state` is never changed.

    `action` is one of a view's `legal_actions` with its `seat` added, or
    `{"action_type": "tick"}`, which ends a claim window's pause. A record's events have this form.
    """
    return referee.advance(_GAME, state, parse(action, Event, IllegalAction, "action"))


def get_state(state: State, seat: int | None = None) -> Json:
    """What `seat` may know. `None` is a spectator."""
    referee.require_viewer(seat, state.seats)
    view: Json = to_json(_GAME.get_state(state, seat))
    return view


def state_to_json(state: State) -> Json:
    """The whole position, hidden cards included."""
    saved: Json = to_json(state)
    return saved


def state_from_json(saved: Json) -> State:
    """The position that `state_to_json` saved. Raises `InvalidRecord` if it is malformed."""
    return restore(saved, State, State.fault)
