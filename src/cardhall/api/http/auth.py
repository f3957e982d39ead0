"""Knowing who is calling."""

from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency, Provide

from cardhall.accounts import errors
from cardhall.accounts.model import Identity
from cardhall.api.services import Services
from cardhall.common.refusals import Forbidden, Unauthorized
from cardhall.common.user import User

TOKEN_SUBPROTOCOL = "bearer."
OPEN_TO_BOTS = frozenset(
    {"/auth/me", "/game/action", "/realtime", "/realtime/heartbeat", "/realtime/poll"}
    | {
        f"/tables/{{table_id}}{rest}"
        for rest in ("", "/watch", "/request-bot-seat", "/ready", "/leave", "/rounds")
    }
    | {f"/tables/{{table_id}}/rounds/{{round_number}}/{rest}" for rest in ("views", "record")}
)
"""A list of what is allowed, so that no new route can let a bot stand in for a person."""

AnyConnection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]

# What a route may ask for, under these parameter names.
App = NamedDependency[Services]  # services
Caller = NamedDependency[User]  # caller
SignedIn = NamedDependency[Identity]  # identity
SignedInEvenIfBanned = NamedDependency[Identity]  # subject
Admin = NamedDependency[Identity]  # admin
Address = NamedDependency[str]  # address
UserAgent = NamedDependency[str]  # user_agent


def dependencies(services: Services) -> dict[str, Provide]:
    async def provide_services() -> Services:
        return services

    # It asks for `services` so as to come after them. Litestar would start a task for each.
    async def provide_identity(request: AnyRequest, services: App) -> Identity:
        identity = await identify(request, services)
        if identity.user.is_bot and _route_of(request) not in OPEN_TO_BOTS:
            raise Forbidden("forbidden", "A bot can only ask for a seat, and play it.")
        return identity

    async def provide_caller(identity: SignedIn) -> User:
        return identity.user

    async def provide_admin(identity: SignedIn) -> Identity:
        if not identity.member.is_admin:
            raise errors.not_admin()
        return identity

    async def provide_subject(request: AnyRequest) -> Identity:
        return await _recognise(token_of(request), address_of(request), services)

    async def provide_user_agent(request: AnyRequest) -> str:
        return "".join(filter(str.isprintable, request.headers.get("user-agent", "")))

    async def provide_address(request: AnyRequest) -> str:
        return address_of(request)

    return {
        "services": Provide(provide_services),
        "identity": Provide(provide_identity),
        "caller": Provide(provide_caller),
        "admin": Provide(provide_admin),
        "subject": Provide(provide_subject),
        "address": Provide(provide_address),
        "user_agent": Provide(provide_user_agent),
    }


async def identify(connection: AnyConnection, services: Services) -> Identity:
    return await identify_token(token_of(connection), address_of(connection), services)


async def identify_token(token: str | None, address: str, services: Services) -> Identity:
    identity = await _recognise(token, address, services)
    if identity.member.banned:
        raise errors.banned()
    return identity


async def _recognise(token: str | None, address: str, services: Services) -> Identity:
    if token is None:
        raise Unauthorized("unauthorized", "Sign in, and send `Authorization: Bearer TOKEN`.")
    member = await services.tokens.member(token)
    if member is None:
        raise errors.unknown_token()
    await services.limits.requests_by_user.spend(member.user.id)
    return Identity(member, token, address)


def _route_of(request: AnyRequest) -> str:
    return request.scope["path_template"].removeprefix("/api")


def address_of(connection: AnyConnection) -> str:
    return connection.client.host if connection.client else ""


def token_of(connection: AnyConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    # The one header that a browser can set on a WebSocket. A proxy may log it, so our own client
    # sends an `auth` message instead.
    offered = ",".join(connection.headers.getall("sec-websocket-protocol", []))
    for protocol in map(str.strip, offered.split(",")):
        if protocol.startswith(TOKEN_SUBPROTOCOL):
            return protocol.removeprefix(TOKEN_SUBPROTOCOL)
    return None
