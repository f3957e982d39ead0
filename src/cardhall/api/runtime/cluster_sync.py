"""What nodes tell one another besides tables' business: limits, sign-outs, notices.

Each node keeps its own counts and adds the others' as it hears them, so no request waits for Redis.
"""

from collections import Counter
from functools import partial

from msgspec import Struct

from cardhall.api.realtime.connections import Connections
from cardhall.api.runtime.limits import Capacity, Limits, Rate
from cardhall.cluster.bus import EVERYONE, Bus
from cardhall.common.clock import Clock
from cardhall.common.notices import Notice, Notices

GATHER_SECONDS_A_PEER = 0.01
"""So a node hears 100 of these messages a second at most, however many nodes there are."""


class _Counts(Struct):
    """By a limit's name, and then by key."""

    spent: dict[str, dict[str, int]] = {}
    held: dict[str, dict[str, int]] = {}


class _SignedOut(Struct):
    user_id: str


class _Heartbeat(Struct):
    user_id: str
    link: str


class SharedLimits:
    def __init__(self, bus: Bus, limits: Limits, clock: Clock) -> None:
        self._bus, self._clock = bus, clock
        self._rates = {n: each for n, each in vars(limits).items() if isinstance(each, Rate)}
        self._capacities = {
            name: each
            for name, each in vars(limits).items()
            if isinstance(each, Capacity)
            and each not in (limits.cpu_jobs, limits.password_checks)  # Each has its own queues.
        }
        self._unsent: _Counts | None = None
        for name, rate in self._rates.items():
            rate.on_change = partial(self._note_spent, name)
        for name, capacity in self._capacities.items():
            capacity.on_change = partial(self._note_held, name)
        bus.handle(_Counts, self._add)
        bus.on_found.append(self._tell_all_that_is_held)
        bus.on_lost.append(self._forget)

    def _note_spent(self, name: str, key: str, uses: int) -> None:
        self._gathering().spent.setdefault(name, Counter())[key] += uses

    def _note_held(self, name: str, key: str, count: int) -> None:
        self._gathering().held.setdefault(name, {})[key] = count

    def _gathering(self) -> _Counts:
        if self._unsent is None:
            self._unsent = _Counts()
            self._clock.call_later(GATHER_SECONDS_A_PEER * self._bus.peer_count, self._send)
        return self._unsent

    async def _send(self) -> None:
        self._bus.send(EVERYONE, self._gathering())
        self._unsent = None

    def _tell_all_that_is_held(self, node_id: str) -> None:
        self._bus.send(node_id, _Counts(held={n: c.held for n, c in self._capacities.items()}))

    def _add(self, node_id: str, counts: _Counts) -> None:
        for name, by_key in counts.spent.items():
            for key, uses in by_key.items():
                self._rates[name].charge(key, uses)
        for name, by_key in counts.held.items():
            theirs = self._capacities[name].held_elsewhere.setdefault(node_id, {})
            for key, count in by_key.items():
                theirs[key] = count
                if not count:
                    del theirs[key]

    def _forget(self, node_id: str) -> None:
        for capacity in self._capacities.values():
            capacity.held_elsewhere.pop(node_id, None)


def share_connections(bus: Bus, connections: Connections, clock: Clock) -> None:
    connections.on_sign_out = lambda user_id: bus.send(EVERYONE, _SignedOut(user_id))
    connections.on_stray_heartbeat = lambda user_id, link: bus.send(
        EVERYONE, _Heartbeat(user_id, link)
    )
    bus.handle(_SignedOut, lambda _, out: clock.spawn(partial(connections.recheck, out.user_id)))
    bus.handle(
        _Heartbeat,
        lambda _, beat: connections.note_heartbeat(beat.user_id, beat.link, pass_on=False),
    )


def share_notices(bus: Bus, notices: Notices) -> None:
    notices.on_publish = partial(bus.send, EVERYONE)
    bus.handle(Notice, lambda _, notice: notices.deliver(notice))
    bus.on_found.append(lambda _: notices.resend_all())
