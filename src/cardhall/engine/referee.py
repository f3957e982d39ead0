"""The checks that come before any game's own rules: who may act, and which timers may fire."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from cardhall.engine import card_order
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig, OutOfTurn
from cardhall.engine.events import TICK, Action, Event, due_timer
from cardhall.engine.game import Advice, Game, ReviewFinding, State
from cardhall.engine.options import with_options
from cardhall.engine.values import Json, parse, to_json


def prepare(game: Game[State], config: object, seats: int, rng: Random) -> Json:
    """The full config of a round, from whatever a caller gave."""
    given = parse({} if config is None else config, Json, InvalidConfig, "config")
    given = with_options(capabilities_of(game).table_options, given)
    return game.prepare(given, parse(seats, int, InvalidConfig, "number of seats"), rng)


def advance(game: Game[State], state: State, event: Event) -> State:
    """The position after `event`, or `IllegalAction`. Every event passes through here."""
    if event.outcome is not UNSET and not capabilities_of(game).draw_outcome:
        raise IllegalAction(f"No event of {game.name} has an outcome.")
    if event.seat is not None:
        require_turn(game, state, event.seat)
        return game.dispatch(state, event)
    if event.action_type != TICK:
        raise IllegalAction(f"The action {event.action_type!r} needs a seat.")
    timer = due_timer(game.timers(state), event.action_data.get("name"))
    if timer is None:
        raise IllegalAction("No such timer is running.")
    return game.dispatch(state, timer.tick())


def as_listed(game: Game[State], state: State, event: Event, view: object = None) -> Event:
    """A caller's action with its cards in the game's own order, if the game takes any order.

    `view` is the seat's, if the caller has it already.
    """
    offers, data = capabilities_of(game), event.action_data
    if not (offers.cards_in_any_order and card_order.has_cards_to_order(data)):
        return event
    view = game.get_state(state, event.seat) if view is None else view
    if card_order.is_listed_verbatim(Action(event.action_type, data), view):
        return event
    legal = to_json(view)["legal_actions"]
    return replace(event, action_data=card_order.as_listed(event.action_type, data, legal))


def with_outcome(game: Game[State], state: State, event: Event) -> Event:
    """A new event as it is to be recorded. One that has its outcome already keeps it."""
    draw_outcome = capabilities_of(game).draw_outcome
    if draw_outcome is None or event.outcome is not UNSET:
        return event
    if (drawn := draw_outcome(state, event)) is None:
        return event
    # It is played as the log will give it back. SQLite would alter a bare number.
    if not isinstance(outcome := to_json(drawn), dict):
        raise TypeError(
            f"draw_outcome gave a {type(drawn).__name__}. It must return a JSON object or None."
        )
    return replace(event, outcome=outcome)


def steps(
    game: Game[State], config: Json, events: Iterable[Event]
) -> Iterator[tuple[State, Event]]:
    """Each event of a round, with the position before it."""
    state = game.init(config)
    for event in events:
        yield state, event
        state = advance(game, state, event)


def advice(
    game: Game[State], state: State, seat: int, config: Json, events: Iterable[Event]
) -> Advice:
    """For the position that `events` have led to."""
    require_turn(game, state, seat)
    earlier = (each for each, _ in steps(game, config, events))
    return capabilities_of(game).advise(state, seat, earlier)


def review(
    game: Game[State], seat: int, config: Json, events: Iterable[Event]
) -> Sequence[ReviewFinding]:
    coach = capabilities_of(game).coach
    return coach.review(steps(game, config, events), seat) if coach else []


def is_stored_result(game: Game[State], state: State, stored: object) -> bool:
    """Whether `stored`, which an earlier release may have written, is this position's result."""
    if isinstance(stored, dict):
        stored = capabilities_of(game).upgrade_result(stored)
    return bool(to_json(game.result(state)) == stored)


def require_turn(game: Game[State], state: State, seat: int) -> None:
    if type(seat) is int and seat in game.waiting_for(state):
        return
    if game.result(state) is not None:
        raise OutOfTurn("The round is over.")
    # Who may act instead can be a secret.
    raise OutOfTurn(f"It is not seat {seat!r}'s turn to act.")


def require_viewer(seat: int | None, seats: int) -> None:
    if seat is not None and not (type(seat) is int and 0 <= seat < seats):
        raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {seats - 1}.")
