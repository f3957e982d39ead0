"""A round under test. Whatever goes wrong inside its `with` block is reported with its seed."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NoReturn, Self, TypeVar

import msgspec

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.conformance.faults import Nonconformance, describe_crash
from cardhall.engine.conformance.purity import watched
from cardhall.engine.events import Action, Event
from cardhall.engine.game import Game
from cardhall.engine.values import Json, to_json

T = TypeVar("T")

MOST_EVENTS = 10_000
USE_THE_RNG = (
    "Draw all chance from the `rng` that `prepare` is given, and put the result in the config. "
    "For chance after the deal, use `draw_outcome`, and for time, use `timers`"
)


class RandomRound:
    def __init__(
        self, game: Game[Any], seed: int, config: Json | None, seats: int | None, note: str = ""
    ) -> None:
        self.game, self.capabilities = game, capabilities_of(game)
        self.seed, self.rng = seed, Random(f"moves {seed}")
        self.given: Json = to_json(config or {})
        self.seats = range(seats or game.default_seats)
        self.viewers = (None, *self.seats)
        self.events: list[Event] = []
        self._note = note

    def __enter__(self) -> Self:
        try:
            self.config = self.pure("prepare", partial(self.prepared, self.given, self.seed))
            self.state = self.pure("init", lambda: self.game.init(to_json(self.config)))
        except BaseException as error:
            self.__exit__(None, error, None)
            raise
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Exception | SystemExit) and not isinstance(error, Nonconformance):
            raise Nonconformance(f"{self._place}: {describe_crash(self.game, error)}") from error

    def prepared(self, config: Json, seed: int) -> Json:
        """As a table's log gives it back."""
        prepared = referee.prepare(self.game, config, len(self.seats), Random(seed))
        return self.as_object("prepare", prepared)

    def pure(self, member: str, call: Callable[[], T]) -> T:
        first = call()
        second, source = watched(self.game, call)
        self.expect(not source, f"{member} uses {source}\n{USE_THE_RNG}")
        self.expect(
            self.as_json(member, first) == self.as_json(member, second),
            f"{member} gave two different results for the same arguments. {USE_THE_RNG}",
        )
        return first

    def view(self, seat: int | None, state: Any = None) -> Json:
        shown = self.game.get_state(self.state if state is None else state, seat)
        view = self.as_object("get_state", shown)
        self.expect(
            "legal_actions" in view and "result" in view,
            "a view lacks `legal_actions` or `result`. Have get_state give both, always",
        )
        return view

    def play_at_random(self) -> Event | None:
        """One event, unchecked and without its outcome. `None` if the round cannot go on."""
        events = [timer.tick() for timer in self.game.timers(self.state)]
        for seat in self.game.waiting_for(self.state):
            listed = msgspec.convert(self.view(seat)["legal_actions"], list[Action])
            events += [action.by(seat) for action in listed]
        if not events or len(self.events) >= MOST_EVENTS:
            return None
        self.state = self.after(event := self.rng.choice(events), self.state)
        self.events.append(event)
        return event

    def after(self, event: Event, state: Any) -> Any:
        return self.advanced(self.with_outcome(event, state), state)

    def with_outcome(self, event: Event, state: Any) -> Event:
        return self._leaving_alone("draw_outcome", referee.with_outcome, state, event)

    def advanced(self, event: Event, state: Any) -> Any:
        return self._leaving_alone("dispatch", referee.advance, state, event)

    def _leaving_alone(
        self, member: str, step: Callable[[Game[Any], Any, Event], T], state: Any, event: Event
    ) -> T:
        """The event is logged afterwards, and tables share those that are equal."""
        before = msgspec.json.encode(event)
        result = step(self.game, state, event)
        self.expect(
            msgspec.json.encode(event) == before,
            f"{member} changed the event. Copy its action_data or outcome before you change it",
        )
        return result

    def as_json(self, member: str, value: object) -> Any:
        try:
            return to_json(value)
        except TypeError as error:
            self.fail(f"{member} gave what is not JSON ({error}). Use structs and plain values")

    def as_object(self, member: str, value: object) -> Json:
        if not isinstance(converted := self.as_json(member, value), dict):
            self.fail(f"{member} gave {converted!r:.80}. It must return a JSON object")
        return converted

    def expect(self, holds: object, fault: str) -> None:
        if not holds:
            self.fail(fault)

    def fail(self, fault: str) -> NoReturn:
        raise Nonconformance(f"{self._place}: {fault}.")

    @property
    def _place(self) -> str:
        seats = "" if len(self.seats) == self.game.default_seats else f"{len(self.seats)} seats"
        parts = (self.game.name, seats, f"seed {self.seed}", self._note)
        return f"{', '.join(filter(None, parts))}, after {len(self.events)} events"
