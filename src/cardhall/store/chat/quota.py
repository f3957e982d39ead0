"""The limits on talk. They are on each author, since anyone can make any number of rooms."""

from sqlalchemy import Connection, bindparam, func, select

from cardhall.store.db.schema import chat_authors, chat_messages

MOST_MESSAGES_A_USER = 50_000
MOST_CLIP_BYTES_A_USER = 20 * 2**20

_AUTHORS, _MESSAGES = chat_authors.c, chat_messages.c
_ADD = (
    chat_authors.update()
    .where(_AUTHORS.user_id == bindparam("author"))
    .values(messages=_AUTHORS.messages + 1, clip_bytes=_AUTHORS.clip_bytes + bindparam("added"))
    .returning(_AUTHORS.messages, _AUTHORS.clip_bytes)
)
_FORGET = chat_authors.delete().filter_by(user_id=bindparam("author"))
_IS_OWN = _MESSAGES.user_id == bindparam("author")
_SIZES = select(func.count(), func.sum(_MESSAGES.clip_bytes)).where(_IS_OWN)
_OLDEST = (
    select(_MESSAGES.room_id, _MESSAGES.id, _MESSAGES.clip_bytes)
    .where(_IS_OWN)
    .order_by("created_at")
    .limit(1)
)
_OLDEST_CLIP = _OLDEST.where(_MESSAGES.clip_bytes > 0)


def keep_within_quota(connection: Connection, user_id: str, new_clip_bytes: int) -> None:
    """After each new message. Their messages are counted only if they may have passed a limit."""
    at_most = connection.execute(_ADD, {"author": user_id, "added": new_clip_bytes}).first()
    if at_most is None or _is_too_much(*at_most):
        messages, clip_bytes = _drop_oldest(connection, user_id)
        connection.execute(_FORGET, {"author": user_id})
        row = {"user_id": user_id, "messages": messages, "clip_bytes": clip_bytes}
        connection.execute(chat_authors.insert(), row)


def _is_too_much(messages: int, clip_bytes: int) -> bool:
    return messages > MOST_MESSAGES_A_USER or clip_bytes > MOST_CLIP_BYTES_A_USER


def _drop_oldest(connection: Connection, user_id: str) -> tuple[int, int]:
    """Gives the messages and the bytes of clips that are left."""
    count, clip_bytes = connection.execute(_SIZES, {"author": user_id}).one()
    while _is_too_much(count, clip_bytes):
        wanted = _OLDEST if count > MOST_MESSAGES_A_USER else _OLDEST_CLIP
        room_id, message_id, size = connection.execute(wanted, {"author": user_id}).one()
        connection.execute(chat_messages.delete().filter_by(room_id=room_id, id=message_id))
        count, clip_bytes = count - 1, clip_bytes - size
    return count, clip_bytes
