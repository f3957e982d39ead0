"""The rows that a table's change writes."""

from collections import defaultdict
from operator import attrgetter

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from cardhall.engine.values import Json
from cardhall.store.bests import keep_if_best
from cardhall.store.bulk import insert_all, update_all
from cardhall.store.rules import insert_rules
from cardhall.store.schema import game_actions, game_states, table_people, tables, users
from cardhall.store.users import insert_user
from cardhall.tables.change import Change
from cardhall.tables.model import DEAL, LogEntry, Table
from cardhall.tables.ports import StoreUnavailable

_PLAY_FIELDS = (
    "seats", "sequence_number", "step", "revision", "secret_revisions", "attended_at", "stopwatch",
)  # fmt: skip
_other_fields = attrgetter(*(name for name in Table.__struct_fields__ if name not in _PLAY_FIELDS))


class LeaseLost(StoreUnavailable):
    """Another node has taken the table, and nothing was written."""


def write_changes(connection: Connection, fenced: list[tuple[Change, int | None]]) -> None:
    """Each change is of another table, and has its lease's epoch if the hall is a cluster."""
    updates: defaultdict[tuple[str, ...], list[Json]] = defaultdict(list)
    for change, epoch in fenced:
        for bot in change.seated_bots:
            if not connection.scalar(select(users.c.id).where(users.c.id == bot.id)):
                insert_user(connection, bot, change.now)
        if change.is_new:
            _insert_table(connection, change.table)
        else:
            row = _changed_columns(change.before.table, change.table) | {"id": change.table.id}
            if epoch is not None:
                row["epoch"] = epoch
            updates[tuple(row)].append(row)
    for names, rows in updates.items():
        if update_all(connection, tables, rows, keys=1 + ("epoch" in names)) != len(rows):
            raise LeaseLost("The table has moved. Send the request again.")
    changes = [change for change, _ in fenced]
    _write_rounds(connection, [change for change in changes if change.entries])
    for change in changes:
        _index_people(
            connection, change.table, set() if change.is_new else _people(change.before.table)
        )
        if change.achieved:
            keep_if_best(connection, change.table.people[0].id, change.achieved)


def _write_rounds(connection: Connection, changes: list[Change]) -> None:
    actions = [_action_row(change.table, entry) for change in changes for entry in change.entries]
    insert_all(connection, game_actions, actions)
    states = list(map(_state_row, changes))
    insert_all(connection, game_states, [row for row in states if "deal_hash" in row])
    update_all(connection, game_states, [row for row in states if "deal_hash" not in row], keys=2)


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
    connection.execute(tables.insert(), row | _play_columns(table) | _other_columns(table))


def _changed_columns(before: Table, table: Table) -> Json:
    """Most changes are moves, which leave the other columns and their indexes alone."""
    columns = _play_columns(table)
    if _other_fields(before) == _other_fields(table):
        return columns
    return columns | _other_columns(table)


def _play_columns(table: Table) -> Json:
    columns = {name: getattr(table, name) for name in _PLAY_FIELDS}
    return columns | {"seats": [replace(s, user=s.user and s.user.id) for s in table.seats]}


def _other_columns(table: Table) -> Json:
    return {
        "owner_id": table.owner_id,
        "status": table.status,
        "current_round": table.round_number,
        "turn_seconds": table.settings.turn_seconds,
        "hints": table.settings.hints,
        "code": table.code,
        "paused": table.paused,
        "admitted": sorted(table.admitted),
        "seat_requests": [[asked.seat_index, asked.user.id] for asked in table.seat_requests],
        "rematch_id": table.rematch_id,
        "rounds_finished": table.rounds_finished,
        "assisted": table.assisted,
    }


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


def _state_row(change: Change) -> Json:
    position, table, first = change.position, change.table, change.entries[0]
    public = position.view(None)
    row = {
        "sequence_number": table.sequence_number,
        "current_player_index": _field(public, "current_player_index"),
        "dealer_index": _field(public, "dealer_index"),
        "state": position.state,
        "result": position.game.result(position.state),
        "elapsed_seconds": position.elapsed_seconds(change.now),
        "table_id": table.id,
        "round_number": table.round_number,
    }
    if first.event.action_type != DEAL or first.event.seat is not None:
        return row
    assert position.round
    return row | {
        "first_sequence_number": first.sequence_number,
        "deal_hash": position.round.proof.hash,
        "deal_salt": position.round.proof.salt,
    }


def _field(view: object, name: str) -> object:
    return view.get(name) if isinstance(view, dict) else getattr(view, name, None)
