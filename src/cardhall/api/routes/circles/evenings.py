"""Getting a circle together: who is here, its tables, its weekly time, and calls."""

from litestar import Response, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from cardhall.api.http.auth import App, Caller, SignedIn
from cardhall.api.http.bodies import Body
from cardhall.api.routes.circles import bodies
from cardhall.api.routes.circles.changing import changed
from cardhall.api.routes.lobby import in_circle, room_for_a_table
from cardhall.chat.model import NewMessage
from cardhall.chat.rooms import room_of_circle
from cardhall.circles import changes
from cardhall.circles.model import TableSetup
from cardhall.circles.view import CircleView, is_here, view_of
from cardhall.circles.weekly import Weekly, calendar_file
from cardhall.common.message import Message
from cardhall.common.notices import Notice
from cardhall.common.refusals import Conflict
from cardhall.engine.rng import make_rng
from cardhall.push.model import Notification
from cardhall.tables import access, circle_table
from cardhall.tables.dealing import checked_settings
from cardhall.tables.model import Settings
from cardhall.tables.views.lobby import MOST_LISTED, TableSummary, summary
from cardhall.tables.views.snapshot import Snapshot


class OpenTables(Struct):
    tables: list[TableSummary]
    playing_ids: list[str]
    """The members who are connected at one of them."""


@post("/circles/{circle_id:str}/here", status_code=200)
async def say_here(
    circle_id: FromPath[str], caller: Caller, services: App, data: JSONBody[Body | None] = None
) -> CircleView:
    """An open page sends this every 30 s."""
    now, before = services.clock.now(), await services.circles.find(circle_id, caller)
    await services.circle_store.note_seen(circle_id, caller.id)
    if not is_here(before.caller(caller.id), now):
        services.notices.publish(Notice(circle_id, "circle"))
    return view_of(await services.circles.find(circle_id, caller), caller.id, now)


@get("/circles/{circle_id:str}/tables")
async def open_tables(circle_id: FromPath[str], caller: Caller, services: App) -> OpenTables:
    """The unfinished ones, newest first."""
    await services.circles.find(circle_id, caller)
    found = await services.tables.circle_tables(circle_id)
    tables = [each for each in found if each.people and access.may_see(each, caller.id)][
        :MOST_LISTED
    ]
    seated = {s.person.id for table in tables for s in table.seats if s.person and s.connected}
    return OpenTables(list(map(summary, tables)), sorted(seated))


@post("/circles/{circle_id:str}/play", status_code=200)
async def play_in_circle(
    circle_id: FromPath[str], caller: Caller, services: App, data: JSONBody[Body | None] = None
) -> Snapshot:
    """Sit down at the circle's table that is waiting, or start one."""
    circle = await services.circles.find(circle_id, caller)
    # Before the look, or a table that is made in between would be followed by a second one.
    table_id = await circle_table.next_table_id(services.tables, circle_id)
    if joined := await circle_table.join_waiting_table(
        services.hall, services.tables, circle_id, caller
    ):
        return joined
    settings = in_circle(_settings_of(circle.table_setup, circle.name), circle)
    async with room_for_a_table(services, caller):
        return await circle_table.start_table(
            services.hall, table_id, caller, settings, circle.table_setup.seats
        )


@post("/circles/{circle_id:str}/table-setup", status_code=200)
async def set_table_setup(
    circle_id: FromPath[str],
    data: JSONBody[bodies.TableSetupBody],
    identity: SignedIn,
    services: App,
) -> CircleView:
    circle = await services.circles.find(circle_id, identity.user)
    changes.require_role(circle.caller(identity.user.id), "co_owner")
    await services.limits.new_tables_by_user.spend(identity.user.id)
    checked_settings(_settings_of(setup := TableSetup(**asdict(data)), ""), setup.seats, make_rng())
    return await changed(services, identity, circle_id, changes.set_table_setup, setup)


@post("/circles/{circle_id:str}/weekly", status_code=200)
async def set_weekly(
    circle_id: FromPath[str], data: JSONBody[bodies.WeeklyBody], identity: SignedIn, services: App
) -> CircleView:
    weekly = Weekly(**asdict(data.weekly)) if data.weekly else None
    return await changed(
        services, identity, circle_id, changes.set_weekly, weekly, services.clock.now()
    )


@post("/circles/{circle_id:str}/answer", status_code=200)
async def answer(
    circle_id: FromPath[str], data: JSONBody[bodies.AnswerBody], identity: SignedIn, services: App
) -> CircleView:
    """Whether you are coming to the next evening."""
    return await changed(
        services, identity, circle_id, changes.answer, data.is_coming, services.clock.now()
    )


@get("/circles/{circle_id:str}/calendar.ics", media_type="text/calendar")
async def calendar(circle_id: FromPath[str], caller: Caller, services: App) -> Response[bytes]:
    circle = await services.circles.find(circle_id, caller)
    if (weekly := circle.weekly) is None:
        raise Conflict("no_evening", "The circle has no weekly time.")
    await services.limits.costly_by_user.spend(caller.id)
    url, now = services.options.public_url, services.clock.now()
    content = await services.cpu_queue.run(
        lambda: calendar_file(weekly, circle.id, circle.name, circle.revision, url, now)
    )
    headers = {"Content-Disposition": 'attachment; filename="cardhall.ics"'}
    return Response(content, media_type="text/calendar", headers=headers)


@post("/circles/{circle_id:str}/call", status_code=200)
async def call_everyone(
    circle_id: FromPath[str],
    identity: SignedIn,
    services: App,
    data: JSONBody[bodies.CallBody | None] = None,
) -> Message:
    """It goes into the circle's talk, and to every device that takes notifications."""
    user = identity.user
    circle = await services.circles.find(circle_id, user)
    new, began = (
        NewMessage("call", request_id=data.request_id if data else None),
        services.clock.now(),
    )
    await services.limits.calls_by_circle.spend(circle_id)
    is_new = False
    try:
        message = await services.chat.post(identity.permit(), room_of_circle(circle, user.id), new)
        is_new = message.created_at >= began
    finally:
        if not is_new:  # It was refused, or is a repeat.
            await services.limits.calls_by_circle.refund(circle_id)
    if is_new:
        services.notices.publish(Notice(circle_id, "chat"))
        others = [each.user.id for each in circle.members if each.user.id != user.id]
        services.push.notify(others, Notification("call", circle.id, circle.name, user.username))
    return message


def _settings_of(setup: TableSetup, name: str) -> Settings:
    return Settings(
        name=name, **{key: each for key, each in asdict(setup).items() if key != "seats"}
    )


ROUTES = (
    say_here,
    open_tables,
    play_in_circle,
    set_table_setup,
    set_weekly,
    answer,
    calendar,
    call_everyone,
)
