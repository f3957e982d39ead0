"""Snapshots from a table's owner to the node that a viewer is connected to."""

from itertools import count

from msgspec import Raw, Struct

from cardhall.cluster.bus import Bus
from cardhall.common.subscription import Subscription
from cardhall.tables.views.snapshot import EncodedSnapshot


class _Viewers(Struct, array_like=True):
    """Those who get the same snapshot."""

    numbers: list[int]
    revision: int
    own: Raw
    view: Raw


class _Push(Struct, array_like=True):
    """One change of a table, for all of its viewers on one node."""

    shared: Raw
    viewers: list[_Viewers]


class _Closed(Struct, array_like=True):
    number: int


class _Unwatch(Struct, array_like=True):
    number: int


class Relays:
    """A subscription at each end. When one closes, or its node is lost, the other closes too."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._numbers = count()
        self._incoming: dict[tuple[str, int], Subscription] = {}
        self._outgoing: dict[tuple[str, int], Subscription] = {}
        self._shared = b""
        self._held: dict[str, dict[EncodedSnapshot, list[int]]] = {}
        """By node, the snapshots that have `_shared`, and whom each is for."""
        bus.handle(_Push, self._receive)
        bus.handle(_Closed, lambda owner, closed: _close(self._incoming, (owner, closed.number)))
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
            if isinstance(snapshot, EncodedSnapshot):
                self._hold(snapshot, to, number)
            else:
                self.flush()
                self._outgoing.pop((to, number), None)
                self._bus.send(to, _Closed(number))

        self._outgoing[to, number] = subscription
        subscription.divert(push)
        self.flush()
        if not self._bus.is_reachable(to):
            subscription.close()

    def flush(self) -> None:
        """Once a table has pushed to everyone, and so before its command's reply is sent."""
        while self._held:
            to, held = self._held.popitem()
            viewers = [
                _Viewers(numbers, each.revision, Raw(each.own), Raw(each.view))
                for each, numbers in held.items()
            ]
            self._bus.send(to, _Push(Raw(self._shared), viewers))

    def _hold(self, snapshot: EncodedSnapshot, to: str, number: int) -> None:
        if snapshot.shared is not self._shared:
            self.flush()
            self._shared = snapshot.shared
        self._held.setdefault(to, {}).setdefault(snapshot, []).append(number)

    def _receive(self, owner: str, push: _Push) -> None:
        shared = bytes(push.shared)
        for each in push.viewers:
            snapshot = EncodedSnapshot(each.revision, shared, bytes(each.own), bytes(each.view))
            for number in each.numbers:
                if subscription := self._incoming.get((owner, number)):
                    subscription.put(snapshot)
                else:  # The viewer went before the owner had begun.
                    self._bus.send(owner, _Unwatch(number))

    def _close_all_with(self, node_id: str) -> None:
        for subscriptions in (self._incoming, self._outgoing):
            for key in [key for key in subscriptions if key[0] == node_id]:
                _close(subscriptions, key)


def _close(subscriptions: dict[tuple[str, int], Subscription], key: tuple[str, int]) -> None:
    if subscription := subscriptions.get(key):
        subscription.close()
