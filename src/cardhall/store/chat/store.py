"""Messages, unread marks and mutes."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Boolean, Connection, bindparam, case, func, select

from cardhall.accounts.permits import ByUser
from cardhall.chat.model import NewMessage, Room, RoomState
from cardhall.common.message import Message
from cardhall.common.refusals import Conflict, Forbidden, NotFound
from cardhall.common.user import User
from cardhall.engine.values import Json
from cardhall.store.accounts.permits import require
from cardhall.store.chat.quota import keep_within_quota
from cardhall.store.circles.rows import require_member
from cardhall.store.db.database import Database
from cardhall.store.db.schema import chat_messages, chat_readers, chat_rooms
from cardhall.store.db.upsert import upsert
from cardhall.store.tables.load import AnySelect, read_users

MOST_UNREAD_COUNTED = 100

_ID = chat_messages.c.id
_WITHOUT_CLIPS = select(*(column for column in chat_messages.c if column.name != "clip"))
_EMPTIED = {"is_deleted": True, "text": "", "seconds": None, "clip": None, "clip_bytes": 0}

# Each message makes every reader ask, and building one of these takes longer than running it.
_IN_ROOM = chat_messages.c.room_id == bindparam("room_id")
_IS_HEARD = _IN_ROOM & (~chat_messages.c.for_spectators | bindparam("hears_all", type_=Boolean))
_PAGE = _WITHOUT_CLIPS.where(_IS_HEARD, bindparam("after") < _ID, bindparam("before") > _ID).limit(
    bindparam("limit")
)
_FIRST_AFTER, _LAST_BEFORE = _PAGE.order_by(_ID), _PAGE.order_by(_ID.desc())
_BY_REQUEST = _WITHOUT_CLIPS.where(_IN_ROOM).filter_by(
    user_id=bindparam("user_id"), request_id=bindparam("request_id")
)
_READ_ID = func.coalesce(
    select(chat_readers.c.read_id)
    .filter_by(room_id=bindparam("room_id"), user_id=bindparam("user_id"))
    .scalar_subquery(),
    0,
)
_UNREAD = (
    select(_ID)
    .where(_IS_HEARD, _READ_ID < _ID, ~chat_messages.c.is_deleted)
    .where(chat_messages.c.user_id != bindparam("user_id"))
    .limit(MOST_UNREAD_COUNTED)
)
_READ_AND_UNREAD = select(_READ_ID, func.count()).select_from(_UNREAD.subquery())
_MUTED_IDS = select(chat_readers.c.user_id).where(
    chat_readers.c.room_id.in_([bindparam("room_id"), bindparam("circle_id")]),
    chat_readers.c.is_muted,
)
_INSERT = chat_messages.insert()
_IS_THE_ROOM = chat_rooms.c.id == bindparam("room_id")
_LOCKED_LAST_ID = select(chat_rooms.c.last_id).where(_IS_THE_ROOM).with_for_update(key_share=True)
_SET_LAST_ID = chat_rooms.update().where(_IS_THE_ROOM)


class ChatStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def page(self, room: Room, after: int | None, before: int, limit: int) -> list[Message]:
        """Oldest first: the first ones after an id, or else the last ones before one."""
        query = _LAST_BEFORE if after is None else _FIRST_AFTER
        asked = _hearing(room) | {"after": after or 0, "before": before, "limit": limit}
        return await self._database.read(
            lambda c: sorted(_messages(c, query, asked), key=lambda each: each.id)
        )

    async def clip(self, room: Room, message_id: int) -> bytes:
        query = select(chat_messages.c.clip).where(_IS_HEARD).filter_by(id=message_id)
        found: bytes | None = await self._database.read(lambda c: c.scalar(query, _hearing(room)))
        if found is None:
            raise _no_such_message()
        return found

    async def state(self, room: Room, user_id: str) -> RoomState:
        def read(connection: Connection) -> RoomState:
            asked = _hearing(room) | {"user_id": user_id}
            read_id, unread = connection.execute(_READ_AND_UNREAD, asked).one()
            muted_ids = sorted(_muted_ids(connection, room))
            return RoomState(read_id, unread, muted_ids, room.is_moderator)

        return await self._database.read(read)

    async def post(self, permit: ByUser, room: Room, new: NewMessage) -> Message:
        """A repeat of a `request_id` gives the first message back."""
        request = {"room_id": room.id, "user_id": permit.user_id, "request_id": new.request_id}

        def work(connection: Connection) -> Message:
            last_id = _enter(connection, permit, room)
            if new.request_id and (earlier := _messages(connection, _BY_REQUEST, request)):
                if not earlier[0].is_deleted and (earlier[0].kind, earlier[0].text) != (
                    new.kind,
                    new.text,
                ):
                    raise Conflict(
                        "request_id_reused", "That request_id was used for another message."
                    )
                return earlier[0]
            if permit.user_id in _muted_ids(connection, room):
                raise Forbidden("muted", "An owner has muted you here.")
            row = {
                "room_id": room.id,
                "id": last_id + 1,
                "user_id": permit.user_id,
                "kind": new.kind,
                "text": new.text,
                "seconds": new.seconds,
                "created_at": self._now(),
                "for_spectators": room.speaks_to_spectators,
                "is_deleted": False,
                "request_id": new.request_id,
                "clip_bytes": len(new.clip or b""),
                "clip": new.clip,
            }
            connection.execute(_INSERT, row)
            connection.execute(_SET_LAST_ID, {"room_id": room.id, "last_id": last_id + 1})
            keep_within_quota(connection, permit.user_id, len(new.clip or b""))
            return _message(row, read_users(connection, [permit.user_id])[permit.user_id])

        return await self._database.write(work)

    async def delete(self, permit: ByUser, room: Room, message_id: int) -> None:
        """Its row stays, empty, so that a repeat of its request does not bring it back."""
        author = select(chat_messages.c.user_id).where(_IS_HEARD).filter_by(id=message_id)
        it = chat_messages.update().filter_by(room_id=room.id, id=message_id)

        def work(connection: Connection) -> None:
            _enter(connection, permit, room)
            if (author_id := connection.scalar(author, _hearing(room))) is None:
                raise _no_such_message()
            if author_id != permit.user_id and not room.is_moderator:
                raise Forbidden("forbidden", "Only its author or an owner can delete a message.")
            connection.execute(it.values(_EMPTIED))

        await self._database.write(work)

    async def mark_read(self, permit: ByUser, room: Room, message_id: int) -> None:
        def work(connection: Connection) -> None:
            read_id, held = (
                min(message_id, _enter(connection, permit, room)),
                chat_readers.c.read_id,
            )
            later = case((held > read_id, held), else_=read_id)
            _set_reader(connection, room, permit.user_id, {"read_id": read_id}, {"read_id": later})

        await self._database.write(work)

    async def set_muted(self, permit: ByUser, room: Room, user_id: str, is_muted: bool) -> None:
        def work(connection: Connection) -> None:
            _enter(connection, permit, room)
            if not room.is_moderator or user_id in room.immune_ids:
                raise Forbidden("forbidden", "Only an owner can mute, and not another owner.")
            if not read_users(connection, [user_id]):
                raise NotFound("not_found", "There is no such user.")
            _set_reader(connection, room, user_id, {"is_muted": is_muted}, {"is_muted": is_muted})

        await self._database.write(work)


def _enter(connection: Connection, permit: ByUser, room: Room) -> int:
    """Locks the room, so that ids rise in the order of their commits. Gives its last id."""
    require(connection, permit)
    if room.circle_id:
        require_member(connection, room.circle_id, permit.user_id)
    if (last_id := connection.scalar(_LOCKED_LAST_ID, {"room_id": room.id})) is not None:
        return int(last_id)
    place = {"table_id": room.table_id} if room.table_id else {"circle_id": room.circle_id}
    insert = upsert(connection, chat_rooms).values(id=room.id, last_id=0, **place)
    locking = insert.on_conflict_do_update(
        index_elements=["id"], set_={"last_id": chat_rooms.c.last_id}
    )
    return int(connection.execute(locking.returning(chat_rooms.c.last_id)).scalar_one())


def _hearing(room: Room) -> Json:
    """The parameters of `_IS_HEARD`."""
    return {"room_id": room.id, "hears_all": room.hears_spectators}


def _muted_ids(connection: Connection, room: Room) -> set[str]:
    rooms = {"room_id": room.id, "circle_id": room.circle_id or room.id}
    return set(connection.scalars(_MUTED_IDS, rooms))


def _set_reader(
    connection: Connection, room: Room, user_id: str, first: dict[str, Any], later: dict[str, Any]
) -> None:
    row = {"room_id": room.id, "user_id": user_id, "read_id": 0, "is_muted": False} | first
    keys = chat_readers.primary_key.columns
    connection.execute(
        upsert(connection, chat_readers)
        .values(row)
        .on_conflict_do_update(index_elements=keys, set_=later)
    )


def _messages(connection: Connection, query: AnySelect, asked: Json) -> list[Message]:
    if not (rows := connection.execute(query, asked).mappings().all()):
        return []
    named = read_users(connection, (row["user_id"] for row in rows))
    return [_message(row, named[row["user_id"]]) for row in rows]


def _message(row: Mapping[Any, Any], user: User) -> Message:
    plain = (name for name in Message.__struct_fields__ if name != "user")
    return Message(user=user, **{name: row[name] for name in plain})


def _no_such_message() -> NotFound:
    return NotFound("not_found", "There is no such message.")
