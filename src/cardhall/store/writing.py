"""The rows that a table's change writes."""

import msgspec
from sqlalchemy import Connection, bindparam, select

from cardhall.engine.values import Json, to_json
from cardhall.store.bests import keep_if_best
from cardhall.store.rules import insert_rules
from cardhall.store.schema import game_actions, game_states, table_people, tables, users
from cardhall.store.users import insert_user
from cardhall.tables.change import Change
from cardhall.tables.model import DEAL, LogEntry, Seat, Table

_APPEND = game_actions.insert()
_UPDATE_TABLE = tables.update().where(tables.c.id == bindparam("of_table"))
_UPDATE_STATE = game_states.update().where(
    game_states.c.table_id == bindparam("of_table"),
    game_states.c.round_number == bindparam("of_round"),
)


def write_change(connection: Connection, change: Change) -> None:
    table = change.table
    for bot in change.seated_bots:
        if not connection.scalar(select(users.c.id).where(users.c.id == bot.id)):
            insert_user(connection, bot, change.now)
    if change.is_new:
        _insert_table(connection, table)
    else:
        connection.execute(_UPDATE_TABLE, {"of_table": table.id, **_changing_columns(table)})
    _index_people(connection, table, set() if change.is_new else _people(change.before.table))
    if change.entries:
        connection.execute(_APPEND, [_action_row(table, entry) for entry in change.entries])
        _write_state(connection, change)
    if change.achieved:
        keep_if_best(connection, table.people[0].id, change.achieved)


def _insert_table(connection: Connection, table: Table) -> None:
    settings = table.settings
    rules_id = insert_rules(connection, settings.game, table.settings.rules_name, settings.config)
    row = {
        "id": table.id,
        "name": settings.name,
        "rules_id": rules_id,
        "rounds": settings.rounds,
        "password_hash": settings.password_hash,
        "pace": settings.pace,
        "is_private": settings.is_private,
        "created_at": table.created_at,
    }
    connection.execute(tables.insert(), row | _changing_columns(table))


def _changing_columns(table: Table) -> Json:
    return {
        "owner_id": table.owner_id,
        "status": table.status,
        "seats": list(map(_seat_json, table.seats)),
        "current_round": table.round_number,
        "sequence_number": table.sequence_number,
        "step": table.step,
        "revision": table.revision,
        "secret_revisions": table.secret_revisions,
        "attended_at": table.attended_at,
        "turn_seconds": table.settings.turn_seconds,
        "hints": table.settings.hints,
        "code": table.code,
        "paused": table.paused,
        "admitted": sorted(table.admitted),
        "seat_requests": [[asked.seat_index, asked.user.id] for asked in table.seat_requests],
        "rematch_id": table.rematch_id,
        "rounds_finished": table.rounds_finished,
        "assisted": table.assisted,
        "stopwatch": table.stopwatch,
    }


def _seat_json(seat: Seat) -> Json:
    return msgspec.structs.asdict(seat) | {"user": seat.user.id if seat.user else None}


def _people(table: Table) -> set[str]:
    return {seat.user.id for seat in table.seats if seat.user and not seat.user.is_bot}


def _index_people(connection: Connection, table: Table, before: set[str]) -> None:
    after = _people(table)
    for user_id in after - before:
        row = {"user_id": user_id, "table_id": table.id}
        if not connection.execute(select(table_people).filter_by(**row)).first():
            connection.execute(table_people.insert(), row)
    if table.round_number == 0:  # After the start, a table stays in its players' history.
        for user_id in before - after:
            connection.execute(table_people.delete().filter_by(user_id=user_id, table_id=table.id))


def _action_row(table: Table, entry: LogEntry) -> Json:
    return {
        "table_id": table.id,
        "sequence_number": entry.sequence_number,
        "round_number": entry.round_number,
        "step": entry.step,
        "player_id": entry.user_id,
        "seat_index": entry.event.seat,
        "action_type": entry.event.action_type,
        "action_data": entry.event.action_data,
        "outcome": None if entry.event.outcome is msgspec.UNSET else entry.event.outcome,
        "request_id": entry.request_id,
        "created_at": entry.created_at,
    }


def _write_state(connection: Connection, change: Change) -> None:
    position, table, first = change.position, change.table, change.entries[0]
    public = to_json(position.view(None))
    row = {
        "sequence_number": table.sequence_number,
        "current_player_index": public.get("current_player_index"),
        "dealer_index": public.get("dealer_index"),
        "state": position.state,
        "result": public["result"],
        "elapsed_seconds": position.elapsed_seconds(change.now),
    }
    if first.event.action_type == DEAL and first.event.seat is None:
        row |= {"table_id": table.id, "round_number": table.round_number}
        row["first_sequence_number"] = first.sequence_number
        assert position.round
        row |= {"deal_hash": position.round.proof.hash, "deal_salt": position.round.proof.salt}
        connection.execute(game_states.insert(), row)
    else:
        row |= {"of_table": table.id, "of_round": table.round_number}
        connection.execute(_UPDATE_STATE, row)
