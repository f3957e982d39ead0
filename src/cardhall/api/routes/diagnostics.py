"""What `cardhall doctor` asks. These need no sign-in and store nothing, so they work anywhere."""

import asyncio
from collections.abc import AsyncIterator

from litestar import get, post
from litestar.response import ServerSentEvent
from msgspec import Struct

from cardhall.api.http.auth import Address, AnyRequest, App
from cardhall.api.http.picture_formats import MOST_UPLOAD_BYTES
from cardhall.api.http.uploads import chunks_of

PAUSE_SECONDS = 2


class Echo(Struct):
    """A request as it reached the server."""

    address: str
    """The one that its limits are counted by."""
    port: int
    forwarded_for: str | None
    has_authorization: bool
    body_bytes: int
    most_upload_bytes: int


@post("/diagnostics/echo", status_code=200, request_max_body_size=MOST_UPLOAD_BYTES)
async def echo(request: AnyRequest, address: Address, services: App) -> Echo:
    """The body is counted and thrown away."""
    await services.limits.diagnostics_by_address.spend(address)
    body_bytes = 0
    async for chunk in chunks_of(request):
        body_bytes += len(chunk)
    return Echo(
        address=address,
        port=request.client.port if request.client else 0,
        forwarded_for=", ".join(request.headers.getall("x-forwarded-for", [])) or None,
        has_authorization="authorization" in request.headers,
        body_bytes=body_bytes,
        most_upload_bytes=MOST_UPLOAD_BYTES,
    )


# Under `/realtime`, so that a proxy's rules for the real streams apply to it.
@get("/realtime/diagnostics", media_type="text/event-stream")
async def two_events(address: Address, services: App) -> ServerSentEvent:
    """They are 2 s apart, unless a proxy holds the first one back."""
    await services.limits.diagnostics_by_address.spend(address)

    async def events() -> AsyncIterator[int]:
        yield 1
        await asyncio.sleep(PAUSE_SECONDS)
        yield 2

    return ServerSentEvent(events())


ROUTES = (echo, two_events)
