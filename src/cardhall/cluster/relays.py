"""Snapshots from a table's owner to the node that a viewer is connected to."""

from itertools import count

from msgspec import Struct

from cardhall.cluster.bus import Bus
from cardhall.tables.feed import Feed
from cardhall.tables.snapshot import Snapshot


class _Push(Struct, array_like=True):
    number: int
    snapshot: Snapshot | None
    """`None` once the owner has closed the feed."""


class _Unwatch(Struct, array_like=True):
    number: int


class Relays:
    """A relay is a feed at each end. When either closes, or its node is lost, so does the other."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._numbers = count()
        self._incoming: dict[tuple[str, int], Feed] = {}
        self._outgoing: dict[tuple[str, int], Feed] = {}
        bus.handle(_Push, self._receive)
        bus.handle(_Unwatch, lambda sender, asked: _close(self._outgoing, (sender, asked.number)))
        bus.on_lost.append(self._close_all_with)

    def expect(self, owner: str, user_id: str) -> tuple[int, Feed]:
        """The viewer's end, and the number under which the owner is to send."""
        number = next(self._numbers)

        def unwatch(_: Feed) -> None:
            del self._incoming[owner, number]
            self._bus.send(owner, _Unwatch(number))

        self._incoming[owner, number] = feed = Feed(user_id, unwatch)
        return number, feed

    def send(self, feed: Feed, to: str, number: int) -> None:
        def push(snapshot: object) -> None:
            assert isinstance(snapshot, Snapshot | None)
            if snapshot is None:
                self._outgoing.pop((to, number), None)
            self._bus.send(to, _Push(number, snapshot))

        self._outgoing[to, number] = feed
        feed.divert(push)
        if not self._bus.hears(to):
            feed.close()

    def _receive(self, owner: str, push: _Push) -> None:
        feed = self._incoming.get((owner, push.number))
        if push.snapshot is None:
            _close(self._incoming, (owner, push.number))
        elif feed:
            feed.put(push.snapshot)
        else:  # The viewer went before the owner had begun.
            self._bus.send(owner, _Unwatch(push.number))

    def _close_all_with(self, node_id: str) -> None:
        for feeds in (self._incoming, self._outgoing):
            for key in [key for key in feeds if key[0] == node_id]:
                _close(feeds, key)


def _close(feeds: dict[tuple[str, int], Feed], key: tuple[str, int]) -> None:
    if feed := feeds.get(key):
        feed.close()
