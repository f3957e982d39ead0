"""Live updates of a table, a circle or the lobby, by WebSocket, Server-Sent Events or polling."""

from functools import partial
from typing import Annotated, cast

from litestar import get, post, websocket
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from litestar.response import ServerSentEvent

from cardhall.api.http.auth import App, Caller, SignedIn
from cardhall.api.http.bodies import Body, HeartbeatBody
from cardhall.api.realtime.socket import Socket, serve_socket
from cardhall.api.realtime.sse import event_stream
from cardhall.api.services import Services
from cardhall.common.notices import Notice
from cardhall.common.refusals import Invalid
from cardhall.common.subscription import Subscription
from cardhall.common.user import User
from cardhall.tables.views.lobby import Listing
from cardhall.tables.views.snapshot import Snapshot

LinkName = Annotated[str, QueryParameter(max_length=100)]


@get("/realtime", media_type="text/event-stream")
async def table_events(
    table_id: FromQuery[str],
    identity: SignedIn,
    services: App,
    link: Annotated[str | None, QueryParameter(max_length=100)] = None,
    notices: FromQuery[bool] = False,
    patches: FromQuery[bool] = False,
) -> ServerSentEvent:
    """Each `data:` is a snapshot, the current one first. With `patches`, the rest are patches."""
    await services.hall.table(table_id, identity.user)  # A refusal must come before the 200.
    watch = partial(_follow_table, services, table_id, identity.user, notices)
    return await event_stream(services, identity, watch, link, patches=patches)


@post("/realtime/heartbeat", status_code=200)
async def heartbeat(data: JSONBody[HeartbeatBody], caller: Caller, services: App) -> Body:
    """Keeps open the event stream that was opened with this `link`."""
    services.connections.note_heartbeat(caller.id, data.link)
    return Body()


@get("/lobby/realtime", media_type="text/event-stream")
async def lobby_events(identity: SignedIn, services: App) -> ServerSentEvent:
    """Each `data:` is a listing, the current one first."""
    return await event_stream(
        services, identity, partial(services.hall.lobby.subscribe, identity.user.id)
    )


@get("/realtime/poll")
async def poll_table(
    table_id: FromQuery[str],
    link: LinkName,
    identity: SignedIn,
    services: App,
    notices: FromQuery[bool] = False,
) -> list[Snapshot | Notice]:
    """The snapshots since the last poll with this `link`. It waits up to 3 s for one."""
    watch = partial(_follow_table, services, table_id, identity.user, notices)
    return cast(
        list[Snapshot | Notice], await services.polls.poll(identity, (link, table_id), watch)
    )


@get("/lobby/realtime/poll")
async def poll_lobby(link: LinkName, identity: SignedIn, services: App) -> list[Listing]:
    """The same for listings."""
    watch = partial(services.hall.lobby.subscribe, identity.user.id)
    return cast(list[Listing], await services.polls.poll(identity, link, watch))


@websocket("/ws")
async def table_socket(socket: Socket, services: App) -> None:
    table_id = socket.query_params.get("table_id")
    with_notices = socket.query_params.get("notices") == "true"

    async def watch(user: User) -> Subscription:
        if not table_id:
            raise Invalid("invalid_request", "The query lacks `table_id`.")
        return await _follow_table(services, table_id, user, with_notices)

    await serve_socket(socket, services, watch, table_id)


@websocket("/lobby/ws")
async def lobby_socket(socket: Socket, services: App) -> None:
    await serve_socket(socket, services, lambda user: services.hall.lobby.subscribe(user.id), None)


@get("/circles/{circle_id:str}/realtime", media_type="text/event-stream")
async def circle_events(
    circle_id: FromPath[str], identity: SignedIn, services: App
) -> ServerSentEvent:
    """Each `data:` is a notice."""
    await services.circles.find(circle_id, identity.user)
    return await event_stream(
        services, identity, partial(services.circles.subscribe, circle_id, identity.user)
    )


@get("/circles/{circle_id:str}/realtime/poll")
async def poll_circle(
    circle_id: FromPath[str], link: LinkName, identity: SignedIn, services: App
) -> list[Notice]:
    watch = partial(services.circles.subscribe, circle_id, identity.user)
    return cast(list[Notice], await services.polls.poll(identity, (link, circle_id), watch))


@websocket("/circles/{circle_id:str}/ws")
async def circle_socket(socket: Socket, circle_id: FromPath[str], services: App) -> None:
    await serve_socket(socket, services, partial(services.circles.subscribe, circle_id), None)


async def _follow_table(
    services: Services, table_id: str, user: User, with_notices: bool
) -> Subscription:
    subscription = await services.hall.subscribe(table_id, user)
    if with_notices and not user.is_bot:  # They carry talk, which a bot may not read.
        services.notices.attach(table_id, subscription)
    return subscription


ROUTES = (
    circle_events,
    poll_circle,
    circle_socket,
    table_events,
    heartbeat,
    lobby_events,
    poll_table,
    poll_lobby,
    table_socket,
    lobby_socket,
)
