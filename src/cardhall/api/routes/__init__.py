"""Everything under `/api`."""

from litestar import Router

from cardhall.api.routes import (
    accounts,
    admin,
    avatars,
    games,
    history,
    lessons,
    lobby,
    own_data,
    play,
    seats,
    site,
    streams,
)

SECTIONS = {
    "Site": (site,),
    "Accounts": (accounts, avatars, own_data),
    "Games": (games, lessons),
    "Lobby": (lobby,),
    "Tables": (seats, play),
    "History": (history,),
    "Live updates": (streams,),
    "Admin": (admin,),
}


def api_router() -> Router:
    sections = [
        Router("/", route_handlers=[r for each in modules for r in each.ROUTES], tags=[name])
        for name, modules in SECTIONS.items()
    ]
    return Router("/api", route_handlers=sections, response_headers={"Cache-Control": "no-store"})
