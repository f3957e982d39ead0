"""Queries for lists of tables, which read about as many rows as they give."""

from sqlalchemy import ColumnElement, Connection, bindparam, false, select, union_all

from cardhall.store.db.schema import circle_members, table_people, table_visitors, tables
from cardhall.store.tables.load import TABLES, AnySelect

_DAY = 24 * 3600
_UNFINISHED_STATUSES = ("waiting", "playing")

UNFINISHED = tables.c.status.in_(_UNFINISHED_STATUSES)
NEWEST_FIRST = tables.c.created_at.desc()

PLAYED = (
    TABLES.join_from(tables, table_people)
    .where(table_people.c.user_id == bindparam("user"), tables.c.current_round > 0)
    .where(table_people.c.created_at < bindparam("before"))
    .order_by(table_people.c.created_at.desc())
    .limit(bindparam("most"))
)
_LEFT = select(circle_members.c.circle_id).filter_by(user_id=bindparam("user"), has_left=True)
PLAYED_AND_OPEN = PLAYED.where(tables.c.circle_id.is_(None) | tables.c.circle_id.not_in(_LEFT))

_NOT_FINISHED = tables.c.status != "finished"
"""No index serves this, so the database starts from the user's tables and not from everyone's."""
_SEATED_AT = select(table_people.c.table_id).filter_by(user_id=bindparam("user"), is_finished=False)
_VISITED = select(table_visitors.c.table_id).filter_by(user_id=bindparam("user"))
SEATED_AT = TABLES.where(tables.c.id.in_(_SEATED_AT), _NOT_FINISHED)
VISITED_IDS = select(tables.c.id).where(tables.c.id.in_(_VISITED), _NOT_FINISHED)
SEATED_AT_OR_VISITED = TABLES.where(tables.c.id.in_(_SEATED_AT.union(_VISITED)), _NOT_FINISHED)
EVER_KNOWN_IDS = (
    select(table_people.c.table_id).filter_by(user_id=bindparam("user")).union(_VISITED)
)


def day_of(time: float) -> int:
    return int(time // _DAY)


def mark_finished(connection: Connection, table_id: str, *, is_finished: bool) -> None:
    people = table_people.update().filter_by(table_id=table_id)
    connection.execute(people.values(is_finished=is_finished))


def listed(since: float, now: float, limit: int) -> AnySelect:
    """The public ones that have been attended since then: those that wait first, newest first."""
    public = (tables.c.is_private == false()) & (tables.c.attended_at >= since)
    days = range(day_of(since), day_of(now) + 1)
    found = _newest_of_each([public & (tables.c.attended_day == day) for day in days], limit)
    return found.order_by(tables.c.status != "waiting", NEWEST_FIRST).limit(limit)


def unfinished(before: float, limit: int) -> AnySelect:
    found = _newest_of_each([tables.c.created_at < before], limit)
    return found.order_by(NEWEST_FIRST).limit(limit)


def _newest_of_each(groups: list[ColumnElement[bool]], limit: int) -> AnySelect:
    """An index keeps the order within one group and status, so only their first rows are sorted."""
    newest = select(tables.c.id).order_by(NEWEST_FIRST).limit(limit)
    parts = (
        select(newest.where(tables.c.status == status, group).subquery())
        for status in _UNFINISHED_STATUSES
        for group in groups
    )
    return TABLES.where(tables.c.id.in_(union_all(*parts)))
