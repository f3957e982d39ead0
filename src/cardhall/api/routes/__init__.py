"""Everything under `/api`."""

from litestar import Router

from cardhall.api.routes import (
    accounts,
    avatars,
    games,
    history,
    lessons,
    lobby,
    play,
    seats,
    site,
    streams,
)

MODULES = (site, accounts, avatars, games, lobby, lessons, seats, play, history, streams)


def api_router() -> Router:
    return Router(
        "/api",
        route_handlers=[route for module in MODULES for route in module.ROUTES],
        response_headers={"Cache-Control": "no-store"},
    )
