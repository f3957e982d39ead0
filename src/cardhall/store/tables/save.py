"""Writing a transaction: its events become rows, which are all committed together."""

from functools import partial
from operator import attrgetter

import msgspec
from msgspec.structs import astuple, replace
from sqlalchemy import Connection, select

from cardhall.circles.ledger import NewRound, NewScore
from cardhall.common.user import User
from cardhall.engine.extensions import deck_id_in, extensions_of
from cardhall.engine.values import Json
from cardhall.store.accounts.permits import lock_user
from cardhall.store.accounts.users import user_row
from cardhall.store.circles.ledger_writes import enter_round
from cardhall.store.circles.rows import require_member
from cardhall.store.db import schema
from cardhall.store.db.bulk import BatchedWrite
from cardhall.store.db.database import Database
from cardhall.store.db.schema import game_states, table_people, table_visitors, tables, users
from cardhall.store.db.upsert import upsert
from cardhall.store.decks.counting import Player, count_round
from cardhall.store.tables.bests import keep_if_best
from cardhall.store.tables.checksum import checksum
from cardhall.store.tables.lists import day_of, mark_finished
from cardhall.store.tables.load import StoredRequest
from cardhall.store.tables.saved_configs import delete_unused_rules, insert_rules
from cardhall.tables.dealing import rule_set_of
from cardhall.tables.events import BotSeated, Logged, RoundFinished, TableChanged
from cardhall.tables.model import LogEntry, Seat, Table
from cardhall.tables.state import TableState
from cardhall.tables.transaction import TableTransaction

_COUNTERS = ("sequence_number", "step", "revision", "attended_at")
_PLAY_VALUES = ("secret_revisions", "stopwatch")
_other_fields = attrgetter(
    *(name for name in Table.__struct_fields__ if name not in (*_COUNTERS, *_PLAY_VALUES, "seats"))
)
_rules = attrgetter("settings.rules_name", "settings.config")


class TableWriter:
    _epoch: int | None = None
    """In a cluster, that of the table's lease."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, tx: TableTransaction) -> None:
        write, table = BatchedWrite(), tx.table
        if tx.requested_by:
            write.steps.append(partial(lock_user, user_id=tx.requested_by))
        # The table's row comes first, so that a node that has lost the table fails for that.
        *events, changed = tx.events
        assert isinstance(changed, TableChanged)
        _write_table(write, changed, self._epoch)
        for event in events:
            match event:
                case Logged(entry=entry):
                    write.insert(schema.game_actions, _action_row(table, entry))
                case BotSeated(bot=bot):
                    write.steps.append(partial(_insert_bot, bot=bot, now=tx.now))
                case RoundFinished():
                    _write_results(write, tx, event)
        _write_round(write, tx)
        if tx.command_id:
            write.insert(schema.executed_commands, {"id": tx.command_id, "created_at": tx.now})
        await self._database.write(write)


def _write_table(write: BatchedWrite, changed: TableChanged, epoch: int | None) -> None:
    before, table = changed.before, changed.after
    if before is None:
        write.steps.append(partial(_insert_table, table=table))
    else:
        where = {"id": table.id} if epoch is None else {"id": table.id, "epoch": epoch}
        is_move = _other_fields(before) == _other_fields(table)
        write.update(
            tables, _move_columns(before, table) if is_move else _all_columns(table), where
        )
        if is_move and before.seats is table.seats:
            return
        if before.settings is not table.settings and _rules(before) != _rules(table):
            write.steps.append(partial(_update_rules, table=table))
    if (had_seats := _people(before) if before else set()) != _people(table):
        write.steps.append(partial(_index_people, table=table, before=had_seats))
    if before and (before.status == "finished") != (is_finished := table.status == "finished"):
        write.steps.append(partial(mark_finished, table_id=table.id, is_finished=is_finished))
    if (_visitors(before) if before else []) != _visitors(table):
        write.steps.append(partial(_index_visitors, table=table))


def _write_results(write: BatchedWrite, tx: TableTransaction, finished: RoundFinished) -> None:
    table, now = tx.table, tx.now
    key = {"table_id": table.id, "round_number": finished.round_number, "finished_at": now}
    for seat in finished.seats:
        write.insert(schema.round_seats, key | msgspec.structs.asdict(seat))
        if finished.ranked:
            write.steps.append(partial(keep_if_best, user_id=seat.user_id, result=finished.ranked))
    if (circle_id := table.settings.circle_id) and finished.seats:
        played = NewRound(
            game=finished.game,
            rules=rule_set_of(tx.state.game, table.settings.config),
            scores=[
                NewScore(s.user_id, s.score_change, s.won, s.bot_helped) for s in finished.seats
            ],
            table_id=table.id,
            round_number=finished.round_number,
            event_count=finished.event_count,
        )
        write.steps.append(partial(enter_round, circle_id=circle_id, new=played, now=now))
    _write_deck_results(write, tx, finished)


def _write_deck_results(write: BatchedWrite, tx: TableTransaction, finished: RoundFinished) -> None:
    state, table = tx.state, tx.table
    play = extensions_of(state.game).deck_play
    if not (play and state.round and (deck_id := deck_id_in(state.game, state.round.config))):
        return
    taken_over = {each.seat_index for each in table.handovers if not each.at_deal}
    is_assisted_solo = table.assisted and len(table.seats) == 1
    players = [
        Player(
            user_id=seat.user_id,
            seat_index=seat.seat_index,
            helped=seat.bot_helped or seat.hint_used or is_assisted_solo,
            made_every_move=not (seat.bot_helped or seat.seat_index in taken_over),
        )
        for seat in finished.seats
        if table.seats[seat.seat_index].person
    ]
    tally = play.tally(state.round.config, state.round.events)
    seconds = state.elapsed_seconds(tx.now)
    write.steps.append(lambda c: count_round(c, deck_id, tally, players, seconds, tx.now))


def _insert_bot(connection: Connection, bot: User, now: float) -> None:
    connection.execute(upsert(connection, users).on_conflict_do_nothing(), user_row(bot, now))


def _insert_table(connection: Connection, table: Table) -> None:
    settings = table.settings
    if settings.circle_id:
        require_member(connection, settings.circle_id, table.owner_id)
    row = {
        "id": table.id,
        "name": settings.name,
        "rules_id": _rules_id(connection, table),
        "circle_id": settings.circle_id,
        "password_hash": settings.password_hash,
        "created_at": table.created_at,
    }
    connection.execute(tables.insert(), row | _all_columns(table))


def _rules_id(connection: Connection, table: Table) -> str:
    settings = table.settings
    return insert_rules(connection, settings.game, settings.rules_name, settings.config)


def _update_rules(connection: Connection, table: Table) -> None:
    rules_id = _rules_id(connection, table)
    earlier = connection.scalars(select(tables.c.rules_id).filter_by(id=table.id)).all()
    connection.execute(tables.update().filter_by(id=table.id).values(rules_id=rules_id))
    delete_unused_rules(connection, earlier)


def _move_columns(before: Table, table: Table) -> Json:
    """Most changes are moves, which leave the other columns and their indexes alone."""
    columns = {name: getattr(table, name) for name in _COUNTERS}
    for name in _PLAY_VALUES:
        if (value := getattr(table, name)) is not getattr(before, name):
            columns[name] = value
    if table.stopwatch.running_since is not None:  # Loading may have taken downtime out of it.
        columns["stopwatch"] = table.stopwatch
    if table.seats is not before.seats:
        columns["seats"] = _stored_seats(table)
    if (day := day_of(table.attended_at)) != day_of(before.attended_at):
        columns["attended_day"] = day
    return columns


def _stored_seats(table: Table) -> list[Seat]:
    return [replace(seat, user=seat.user and seat.user.id) for seat in table.seats]


def _all_columns(table: Table) -> Json:
    return {name: getattr(table, name) for name in (*_COUNTERS, *_PLAY_VALUES)} | {
        "seats": _stored_seats(table),
        "attended_day": day_of(table.attended_at),
        "owner_id": table.owner_id,
        "status": table.status,
        "current_round": table.round_number,
        "turn_seconds": table.settings.turn_seconds,
        "pace": table.settings.pace,
        "hints": table.settings.hints,
        "is_private": table.settings.is_private,
        "code": table.code,
        "paused": table.paused,
        "admitted": sorted(table.admitted),
        "seat_requests": [
            StoredRequest(asked.seat_index, asked.user.id, asked.approved_by, asked.at_next_deal)
            for asked in table.seat_requests
        ],
        "bot_requests": [(each.user.id, *astuple(each)[1:]) for each in table.bot_requests],
        "owner_watches": table.owner_watches,
        "handovers": table.handovers,
        "removed": [user.id for user in table.removed],
        "ended_by_admin": table.ended_by_admin,
        "rematch_id": table.rematch_id,
        "rounds_finished": table.rounds_finished,
        "assisted": table.assisted,
        "bot_helped": sorted(table.bot_helped),
        "hint_used": sorted(table.hint_used),
        "queue": [(each.user.id, each.seat_index) for each in table.queue],
        "former_players": [(each.user.id, *astuple(each)[1:]) for each in table.former_players],
        "rounds": table.settings.rounds,
        "rotates": table.settings.rotates,
        "spectators_may_talk": table.settings.spectators_may_talk,
        "call_url": table.settings.call_url,
    }


def _people(table: Table) -> set[str]:
    """With outside bots, which a ban or a deletion must find too."""
    seated = {seat.user.id for seat in table.seats if seat.user and not seat.user.bot_level}
    return seated | {table.owner_id} if table.owner_watches else seated


def _index_people(connection: Connection, table: Table, before: set[str]) -> None:
    after = _people(table)
    copied = {"created_at": table.created_at, "is_finished": table.status == "finished"}
    for user_id in after - before:
        row = {"user_id": user_id, "table_id": table.id} | copied
        connection.execute(upsert(connection, table_people).on_conflict_do_nothing(), row)
    if table.round_number == 0:  # After the start, a table stays in its players' history.
        for user_id in before - after:
            connection.execute(table_people.delete().filter_by(user_id=user_id, table_id=table.id))


def _visitors(table: Table) -> list[User]:
    return [
        *table.removed,
        *(each.user for each in table.seat_requests),
        *(each.user for each in table.bot_requests),
        *(each.user for each in table.queue),
    ]


def _index_visitors(connection: Connection, table: Table) -> None:
    connection.execute(table_visitors.delete().filter_by(table_id=table.id))
    for user_id in {user.id for user in _visitors(table)}:
        connection.execute(table_visitors.insert(), {"user_id": user_id, "table_id": table.id})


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
        "checksum": checksum(entry.sequence_number, entry.event),
    }


def _write_round(write: BatchedWrite, tx: TableTransaction) -> None:
    """Only the audit reads a state, so it is stored at the deal and when play stops for good."""
    before, state, table = tx.before, tx.state, tx.table
    if state.round is None:
        return
    if table.round_number != before.table.round_number:
        if before.round and not before.round_is_over:
            write.update(game_states, _state_columns(before, tx.now), _round_key(before.table))
        deal = {
            "first_sequence_number": table.sequence_number - len(state.round.events),
            "deal_hash": state.round.proof.hash,
            "deal_salt": state.round.proof.salt,
        }
        write.insert(game_states, _state_columns(state, tx.now) | _round_key(table) | deal)
    elif table.rounds_finished != before.table.rounds_finished or (
        table.status != before.table.status and not state.round_is_over
    ):
        write.update(game_states, _state_columns(state, tx.now), _round_key(table))


def _round_key(table: Table) -> Json:
    return {"table_id": table.id, "round_number": table.round_number}


def _state_columns(state: TableState, now: float) -> Json:
    public = state.view(None)
    return {
        "sequence_number": state.table.sequence_number,
        "current_player_index": _field(public, "current_player_index"),
        "dealer_index": _field(public, "dealer_index"),
        "state": state.game_state,
        "result": state.game.result(state.game_state),
        "elapsed_seconds": state.elapsed_seconds(now),
    }


def _field(view: object, name: str) -> object:
    return view.get(name) if isinstance(view, dict) else getattr(view, name, None)
