"""Finding a table, or making one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import replace

from cardhall.api.http.auth import App, Caller, SignedIn
from cardhall.api.http.bodies import Body, CreateTableBody
from cardhall.api.services import Services
from cardhall.circles.model import Circle
from cardhall.common.refusals import NotFound
from cardhall.common.user import User
from cardhall.engine.registry import find_game
from cardhall.engine.rng import make_rng
from cardhall.tables import access
from cardhall.tables.commands import play
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.dealing import checked_settings, draw_request
from cardhall.tables.model import Settings
from cardhall.tables.rematch import join_rematch
from cardhall.tables.views.lobby import Listing
from cardhall.tables.views.snapshot import Snapshot


class FoundTable(Struct):
    table_id: str


@get("/lobby")
async def lobby(caller: Caller, services: App) -> Listing:
    return await services.hall.lobby.listing(caller.id)


@get("/codes/{code:str}")
async def find_code(code: FromPath[str], identity: SignedIn, services: App) -> FoundTable:
    await services.limits.guesses_by_address.spend(identity.address)
    # As people write a number down: in groups, or with a Chinese keyboard's wide digits.
    digits = "".join(str(int(character)) for character in code if character.isdecimal())
    table_id = await services.tables.find_code(digits)
    table = await services.tables.load_table(table_id) if table_id else None
    if table is None or access.is_outsider(table, identity.user.id):
        raise NotFound("code_not_found", "No open table has that code.")
    await services.limits.guesses_by_address.refund(identity.address)
    return FoundTable(table.id)


@post("/tables/create", status_code=200)
async def create(data: JSONBody[CreateTableBody], caller: Caller, services: App) -> Snapshot:
    async with room_for_a_table(services, caller):
        settings = Settings(
            game=data.game,
            name=data.name or "",
            config=data.config or {},
            rounds=data.rounds,
            is_private=data.is_private,
            turn_seconds=data.turn_seconds,
            pace=data.pace,
            hints=data.hints,
            rules_name=data.rules_name or "",
        )
        if drawn := draw_request(find_game(data.game), settings.config):
            await services.decks.summary(drawn.deck_id, caller)
        if data.circle_id:
            circle = await services.circles.find(data.circle_id, caller)
            settings = in_circle(settings, circle)
        if data.password:
            checked_settings(settings, data.seats, make_rng())  # Refuse before the slow hash.
            settings = replace(settings, password_hash=await services.passwords.hash(data.password))
        return await services.hall.execute(
            CreateTable(services.hall.new_table_id(), caller, settings, data.seats)
        )


@post("/tables/{table_id:str}/rematch", status_code=200)
async def rematch(
    table_id: FromPath[str], caller: Caller, services: App, data: JSONBody[Body | None] = None
) -> Snapshot:
    """The snapshot is that of the new table."""
    async with room_for_a_table(services, caller):
        return await join_rematch(services.hall, services.tables, table_id, caller)


@post("/tables/{table_id:str}/restart", status_code=200)
async def restart(
    table_id: FromPath[str], caller: Caller, services: App, data: JSONBody[Body | None] = None
) -> Snapshot:
    """A fresh deal costs what a new table does, and brings a finished table back into use."""
    async with room_for_a_table(services, caller, in_place_of=table_id):
        return await services.hall.execute(play.Restart(table_id, caller))


def in_circle(settings: Settings, circle: Circle) -> Settings:
    return replace(
        settings, circle_id=circle.id, rotates=True, call_url=circle.table_setup.call_url
    )


@asynccontextmanager
async def room_for_a_table(
    services: Services, user: User, in_place_of: str | None = None
) -> AsyncIterator[None]:
    async def count_in_use() -> int:
        return len(await services.hall.table_ids_in_use(user) - {in_place_of})

    await services.limits.new_tables_by_user.spend(user.id)
    async with services.limits.tables_by_user.room(user.id, count_in_use):
        yield


ROUTES = (lobby, find_code, create, rematch, restart)
