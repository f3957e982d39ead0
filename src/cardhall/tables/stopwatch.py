"""The time played in a round, which runs from its first action and skips pauses and downtime."""

from msgspec import Struct
from msgspec.structs import replace


class Stopwatch(Struct, frozen=True):
    banked: float | None = None
    """`None` until the first action."""
    running_since: float | None = None
    limits: dict[str, float] = {}
    """The reading at which each running limit began, so that no restart or pause renews it."""

    def reading(self, now: float) -> float:
        running = 0.0 if self.running_since is None else max(0.0, now - self.running_since)
        return (self.banked or 0.0) + running

    def started(self, now: float) -> "Stopwatch":
        if self.running_since is not None:
            return self
        return replace(self, banked=self.banked or 0.0, running_since=now)

    def stopped(self, now: float) -> "Stopwatch":
        if self.running_since is None:
            return self
        return replace(self, banked=self.reading(now), running_since=None)

    def resumed(self, now: float) -> "Stopwatch":
        return self if self.banked is None else self.started(now)

    def skipping(self, start: float, end: float) -> "Stopwatch":
        """Banks the time up to `start`, and leaves out the time from then to `end`."""
        if self.running_since is None:
            return self
        resumed = max(self.running_since, start, end)
        return replace(self, banked=self.reading(start), running_since=resumed)

    def with_limits(self, names: list[str], now: float) -> "Stopwatch":
        if not names and not self.limits:
            return self
        began = {name: self.limits.get(name, self.reading(now)) for name in names}
        return replace(self.started(now) if names else self, limits=began)
