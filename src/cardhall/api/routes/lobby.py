"""Finding a table, or making one."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct

from cardhall.api.auth import App, Caller, SignedIn
from cardhall.api.bodies import Body, CreateTableBody
from cardhall.api.services import Services
from cardhall.tables.lobby import Listing
from cardhall.tables.model import Settings, User
from cardhall.tables.refusals import NotFound
from cardhall.tables.snapshot import Snapshot


class FoundTable(Struct):
    table_id: str


@get("/lobby")
async def lobby(caller: Caller, services: App) -> Listing:
    return await services.hall.lobby.listing(caller.id)


@get("/codes/{code:str}")
async def find_code(code: FromPath[str], identity: SignedIn, services: App) -> FoundTable:
    services.limits.guesses_by_address.spend(identity.address)
    # As people write a number down: in groups, or with a Chinese keyboard's wide digits.
    digits = "".join(str(int(character)) for character in code if character.isdecimal())
    table_id = await services.tables.find_code(digits)
    if table_id is None:
        raise NotFound("code_not_found", "No open table has that code.")
    services.limits.guesses_by_address.refund(identity.address)
    return FoundTable(table_id)


@post("/tables/create", status_code=200)
async def create(data: CreateTableBody, caller: Caller, services: App) -> Snapshot:
    async with room_for_a_table(services, caller):
        password_hash = await services.heavy.hash_password(data.password) if data.password else None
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
            password_hash=password_hash,
        )
        return await services.hall.create(caller, settings, data.seats)


@post("/tables/{table_id:str}/rematch", status_code=200)
async def rematch(
    table_id: FromPath[str], caller: Caller, services: App, data: Body | None = None
) -> Snapshot:
    """The snapshot is that of the new table."""
    async with room_for_a_table(services, caller):
        return await services.hall.rematch(table_id, caller)


@asynccontextmanager
async def room_for_a_table(services: Services, user: User) -> AsyncIterator[None]:
    services.limits.new_tables_by_user.spend(user.id)
    owned = await services.tables.count_unfinished_owned_by(user.id)
    with services.limits.tables_by_user.hold(user.id, besides=owned):
        yield


ROUTES = (lobby, find_code, create, rematch)
