"""Word that something other than a table's snapshot has changed. Readers then ask what is new."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from msgspec import Struct

from cardhall.common.subscription import Subscription


class Notice(Struct, frozen=True, tag="notice"):
    topic: str
    """The id of a circle or of a table."""
    about: Literal["everything", "circle", "ledger", "chat", "watchers"]
    deleted_id: int | None = None
    """A chat message that has been deleted."""
    is_new_message: bool = False
    """Nothing else in the room has changed, so a reader need not ask for its state."""


class Notices:
    def __init__(self) -> None:
        self.on_publish: Callable[[Notice], None] = lambda _notice: None
        self._readers: dict[str, set[Subscription]] = {}

    def attach(self, topic: str, subscription: Subscription) -> None:
        """Its first notice is about everything, since it may have missed any."""
        if not subscription.closed:
            self._readers.setdefault(topic, set()).add(subscription)
            subscription.also_on_close(partial(self._detach, topic))
            subscription.put(Notice(topic, "everything"))

    def readers(self, topic: str) -> list[Subscription]:
        return list(self._readers.get(topic, ()))

    def publish(self, notice: Notice) -> None:
        self.deliver(notice)
        self.on_publish(notice)

    def deliver(self, notice: Notice) -> None:
        """To this node's readers alone."""
        for subscription in self.readers(notice.topic):
            subscription.put(notice)

    def resend_all(self) -> None:
        """For when notices from another node may have been lost."""
        for topic in list(self._readers):
            self.deliver(Notice(topic, "everything"))

    def _detach(self, topic: str, subscription: Subscription) -> None:
        self._readers[topic].discard(subscription)
        if not self._readers[topic]:
            del self._readers[topic]
