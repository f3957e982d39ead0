"""Word that something other than a table's snapshot has changed. Readers then ask what is new."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Literal

from msgspec import Struct

from cardhall.common.message import Message
from cardhall.common.subscription import Subscription


class Notice(Struct, frozen=True, tag="notice"):
    topic: str
    """The id of a circle or of a table."""
    about: Literal["everything", "circle", "ledger", "chat", "watchers"]
    deleted_id: int | None = None
    """A chat message that has been deleted."""
    is_new_message: bool = False
    """Nothing else in the room has changed, so a reader need not ask for its state."""
    message: Message | None = None
    """That new message. If it is `None`, a reader asks for it."""


class Notices:
    def __init__(self) -> None:
        self.on_publish: Callable[[Notice, Collection[str]], None] = lambda _notice, _ids: None
        self._readers: dict[str, set[Subscription]] = {}

    def attach(self, topic: str, subscription: Subscription) -> None:
        """Its first notice is about everything, since it may have missed any."""
        if not subscription.closed:
            self._readers.setdefault(topic, set()).add(subscription)
            subscription.also_on_close(partial(self._detach, topic))
            subscription.put(Notice(topic, "everything"))

    def readers(self, topic: str) -> list[Subscription]:
        return list(self._readers.get(topic, ()))

    def publish(self, notice: Notice, hidden_from: Collection[str] = ()) -> None:
        """`hidden_from` has the ids of users who must not get it."""
        self.deliver(notice, hidden_from)
        self.on_publish(notice, hidden_from)

    def deliver(self, notice: Notice, hidden_from: Collection[str] = ()) -> None:
        """To this node's readers alone."""
        for subscription in self.readers(notice.topic):
            if subscription.user_id not in hidden_from:
                subscription.put(notice)

    def resend_all(self) -> None:
        """For when notices from another node may have been lost."""
        for topic in list(self._readers):
            self.deliver(Notice(topic, "everything"))

    def _detach(self, topic: str, subscription: Subscription) -> None:
        self._readers[topic].discard(subscription)
        if not self._readers[topic]:
            del self._readers[topic]
