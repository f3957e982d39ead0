"""One round of any game, behind plain JSON values."""

import copy
from typing import Any, Self

from cardhall.engine import referee
from cardhall.engine.capabilities import capabilities_of
from cardhall.engine.errors import IllegalAction, InvalidConfig, InvalidRecord
from cardhall.engine.events import Action, Event, due_timer
from cardhall.engine.game import Game
from cardhall.engine.records import Record, read_record
from cardhall.engine.registry import find_game
from cardhall.engine.rng import Seed, make_rng
from cardhall.engine.values import Json, parse, to_json


class Match:
    """One round of the game called `game`.

    `config` holds the game's options, and `seats` is the number of players; both have the game's
    defaults. The same `seed` gives the same deal, and with no seed the deal comes from the system's
    entropy. Raises `InvalidConfig` for an unknown game, or for a config or a number of seats that
    the game refuses.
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
        self._game, self._capabilities = game, capabilities_of(game)
        self._seats = self._game.default_seats if seats is None else seats
        self._config = referee.prepare(self._game, config, self._seats, make_rng(seed))
        self._state: Any = self._game.init(self._config)
        self._events: list[Event] = []
        self._from_table: dict[str, Any] = {}
        """The fields that a table added to the record that this replays."""
        self._recorded_result: Json | None = None

    @property
    def seats(self) -> int:
        """The number of seats."""
        return self._seats

    @property
    def result(self) -> Json | None:
        """How the round ended, or `None` while it goes on."""
        result = self._recorded_result or self._game.result(self._state)
        return None if result is None else to_json(result)

    def waiting_for(self) -> list[int]:
        """Returns the seats that may act now.

        The list is empty when the round is over, or when only a timer can move it on.
        """
        return list(self._game.waiting_for(self._state))

    def view(self, seat: int | None) -> Json:
        """Returns what `seat` may know. The seat `None` is a spectator.

        A view always has `legal_actions` and `result`.
        """
        referee.require_viewer(seat, self._seats)
        return self._capabilities.plain_view(self._state, seat)

    def act(self, seat: int, action: Json) -> None:
        """Plays one of the seat's `legal_actions`. Anything else raises `IllegalAction`.

        In a game with `cards_in_any_order`, the action's `cards` may be in any order.
        """
        referee.require_turn(self._game, self._state, seat)
        event = parse(action, Action, IllegalAction, "action").by(seat)
        if self._capabilities.cards_in_any_order:
            event = referee.as_listed(self._game, self._state, event)
        if self._capabilities.draw_outcome:
            event = referee.with_outcome(self._game, self._state, event)
        self._dispatch(event)

    def tick(self, name: str | None = None) -> None:
        """Fires a running timer at once, or does nothing if none is running.

        With no `name`, it fires a pause in preference to a time limit.
        """
        if timer := due_timer(self._game.timers(self._state), name):
            self._dispatch(timer.tick())

    def hint(self, seat: int) -> Json:
        """Returns the action that the game recommends. Raises `OutOfTurn` if the seat has none."""
        action: Json = self.advice(seat)["action"]
        return action

    def advice(self, seat: int) -> Json:
        """Returns the hint as `action`, with the game's `reason` code and its `details`.

        A game that gives no reasons, such as Memory, says `unexplained`.
        """
        given = referee.advice(self._game, self._state, seat, self._config, self._events)
        advice: Json = to_json(given)
        return advice

    def review(self, seat: int) -> list[Json]:
        """Returns the seat's few decisions so far at which the coach had a clearly better move.

        Each has the fields of a `ReviewFinding`. A game with no coach gives an empty list.
        """
        referee.require_viewer(seat, self._seats)
        findings: list[Json] = to_json(referee.review(self._game, seat, self._config, self._events))
        return findings

    def copy(self) -> Self:
        """Returns an independent match at the same position."""
        twin = copy.copy(self)
        twin._events = self._events.copy()
        return twin

    def record(self) -> Json:
        """Returns the round so far, with its deal. A record shows every hidden card."""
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
    """Returns the `Match` that a record describes, after checking every event and the result.

    Raises `InvalidRecord`, with a message that names the place that does not fit.
    """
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
    if not referee.is_stored_result(match._game, match._state, read.result):
        raise InvalidRecord(
            f"The record's result is {read.result}, but its events lead to {match.result}."
        )
    # A record replays to itself, without the fields that later releases would add.
    match._config, match._recorded_result = read.config, read.result
    match._from_table = {
        "proof": read.proof,
        "elapsed_seconds": read.elapsed_seconds,
        "on_device": read.on_device,
    }
    return match
