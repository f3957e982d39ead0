"""Everything under `/api`."""

from collections.abc import Iterator
from typing import Any

from litestar.datastructures import CacheControlHeader
from litestar.handlers import HTTPRouteHandler

from cardhall.api.http.mounting import mounted
from cardhall.api.routes import (
    accounts,
    admin,
    avatars,
    cookie,
    diagnostics,
    games,
    history,
    lessons,
    lobby,
    outside_bots,
    own_data,
    play,
    records,
    seats,
    site,
    status,
    streams,
)
from cardhall.api.routes.circles import chat, evenings, ledger, membership, push
from cardhall.api.routes.decks import downloads, editing, pictures, results

SECTIONS = {
    "Site": (site, diagnostics),
    "Accounts": (accounts, cookie, avatars, own_data),
    "Games": (games, lessons),
    "Lobby": (lobby,),
    "Tables": (seats, play),
    "Outside bots": (outside_bots,),
    "Circles": (membership, evenings, ledger),
    "Decks": (editing, pictures, results, downloads),
    "Talk and notifications": (chat, push),
    "History": (history, records),
    "Live updates": (streams,),
    "Admin": (admin, status),
}


def api_handlers() -> Iterator[Any]:
    for section, modules in SECTIONS.items():
        for handler in mounted("/api", (route for each in modules for route in each.ROUTES)):
            if isinstance(handler, HTTPRouteHandler):
                handler.tags = [section]
                handler.cache_control = handler.cache_control or CacheControlHeader(no_store=True)
            yield handler
