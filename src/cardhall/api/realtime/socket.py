"""A subscription on a WebSocket, with actions coming the other way."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any, cast

import msgspec
from litestar import WebSocket
from litestar.exceptions import WebSocketDisconnect
from msgspec import Struct

from cardhall.api.http.auth import address_of, identify_token, token_of
from cardhall.api.http.bodies import Id, decode
from cardhall.api.http.errors import ErrorDetail, explain
from cardhall.api.realtime import messages
from cardhall.api.realtime.encoding import StreamEncoder
from cardhall.api.realtime.express import EXPRESS
from cardhall.api.realtime.inbox import Event
from cardhall.api.realtime.socket_limits import LimitedSocketProtocol
from cardhall.api.services import Services
from cardhall.common.refusals import Invalid, Unauthorized
from cardhall.common.subscription import Subscription
from cardhall.common.user import User

SUBPROTOCOL = "cardhall"
AUTH_SECONDS = 5
Socket = WebSocket[Any, Any, Any]
Answer = Callable[[str | bytes], Awaitable[object]]
_GONE = (WebSocketDisconnect, OSError, RuntimeError)
_PONG = messages.PongMessage()


class _AuthTooLate(Unauthorized):
    pass


class _AnyRequest(Struct):
    request_id: Id


async def serve_socket(
    socket: Socket,
    services: Services,
    watch: Callable[[User], Awaitable[Subscription]],
    table_id: str | None,
) -> None:
    # Any origin may connect: a socket takes no cookie, so another site has nothing to sign in with.
    # Accepted first, because a browser is not told why a handshake was refused.
    asked_for_ours = SUBPROTOCOL in socket.scope["subprotocols"]
    with suppress(*_GONE):
        await socket.accept(subprotocols=SUBPROTOCOL if asked_for_ours else None)
        protocol = cast(Any, socket.scope)["extensions"][EXPRESS]["protocol"]
        encoder = StreamEncoder(socket.query_params.get("patches") == "true")
        caller = token_of(socket), address_of(socket)
        protocol.serve = partial(_serve, protocol, services, *caller, watch, table_id, encoder)
    del socket.receive, socket.send  # They are in a cycle.


async def _serve(
    protocol: LimitedSocketProtocol,
    services: Services,
    token: str | None,
    address: str,
    watch: Callable[[User], Awaitable[Subscription]],
    table_id: str | None,
    encoder: StreamEncoder,
) -> None:
    with suppress(*_GONE):
        try:
            token = token or await _token_in_first_message(protocol)
            identity = await identify_token(token, address, services)
            async with services.connections.open(
                identity, partial(watch, identity.user)
            ) as connection:
                answer = partial(_reply, services, table_id, identity.user)
                await _relay(protocol, connection.subscription, encoder.for_socket, answer)
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await _send(protocol, msgspec.json.encode(_refusal_of_connection(error)))
        await protocol.send({"type": "websocket.close"})


async def _token_in_first_message(protocol: LimitedSocketProtocol) -> str:
    """A browser can set no header but the subprotocol, which proxies write to their logs."""
    try:
        async with asyncio.timeout(AUTH_SECONDS):
            event = cast(Event, await protocol.receive())
    except TimeoutError:
        raise _AuthTooLate("unauthorized", f"No `auth` message came in {AUTH_SECONDS} s.") from None
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="It closed before it signed in.")
    try:
        message = decode(event.get("text") or event.get("bytes") or "", messages.ClientMessage)
    except Invalid:
        message = None
    if not isinstance(message, messages.AuthMessage):
        raise Unauthorized("unauthorized", 'First send `{"type": "auth", "token": TOKEN}`.')
    return message.token


def _refusal_of_connection(error: Exception) -> messages.ErrorMessage:
    status, detail = explain(error)
    if isinstance(error, _AuthTooLate):  # So that a client does not throw a good token away.
        detail = ErrorDetail(detail.code, detail.message, facts={"seconds": AUTH_SECONDS})
    return messages.ErrorMessage(None, status, detail)


async def _relay(
    protocol: LimitedSocketProtocol,
    subscription: Subscription,
    encode: Callable[[object], bytes],
    answer: Answer,
) -> None:
    protocol.admit()
    subscription.express = partial(protocol.send_at_once, encode)
    inbox = protocol.open_inbox(
        partial(_handle, protocol, subscription, answer), partial(subscription.put, _PONG)
    )
    with closing(inbox), suppress(*_GONE):
        while (item := await subscription.get()) is not None:
            await _send(protocol, encode(item))
            del item  # The wait for the next may be as long as the connection.


async def _handle(
    protocol: LimitedSocketProtocol, subscription: Subscription, answer: Answer, event: Event
) -> None:
    """Replies go through the subscription, so that an `ack` follows the snapshot that it caused."""
    if event["type"] != "websocket.receive":
        subscription.close()
    elif not subscription.closed:  # Perhaps because its token was revoked.
        protocol.is_answering = True
        reply = await answer(event.get("text") or event.get("bytes") or "")
        protocol.is_answering = False
        if isinstance(reply, messages.AckMessage):
            protocol.refund_frame()
        subscription.put(reply)


async def _reply(services: Services, table_id: str | None, user: User, raw: str | bytes) -> object:
    try:
        await services.limits.requests_by_user.spend(user.id)
        message = decode(raw, messages.ClientMessage)
        if isinstance(message, messages.PingMessage):
            return _PONG
        if isinstance(message, messages.AuthMessage):
            raise Invalid("invalid_request", "This connection has signed in already.")
        if table_id is None:
            raise Invalid("invalid_request", "This connection is not to a table.")
        await services.hall.execute(message.command(table_id, user))
    except Exception as error:
        return messages.ErrorMessage(_request_id_in(raw), *explain(error))
    return messages.AckMessage(message.request_id)


def _request_id_in(raw: str | bytes) -> str | None:
    """Even of a message that is otherwise wrong, or its sender would wait and send it again."""
    try:
        return decode(raw, _AnyRequest).request_id
    except Invalid:
        return None


async def _send(protocol: LimitedSocketProtocol, encoded: bytes) -> None:
    await protocol.send({"type": "websocket.send", "text": encoded.decode()})
