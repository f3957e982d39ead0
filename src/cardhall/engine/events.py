"""What can happen to a round: a seat's action, or a timer's tick."""

from collections.abc import Sequence
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from cardhall.engine.values import Json

TICK = "tick"


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a seat may choose to do."""

    action_type: str
    action_data: Json = {}

    def by(self, seat: int) -> "Event":
        """Returns this action as an `Event` of that seat."""
        return Event(self.action_type, self.action_data, seat)


class Event(Struct, frozen=True, forbid_unknown_fields=True):
    """What `dispatch` is given: an action with its seat, or a timer's tick, which has no seat."""

    action_type: str
    action_data: Json = {}
    seat: int | None = None
    outcome: Json | UnsetType = UNSET
    """The result of chance in this action, such as a shuffle. No player can choose it."""


class Timer(Struct, frozen=True):
    """A delay that a game asks for. Whoever runs the game keeps the time.

    A timer of the kind `pause` only holds the game up, so programs may skip it. One of the kind
    `limit` is part of the game.
    """

    name: str
    kind: Literal["pause", "limit"]
    seconds: float
    multiplayer_seconds: float | None = None
    """The delay at a table with two or more people, if it differs from `seconds`."""
    shows_position: bool = False
    """The pause lets players see the position, so a table that skips it still sends the view."""

    def tick(self) -> Event:
        """Returns the event with which this timer fires."""
        return Event(TICK, {"name": self.name})


def due_timer(timers: Sequence[Timer], name: str | None = None) -> Timer | None:
    """The running timer called `name`; with no name, a pause before a limit."""
    due = None
    for timer in timers:
        if name in (None, timer.name) and (due is None or timer.kind == "pause" != due.kind):
            due = timer
    return due
