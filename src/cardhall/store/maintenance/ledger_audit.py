"""Checking that each ledger's totals are the sum of its rounds, and its rounds those played."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, func, or_, select, union_all

from cardhall.store.circles.ledger_sums import (
    SPAN_WIDTHS,
    SUMS,
    records_of_rounds,
    spans_of_rounds,
    totals_of_rounds,
)
from cardhall.store.db.schema import (
    circles,
    ledger_records,
    ledger_rounds,
    ledger_scores,
    ledger_spans,
    ledger_totals,
    round_seats,
    tables,
)
from cardhall.store.maintenance.consistency import Fault
from cardhall.store.maintenance.differences import places_that_differ
from cardhall.store.tables.load import AnySelect

_ROUNDS, _SCORES, _SEATS = ledger_rounds.c, ledger_scores.c, round_seats.c


def ledger_faults(connection: Connection) -> Iterator[Fault]:
    yield from _wrong_sums(connection)
    yield from _wrong_table_rounds(connection)


def _wrong_sums(connection: Connection) -> Iterator[Fault]:
    evenings = _differing(connection, ledger_totals, [totals_of_rounds()])
    for circle_id, evening in evenings:
        yield Fault(
            f"Circle {circle_id}, evening {evening}: its totals are not the sum of its rounds"
        )
    named = {circle_id for circle_id, _ in evenings}  # A changed round would show three times.
    for table, queries, fault in (
        (ledger_spans, map(spans_of_rounds, SPAN_WIDTHS), "totals are not the sum of its rounds"),
        (ledger_records, records_of_rounds(), "records are not those of its rounds"),
    ):
        for circle_id, season in _differing(connection, table, list(queries)):
            if circle_id not in named:
                yield Fault(f"Circle {circle_id}, season {season}: its {fault}")


def _differing(
    connection: Connection, table: Table, queries: list[AnySelect]
) -> list[tuple[Any, ...]]:
    added = select(union_all(*queries).subquery())
    stored = select(*(table.c[each.name] for each in added.selected_columns))
    if "rounds" in table.c:  # A person whose rounds were all voided keeps a row of zeros.
        stored = stored.where(or_(*(table.c[name] != 0 for name in SUMS)))
    return places_that_differ(connection, added, stored)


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
