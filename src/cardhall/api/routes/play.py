"""Playing at a table."""

from litestar import get, post
from litestar.params import FromPath, JSONBody

from cardhall.api.http import bodies
from cardhall.api.http.auth import App, Caller
from cardhall.api.routes.commands import command_route
from cardhall.api.services import Services
from cardhall.common.user import User
from cardhall.engine.events import Action
from cardhall.engine.game import Advice
from cardhall.tables.commands import pace, play, presence, settings
from cardhall.tables.commands.queries import GetAdvice, GetSnapshot
from cardhall.tables.views.snapshot import Snapshot


@get("/tables/{table_id:str}")
async def snapshot(table_id: FromPath[str], caller: Caller, services: App) -> Snapshot:
    return await services.hall.execute(GetSnapshot(table_id, caller))


@get("/tables/{table_id:str}/hint")
async def hint(table_id: FromPath[str], caller: Caller, services: App) -> Action:
    return (await _advice(table_id, caller, services)).action


@get("/tables/{table_id:str}/advice")
async def advice(table_id: FromPath[str], caller: Caller, services: App) -> Advice:
    """The hint, with its reason."""
    return await _advice(table_id, caller, services)


async def _advice(table_id: str, caller: User, services: Services) -> Advice:
    async with services.limits.hints_by_user.hold(caller.id):
        return await services.hall.execute(GetAdvice(table_id, caller))


@post("/game/action", status_code=200)
async def act(data: JSONBody[bodies.ActionBody], caller: Caller, services: App) -> Snapshot:
    return await services.hall.execute(data.command(data.table_id, caller))


@post("/tables/{table_id:str}/say", status_code=200)
async def say(
    table_id: FromPath[str], data: JSONBody[bodies.SayBody], caller: Caller, services: App
) -> Snapshot:
    await services.limits.remarks_by_user.spend(caller.id)
    return await services.hall.execute(play.Say(table_id, caller, data.phrase))


@post("/tables/{table_id:str}/rules", status_code=200)
async def set_rules(
    table_id: FromPath[str], data: JSONBody[bodies.RulesBody], caller: Caller, services: App
) -> Snapshot:
    await services.limits.new_tables_by_user.spend(
        caller.id
    )  # It deals and stores as much as one does.
    return await services.hall.execute(
        settings.SetRules(table_id, caller, data.config, data.rules_name, data.seats)
    )


ROUTES = (
    set_rules,
    snapshot,
    hint,
    advice,
    act,
    say,
    command_route("ready", play.Ready, bodies.ReadyBody),
    command_route("start", play.Start),
    command_route("autoplay", play.SetAutoplay, bodies.SwitchBody),
    command_route("clock", settings.SetClock, bodies.ClockBody),
    command_route("pace", pace.SetPace, bodies.PaceBody),
    command_route("skip", pace.SkipWait),
    command_route("hints", settings.SetHints, bodies.SwitchBody),
    command_route("privacy", settings.SetPrivacy, bodies.PrivacyBody),
    command_route("extra-time", settings.SetExtraTime, bodies.ExtraTimeBody),
    command_route("owner", settings.SetOwner, bodies.SeatBody),
    command_route("rotation", settings.SetRotation, bodies.SwitchBody),
    command_route("spectator-talk", settings.SetSpectatorTalk, bodies.SwitchBody),
    command_route("call-url", settings.SetCallUrl, bodies.CallUrlBody),
    command_route("round-limit", settings.SetRounds, bodies.RoundsBody),
    command_route("hidden", presence.SetHidden, bodies.SwitchBody),
    command_route("pause", play.Pause),
    command_route("resume", play.Resume),
    command_route("end", play.End),
)
