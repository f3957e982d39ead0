"""Limits on rates and counts, each set well above what real play needs."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from math import ceil

from cardhall.common.refusals import TooMany

MOST_KEYS = 50_000


class Rate:
    """A token bucket for each key: `burst` at once, refilled over `seconds`."""

    def __init__(self, what: str, burst: int, seconds: float, now: Callable[[], float] | None):
        self._what = what
        self._cost = seconds / burst
        self._seconds = seconds
        self._now = now
        self._full_at: dict[str, float] = {}
        """When each bucket will be full again; least lately used first."""
        self.on_change: Callable[[str, int], None] = lambda _key, _uses: None

    def check(self, key: Hashable) -> None:
        """Refuses if nothing is left to spend."""
        if self._now is None:
            return
        now = self._now()
        if (wait := self._full_at.get(str(key), now) + self._cost - now - self._seconds) > 1e-6:
            message = f"Too many {self._what}. Try again in {ceil(wait)} s."
            raise TooMany("rate_limited", message, wait)

    def spend(self, key: Hashable, uses: int = 1) -> None:
        """One use must be left. Any more are borrowed, so that nothing is too large to pass."""
        if self._now is not None:
            self.check(key)
            self.charge(str(key), uses)
            self.on_change(str(key), uses)

    def delay(self, key: str) -> float:
        """Spends one use, and gives how long it must wait to stay within the rate."""
        if self._now is None:
            return 0
        self.charge(key, 1)
        return max(0, self._full_at[key] - self._now() - self._seconds)

    def refund(self, key: Hashable) -> None:
        """For an attempt that turned out right. Spending comes first, or a burst would slip by."""
        if self._now is not None:
            self.charge(str(key), -1)
            self.on_change(str(key), -1)

    def charge(self, key: str, uses: int) -> None:
        """Count uses that have been allowed, even beyond the limit."""
        if self._now is not None:
            now = self._now()
            self._full_at[key] = max(self._full_at.pop(key, now), now) + uses * self._cost
            if len(self._full_at) > MOST_KEYS:
                del self._full_at[next(iter(self._full_at))]


class Capacity:
    """How many of something each key may hold at once."""

    def __init__(self, code: str, what: str, most: int | None) -> None:
        self._code = code
        self._what = what
        self._most = most
        self.held: Counter[str] = Counter()
        self.held_elsewhere: dict[str, dict[str, int]] = {}
        """By node."""
        self.on_change: Callable[[str, int], None] = lambda _key, _count: None

    def check(self, key: str, besides: int = 0) -> None:
        besides += sum(theirs.get(key, 0) for theirs in self.held_elsewhere.values())
        if self._most is not None and self.held[key] + besides >= self._most:
            raise TooMany(self._code, f"The limit is {self._most} {self._what}.")

    @contextmanager
    def hold(self, key: str, besides: int = 0) -> Iterator[None]:
        self.check(key, besides)
        self._add(key, 1)
        try:
            yield
        finally:
            self._add(key, -1)

    def _add(self, key: str, count: int) -> None:
        self.held[key] += count
        self.on_change(key, self.held[key])
        if not self.held[key]:
            del self.held[key]


class Limits:
    """Those by address allow for a whole class behind one router."""

    def __init__(self, now: Callable[[], float], *, enforced: bool) -> None:
        def rate(what: str, burst: int, seconds: float) -> Rate:
            return Rate(what, burst, seconds, now if enforced else None)

        def capacity(code: str, what: str, most: int) -> Capacity:
            return Capacity(code, what, most if enforced else None)

        self.sign_ins_by_address = rate("sign-ins", 120, 60)
        self.guesses_by_address = rate("wrong passwords or codes", 120, 300)
        self.passwords_by_target = rate("wrong passwords", 10, 300)
        self.option_checks_by_address = rate("options checked", 300, 60)
        self.variants_by_address = rate("variants asked for", 300, 60)
        self.requests_by_user = rate("requests", 500, 10)
        self.new_tables_by_user = rate("new tables and restarts", 60, 600)
        self.records_by_user = rate("finished games", 300, 600)
        self.costly_by_user = rate("uploads, password changes or replays", 30, 60)
        self.diagnostics_by_address = rate("diagnostic requests", 60, 60)
        self.remarks_by_user = rate("remarks", 5, 10)
        self.instant_bot_moves_by_user = rate("moves by bots", 500, 10)
        self.messages_by_user = rate("messages", 30, 60)
        self.calls_by_circle = rate("calls", 3, 600)
        self.circle_changes_by_user = rate("changes to circles", 120, 600)
        self.deck_changes_by_user = rate("changes to decks", 240, 600)
        self.deck_reads_by_user = rate("requests for decks", 300, 60)
        self.pictures_by_user = rate("pictures for decks", 240, 600)
        self.scores_by_address = rate("score sheets", 600, 60)
        self.lessons_by_address = rate("moves in a lesson", 300, 60)
        self.tables_by_user = capacity("too_many_tables", "tables of your own in use", 30)
        self.connections_by_user = capacity("too_many_connections", "connections a user", 32)
        self.connections_by_address = capacity(
            "too_many_connections", "connections an address", 1000
        )
        self.hints_by_user = capacity("rate_limited", "hints asked for at once", 4)
        self.view_reads_by_user = capacity("rate_limited", "reads of views at once", 2)
        self.cpu_jobs = capacity("rate_limited", "slow jobs waiting", 100)
        self.password_checks = capacity("rate_limited", "passwords waiting to be checked", 100)
