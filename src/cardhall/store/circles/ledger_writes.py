"""Writing to a ledger. The totals change in the same transaction as the rounds."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Insert, Table, bindparam, case, func, select

from cardhall.circles.ledger import EVENING_GAP_SECONDS, Entry, NewRound, NewScore
from cardhall.store.circles.ledger_sums import SPAN_WIDTHS, SUMS
from cardhall.store.circles.rows import lock_circle
from cardhall.store.db.schema import (
    circle_members,
    circles,
    ledger_records,
    ledger_rounds,
    ledger_scores,
    ledger_spans,
    ledger_totals,
)
from cardhall.store.db.upsert import upsert_for

# Every other table's moves wait behind these, and building one takes longer than running it.
_ROUNDS = select(ledger_rounds).filter_by(circle_id=bindparam("circle_id"))
_LAST_NUMBER = _ROUNDS.with_only_columns(func.max(ledger_rounds.c.number))
_WHEN = ledger_rounds.c.evening, ledger_rounds.c.played_at
_LATEST = _ROUNDS.with_only_columns(*_WHEN).order_by(*(each.desc() for each in _WHEN)).limit(1)
_SEASONS = select(circles.c.seasons).filter_by(id=bindparam("circle_id"))
_MERGED = select(circle_members.c.user_id, circle_members.c.merged_into).filter_by(
    circle_id=bindparam("circle_id")
)


def enter_round(
    connection: Connection, circle_id: str, new: NewRound, now: float, replaced: Entry | None = None
) -> int | None:
    """Gives its number, or `None` if the circle has gone. A correction keeps its evening."""
    if not lock_circle(connection, circle_id):
        return None
    circle = {"circle_id": circle_id}
    key = {"circle_id": circle_id, "number": (connection.scalar(_LAST_NUMBER, circle) or 0) + 1}
    when = _time_of(replaced) if replaced else _present(connection, circle_id, now)
    row = {name: value for name, value in asdict(new).items() if name != "scores"}
    connection.execute(
        ledger_rounds.insert(), key | when | row | {"replaces": replaced and replaced.number}
    )
    heirs = {old: kept for old, kept in connection.execute(_MERGED, circle) if kept}
    scores = [replace(s, user_id=heirs.get(s.user_id, s.user_id)) for s in new.scores]
    connection.execute(
        ledger_scores.insert(),
        [key | asdict(score) | {"position": position} for position, score in enumerate(scores)],
    )
    _add_to_totals(
        connection, [_totals_row(circle_id, new.game, new.rules, when, s, 1) for s in scores]
    )
    place = key | {"game": new.game, "rules": new.rules, "season": when["season"]}
    if ranks := [place | {"kind": kind, "rank": rank} for kind, rank in _ranks(new)]:
        connection.execute(ledger_records.insert(), ranks)
    return int(key["number"])


def void_round(
    connection: Connection, circle_id: str, entry: Entry, user_id: str, now: float
) -> None:
    key = {"circle_id": circle_id, "number": entry.number}
    update = ledger_rounds.update().filter_by(**key)
    connection.execute(update.values(voided_by=user_id, voided_at=now))
    connection.execute(ledger_records.delete().filter_by(**key))
    scores = (NewScore(s.user.id, s.points, s.won, s.bot_played) for s in entry.scores)
    _add_to_totals(
        connection,
        [_totals_row(circle_id, entry.game, entry.rules, _time_of(entry), s, -1) for s in scores],
    )


def move_scores(connection: Connection, circle_id: str, old_id: str, kept_id: str) -> None:
    own = {"circle_id": circle_id, "user_id": old_id}
    connection.execute(ledger_scores.update().filter_by(**own).values(user_id=kept_id))
    for sums in (ledger_totals, ledger_spans):
        moved = connection.execute(sums.delete().filter_by(**own).returning(sums))
        if rows := [{**row, "user_id": kept_id} for row in moved.mappings()]:
            _add(connection, sums, rows)


def _ranks(new: NewRound) -> Iterator[tuple[str, int]]:
    unaided = [score for score in new.scores if not score.bot_played]
    points = [0, *(score.points for score in unaided)]
    if max(points) > 0:
        yield "biggest_win", -max(points)
    if min(points) < 0:
        yield "biggest_loss", min(points)
    if new.event_count and any(score.won for score in unaided):
        yield "quickest_win", new.event_count


def _present(connection: Connection, circle_id: str, now: float) -> dict[str, Any]:
    circle = {"circle_id": circle_id}
    seasons = connection.execute(_SEASONS, circle).scalar_one()
    evening, last_at = connection.execute(_LATEST, circle).first() or (0, float("-inf"))
    return {
        "season": len(seasons),
        "evening": evening + (now - last_at > EVENING_GAP_SECONDS),
        "played_at": now,
    }


def _time_of(entry: Entry) -> dict[str, Any]:
    return {"season": entry.season, "evening": entry.evening, "played_at": entry.played_at}


def _totals_row(
    circle_id: str, game: str, rules: str, when: dict[str, Any], score: NewScore, sign: int
) -> dict[str, Any]:
    key = {"circle_id": circle_id, "game": game, "user_id": score.user_id, "rules": rules}
    sums = (sign * each for each in (1, score.won, score.points, score.bot_played))
    times = {"season": when["season"], "evening": when["evening"], "last_at": when["played_at"]}
    return key | times | dict(zip(SUMS, sums, strict=True))


def _add_to_totals(connection: Connection, rows: list[dict[str, Any]]) -> None:
    _add(connection, ledger_totals, rows)
    _add(connection, ledger_spans, [_span_row(row, width) for row in rows for width in SPAN_WIDTHS])


def _span_row(totals: dict[str, Any], width: int) -> dict[str, Any]:
    evening = (row := dict(totals)).pop("evening")
    return row | {"width": width, "span": evening // width, "last_evening": evening}


def _add(connection: Connection, table: Table, rows: list[Any]) -> None:
    connection.execute(_adding(connection.dialect.name, table), rows)


@cache
def _adding(dialect_name: str, table: Table) -> Insert:
    insert, held = upsert_for(dialect_name, table), table.c
    new = insert.excluded
    sums = {name: held[name] + new[name] for name in SUMS}
    latest = {
        name: case((new[name] > held[name], new[name]), else_=held[name])
        for name in ("last_at", "last_evening")
        if name in held
    }
    return insert.on_conflict_do_update(index_elements=[*table.primary_key], set_=sums | latest)
