"""Getting into a table, and who sits where."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from cardhall.accounts.errors import no_such_user
from cardhall.accounts.model import Identity
from cardhall.api.http import bodies
from cardhall.api.http.auth import App, Caller, SignedIn
from cardhall.api.routes.commands import command_route
from cardhall.api.services import Services
from cardhall.common.refusals import Forbidden
from cardhall.common.user import User
from cardhall.tables import access
from cardhall.tables.commands import guards, lost_seats, queue, seating
from cardhall.tables.commands.queries import GetSnapshot, GetTable, GetWatcherIds
from cardhall.tables.views.snapshot import Snapshot


@post("/tables/{table_id:str}/join", status_code=200)
async def join(
    table_id: FromPath[str],
    identity: SignedIn,
    services: App,
    data: JSONBody[bodies.JoinBody | None] = None,
) -> Snapshot:
    data = data or bodies.JoinBody()
    await _admit(services, table_id, identity, data.password)
    return await services.hall.execute(seating.Join(table_id, identity.user, data.seat_index))


@post("/tables/{table_id:str}/watch", status_code=200)
async def watch(
    table_id: FromPath[str],
    identity: SignedIn,
    services: App,
    data: JSONBody[bodies.WatchBody | None] = None,
) -> Snapshot:
    """Give a table's password without taking a seat."""
    await _admit(services, table_id, identity, data.password if data else None)
    return await services.hall.execute(GetSnapshot(table_id, identity.user))


@get("/tables/{table_id:str}/watchers")
async def watchers(table_id: FromPath[str], caller: Caller, services: App) -> list[User]:
    """Those who follow the table without a seat."""
    user_ids = await services.hall.execute(GetWatcherIds(table_id, caller))
    found = await services.tables.load_users(set(user_ids))
    return sorted((user for user, _ in found), key=lambda user: user_ids.index(user.id))


@post("/tables/{table_id:str}/remove-watcher", status_code=200)
async def remove_watcher(
    table_id: FromPath[str], data: JSONBody[bodies.UserBody], caller: Caller, services: App
) -> Snapshot:
    guards.require_owner(await services.hall.table(table_id, caller), caller)
    if (member := await services.users.find(data.user_id)) is None:
        raise no_such_user()
    return await services.hall.execute(seating.RemoveWatcher(table_id, caller, member.user))


async def _admit(services: Services, table_id: str, who: Identity, password: str | None) -> None:
    if not password:
        return  # If one is needed, the table itself will say so.
    table = await services.hall.execute(GetTable(table_id))
    if not access.lacks_password(table, who.user.id):
        return
    stored = table.settings.password_hash
    # Counted for each user, so that one pupil's slips do not lock the class out.
    if not await services.passwords.is_right(
        password, stored, who.address, (table_id, who.user.id)
    ):
        raise Forbidden("wrong_password", "That is not the table's password.")
    await services.hall.execute(seating.Admit(table_id, who.user.id))


ROUTES = (
    join,
    watch,
    watchers,
    remove_watcher,
    command_route("queue", queue.Queue, bodies.QueueBody),
    command_route("leave", seating.Leave),
    command_route("add-bot", seating.AddBot, bodies.AddBotBody),
    command_route("remove-bot", seating.RemoveBot, bodies.SeatBody),
    command_route("remove-player", seating.RemovePlayer, bodies.SeatBody),
    command_route("readmit", seating.Readmit, bodies.UserBody),
    command_route("request-seat", lost_seats.RequestSeat, bodies.SeatBody),
    command_route("answer-seat-request", lost_seats.AnswerSeatRequest, bodies.SeatAnswerBody),
)
