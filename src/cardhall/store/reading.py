"""Rows, as the values that tables work with."""

from typing import Any

import msgspec
from sqlalchemy import Connection, Row, Select, select

from cardhall.engine.events import Event
from cardhall.engine.proof import Proof
from cardhall.store.schema import game_actions, game_rules, game_states, tables, users
from cardhall.tables.model import LogEntry, Seat, SeatRequest, Settings, StoredRound, Table, User
from cardhall.tables.stopwatch import Stopwatch

AnyRow = Row[*tuple[Any, ...]]

TABLES = select(
    tables, game_rules.c.name.label("rules_name"), game_rules.c.game, game_rules.c.config_json
).join_from(tables, game_rules)


def read_tables(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Table]:
    """The tables that a refinement of `TABLES` selects."""
    rows = connection.execute(query).all()
    ids = {seat["user"] for row in rows for seat in row.seats}
    ids |= {user_id for row in rows for _, user_id in row.seat_requests}
    named = connection.execute(select(users).where(users.c.id.in_(ids - {None})))
    user_by_id = {row.id: user_from(row) for row in named}
    return [_table_from(row, user_by_id) for row in rows]


def read_round(connection: Connection, table_id: str, number: int) -> StoredRound | None:
    query = select(game_states).filter_by(table_id=table_id, round_number=number)
    state = connection.execute(query).first()
    if state is None:
        return None
    # By the round's range of the log's key, so that the cost does not grow with the table.
    span = game_actions.c.sequence_number.between(
        state.first_sequence_number, state.sequence_number
    )
    log = select(game_actions).filter_by(table_id=table_id).where(span).order_by("sequence_number")
    deal, *events = map(event_from, connection.execute(log))
    return StoredRound(
        deal.action_data,
        Proof(state.deal_hash, state.deal_salt),
        tuple(events),
        state.result,
        state.elapsed_seconds,
    )


def user_from(row: AnyRow) -> User:
    return User(row.id, row.username, row.is_bot, row.bot_level, row.avatar)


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


def _table_from(row: AnyRow, user_by_id: dict[str, User]) -> Table:
    seats = [seat | {"user": user_by_id.get(seat["user"])} for seat in row.seats]
    return Table(
        id=row.id,
        code=row.code,
        settings=Settings(
            game=row.game,
            name=row.name,
            config=row.config_json,
            rules_name=row.rules_name,
            rounds=row.rounds,
            is_private=row.is_private,
            turn_seconds=row.turn_seconds,
            pace=row.pace,
            hints=row.hints,
            password_hash=row.password_hash,
        ),
        owner_id=row.owner_id,
        seats=msgspec.convert(seats, tuple[Seat, ...]),
        created_at=row.created_at,
        attended_at=row.attended_at,
        admitted=frozenset(row.admitted),
        seat_requests=tuple(
            SeatRequest(index, user_by_id[user_id])
            for index, user_id in row.seat_requests
            if user_id in user_by_id
        ),
        rematch_id=row.rematch_id,
        paused=row.paused,
        rounds_finished=row.rounds_finished,
        assisted=row.assisted,
        stopwatch=msgspec.convert(row.stopwatch, Stopwatch),
        status=row.status,
        round_number=row.current_round,
        sequence_number=row.sequence_number,
        step=row.step,
        revision=row.revision,
        secret_revisions=row.secret_revisions,
    )
