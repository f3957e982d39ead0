"""Checking that each ledger's totals are the sum of its rounds, and its rounds those played."""

from collections.abc import Iterator

from sqlalchemy import Connection, case, func, or_, select

from cardhall.store.db.schema import (
    circles,
    ledger_rounds,
    ledger_scores,
    ledger_totals,
    round_seats,
    tables,
)
from cardhall.store.maintenance.consistency import Fault
from cardhall.store.maintenance.differences import places_that_differ

_ROUNDS, _SCORES, _TOTALS, _SEATS = ledger_rounds.c, ledger_scores.c, ledger_totals.c, round_seats.c


def ledger_faults(connection: Connection) -> Iterator[Fault]:
    yield from _wrong_totals(connection)
    yield from _wrong_table_rounds(connection)


def _wrong_totals(connection: Connection) -> Iterator[Fault]:
    key = (_ROUNDS.circle_id, _ROUNDS.evening, _ROUNDS.season, _ROUNDS.game, _ROUNDS.rules)
    wins, bot_rounds = (func.count(case((each, 1))) for each in (_SCORES.won, _SCORES.bot_played))
    added = (
        select(*key, _SCORES.user_id, func.count(), wins, func.sum(_SCORES.points), bot_rounds)
        .join_from(ledger_rounds, ledger_scores)
        .where(_ROUNDS.voided_at.is_(None))
        .group_by(*key, _SCORES.user_id)
    )
    sums = (_TOTALS.rounds, _TOTALS.wins, _TOTALS.points, _TOTALS.bot_rounds)
    stored = select(*(_TOTALS[each.name] for each in key), _TOTALS.user_id, *sums)
    # A person whose rounds were all voided keeps a row of zeros.
    stored = stored.where(or_(*(each != 0 for each in sums)))
    for circle_id, evening in places_that_differ(connection, added, stored):
        yield Fault(
            f"Circle {circle_id}, evening {evening}: its totals are not the sum of its rounds"
        )


def _wrong_table_rounds(connection: Connection) -> Iterator[Fault]:
    """Users are not compared, since a merge gives one person's rounds to another."""
    place = func.row_number().over(
        partition_by=(_SEATS.table_id, _SEATS.round_number), order_by=_SEATS.seat_index
    )
    played = (
        select(_SEATS.table_id, _SEATS.round_number, tables.c.circle_id, place - 1)
        .add_columns(_SEATS.score_change, _SEATS.won, _SEATS.bot_helped)
        .join_from(round_seats, tables)
        .join(circles, circles.c.id == tables.c.circle_id)
    )
    entered = (
        select(_ROUNDS.table_id, _ROUNDS.round_number, _ROUNDS.circle_id, _SCORES.position)
        .add_columns(_SCORES.points, _SCORES.won, _SCORES.bot_played)
        .join_from(ledger_rounds, ledger_scores)
        .where(_ROUNDS.table_id.is_not(None))
    )
    for table_id, number in places_that_differ(connection, played, entered):
        yield Fault("its circle's ledger does not have its result", table_id, number)
