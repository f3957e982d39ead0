"""Four Colour Cards (四色牌) as a pure reducer. `cardhall.Match` is the easier way to play it."""

from cardhall.engine import referee
from cardhall.engine.errors import IllegalAction, InvalidHand
from cardhall.engine.events import Event
from cardhall.engine.game import Game
from cardhall.engine.rng import Seed, make_rng
from cardhall.engine.values import Json, parse, restore, to_json
from cardhall.games.four_color.calculator.single_hand import score_hand
from cardhall.games.four_color.game import FourColor
from cardhall.games.four_color.rules.state import State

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
    """Returns the first position of a round.

    Unless `config` has a `deal`, the cards are dealt from `seed`, or from the system's entropy.
    """
    return _GAME.init(referee.prepare(_GAME, config, seats, make_rng(seed)))


def dispatch(state: State, action: Json) -> State:
    """Returns the position after `action`, or raises `IllegalAction`. `state` is never changed.

    `action` is one of a view's `legal_actions` with its `seat` added, or it is `{"action_type":
    "tick"}`, which ends the pause of a claim window. A record's events have this form.
    """
    return referee.advance(_GAME, state, parse(action, Event, IllegalAction, "action"))


def get_state(state: State, seat: int | None = None) -> Json:
    """Returns the view of `seat`. The seat `None` is a spectator."""
    referee.require_viewer(seat, state.seats)
    view: Json = to_json(_GAME.get_state(state, seat))
    return view


def state_to_json(state: State) -> Json:
    """Returns the whole position as JSON values, including the hidden cards."""
    saved: Json = to_json(state)
    return saved


def state_from_json(saved: Json) -> State:
    """Restores what `state_to_json` returned. Raises `InvalidRecord` if it is malformed."""
    return restore(saved, State, State.fault)
