"""Checking every stored round against the rules, its snapshot, its hash and its checksums."""

from itertools import compress
from typing import Any

import msgspec
from sqlalchemy import Connection, select

from cardhall.engine import referee
from cardhall.engine.deal_commitment import prove
from cardhall.engine.errors import CardhallError, IllegalAction
from cardhall.engine.game import Game
from cardhall.engine.registry import find_game
from cardhall.store.db.schema import game_actions, game_rules, game_states, tables
from cardhall.store.maintenance.consistency import Fault
from cardhall.store.maintenance.copying import Progress, count_rows
from cardhall.store.tables.checksum import checksum
from cardhall.store.tables.load import LAST_EVENT, AnyRow, event_from
from cardhall.tables.commands.handover import MOST_FORMER_PLAYERS
from cardhall.tables.model import DEAL


class _Differs(Exception):
    pass


def replay_rounds(
    connection: Connection, known: list[Fault], progress: Progress
) -> tuple[int, list[Fault]]:
    """How many were replayed, and what differs. A round whose fault is `known` is left out."""
    places = {(fault.table_id, fault.round_number) for fault in known}
    unsound = {fault.table_id for fault in known}
    total, rounds, faults = count_rows(connection, game_states), 0, []
    dealt = select(tables.c.id, game_rules.c.game).join_from(tables, game_rules)
    for table in connection.execute(dealt.order_by(tables.c.created_at)).all():
        changes = []
        numbers = select(game_states.c.round_number).filter_by(table_id=table.id)
        for number in connection.scalars(numbers.order_by("round_number")).all():
            if (table.id, number) in places:
                continue
            progress("Rounds", rounds := rounds + 1, total)
            try:
                changes += _score_changes(connection, table, number)
            except _Differs as error:
                unsound.add(table.id)
                faults.append(Fault(str(error), table.id, number))
        if table.id not in unsound and (fault := _score_fault(connection, table.id, changes)):
            faults.append(Fault(fault, table.id))
    return rounds, faults


def _score_changes(connection: Connection, table: AnyRow, number: int) -> list[Any]:
    """The round's, if it is over."""
    try:
        game = find_game(table.game)
        state = _checked_round(connection, game, table.id, number)
        return [] if game.result(state) is None else [game.score_changes(state)]
    except (_Differs, CardhallError) as error:
        raise _Differs(str(error).removesuffix(".")) from None
    except Exception as error:  # Damaged values fail in any number of ways.
        if connection.invalidated:  # An outage says nothing of the round.
            raise
        raise _Differs(f"it cannot be read ({type(error).__name__}: {error!s:.200})") from None


def _checked_round(connection: Connection, game: Game[Any], table_id: str, number: int) -> Any:
    """The state that the round's log leads to."""
    own = {"table_id": table_id, "round_number": number}
    query = select(game_states, LAST_EVENT.label("last")).filter_by(**own)
    stored = connection.execute(query.join_from(game_states, tables)).one()
    span = game_actions.c.sequence_number.between(stored.first_sequence_number, stored.last)
    log = select(game_actions).filter_by(**own).where(span).order_by("sequence_number")
    deal, *moves = connection.execute(log)
    if (
        deal.action_type != DEAL
        or prove(deal.action_data, stored.deal_salt).hash != stored.deal_hash
    ):
        raise _Differs("its deal does not match its hash")
    state = at_snapshot = game.init(deal.action_data)
    for move in moves:
        number, event = move.sequence_number, event_from(move)
        try:
            state = referee.advance(game, state, event)
        except IllegalAction:  # Its message may list a hand that is still in play.
            raise _Differs(f"event {number} breaks the rules") from None
        if is_in_snapshot := number <= stored.sequence_number:
            at_snapshot = state
        is_older_than_checksums = is_in_snapshot and move.checksum is None
        if not is_older_than_checksums and move.checksum != checksum(number, event):
            raise _Differs(f"event {number} does not match its checksum")
    if msgspec.json.decode(msgspec.json.encode(stored.state), type=game.state_type) != at_snapshot:
        raise _Differs("its snapshot is not what its log leads to")
    if not referee.is_stored_result(game, state, stored.result):
        raise _Differs("its result is not what its log leads to")
    return state


def _score_fault(connection: Connection, table_id: str, changes: list[Any]) -> str | None:
    """Points go with their player, so where a seat has changed hands only the total is known."""
    stored = select(tables.c.seats, tables.c.former_players).filter_by(id=table_id)
    try:
        seats, former = connection.execute(stored).one()
        scores = [seat["score"] for seat in seats]
        is_kept = [not seat.get("since_round") for seat in seats]
        total = sum(scores) + sum(score for _, score, *_ in former)
    except (msgspec.DecodeError, LookupError, TypeError, ValueError):
        return "its seats cannot be read"
    sums = [sum(each) for each in zip([0] * len(scores), *changes, strict=False)]
    if list(compress(scores, is_kept)) != list(compress(sums, is_kept)):
        return f"its scores are {scores}, but its rounds add up to {sums}"
    if total != sum(sums) and len(former) < MOST_FORMER_PLAYERS:
        return f"its players have {total} points in all, but its rounds add up to {sum(sums)}"
    return None
