"""A browser's tokens, kept in a cookie too, since Safari clears what scripts store after a week.

The cookie signs nothing in by itself. Only `restore` reads it, for our own pages alone.
"""

from typing import Annotated

from litestar import Response, post
from litestar.datastructures import Cookie
from litestar.params import JSONBody
from msgspec import Meta, Struct

from cardhall.accounts.model import Session
from cardhall.api.http.auth import Address, AnyRequest, App
from cardhall.api.http.bodies import Body
from cardhall.api.services import Services
from cardhall.common.refusals import Forbidden

COOKIE = "cardhall"
PATH = "/api/auth/cookie"
LIFETIME_SECONDS = 400 * 24 * 3600
"""The most that browsers allow. Each visit starts it afresh."""
MOST_KEPT = 20
OWN_PAGE_HEADER = "X-Cardhall"

Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+$", max_length=100)]


class CookieBody(Body):
    token: Token | None = None
    kept_tokens: Annotated[list[Token], Meta(max_length=MOST_KEPT)] = []  # noqa: RUF012
    """Of the guests that the browser can switch back to."""
    settings: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.-]*$", max_length=200)] = ""
    """The client's own, such as large type. They are kept only beside a token."""


class Restored(Struct):
    current: Session | None
    kept: list[Session]
    settings: str


@post("/auth/cookie", status_code=200)
async def set_cookie(request: AnyRequest, data: JSONBody[CookieBody]) -> Response[Body]:
    """Needs the header `X-Cardhall: 1`. With no tokens, it removes the cookie."""
    _require_own_page(request)
    tokens = ".".join([data.token or "", *data.kept_tokens])
    value = f"{tokens}~{data.settings}" if tokens and data.settings else tokens
    # A proxy need not say that it serves HTTPS, but the browser's `Origin` does.
    is_https = request.url.scheme == "https" or request.headers.get("origin", "")[:6] == "https:"
    cookie = Cookie(
        COOKIE,
        value=value,
        path=PATH,
        max_age=LIFETIME_SECONDS if value else 0,
        secure=is_https,
        httponly=True,
        samesite="strict",
    )
    return Response(Body(), cookies=[cookie])


@post("/auth/cookie/restore", status_code=200)
async def restore(
    request: AnyRequest, address: Address, services: App, data: JSONBody[Body | None] = None
) -> Restored:
    """The cookie's sign-ins that still hold. Needs the header `X-Cardhall: 1`."""
    _require_own_page(request)
    if not (value := request.cookies.get(COOKIE)):
        return Restored(None, [], "")
    await services.limits.sign_ins_by_address.spend(address)
    joined, _, settings = value.partition("~")
    tokens = joined.split(".")[: 1 + MOST_KEPT]
    current, *kept = [await _session(services, token) for token in tokens]
    return Restored(current, list(filter(None, kept)), settings)


async def _session(services: Services, token: str) -> Session | None:
    member = await services.tokens.member(token) if token else None
    return Session(token, member.account) if member else None


def _require_own_page(request: AnyRequest) -> None:
    """Another site's page can add a header only through CORS, which here allows no cookie."""
    is_ours = request.headers.get("sec-fetch-site", "same-origin") == "same-origin"
    if not is_ours or OWN_PAGE_HEADER not in request.headers:
        raise Forbidden("forbidden", "Only this server's own pages may use its cookie.")


ROUTES = (set_cookie, restore)
