"""Talk. A table and a circle have the same routes."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Annotated

from litestar import Response, get, post
from litestar.di import NamedDependency, Provide
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, JSONBody, PathParameter, QueryParameter

from cardhall.accounts.model import Identity
from cardhall.api.http.auth import AnyRequest, App, Caller, SignedIn
from cardhall.api.http.bodies import Body
from cardhall.api.http.byte_ranges import ranged_response
from cardhall.api.http.mounting import mounted
from cardhall.api.http.uploads import uploaded_file
from cardhall.api.routes.circles import bodies
from cardhall.api.routes.circles.bodies import LAST_NUMBER
from cardhall.api.routes.paging import PAGE
from cardhall.api.services import Services
from cardhall.chat import clips
from cardhall.chat.model import NewMessage, Room, RoomState
from cardhall.chat.rooms import room_of_circle, room_of_table
from cardhall.common.message import Message
from cardhall.common.notices import Notice
from cardhall.tables import access
from cardhall.tables.views.history import stored_table

InRoom = NamedDependency[Room]
Cursor = Annotated[int | None, QueryParameter(ge=0, le=LAST_NUMBER)]


async def _table_room(table_id: FromPath[str], caller: Caller, services: App) -> Room:
    read = partial(stored_table, services.tables, table_id, caller)
    table = services.hall.table_in_memory(table_id) or await read()
    circle_id = table.settings.circle_id
    role = await services.circle_store.role_in(circle_id, caller.id) if circle_id else None
    if circle_id and not role:  # The table may not have heard yet that they have left.
        table = await read()
    access.require_may_see(table, caller.id)
    return room_of_table(table, role, caller.id)


async def _circle_room(circle_id: FromPath[str], caller: Caller, services: App) -> Room:
    return room_of_circle(await services.circles.find(circle_id, caller), caller.id)


@get("/")
async def messages(
    room: InRoom, services: App, after: Cursor = None, before: Cursor = None
) -> list[Message]:
    """Oldest first: the latest fifty, or the fifty after or before an id."""
    return await services.chat.page(room, after, LAST_NUMBER if before is None else before, PAGE)


@post("/", status_code=200)
async def send_text(
    room: InRoom, data: JSONBody[bodies.TextBody], identity: SignedIn, services: App
) -> Message:
    await services.limits.messages_by_user.spend(identity.user.id)
    return await _send(services, identity, room, NewMessage("text", data.text, data.request_id))


@post("/clip", status_code=200, request_max_body_size=clips.MOST_BYTES)
async def send_clip(
    room: InRoom,
    request: AnyRequest,
    identity: SignedIn,
    services: App,
    request_id: Annotated[str | None, QueryParameter(min_length=1, max_length=100)] = None,
) -> Message:
    """The body is an MP3 file."""
    await services.limits.messages_by_user.spend(identity.user.id)
    async with uploaded_file(request, services.limits, identity.user.id) as upload:
        upload.seek(0)
        clip = upload.read()
    seconds = await services.cpu_queue.run(lambda: clips.seconds_of(clip))
    return await _send(services, identity, room, NewMessage("clip", "", request_id, clip, seconds))


@get("/{message_id:int}/clip", media_type=clips.MEDIA_TYPE)
async def hear_clip(
    room: InRoom,
    message_id: Annotated[int, PathParameter(ge=0, le=LAST_NUMBER)],
    request: AnyRequest,
    services: App,
) -> Response[bytes]:
    clip = await services.chat.clip(room, message_id)
    return ranged_response(clip, clips.MEDIA_TYPE, request.headers.get("range", ""))


@get("/state")
async def room_state(room: InRoom, caller: Caller, services: App) -> RoomState:
    return await services.chat.state(room, caller.id)


@post("/read", status_code=200)
async def mark_read(
    room: InRoom, data: JSONBody[bodies.MessageBody], identity: SignedIn, services: App
) -> RoomState:
    await services.chat.mark_read(identity.permit(), room, data.id)
    return await services.chat.state(room, identity.user.id)


@post("/delete", status_code=200)
async def delete_message(
    room: InRoom, data: JSONBody[bodies.MessageBody], identity: SignedIn, services: App
) -> Body:
    await services.chat.delete(identity.permit(), room, data.id)
    services.notices.publish(Notice(room.id, "chat", data.id))
    return Body()


@post("/mute", status_code=200)
async def mute(
    room: InRoom, data: JSONBody[bodies.MuteBody], identity: SignedIn, services: App
) -> RoomState:
    await services.chat.set_muted(identity.permit(), room, data.user_id, data.muted)
    services.notices.publish(Notice(room.id, "chat"))
    return await services.chat.state(room, identity.user.id)


async def _send(services: Services, identity: Identity, room: Room, new: NewMessage) -> Message:
    message = await services.chat.post(identity.permit(), room, new)
    # Only where a stream closes the moment that its user is removed. A circle's can be late, and
    # so can a cluster's. A clip's room is as it was before the upload.
    is_carried = room.table_id and new.kind == "text" and not services.options.node_id
    notice = Notice(room.id, "chat", is_new_message=True, message=message if is_carried else None)
    services.notices.publish(notice, room.kept_from_spectators if message.for_spectators else ())
    return message


def _routes_under(
    path: str, find_room: Callable[..., Awaitable[Room]]
) -> Iterator[HTTPRouteHandler]:
    handlers = (
        messages,
        send_text,
        send_clip,
        hear_clip,
        room_state,
        mark_read,
        delete_message,
        mute,
    )
    for handler in mounted(path, handlers):
        handler.dependencies = {"room": Provide(find_room)}
        yield handler


ROUTES = (
    *_routes_under("/tables/{table_id:str}/chat", _table_room),
    *_routes_under("/circles/{circle_id:str}/chat", _circle_room),
)
