"""Snapshots from a table's owner to the node that a viewer is connected to."""

from itertools import count

from msgspec import Struct

from cardhall.cluster.bus import Bus
from cardhall.common.subscription import Subscription
from cardhall.tables.views.snapshot import Snapshot


class _Push(Struct, array_like=True):
    number: int
    snapshot: Snapshot | None
    """`None` once the owner has closed the subscription."""


class _Unwatch(Struct, array_like=True):
    number: int


class Relays:
    """A subscription at each end. When one closes, or its node is lost, the other closes too."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._numbers = count()
        self._incoming: dict[tuple[str, int], Subscription] = {}
        self._outgoing: dict[tuple[str, int], Subscription] = {}
        bus.handle(_Push, self._receive)
        bus.handle(_Unwatch, lambda sender, asked: _close(self._outgoing, (sender, asked.number)))
        bus.on_lost.append(self._close_all_with)

    def expect(self, owner: str, user_id: str) -> tuple[int, Subscription]:
        """The viewer's end, and the number under which the owner is to send."""
        number = next(self._numbers)

        def unwatch(_: Subscription) -> None:
            del self._incoming[owner, number]
            self._bus.send(owner, _Unwatch(number))

        self._incoming[owner, number] = subscription = Subscription(user_id, unwatch)
        return number, subscription

    def send(self, subscription: Subscription, to: str, number: int) -> None:
        def push(snapshot: object) -> None:
            assert isinstance(snapshot, Snapshot | None)
            if snapshot is None:
                self._outgoing.pop((to, number), None)
            self._bus.send(to, _Push(number, snapshot))

        self._outgoing[to, number] = subscription
        subscription.divert(push)
        if not self._bus.is_reachable(to):
            subscription.close()

    def _receive(self, owner: str, push: _Push) -> None:
        subscription = self._incoming.get((owner, push.number))
        if push.snapshot is None:
            _close(self._incoming, (owner, push.number))
        elif subscription:
            subscription.put(push.snapshot)
        else:  # The viewer went before the owner had begun.
            self._bus.send(owner, _Unwatch(push.number))

    def _close_all_with(self, node_id: str) -> None:
        for subscriptions in (self._incoming, self._outgoing):
            for key in [key for key in subscriptions if key[0] == node_id]:
                _close(subscriptions, key)


def _close(subscriptions: dict[tuple[str, int], Subscription], key: tuple[str, int]) -> None:
    if subscription := subscriptions.get(key):
        subscription.close()
