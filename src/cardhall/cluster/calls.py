"""Asking another node to do something, and hearing its result or its refusal."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

import msgspec
import structlog
from msgspec import Struct

from cardhall.cluster.bus import Bus
from cardhall.engine.errors import IllegalAction, InvalidConfig, OutOfTurn
from cardhall.tables.ports import Clock, StoreUnavailable, WriteConflict
from cardhall.tables.refusals import Conflict, Forbidden, Invalid, NotFound, Refusal, TooMany

PATIENCE_SECONDS = 15

log = structlog.get_logger()


class NotOwner(StoreUnavailable):
    """The node that was asked does not have the table, and has done nothing."""


_FAILURES: dict[str, type[Exception]] = {
    kind.__name__: kind
    for kind in (
        *(Conflict, Forbidden, Invalid, NotFound, TooMany),
        *(OutOfTurn, IllegalAction, InvalidConfig, NotOwner, WriteConflict, StoreUnavailable),
    )
}


class _Call(Struct, array_like=True):
    number: int
    name: str
    arguments: list[Any]


class _Reply(Struct, array_like=True):
    number: int
    result: msgspec.Raw
    failure: list[str] = []
    """The exception's name and arguments."""


class Calls:
    def __init__(
        self, bus: Bus, clock: Clock, serve: Callable[[str, str, list[Any]], Awaitable[object]]
    ) -> None:
        """`serve` takes the caller, and the call's name and arguments."""
        self._bus, self._clock, self._serve = bus, clock, serve
        self._numbers = count()
        self._awaited: dict[int, tuple[str, asyncio.Future[_Reply]]] = {}
        bus.handle(_Call, lambda sender, call: clock.spawn(lambda: self._answer(sender, call)))
        bus.handle(_Reply, self._hear)
        bus.on_lost.append(self._give_up_on)

    async def ask(self, node_id: str, name: str, arguments: list[Any], result: Any) -> Any:
        if not self._bus.hears(node_id):
            raise NotOwner("The table's server cannot be reached. Send the request again.")
        number, replied = next(self._numbers), asyncio.Future[_Reply]()
        self._bus.send(node_id, _Call(number, name, arguments))
        self._awaited[number] = node_id, replied
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                reply = await replied
        except TimeoutError:
            raise _no_answer() from None
        finally:
            del self._awaited[number]
        if reply.failure:
            raise _FAILURES.get(reply.failure[0], RuntimeError)(*reply.failure[1:])
        return msgspec.json.decode(reply.result, type=result)

    async def _answer(self, sender: str, call: _Call) -> None:
        result, failure = None, []
        try:
            result = await self._serve(sender, call.name, call.arguments)
        except Exception as error:
            kind = next((name for name, k in _FAILURES.items() if isinstance(error, k)), "")
            if not kind:
                log.exception("request_failed")
            failure = [kind, *([error.code] if isinstance(error, Refusal) else []), str(error)]
        self._bus.send(
            sender, _Reply(call.number, msgspec.Raw(msgspec.json.encode(result)), failure)
        )

    def _hear(self, _sender: str, reply: _Reply) -> None:
        if (awaited := self._awaited.get(reply.number)) and not awaited[1].done():
            awaited[1].set_result(reply)

    def _give_up_on(self, node_id: str) -> None:
        for asked, replied in self._awaited.values():
            if asked == node_id and not replied.done():
                replied.set_exception(_no_answer())


def _no_answer() -> StoreUnavailable:
    return StoreUnavailable("The table's server did not answer. It may have done what was asked.")
