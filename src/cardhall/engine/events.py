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
        return Event(self.action_type, self.action_data, seat)


class Event(Struct, frozen=True, forbid_unknown_fields=True):
    """What a reducer is given: an action with its seat, or a tick, which has none."""

    action_type: str
    action_data: Json = {}
    seat: int | None = None
    outcome: Json | UnsetType = UNSET
    """What chance made of the action, such as a shuffle. No player can choose it."""


class Timer(Struct, frozen=True):
    """A delay that a game asks for. Whoever runs the game keeps the time.

    A *pause* holds the game up, and programs may skip it. A *limit* is part of the game.
    """

    name: str
    kind: Literal["pause", "limit"]
    seconds: float
    seconds_in_company: float | None = None
    """The delay where two or more people sit, if it differs."""
    shows_position: bool = False
    """The pause is there so that players see the position: even skipped, it must be sent."""

    def tick(self) -> Event:
        return Event(TICK, {"name": self.name})


def due_timer(timers: Sequence[Timer], name: str | None = None) -> Timer | None:
    """The running timer called `name`; with no name, a pause before a limit."""
    due = None
    for timer in timers:
        if name in (None, timer.name) and (due is None or timer.kind == "pause" != due.kind):
            due = timer
    return due
