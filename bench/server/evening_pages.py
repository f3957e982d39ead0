"""People at a table, each with the connections and the requests of a page of our client."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from secrets import token_hex
from typing import Any

import msgspec
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect

from bench.server.evening_data import Party

THINK_SECONDS = 3.5
TALK_EVERY_SECONDS = 240
"""For each person, on average. So a table has a message a minute."""
DROP_EVERY_SECONDS = 600
AWAY_SECONDS = 2
PING_SECONDS = 3
STALE = 409
BROWSER = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/130.0.0.0 Mobile Safari/537.36"
)


class _Snapshot(Struct):
    step: int
    view: dict[str, msgspec.Raw]

    @property
    def has_moves(self) -> bool:
        return bytes(self.view["legal_actions"]) != b"[]"

    @property
    def is_over(self) -> bool:
        return bytes(self.view["result"]) != b"null"


class _Fields(Struct):
    step: int | None = None


class _Talk(Struct):
    id: int


class _Message(Struct):
    type: str
    snapshot: _Snapshot | None = None
    fields: _Fields | None = None
    view_fields: dict[str, msgspec.Raw] = {}
    about: str = ""
    is_new_message: bool = False
    message: _Talk | None = None
    status: int = 200


_decode = msgspec.json.Decoder(_Message).decode


@dataclass
class Tally:
    actions: int = 0
    messages: int = 0
    reconnections: int = 0
    push_ms: list[float] = field(default_factory=list)
    """From sending each public action until every viewer who is connected has it."""

    def clear(self) -> None:
        self.actions = self.messages = self.reconnections = 0
        self.push_ms = []


class Requests:
    """One connection that is kept alive. httpx would take more of the CPU than the server does."""

    def __init__(self, port: int, token: str) -> None:
        self._port, self._token = port, token
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._turn = asyncio.Lock()

    async def send(self, path: str, body: object = None) -> Any:
        content = b"" if body is None else msgspec.json.encode(body)
        request = (
            f"{'POST' if content else 'GET'} /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"User-Agent: {BROWSER}\r\nAuthorization: Bearer {self._token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        ).encode() + content
        async with self._turn:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                if self._streams:  # The server may have closed it, and a browser then tries again.
                    return await _exchange(*self._streams, request)
            self.close()
            self._streams = await asyncio.open_connection("127.0.0.1", self._port)
            return await _exchange(*self._streams, request)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


async def _exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, sent: bytes) -> Any:
    writer.write(sent)
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
    if not head.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(f"The server refused: {body!r}")
    return msgspec.json.decode(body)


async def open_socket(port: int, path: str, token: str) -> ClientConnection:
    url = f"ws://127.0.0.1:{port}/api{path}"
    link = await connect(
        url, ping_interval=None, proxy=None, user_agent_header=BROWSER, open_timeout=None
    )
    await link.send(msgspec.json.encode({"type": "auth", "token": token}), text=True)
    return link


class Table:
    def __init__(
        self,
        party: Party,
        port: int,
        tally: Tally,
        tasks: asyncio.TaskGroup,
        has_begun: asyncio.Event,
    ) -> None:
        self.has_begun = has_begun
        """Until then nobody plays or reads, since a real crowd does not arrive all at once."""
        self.id, self.port, self.tally, self.tasks = party.table_id, port, tally, tasks
        self.pages = [Page(self, token) for token in party.tokens]
        self.acted_at = 0.0
        self.timed: list[tuple[int, float]] = []
        """The step of each public action on its way to the viewers, and when it was sent."""

    async def open(self) -> None:
        for page in self.pages:
            self.tasks.create_task(page.stay())
        for page in self.pages:
            await page.has_connected.wait()

    def note_arrival(self) -> None:
        steps = [page.seen.step for page in self.pages if page.seen]
        while self.timed and all(step > self.timed[0][0] for step in steps):
            self.tally.push_ms.append((time.perf_counter() - self.timed.pop(0)[1]) * 1000)


class Page:
    def __init__(self, table: Table, token: str) -> None:
        self._table, self._token, self._rng = table, token, Random(token)
        self._path = f"/tables/{table.id}"
        self._requests = Requests(table.port, token)
        self._link: ClientConnection
        self._answered_step = -1
        self._sent = 0, 0.0
        self._last_message_id = 0
        self.seen: _Snapshot | None = None
        """`None` while it is not connected."""
        self.has_connected = asyncio.Event()

    async def stay(self) -> None:
        table = self._table
        table.tasks.create_task(self._talk())
        while True:
            link = self._link = await open_socket(
                table.port, f"/ws?table_id={table.id}&notices=true&patches=true", self._token
            )
            pinging = table.tasks.create_task(self._ping(link))
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._rng.expovariate(1 / DROP_EVERY_SECONDS)):
                        while True:
                            self._hear(await link.recv(decode=False))
            finally:
                pinging.cancel()
                link.transport.abort()
                self.seen, self._answered_step = None, -1
            await asyncio.sleep(AWAY_SECONDS)
            table.tally.reconnections += 1

    def _hear(self, raw: bytes) -> None:
        message, table = _decode(raw), self._table
        if message.status not in (200, STALE):
            raise RuntimeError(f"The server refused: {raw!r}")
        if message.fields and self.seen:
            step = message.fields.step or self.seen.step
            message.snapshot = _Snapshot(step, self.seen.view | message.view_fields)
        if seen := message.snapshot:
            self.seen = seen
            table.note_arrival()
            is_asked = seen.has_moves or (seen.is_over and self is not table.pages[-1])
            if is_asked and self._answered_step != seen.step:
                self._answered_step = seen.step
                table.tasks.create_task(self._answer(seen))
        elif message.type == "ack":
            table.tally.actions += 1
            table.acted_at = time.perf_counter()
            if self.seen and self.seen.step > self._sent[0]:
                table.timed.append(self._sent)
                table.note_arrival()
        elif message.type == "notice" and not table.has_begun.is_set():
            self.has_connected.set()
        elif message.message:
            self._receive_talk(message.message.id)
        elif message.type == "notice":
            table.tasks.create_task(self._read(message.about, message.is_new_message))

    async def _answer(self, asked: _Snapshot) -> None:
        link = self._link
        if not self._table.has_begun.is_set():
            await self._table.has_begun.wait()
            await asyncio.sleep(self._rng.uniform(0, THINK_SECONDS))
        await asyncio.sleep(THINK_SECONDS * self._rng.uniform(0.5, 1.5))
        if not (self.seen and self.seen.step == asked.step and link is self._link):
            return
        if asked.is_over:
            await self._requests.send(f"{self._path}/ready", {})
            return
        fields = {"type": "action", "step": asked.step, "request_id": token_hex(12)}
        action = self._rng.choice(msgspec.json.decode(asked.view["legal_actions"]))
        self._sent = asked.step, time.perf_counter()
        await link.send(msgspec.json.encode(fields | action), text=True)

    async def _ping(self, link: ClientConnection) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            await link.send('{"type":"ping"}')

    def _receive_talk(self, message_id: int) -> None:
        if message_id > self._last_message_id + 1:
            self._table.tasks.create_task(self._read("chat", is_new_message=True))
        else:
            self._last_message_id = max(self._last_message_id, message_id)

    async def _read(self, about: str, is_new_message: bool) -> None:
        if about in ("chat", "everything"):
            after = f"?after={self._last_message_id}" if about == "chat" else ""
            for message in await self._requests.send(f"{self._path}/chat{after}"):
                self._last_message_id = message["id"]
            if not is_new_message:
                await self._requests.send(f"{self._path}/chat/state")
        if about in ("watchers", "everything"):
            await self._requests.send(f"{self._path}/watchers")

    async def _talk(self) -> None:
        await self._table.has_begun.wait()
        while True:
            await asyncio.sleep(self._rng.expovariate(1 / TALK_EVERY_SECONDS))
            said = {"text": "我等这张红车等了好久了", "request_id": token_hex(12)}
            self._receive_talk((await self._requests.send(f"{self._path}/chat", said))["id"])
            self._table.tally.messages += 1
