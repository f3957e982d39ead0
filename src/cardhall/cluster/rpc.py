"""Asking another node to do something, and hearing its result or its refusal."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any, TypeVar

import msgspec
import structlog
from msgspec import Struct

from cardhall.cluster.bus import Bus
from cardhall.common.clock import Clock
from cardhall.common.refusals import (
    Conflict,
    Forbidden,
    Invalid,
    NotFound,
    Refusal,
    TooMany,
    Unauthorized,
)
from cardhall.common.store_errors import StoreUnavailable, WriteConflict
from cardhall.engine.errors import IllegalAction, InvalidConfig, OutOfTurn

Request = TypeVar("Request", bound=Struct)

TIMEOUT_SECONDS = 15

log = structlog.get_logger()


class NotOwner(StoreUnavailable):
    """The node that was asked does not have the table, and has done nothing."""


_FAILURES: dict[str, type[Exception]] = {
    kind.__name__: kind
    for kind in (
        *(Conflict, Forbidden, Invalid, NotFound, TooMany, Unauthorized),
        *(OutOfTurn, IllegalAction, InvalidConfig, NotOwner, WriteConflict, StoreUnavailable),
    )
}


class _Call(Struct, array_like=True):
    number: int
    kind: str
    request: msgspec.Raw


class NoAnswer(StoreUnavailable):
    def __init__(self) -> None:
        super().__init__("The table's server did not answer. It may have done what was asked.")


class _Reply(Struct, array_like=True):
    number: int
    result: msgspec.Raw
    failure: list[str] = []
    """The exception's name and arguments."""


class Rpc:
    def __init__(self, bus: Bus, clock: Clock) -> None:
        self._bus = bus
        self._servers: dict[str, tuple[type[Any], Callable[[str, Any], Awaitable[object]]]] = {}
        self._numbers = count()
        self._awaited: dict[int, tuple[str, asyncio.Future[_Reply]]] = {}
        bus.handle(_Call, lambda sender, call: clock.spawn(lambda: self._answer(sender, call)))
        bus.handle(_Reply, self._on_reply)
        bus.on_lost.append(self._give_up_on)

    def serve(
        self, kind: type[Request], answer: Callable[[str, Request], Awaitable[object]]
    ) -> None:
        """`answer` takes the node that asks, and its request."""
        self._servers[kind.__name__] = kind, answer

    async def ask(self, node_id: str, request: Struct, reply_type: Any) -> Any:
        if not self._bus.is_reachable(node_id):
            raise NotOwner("The table's server cannot be reached. Send the request again.")
        number, replied = next(self._numbers), asyncio.Future[_Reply]()
        encoded = msgspec.Raw(msgspec.json.encode(request))
        self._bus.send(node_id, _Call(number, type(request).__name__, encoded))
        self._awaited[number] = node_id, replied
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                reply = await replied
        except TimeoutError:
            raise NoAnswer() from None
        finally:
            del self._awaited[number]
        if reply.failure:
            raise _FAILURES.get(reply.failure[0], RuntimeError)(*reply.failure[1:])
        return msgspec.json.decode(reply.result, type=reply_type)

    async def _answer(self, sender: str, call: _Call) -> None:
        result, failure = None, []
        try:
            shape, answer = self._servers[call.kind]
            result = await answer(sender, msgspec.json.decode(call.request, type=shape))
        except Exception as error:
            kind = next((name for name, k in _FAILURES.items() if isinstance(error, k)), "")
            if not kind:
                log.exception("request_failed")
            failure = [kind, *([error.code] if isinstance(error, Refusal) else []), str(error)]
        self._bus.send(
            sender, _Reply(call.number, msgspec.Raw(msgspec.json.encode(result)), failure)
        )

    def _on_reply(self, _sender: str, reply: _Reply) -> None:
        if (awaited := self._awaited.get(reply.number)) and not awaited[1].done():
            awaited[1].set_result(reply)

    def _give_up_on(self, node_id: str) -> None:
        for asked, replied in self._awaited.values():
            if asked == node_id and not replied.done():
                replied.set_exception(NoAnswer())
