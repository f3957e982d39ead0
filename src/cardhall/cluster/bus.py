"""Messages between nodes, over Redis. They arrive in order, or their sender is seen to be lost.

Redis keeps none of them. A node starts a new session whenever it connects, so that the others know
that they may have missed something.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
import structlog
from msgspec import Struct
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

Message = TypeVar("Message", bound=Struct)

BEAT_SECONDS = 1
SILENCE_SECONDS = 3
CHECK_SECONDS = 0.2
RECONNECT_SECONDS = 0.5
EVERYONE = "all"

log = structlog.get_logger()


class _Envelope(Struct, array_like=True):
    sender: str
    session: int
    messages: list[tuple[str, msgspec.Raw]]


class _NodeHeartbeat(Struct):
    pass


class _Goodbye(Struct):
    pass


def connect(url: str) -> tuple[Redis, str]:
    """A client, and the prefix of Cardhall's keys and channels."""
    # No retries: a message that is sent twice, or silently dropped, would break the order.
    # No socket timeout either: redis-py's swallows a cancellation on Python 3.11.
    redis = Redis.from_url(url, socket_timeout=None, retry=Retry(NoBackoff(), 0))
    # Channels ignore the database's number, so it is in their names.
    return redis, f"cardhall:{redis.connection_pool.connection_kwargs.get('db', 0)}:"


class Bus:
    def __init__(self, url: str, node_id: str) -> None:
        self.node_id = node_id
        self.on_found: list[Callable[[str], None]] = []
        self.on_lost: list[Callable[[str], None]] = []
        self._redis, self._prefix = connect(url)
        self._handlers: dict[str, tuple[msgspec.json.Decoder[Any], Callable[[str, Any], None]]] = {}
        self._peers: dict[str, tuple[int, float]] = {}
        """Each one's session, and when it was last heard."""
        self._session = 0
        self._outbox: list[tuple[str, list[tuple[str, msgspec.Raw]]]] | None = None
        self._has_mail = asyncio.Event()
        self.handle(_NodeHeartbeat, lambda _sender, _beat: None)
        self.handle(_Goodbye, lambda sender, _goodbye: self._lose(sender))

    def handle(self, kind: type[Message], handler: Callable[[str, Message], None]) -> None:
        self._handlers[kind.__name__] = msgspec.json.Decoder(kind), handler

    def is_reachable(self, node_id: str) -> bool:
        return node_id in self._peers

    def send(self, to: str, message: Struct) -> None:
        """Never waits. With no connection, it is dropped."""
        if self._outbox is not None:
            if not self._outbox or self._outbox[-1][0] != to:
                self._outbox.append((to, []))
            encoded = msgspec.Raw(msgspec.json.encode(message))
            self._outbox[-1][1].append((type(message).__name__, encoded))
            self._has_mail.set()

    async def run(self) -> None:
        while True:
            try:
                await self._run_session()
            except* Exception as failed:
                if self._outbox is not None or self._session == 1:
                    log.error("redis_failed", cause=str(failed.exceptions[0]))
            self._outbox = None
            for node_id in list(self._peers):
                self._lose(node_id)
            await self._redis.connection_pool.disconnect()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def close(self) -> None:
        """Once `run` has been cancelled."""
        self.send(EVERYONE, _Goodbye())
        with suppress(RedisError, OSError):
            await self._flush()
        await self._redis.aclose()

    async def _run_session(self) -> None:
        self._session += 1
        async with self._redis.pubsub() as inbox, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(SILENCE_SECONDS):
                await inbox.subscribe(self._prefix + EVERYONE, self._prefix + self.node_id)
                await inbox.get_message(timeout=None)
            self._outbox = []
            tasks.create_task(self._beat())
            tasks.create_task(self._lose_silent_peers())
            tasks.create_task(self._post())
            while True:
                async with asyncio.timeout(SILENCE_SECONDS):  # Its own beats should come.
                    arrived = await inbox.get_message(timeout=None)
                if arrived and arrived["type"] == "message":
                    self._open(arrived["data"])

    async def _beat(self) -> None:
        while True:
            self.send(EVERYONE, _NodeHeartbeat())
            await asyncio.sleep(BEAT_SECONDS)

    async def _lose_silent_peers(self) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            for node_id, (_, heard_at) in list(self._peers.items()):
                if time.monotonic() - heard_at > SILENCE_SECONDS:
                    self._lose(node_id)

    async def _post(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            await self._flush()

    async def _flush(self) -> None:
        if self._outbox:
            mail, self._outbox = self._outbox, []
            async with asyncio.timeout(SILENCE_SECONDS), self._redis.pipeline(False) as batch:
                for to, messages in mail:
                    envelope = _Envelope(self.node_id, self._session, messages)
                    batch.publish(self._prefix + to, msgspec.json.encode(envelope))
                await batch.execute()

    def _open(self, encoded_envelope: bytes) -> None:
        try:
            envelope = msgspec.json.decode(encoded_envelope, type=_Envelope)
        except (msgspec.DecodeError, RecursionError):
            log.error("message_failed", kind="envelope")
            return
        sender = envelope.sender
        if sender == self.node_id:
            return
        is_new = self._peers.get(sender, (None,))[0] != envelope.session
        if is_new:
            self._lose(sender)
        self._peers[sender] = envelope.session, time.monotonic()
        if is_new:
            self.send(sender, _NodeHeartbeat())
            for tell in self.on_found:
                tell(sender)
        for kind, encoded in envelope.messages:
            try:
                decoder, handler = self._handlers[kind]
                handler(sender, decoder.decode(encoded))
            except Exception:  # Perhaps from a node of another release.
                log.exception("message_failed", kind=kind)

    def _lose(self, node_id: str) -> None:
        if self._peers.pop(node_id, None):
            for tell in self.on_lost:
                tell(node_id)
