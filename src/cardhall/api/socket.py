"""A feed on a WebSocket, with actions coming the other way."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, cast

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect
from msgspec import Struct

from cardhall.api import messages
from cardhall.api.auth import identify
from cardhall.api.bodies import Id, decode
from cardhall.api.errors import explain
from cardhall.api.express import EXPRESS, ExpressProtocol
from cardhall.api.services import Services
from cardhall.tables.feed import Feed
from cardhall.tables.model import User
from cardhall.tables.refusals import Forbidden, Invalid

SUBPROTOCOL = "cardhall"
Socket = WebSocket[Any, Any, Any]
Answer = Callable[[str | bytes], Awaitable[object]]
_encode = msgspec.json.Encoder().encode
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


class _AnyRequest(Struct):
    request_id: Id


async def serve_socket(
    socket: Socket,
    services: Services,
    watch: Callable[[User], Awaitable[Feed]],
    table_id: str | None,
) -> None:
    # Accepted first, because a browser is not told why a handshake was refused.
    asked_for_ours = SUBPROTOCOL in socket.scope["subprotocols"]
    await socket.accept(subprotocols=SUBPROTOCOL if asked_for_ours else None)
    with suppress(*_GONE):
        try:
            _check_origin(socket, services)
            identity = await identify(socket, services)
            async with services.links.open(identity, partial(watch, identity.user)) as link:
                await _relay(socket, link.feed, partial(_reply, services, table_id, identity.user))
        except Exception as error:
            await _send(socket, messages.ErrorMessage(None, *explain(error)))
        await socket.close()


async def _relay(socket: Socket, feed: Feed, answer: Answer) -> None:
    protocol: ExpressProtocol = cast(Any, socket.scope)["extensions"][EXPRESS]["protocol"]
    protocol.forget_handshake()
    feed.express = lambda item: protocol.send_text(_encode(messages.as_message(item)))
    listening = asyncio.create_task(_listen(socket, feed, answer))
    try:
        with suppress(*_GONE):
            while (item := await feed.get()) is not None:
                await _send(socket, messages.as_message(item))
                del item  # The wait for the next may be as long as the connection.
    finally:
        listening.cancel()


async def _listen(socket: Socket, feed: Feed, answer: Answer) -> None:
    """Replies go through the feed, so that an `ack` follows the snapshot that it caused."""
    try:
        with suppress(*_GONE):
            while (event := await socket.receive())["type"] == "websocket.receive":
                if feed.closed:  # Perhaps because its token was revoked.
                    return
                feed.put(await answer(event.get("text") or event.get("bytes") or ""))
    finally:
        feed.close()


async def _reply(services: Services, table_id: str | None, user: User, raw: str | bytes) -> object:
    try:
        services.limits.requests_by_user.spend(user.id)
        message = decode(raw, messages.ClientMessage)
        if isinstance(message, messages.PingMessage):
            return messages.PongMessage()
        if table_id is None:
            raise Invalid("invalid_request", "This connection is not to a table.")
        await services.hall.act(table_id, user, message.request())
    except Exception as error:
        return messages.ErrorMessage(_request_id_in(raw), *explain(error))
    return messages.AckMessage(message.request_id)


def _request_id_in(raw: str | bytes) -> str | None:
    """Even of a message that is otherwise wrong, or its sender would wait and send it again."""
    try:
        return decode(raw, _AnyRequest).request_id
    except Invalid:
        return None


async def _send(socket: Socket, message: object) -> None:
    await socket.send_text(_encode(message).decode())


def _check_origin(socket: Socket, services: Services) -> None:
    origin = socket.headers.get("origin")
    if origin is None or origin in services.options.trusted_origins:  # Programs send none.
        return
    if origin.partition("://")[2] != socket.headers.get("host"):
        raise Forbidden("forbidden", "Pages of that origin may not connect to this server.")
