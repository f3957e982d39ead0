"""What talk keeps about a user. All that they said goes with their account."""

from collections.abc import AsyncIterator

from sqlalchemy import select

from cardhall.accounts.model import Identity
from cardhall.store.db.database import Database
from cardhall.store.db.schema import chat_authors, chat_messages, chat_readers, chat_rooms
from cardhall.store.user_data.declaration import UserColumn, UserData
from cardhall.store.user_data.paging import rows_in_pages

_EXPORTED = ("id", "kind", "text", "created_at", "clip")


async def _export(database: Database, identity: Identity) -> dict[str, object]:
    return {"talk": _rooms(database, identity.user.id)}


async def _rooms(database: Database, user_id: str) -> AsyncIterator[object]:
    own = select(chat_messages.c.room_id).filter_by(user_id=user_id, is_deleted=False)
    rooms = select(chat_rooms.c.id, chat_rooms.c.table_id, chat_rooms.c.circle_id).where(
        chat_rooms.c.id.in_(own)
    )
    async for room in rows_in_pages(database, rooms, chat_rooms.c.id):
        said = own.with_only_columns(*(chat_messages.c[name] for name in _EXPORTED)).filter_by(
            room_id=room["id"]
        )
        yield room | {"messages": rows_in_pages(database, said, chat_messages.c.id, size=20)}


CHAT = UserData(
    (
        UserColumn(chat_messages.c.user_id, keeps_guest=True, is_erased=True, exported_in="talk"),
        UserColumn(chat_authors.c.user_id, keeps_guest=False, is_erased=True, exported_in=None),
        UserColumn(chat_readers.c.user_id, keeps_guest=False, is_erased=True, exported_in=None),
    ),
    _export,
)
