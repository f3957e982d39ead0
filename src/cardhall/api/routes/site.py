"""About the server itself."""

from litestar import get, head
from msgspec import Struct

from cardhall.accounts.model import SignUps
from cardhall.api.http.auth import App
from cardhall.api.services import Services
from cardhall.common.store_errors import StoreUnavailable


class Site(Struct):
    public_url: str | None
    """What invitations start with. If it is null, the address that the browser used."""
    sign_ups: SignUps
    sign_ups_open: bool
    """Whether a newcomer needs no invitation."""


@get("/health")
async def health(services: App) -> dict[str, str]:
    _require_health(services)
    return {"status": "ok"}


@head("/health", include_in_schema=False)
async def health_for_monitors(services: App) -> None:
    _require_health(services)


def _require_health(services: Services) -> None:
    if fault := fault_of(services):
        raise StoreUnavailable(fault)


def fault_of(services: Services) -> str | None:
    if not services.hall.can_serve:
        return "This node cannot reach the database."
    if not services.health.can_write:
        return "Writes to the database are failing. Its disk may be full."
    return None


@get("/site")
async def site(services: App) -> Site:
    return await site_of(services)


async def site_of(services: Services) -> Site:
    sign_ups = await services.site.chosen_sign_ups() or "open"
    return Site(services.options.public_url, sign_ups, sign_ups == "open")


ROUTES = (health, health_for_monitors, site)
