"""Checking every stored round against the rules, its snapshot and its deal's hash."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, func, select

from cardhall.engine import referee
from cardhall.engine.errors import CardhallError, IllegalAction
from cardhall.engine.game import Game
from cardhall.engine.proof import prove
from cardhall.engine.registry import find_game
from cardhall.engine.values import to_json
from cardhall.store.reading import AnyRow, event_from
from cardhall.store.schema import game_actions, game_rules, game_states, tables
from cardhall.tables.model import DEAL


class Verdict(NamedTuple):
    table_id: str
    round_number: int | None
    """`None` for the table as a whole."""
    fault: str | None


class _Differs(Exception):
    pass


def count_rounds(connection: Connection) -> int:
    return connection.scalar(select(func.sum(tables.c.current_round))) or 0


def audit(connection: Connection) -> Iterator[Verdict]:
    """One for each round, and one for each table whose scores do not add up."""
    columns = tables.c.id, tables.c.current_round, tables.c.sequence_number, game_rules.c.game
    dealt = select(*columns).join_from(tables, game_rules).where(tables.c.current_round > 0)
    for table in connection.execute(dealt.order_by(tables.c.created_at)).all():
        yield from _audit_table(connection, table)


def _audit_table(connection: Connection, table: AnyRow) -> Iterator[Verdict]:
    changes, is_sound = [], True
    for number in range(1, table.current_round + 1):
        fault = None
        try:
            game = find_game(table.game)
            state = _checked_round(connection, game, table, number)
            if game.result(state) is not None:
                changes.append(game.score_changes(state))
        except (_Differs, CardhallError) as error:
            fault = str(error).removesuffix(".")
        except Exception as error:  # Damaged values fail in any number of ways.
            if connection.invalidated:  # An outage says nothing of the round.
                raise
            fault = f"it cannot be read ({type(error).__name__}: {error!s:.200})"
        is_sound &= fault is None
        yield Verdict(table.id, number, fault)
    if is_sound and (fault := _score_fault(connection, table.id, changes)):
        yield Verdict(table.id, None, fault)


def _checked_round(connection: Connection, game: Game[Any], table: AnyRow, number: int) -> Any:
    """The state that the round's log leads to."""
    own = select(game_states).filter_by(table_id=table.id, round_number=number)
    if (stored := connection.execute(own).first()) is None:
        raise _Differs("it has no snapshot")
    first, last = stored.first_sequence_number, stored.sequence_number
    span = game_actions.c.sequence_number.between(first, last + 1)
    query = select(game_actions).filter_by(table_id=table.id).where(span)
    log = connection.execute(query.order_by("sequence_number"))
    rows = [row for row in log if row.round_number == number]
    if missing := set(range(first, last + 1)) - {row.sequence_number for row in rows}:
        raise _Differs(f"its log lacks event {min(missing)}")
    is_latest = number == table.current_round
    if rows[-1].sequence_number != last or (is_latest and last != table.sequence_number):
        raise _Differs("its log and its snapshot end at different events")
    deal, *moves = rows
    if (
        deal.action_type != DEAL
        or prove(deal.action_data, stored.deal_salt).hash != stored.deal_hash
    ):
        raise _Differs("its deal does not match its hash")
    state = game.init(deal.action_data)
    for move in moves:
        try:
            state = referee.advance(game, state, event_from(move))
        except IllegalAction:  # Its message may list a hand that is still in play.
            raise _Differs(f"event {move.sequence_number} breaks the rules") from None
    if msgspec.json.decode(msgspec.json.encode(stored.state), type=game.state_type) != state:
        raise _Differs("its snapshot is not what its log leads to")
    if to_json(game.result(state)) != stored.result:
        raise _Differs("its result is not what its log leads to")
    return state


def _score_fault(connection: Connection, table_id: str, changes: list[Any]) -> str | None:
    try:
        seats = connection.execute(select(tables.c.seats).filter_by(id=table_id)).scalar_one()
        scores = [seat["score"] for seat in seats]
    except (msgspec.DecodeError, LookupError, TypeError):
        return "its seats cannot be read"
    sums = [sum(each) for each in zip([0] * len(scores), *changes, strict=False)]
    return None if scores == sums else f"its scores are {scores}, but its rounds add up to {sums}"
