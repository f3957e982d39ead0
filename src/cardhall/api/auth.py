"""Knowing who is calling."""

from collections.abc import Hashable
from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency, Provide

from cardhall.api.errors import Unauthorized
from cardhall.api.links import Identity
from cardhall.api.services import Services
from cardhall.store.users import Member, sign_in_name
from cardhall.tables.model import User
from cardhall.tables.refusals import Forbidden

TOKEN_SUBPROTOCOL = "bearer."

AnyConnection = ASGIConnection[Any, Any, Any, Any]
AnyRequest = Request[Any, Any, Any]

# What a route may ask for, under these parameter names.
App = NamedDependency[Services]  # services
Caller = NamedDependency[User]  # caller
SignedIn = NamedDependency[Identity]  # identity
Admin = NamedDependency[User]  # admin
Address = NamedDependency[str]  # address


def dependencies(services: Services) -> dict[str, Provide]:
    async def provide_services() -> Services:
        return services

    async def provide_identity(request: AnyRequest) -> Identity:
        return await identify(request, services)

    async def provide_caller(identity: SignedIn) -> User:
        return identity.user

    async def provide_admin(identity: SignedIn) -> User:
        if not identity.member.is_admin:
            raise Forbidden("not_admin", "Only an admin can do that.")
        return identity.user

    async def provide_address(request: AnyRequest) -> str:
        return _address(request)

    return {
        "services": Provide(provide_services),
        "identity": Provide(provide_identity),
        "caller": Provide(provide_caller),
        "admin": Provide(provide_admin),
        "address": Provide(provide_address),
    }


async def identify(connection: AnyConnection, services: Services) -> Identity:
    token, address = _token(connection), _address(connection)
    if token is None:
        raise Unauthorized("unauthorized", "Sign in, and send `Authorization: Bearer TOKEN`.")
    member = await services.tokens.member(token)
    if member is None:
        raise Unauthorized("unauthorized", "That token is not known. Sign in again.")
    services.limits.requests_by_user.spend(member.user.id)
    require_welcome(member)
    return Identity(member, token, address)


def require_welcome(member: Member) -> None:
    if member.banned:
        raise Forbidden("banned", "An admin has banned you from this server.")


async def require_own_password(services: Services, identity: Identity, password: str) -> None:
    user, stored = identity.user, identity.member.password_hash
    target = sign_in_name(user.username) if stored else user.id
    if not await guessed_right(services, identity.address, target, password, stored):
        raise Forbidden("wrong_password", "That is not your present password.")


async def guessed_right(
    services: Services, address: str, target: Hashable, password: str, password_hash: str | None
) -> bool:
    """Check a password. A wrong one counts against both the address and the target."""
    budgets = (
        (services.limits.passwords_by_target, target),
        (services.limits.guesses_by_address, address),
    )
    for budget, key in budgets:
        budget.spend(key)
    if password_hash is None or not await services.heavy.password_matches(password, password_hash):
        return False
    for budget, key in budgets:
        budget.refund(key)
    return True


def _address(connection: AnyConnection) -> str:
    return connection.client.host if connection.client else ""


def _token(connection: AnyConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    # The one header that a browser can set on a WebSocket. Unlike a URL, it stays out of logs.
    offered = ",".join(connection.headers.getall("sec-websocket-protocol", []))
    for protocol in map(str.strip, offered.split(",")):
        if protocol.startswith(TOKEN_SUBPROTOCOL):
            return protocol.removeprefix(TOKEN_SUBPROTOCOL)
    return None
