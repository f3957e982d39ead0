"""Turning notifications on and off, on the device that asks."""

import asyncio
import re

import msgspec
from litestar import get, post
from litestar.params import JSONBody
from msgspec import Struct

from cardhall.api.http.auth import AnyRequest, App, SignedIn
from cardhall.api.http.bodies import Body
from cardhall.api.routes.circles.bodies import PushBody
from cardhall.common.refusals import Invalid
from cardhall.push.model import Device, QuietHours
from cardhall.push.protocol import are_usable_keys

_SITE = re.compile(r"https://([a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){1,8})(:[0-9]+)?")


class PushState(Struct):
    public_key: str
    """The `applicationServerKey` to subscribe with."""
    endpoint: str | None
    """Null while notifications are off on this device."""
    quiet_hours: QuietHours | None


@get("/push")
async def push_state(identity: SignedIn, services: App) -> PushState:
    device, key = (
        await services.push_devices.device_with(identity.token),
        await services.push.public_key(),
    )
    return (
        PushState(key, device.endpoint, device.quiet_hours)
        if device
        else PushState(key, None, None)
    )


@post("/push/subscribe", status_code=200)
async def subscribe(
    data: JSONBody[PushBody], request: AnyRequest, identity: SignedIn, services: App
) -> Body:
    await services.limits.costly_by_user.spend(identity.user.id)
    if not services.push.accepts(data.endpoint):
        raise Invalid("unknown_push_service", "The server sends only to known push services.")
    if not await asyncio.to_thread(are_usable_keys, data.p256dh, data.auth):
        raise Invalid("invalid_request", "`p256dh` and `auth` are not a subscription's keys.")
    site = _SITE.fullmatch(services.options.public_url or request.headers.get("origin", ""))
    fields = msgspec.to_builtins(data) | {"site": site[1] if site else "localhost"}
    device = msgspec.convert(fields, Device)
    await services.push_devices.set_device(identity.permit(), device)
    return Body()


@post("/push/unsubscribe", status_code=200)
async def unsubscribe(
    identity: SignedIn, services: App, data: JSONBody[Body | None] = None
) -> Body:
    await services.push_devices.set_device(identity.permit(), None)
    return Body()


ROUTES = (push_state, subscribe, unsubscribe)
