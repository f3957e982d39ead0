"""About the server itself."""

from litestar import get, head
from msgspec import Struct

from cardhall.api.auth import App
from cardhall.api.services import Services
from cardhall.tables.ports import StoreUnavailable


class Site(Struct):
    public_url: str | None
    """What invitations start with. If it is null, the address that the browser used."""
    sign_ups_open: bool


@get("/health")
async def health(services: App) -> dict[str, str]:
    _require_health(services)
    return {"status": "ok"}


@head("/health", include_in_schema=False)
async def health_for_monitors(services: App) -> None:
    _require_health(services)


def _require_health(services: Services) -> None:
    if not services.hall.can_serve:
        raise StoreUnavailable("This node cannot reach the database.")


@get("/site")
async def site(services: App) -> Site:
    return await site_of(services)


async def site_of(services: Services) -> Site:
    return Site(services.options.public_url, await services.site.sign_ups_open())


ROUTES = (health, health_for_monitors, site)
