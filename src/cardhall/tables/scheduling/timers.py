"""One timer for each thing that is due at a table. Nothing polls."""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from cardhall.common.clock import Clock, Handle
from cardhall.tables.scheduling.due import Due

OnFire = Callable[[int, Due], Coroutine[object, object, None]]

_ids = count()
"""Shared by all tables, since a table that is loaded again has new `Timers`."""


class _Timer(NamedTuple):
    id: int
    fires_at: float
    handle: Handle


class Timers:
    def __init__(self, clock: Clock, on_fire: OnFire) -> None:
        self._clock = clock
        self._on_fire: OnFire | None = on_fire
        self._set: dict[Due, _Timer] = {}

    def __bool__(self) -> bool:
        return bool(self._set)

    def keep(self, wanted: Sequence[Due], delay: Callable[[Due], float]) -> None:
        """Set the timers that are newly wanted, and cancel those that no longer are."""
        for due in self._set.keys() - wanted:
            self._set.pop(due).handle.cancel()
        for due in wanted:
            if due not in self._set and self._on_fire:
                timer_id, seconds = next(_ids), delay(due)
                handle = self._clock.call_later(seconds, partial(self._on_fire, timer_id, due))
                self._set[due] = _Timer(timer_id, self._clock.now() + seconds, handle)

    def is_set(self, timer_id: int) -> bool:
        return any(timer.id == timer_id for timer in self._set.values())

    def take(self, timer_id: int) -> bool:
        """Removes a timer that has fired. False if a move got in first, and cancelled it."""
        for due, timer in self._set.items():
            if timer.id == timer_id:
                del self._set[due]
                return True
        return False

    def seconds_left(self, due: Due) -> float | None:
        timer = self._set.get(due)
        return None if timer is None else max(0.0, timer.fires_at - self._clock.now())

    def close(self) -> None:
        self.keep((), lambda _: 0)
        self._on_fire = None  # It refers to the table, which would wait for a full collection.
