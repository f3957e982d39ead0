"""Writing to a ledger. The totals change in the same transaction as the rounds."""

from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection, case, func, select

from cardhall.circles.ledger import EVENING_GAP_SECONDS, Entry, NewRound, NewScore
from cardhall.store.circles.rows import lock_circle
from cardhall.store.db.schema import (
    circle_members,
    circles,
    ledger_rounds,
    ledger_scores,
    ledger_totals,
)
from cardhall.store.db.upsert import upsert

_SUMS = ("rounds", "wins", "points", "bot_rounds")


def enter_round(
    connection: Connection, circle_id: str, new: NewRound, now: float, replaced: Entry | None = None
) -> int | None:
    """Gives its number, or `None` if the circle has gone. A correction keeps its evening."""
    if not lock_circle(connection, circle_id):
        return None
    last = select(func.max(ledger_rounds.c.number)).filter_by(circle_id=circle_id)
    key = {"circle_id": circle_id, "number": (connection.scalar(last) or 0) + 1}
    when = _time_of(replaced) if replaced else _present(connection, circle_id, now)
    row = {name: value for name, value in asdict(new).items() if name != "scores"}
    connection.execute(
        ledger_rounds.insert(), key | when | row | {"replaces": replaced and replaced.number}
    )
    merged = select(circle_members.c.user_id, circle_members.c.merged_into).filter_by(
        circle_id=circle_id
    )
    heirs = {old: kept for old, kept in connection.execute(merged) if kept}
    for position, given in enumerate(new.scores):
        score = NewScore(
            heirs.get(given.user_id, given.user_id), given.points, given.won, given.bot_played
        )
        connection.execute(ledger_scores.insert(), key | asdict(score) | {"position": position})
        _add_to_totals(connection, [_totals_row(circle_id, new.game, new.rules, when, score, 1)])
    return int(key["number"])


def void_round(
    connection: Connection, circle_id: str, entry: Entry, user_id: str, now: float
) -> None:
    update = ledger_rounds.update().filter_by(circle_id=circle_id, number=entry.number)
    connection.execute(update.values(voided_by=user_id, voided_at=now))
    for each in entry.scores:
        score = NewScore(each.user.id, each.points, each.won, each.bot_played)
        row = _totals_row(circle_id, entry.game, entry.rules, _time_of(entry), score, -1)
        _add_to_totals(connection, [row])


def move_scores(connection: Connection, circle_id: str, old_id: str, kept_id: str) -> None:
    own = {"circle_id": circle_id, "user_id": old_id}
    connection.execute(ledger_scores.update().filter_by(**own).values(user_id=kept_id))
    moved = connection.execute(ledger_totals.delete().filter_by(**own).returning(ledger_totals))
    if rows := [{**row, "user_id": kept_id} for row in moved.mappings()]:
        _add_to_totals(connection, rows)


def _present(connection: Connection, circle_id: str, now: float) -> dict[str, Any]:
    seasons = connection.execute(select(circles.c.seasons).filter_by(id=circle_id)).scalar_one()
    order = ledger_rounds.c.evening, ledger_rounds.c.played_at
    latest = (
        select(*order).filter_by(circle_id=circle_id).order_by(*(each.desc() for each in order))
    )
    evening, last_at = connection.execute(latest.limit(1)).first() or (0, float("-inf"))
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
    return key | times | dict(zip(_SUMS, sums, strict=True))


def _add_to_totals(connection: Connection, rows: list[Any]) -> None:
    insert, held = upsert(connection, ledger_totals), ledger_totals.c
    new = insert.excluded
    sums = {name: held[name] + new[name] for name in _SUMS}
    later = case((new.last_at > held.last_at, new.last_at), else_=held.last_at)
    keys = ledger_totals.primary_key.columns
    connection.execute(
        insert.on_conflict_do_update(index_elements=keys, set_=sums | {"last_at": later}), rows
    )
