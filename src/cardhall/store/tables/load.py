"""Rows, as the values that tables work with."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import msgspec
import structlog
from msgspec import Struct
from sqlalchemy import Connection, Row, Select, bindparam, case, select
from sqlalchemy.exc import DBAPIError

from cardhall.common.refusals import Unplayable
from cardhall.common.user import DELETED_NAME, User
from cardhall.engine.deal_commitment import Proof
from cardhall.engine.events import Event
from cardhall.store.db.schema import (
    circle_members,
    circles,
    game_actions,
    game_rules,
    game_states,
    table_people,
    tables,
    users,
)
from cardhall.tables.model import (
    BotRequest,
    CircleMembers,
    FormerPlayer,
    LogEntry,
    StoredRound,
    Table,
    Waiter,
)

AnyRow = Row[*tuple[Any, ...]]
AnySelect = Select[*tuple[Any, ...]]

TABLES = select(tables, game_rules.c.name.label("rules_name"), game_rules.c.game).join_from(
    tables, game_rules
)
"""For lists, which leave each table's config empty: it can be a hundred times the rest."""

LAST_EVENT = case(
    (game_states.c.round_number == tables.c.current_round, tables.c.sequence_number),
    else_=game_states.c.sequence_number,
)
"""A round's, in a join of the two. The stored state of a round in play is behind its log."""

# Building one of these takes longer than running it.
_TABLE = TABLES.add_columns(game_rules.c.config_json).where(tables.c.id == bindparam("id"))
_ROUND = select(game_states, LAST_EVENT.label("last")).join_from(game_states, tables)
USERS_BY_ID = select(users).where(users.c.id.in_(bindparam("ids", expanding=True)))
_MEMBERS = (
    select(circles.c.revision, circle_members.c.user_id)
    .join(circle_members)
    .where(circles.c.id == bindparam("id"), ~circle_members.c.has_left)
)


class StoredRequest(Struct, array_like=True):
    seat_index: int
    user_id: str
    approved_by: tuple[str, ...] = ()
    at_next_deal: bool = False


def read_table(connection: Connection, table_id: str) -> Table | None:
    with refusing_damage(table_id):
        return next(iter(_read_all(connection, _TABLE, id=table_id)), None)


def read_tables(connection: Connection, query: AnySelect, **parameters: object) -> list[Table]:
    """The tables that a refinement of `TABLES` selects, without any that are damaged."""
    with suppress(Unplayable), refusing_damage(None):
        return _read_all(connection, query, **parameters)
    found = []
    for table_id in connection.scalars(query.with_only_columns(tables.c.id), parameters).all():
        with suppress(Unplayable), refusing_damage(None):
            found += _read_all(connection, TABLES.where(tables.c.id == table_id))
    return found


@contextmanager
def refusing_damage(table_id: str | None) -> Iterator[None]:
    """Turns a row that makes no sense into a refusal. It is logged if its table is named."""
    try:
        yield
    except Exception as error:  # Damaged values fail in any number of ways.
        if isinstance(error, DBAPIError) and "decode to UTF-8" not in str(error.orig):
            raise  # An outage says nothing of the row.
        if table_id:
            structlog.get_logger().error("table_damaged", table=table_id)
        raise Unplayable("The table's stored data is damaged. Run `cardhall audit`.") from None


def _read_all(connection: Connection, query: AnySelect, **parameters: object) -> list[Table]:
    rows = connection.execute(query, parameters).all()
    ids = {seat["user"] for row in rows for seat in row.seats}
    ids |= {asked[1] for row in rows for asked in row.seat_requests}
    ids |= {user_id for row in rows for user_id in row.removed}
    ids |= {
        each[0] for row in rows for each in (*row.queue, *row.former_players, *row.bot_requests)
    }
    named = connection.execute(USERS_BY_ID, {"ids": list(ids - {None})}).all()
    user_by_id = {row.id: user_from(row) for row in named}
    welcome = {row.id for row in named if may_play(row)}
    members = {
        each: read_members(connection, each) for each in {row.circle_id for row in rows} if each
    }
    return [
        _table_from(
            row, user_by_id, welcome, members.get(row.circle_id) or _own_people(connection, row)
        )
        for row in rows
    ]


def read_members(connection: Connection, circle_id: str) -> CircleMembers | None:
    rows = connection.execute(_MEMBERS, {"id": circle_id}).all()
    return CircleMembers(rows[0].revision, frozenset(row.user_id for row in rows)) if rows else None


def _own_people(connection: Connection, table: AnyRow) -> CircleMembers:
    """Once a circle has been deleted, its table is for those who played at it."""
    if table.circle_id is None:
        return CircleMembers()
    query = select(table_people.c.user_id).filter_by(table_id=table.id)
    return CircleMembers(0, frozenset(connection.scalars(query)))


def read_round(connection: Connection, table_id: str, number: int) -> StoredRound | None:
    query = _ROUND.where(game_states.c.table_id == table_id, game_states.c.round_number == number)
    with refusing_damage(table_id):
        state = connection.execute(query).first()
        return _round_from(connection, state) if state else None


def _round_from(connection: Connection, state: AnyRow) -> StoredRound:
    # By the round's range of the log's key, so that the cost does not grow with the table.
    span = game_actions.c.sequence_number.between(state.first_sequence_number, state.last)
    log = select(game_actions).filter_by(table_id=state.table_id).where(span)
    deal, *events = map(event_from, connection.execute(log.order_by("sequence_number")))
    return StoredRound(
        deal.action_data,
        Proof(state.deal_hash, state.deal_salt),
        tuple(events),
        state.result,
        state.elapsed_seconds,
    )


def fields_of(row: AnyRow) -> dict[str, Any]:
    """With plain strings for names, which SQLAlchemy's are not, and msgspec needs."""
    return dict(zip(map(str, row._fields), row, strict=True))


def read_users(connection: Connection, user_ids: Iterable[str | None]) -> dict[str, User]:
    rows = connection.execute(USERS_BY_ID, {"ids": list({each for each in user_ids if each})})
    return {row.id: user_from(row) for row in rows}


def user_from(row: AnyRow) -> User:
    return User(row.id, row.username, row.is_bot, row.bot_level, row.avatar)


def may_play(user: AnyRow) -> bool:
    return not user.banned and user.username != DELETED_NAME


def event_from(row: AnyRow) -> Event:
    outcome = msgspec.UNSET if row.outcome is None else row.outcome
    return Event(row.action_type, row.action_data, row.seat_index, outcome)


def entry_from(row: AnyRow) -> LogEntry:
    return LogEntry(
        sequence_number=row.sequence_number,
        round_number=row.round_number,
        step=row.step,
        event=event_from(row),
        created_at=row.created_at,
        user_id=row.player_id,
        request_id=row.request_id,
    )


def _table_from(
    row: AnyRow, user_by_id: dict[str, User], welcome: set[str], members: CircleMembers
) -> Table:
    """Every value is checked against its type, since SQLite would store anything anywhere."""
    columns = fields_of(row)
    requests = msgspec.convert(row.seat_requests, list[StoredRequest])
    settings = columns | {"config": columns.get("config_json", {})}
    fields = {
        "settings": settings,
        "seats": [seat | {"user": user_by_id.get(seat["user"])} for seat in row.seats],
        "seat_requests": [
            msgspec.structs.asdict(asked) | {"user": user_by_id[asked.user_id]}
            for asked in requests
            if asked.user_id in welcome
        ],
        "bot_requests": [
            dict(zip(BotRequest.__struct_fields__, (user_by_id[each], *rest), strict=True))
            for each, *rest in row.bot_requests
            if each in welcome
        ],
        "removed": [user_by_id[user_id] for user_id in row.removed if user_id in user_by_id],
        "queue": [Waiter(user_by_id[each], seat) for each, seat in row.queue if each in welcome],
        "former_players": [
            dict(zip(FormerPlayer.__struct_fields__, (user_by_id[each], *rest), strict=True))
            for each, *rest in row.former_players
        ],
        "members": members,
        "round_number": row.current_round,
    }
    return msgspec.convert(columns | fields, Table)
