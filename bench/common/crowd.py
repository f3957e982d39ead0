"""Tables of people who play Four Colour at random over WebSocket, and time their actions."""

import asyncio
import gc
import resource
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import httpx
import msgspec
from msgspec import Struct
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

SEATS = 4
OPENED_AT_ONCE = 10
TIMEOUT_SECONDS = 60
STALE = 409
"""A turn clock may run out while the other tables are being set up."""


class _View(Struct):
    legal_actions: list[msgspec.Raw]
    result: object


class _Snapshot(Struct):
    step: int
    view: _View


class _Message(Struct):
    type: str
    snapshot: _Snapshot | None = None
    status: int = 200


_decode = msgspec.json.Decoder(_Message).decode


@dataclass
class Tally:
    actions: int = 0
    push_ms: list[float] = field(default_factory=list)
    """From sending each public action until every viewer has it."""


@dataclass
class Plan:
    """How every table of a crowd is set up and played."""

    pace: str = "instant"
    think_seconds: float = 0
    """On average."""
    bots: Sequence[str] = ()
    """Each table takes the next of these levels for its last seat, and a spectator beside it."""
    spectators: int = 0


class Table:
    def __init__(self, http: httpx.AsyncClient, plan: Plan, number: int) -> None:
        self._http, self._plan, self._number = http, plan, number
        self._rng = Random(number)
        self._links: list[ClientConnection] = []
        self._seen: list[_Snapshot | None] = []
        self._news = asyncio.Event()
        self._answer = ""
        self._failure = ""
        self.acted_at = 0.0

    async def open(self, stack: AsyncExitStack, socket_port: int) -> None:
        plan, people = self._plan, SEATS - bool(self._plan.bots)
        guests = [
            await self._post("", "/auth/guest", username=f"Seat {n}") for n in range(people + 1)
        ]
        *self._tokens, spectator = [guest["token"] for guest in guests]
        owner = self._tokens[0]
        created = await self._post(owner, "/tables/create", game="four_color", pace=plan.pace)
        self.path = f"/tables/{created['id']}"
        for token in self._tokens[1:]:
            await self._post(token, f"{self.path}/join")
            await self._post(token, f"{self.path}/ready")
        if plan.bots:
            level = plan.bots[self._number % len(plan.bots)]
            await self._post(owner, f"{self.path}/add-bot", seat_index=people, level=level)
        await self._post(owner, f"{self.path}/start")
        url = f"ws://127.0.0.1:{socket_port}/api/ws?table_id={created['id']}"
        for token in self._tokens + [spectator] * (SEATS - people + plan.spectators):
            headers = {"Authorization": f"Bearer {token}"}
            link = await connect(
                url,
                additional_headers=headers,
                ping_interval=None,
                proxy=None,
                compression=None,
                open_timeout=TIMEOUT_SECONDS,
            )
            stack.callback(link.transport.abort)
            self._links.append(link)
            self._seen.append(None)
            stack.callback(asyncio.create_task(self._listen(len(self._links) - 1)).cancel)

    async def play(self, tally: Tally) -> None:
        await asyncio.sleep(self._rng.uniform(0, self._plan.think_seconds))
        for request_id in count():
            while (turn := self._turn()) is None:
                await self._hear()
            seat, seen = turn
            if self._plan.think_seconds:
                await asyncio.sleep(self._plan.think_seconds * self._rng.uniform(0.5, 1.5))
            if seen.view.result:
                await asyncio.gather(*(self._post(t, f"{self.path}/ready") for t in self._tokens))
                while self._behind(seen.step):
                    await self._hear()
            elif seen is self._seen[seat]:
                await self._act(seat, seen, request_id, tally)

    async def _act(self, seat: int, seen: _Snapshot, request_id: int, tally: Tally) -> None:
        head = b'{"type":"action","step":%d,"request_id":"%d",' % (seen.step, request_id)
        message = head + bytes(self._rng.choice(seen.view.legal_actions))[1:]
        self._answer, began = "", time.perf_counter()
        await self._links[seat].send(message, text=True)
        while not self._answer:
            await self._hear()
        if self._answer != "ack":
            return
        tally.actions += 1
        self.acted_at = time.perf_counter()
        if (now := self._seen[seat]) and now.step > seen.step:
            while self._behind(seen.step):
                await self._hear()
            tally.push_ms.append((time.perf_counter() - began) * 1000)

    def _turn(self) -> tuple[int, _Snapshot] | None:
        for seat, seen in enumerate(self._seen[: len(self._tokens)]):
            if seen and (seen.view.legal_actions or seen.view.result):
                return seat, seen
        return None

    def _behind(self, step: int) -> bool:
        return any(seen is None or seen.step <= step for seen in self._seen)

    async def _hear(self) -> None:
        self._news.clear()
        await self._news.wait()
        if self._failure:
            raise RuntimeError(self._failure)

    async def _listen(self, index: int) -> None:
        try:
            while (message := _decode(raw := await self._links[index].recv(False))).status in (
                200,
                STALE,
            ):
                self._seen[index] = message.snapshot or self._seen[index]
                self._answer = self._answer if message.snapshot else message.type
                self._news.set()
            self._failure = f"The server refused: {raw!r}"
        except ConnectionClosed as closed:
            self._failure = f"The server closed a connection: {closed}"
        self._news.set()

    async def _post(self, token: str, path: str, **body: object) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        # An address for each table, as a proxy would give it, so that rate limits can stay on.
        headers["X-Forwarded-For"] = f"2001:db8:{self._number:x}::1"
        return (await self._http.post(path, json=body, headers=headers)).raise_for_status().json()


class Crowd:
    def __init__(self, tables: list[Table]) -> None:
        self.tables = tables
        self._tally = Tally()
        self.playing: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self.playing = [asyncio.create_task(table.play(self._tally)) for table in self.tables]

    def stalled(self, seconds: float) -> int:
        """How many tables have had no action in the last `seconds`."""
        return sum(table.acted_at < time.perf_counter() - seconds for table in self.tables)

    async def measure(self, seconds: float) -> Tally:
        self._tally.actions, self._tally.push_ms = 0, []
        failed, _ = await asyncio.wait(self.playing, timeout=seconds, return_when="FIRST_EXCEPTION")
        for task in failed:
            task.result()
        return Tally(self._tally.actions, self._tally.push_ms.copy())


@asynccontextmanager
async def crowd_at(
    port: int, tables: int, plan: Plan, socket_port: int = 0
) -> AsyncIterator[Crowd]:
    """Already playing."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    async with AsyncExitStack() as stack:
        http = httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}/api",
            timeout=TIMEOUT_SECONDS,
            trust_env=False,
            limits=httpx.Limits(max_connections=OPENED_AT_ONCE, keepalive_expiry=2),
        )
        await stack.enter_async_context(http)
        crowd = Crowd([Table(http, plan, number) for number in range(tables)])
        for start in range(0, tables, OPENED_AT_ONCE):
            await asyncio.gather(
                *(
                    t.open(stack, socket_port or port)
                    for t in crowd.tables[start : start + OPENED_AT_ONCE]
                )
            )
        gc.freeze()  # Or its own pauses would be counted against the server.
        crowd.start()
        for task in crowd.playing:
            stack.callback(task.cancel)
        yield crowd
