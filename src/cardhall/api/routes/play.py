"""Playing at a table."""

from litestar import get, post
from litestar.params import FromPath

from cardhall.api import bodies
from cardhall.api.auth import App, Caller
from cardhall.api.routes.commands import command_route
from cardhall.api.services import Services
from cardhall.engine.events import Action
from cardhall.engine.game import Advice
from cardhall.tables import flow, seating
from cardhall.tables.model import User
from cardhall.tables.snapshot import Snapshot


@get("/tables/{table_id:str}")
async def snapshot(table_id: FromPath[str], caller: Caller, services: App) -> Snapshot:
    return await services.hall.snapshot(table_id, caller)


@get("/tables/{table_id:str}/hint")
async def hint(table_id: FromPath[str], caller: Caller, services: App) -> Action:
    return (await _advice(table_id, caller, services)).action


@get("/tables/{table_id:str}/advice")
async def advice(table_id: FromPath[str], caller: Caller, services: App) -> Advice:
    """The hint, with its reason."""
    return await _advice(table_id, caller, services)


async def _advice(table_id: str, caller: User, services: Services) -> Advice:
    with services.limits.hints_by_user.hold(caller.id):
        return await services.hall.advice(table_id, caller)


@post("/game/action", status_code=200)
async def act(data: bodies.ActionBody, caller: Caller, services: App) -> Snapshot:
    return await services.hall.act(data.table_id, caller, data.request())


@post("/tables/{table_id:str}/say", status_code=200)
async def say(
    table_id: FromPath[str], data: bodies.SayBody, caller: Caller, services: App
) -> Snapshot:
    services.limits.remarks_by_user.spend(caller.id)
    return await services.hall.request(table_id, caller, seating.say, data.phrase)


ROUTES = (
    snapshot,
    hint,
    advice,
    act,
    say,
    command_route("ready", flow.ready, bodies.ReadyBody),
    command_route("start", flow.start),
    command_route("autoplay", flow.autoplay, bodies.AutoplayBody),
    command_route("clock", flow.set_clock, bodies.ClockBody),
    command_route("hints", flow.set_hints, bodies.HintsBody),
    command_route("pause", flow.pause),
    command_route("resume", flow.resume),
    command_route("restart", flow.restart),
    command_route("end", flow.end),
)
