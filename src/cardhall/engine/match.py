"""One round of any game, behind plain JSON values."""

import copy
from typing import Any, Self

from cardhall.engine import referee
from cardhall.engine.chance import Seed, make_rng
from cardhall.engine.errors import IllegalAction, InvalidConfig, InvalidRecord
from cardhall.engine.events import Action, Event, due_timer
from cardhall.engine.game import Game
from cardhall.engine.records import Record, read_record
from cardhall.engine.registry import find_game
from cardhall.engine.values import Json, parse, to_json


class Match:
    """One round of `game`. With no `seed`, the deal comes from the system's entropy.

    Raises `InvalidConfig` for an unknown game, or a config or number of seats that it refuses.
    """

    def __init__(
        self,
        game: str,
        config: Json | None = None,
        seats: int | None = None,
        seed: Seed | None = None,
    ) -> None:
        self._deal(find_game(game), config, seats, seed)

    def _deal(
        self, game: Game[Any], config: Json | None, seats: int | None, seed: Seed | None
    ) -> None:
        self._game = game
        self._seats = self._game.default_seats if seats is None else seats
        self._config = referee.prepare(self._game, config, self._seats, make_rng(seed))
        self._state: Any = self._game.init(self._config)
        self._events: list[Event] = []
        self._from_table: dict[str, Any] = {}
        """The fields that a table added to the record that this replays."""

    @property
    def seats(self) -> int:
        """How many seats play."""
        return self._seats

    @property
    def result(self) -> Json | None:
        """How the round ended, or `None` until it has."""
        result = self._game.result(self._state)
        return None if result is None else to_json(result)

    def waiting_for(self) -> list[int]:
        """The seats that may act now. Empty when the round is over, or only a timer is to move."""
        return list(self._game.waiting_for(self._state))

    def view(self, seat: int | None) -> Json:
        """What `seat` may know. `None` is a spectator."""
        referee.require_viewer(seat, self._seats)
        return referee.plain_view(self._game, self._state, seat)

    def act(self, seat: int, action: Json) -> None:
        """Take one of the seat's `legal_actions`. Anything else raises `IllegalAction`."""
        referee.require_turn(self._game, self._state, seat)
        event = parse(action, Action, IllegalAction, "action").by(seat)
        self._dispatch(referee.with_outcome(self._game, self._state, event))

    def tick(self, name: str | None = None) -> None:
        """Fire a running timer now: the named one, or else a pause before a limit."""
        if timer := due_timer(self._game.timers(self._state), name):
            self._dispatch(timer.tick())

    def hint(self, seat: int) -> Json:
        """A legal action that the game recommends. Raises `OutOfTurn` if the seat has none."""
        action: Json = self.advice(seat)["action"]
        return action

    def advice(self, seat: int) -> Json:
        """The hint as `action`, with the game's `reason` for it and that reason's `details`."""
        given = referee.advice(self._game, self._state, seat, self._config, self._events)
        advice: Json = to_json(given)
        return advice

    def review(self, seat: int) -> list[Json]:
        """The seat's few decisions so far at which the game's coach had a clearly better move."""
        referee.require_viewer(seat, self._seats)
        lessons: list[Json] = to_json(referee.review(self._game, seat, self._config, self._events))
        return lessons

    def copy(self) -> Self:
        """An independent match at the same position."""
        twin = copy.copy(self)
        twin._events = self._events.copy()
        return twin

    def record(self) -> Json:
        """The round so far, with its deal. It shows every hidden card."""
        record: Json = to_json(
            Record(
                game=self._game.name,
                seats=self._seats,
                config=self._config,
                events=self._events,
                result=self.result,
                **self._from_table,
            )
        )
        return record

    def _dispatch(self, event: Event) -> None:
        """For one that has had the referee's checks already."""
        self._state = self._game.dispatch(self._state, event)
        self._events.append(event)

    def _apply(self, event: Event) -> None:
        self._state = referee.advance(self._game, self._state, event)
        self._events.append(event)


def replay(record: Json) -> Match:
    """The match that a record describes. Raises `InvalidRecord`, naming what does not fit."""
    return replay_with(None, record)


def replay_with(game: Game[Any] | None, record: Json) -> Match:
    """By the rules of `game`, which need not be installed, or else of the record's own."""
    read, match = read_record(record), Match.__new__(Match)
    try:
        match._deal(game or find_game(read.game), read.config, read.seats, None)
    except InvalidConfig as error:
        raise InvalidRecord(f"The record cannot be set up. {error}") from None
    if missing := sorted(key for key in match._game.deal_keys if read.config.get(key) is None):
        raise InvalidRecord(f"The record's config lacks its {', '.join(missing)}.")
    for index, event in enumerate(read.events):
        try:
            match._apply(event)
        except IllegalAction as error:
            raise InvalidRecord(
                f"The record breaks the rules at events[{index}]. {error}"
            ) from None
    if match.result != read.result:
        raise InvalidRecord(
            f"The record's result is {read.result}, but its events lead to {match.result}."
        )
    match._config = read.config  # As it was hashed, without what later releases would add.
    match._from_table = {"proof": read.proof, "elapsed_seconds": read.elapsed_seconds}
    return match
