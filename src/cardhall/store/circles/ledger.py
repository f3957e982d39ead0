"""A circle's ledger, in SQL."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Connection, FromClause, Subquery, Table, func, select

from cardhall.accounts.permits import ByUser
from cardhall.circles import ledger
from cardhall.circles.ledger import (
    Entry,
    NewRound,
    NewScore,
    Played,
    Records,
    Score,
    Selection,
    Totals,
)
from cardhall.circles.model import Circle
from cardhall.common.refusals import NotFound, not_member
from cardhall.store.accounts.permits import require
from cardhall.store.circles.ledger_sums import CHART_WIDTHS, SUMS, WHOLE_SEASON
from cardhall.store.circles.ledger_writes import enter_round, void_round
from cardhall.store.circles.rows import lock_circle, read_circle
from cardhall.store.db.database import Database
from cardhall.store.db.schema import (
    ledger_records,
    ledger_rounds,
    ledger_scores,
    ledger_spans,
    ledger_totals,
)
from cardhall.store.tables.load import AnySelect, read_users

_Points = list[tuple[int, float, str, int]]
"""Each is a number, a time, a user and their points."""


class LedgerStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def standings(self, circle_id: str, selection: Selection) -> list[ledger.Standing]:
        totals = _totals_within(circle_id, selection).c
        sums = [func.sum(totals[name]) for name in SUMS]
        query = select(totals.user_id, totals.rules, *sums)
        query = query.group_by(totals.user_id, totals.rules).having(sums[0] > 0)

        def read(connection: Connection) -> list[ledger.Standing]:
            rows = connection.execute(query).all()
            named = read_users(connection, (row.user_id for row in rows))
            return ledger.standings(
                (named[user_id], Totals(rules, *map(int, rest))) for user_id, rules, *rest in rows
            )

        return await self._database.read(read)

    async def last_evening(self, circle_id: str) -> int | None:
        query = select(func.max(ledger_rounds.c.evening)).filter_by(circle_id=circle_id)
        evening: int | None = await self._database.read(lambda c: c.scalar(query))
        return evening

    async def played(self, circle_id: str, period: Selection) -> list[Played]:
        totals = _totals_within(circle_id, period).c
        query = select(totals.game, totals.rules).group_by(totals.game, totals.rules)
        query = query.order_by(func.max(totals.last_at).desc())
        return await self._database.scan(lambda c: [Played(*row) for row in c.execute(query)])

    async def chart(self, circle_id: str, selection: Selection) -> list[ledger.ChartPoint]:
        """Of one game and rule set."""
        read = _points_by_evening if selection.evening is None else _points_by_round
        return await self._database.scan(
            lambda c: ledger.running_totals(read(c, circle_id, selection))
        )

    async def records(self, circle_id: str, selection: Selection) -> Records:
        """Of one game and rule set. A tie goes to the earliest."""
        records = ledger_records.c
        if selection.evening is None:
            within = _within(ledger_records, circle_id, selection)
        else:
            rounds = select(_rows_within(ledger_rounds, circle_id, selection).c.number)
            within = [records.circle_id == circle_id, records.number.in_(rounds)]
        best = select(records.number).where(*within).order_by(records.rank, records.number).limit(1)

        def read(connection: Connection) -> Records:
            kinds = Records.__struct_fields__
            numbers = [connection.scalar(best.where(records.kind == kind)) for kind in kinds]
            return Records(*(_entry(connection, circle_id, n) if n else None for n in numbers))

        return await self._database.scan(read)

    async def entries_before(
        self, circle_id: str, selection: Selection, number: int, limit: int
    ) -> list[Entry]:
        rounds = _rows_within(ledger_rounds, circle_id, selection).c
        page = select(rounds.number).where(rounds.number < number).order_by(rounds.number.desc())
        query = select(ledger_rounds).where(ledger_rounds.c.number.in_(page.limit(limit)))
        query = query.order_by(ledger_rounds.c.number.desc())
        return await self._database.scan(partial(_entries, circle_id=circle_id, query=query))

    async def entries_after(self, circle_id: str, number: int, limit: int) -> list[Entry]:
        query = select(ledger_rounds).where(ledger_rounds.c.number > number).order_by("number")
        return await self._database.read(
            partial(_entries, circle_id=circle_id, query=query.limit(limit))
        )

    async def enter(self, permit: ByUser, circle_id: str, new: NewRound) -> Entry:
        def work(connection: Connection) -> Entry:
            circle = _locked_for(connection, permit, circle_id)
            if earlier := _repeat_of(connection, circle_id, new):
                return earlier
            ledger.require_valid_scores(circle, new.scores, None)
            return _entry(
                connection, circle_id, enter_round(connection, circle_id, new, self._now())
            )

        return await self._database.write(work)

    async def correct(
        self, permit: ByUser, circle_id: str, number: int, scores: list[NewScore] | None
    ) -> Entry:
        """Gives the entry that replaces it. With no scores it is only voided, and is given back."""

        def work(connection: Connection) -> Entry:
            circle, now = _locked_for(connection, permit, circle_id), self._now()
            old = _entry(connection, circle_id, number)
            ledger.require_may_void(circle.caller(permit.user_id), old)
            void_round(connection, circle_id, old, permit.user_id, now)
            if scores is None:
                return _entry(connection, circle_id, number)
            ledger.require_valid_scores(circle, scores, old)
            by_bot = {each.user.id for each in old.scores if each.bot_played}
            marked = [replace(each, bot_played=each.user_id in by_bot) for each in scores]
            new = NewRound(game=old.game, rules=old.rules, scores=marked, entered_by=permit.user_id)
            return _entry(connection, circle_id, enter_round(connection, circle_id, new, now, old))

        return await self._database.write(work)


def _locked_for(connection: Connection, permit: ByUser, circle_id: str) -> Circle:
    require(connection, permit)
    lock_circle(connection, circle_id)
    if (circle := read_circle(connection, circle_id)) is None:
        raise not_member()
    circle.caller(permit.user_id)
    return circle


def _repeat_of(connection: Connection, circle_id: str, new: NewRound) -> Entry | None:
    same = select(ledger_rounds).filter_by(entered_by=new.entered_by, request_id=new.request_id)
    return next(iter(_entries(connection, circle_id, same)), None) if new.request_id else None


def _within(table: FromClause, circle_id: str, selection: Selection) -> list[ColumnElement[bool]]:
    wanted: dict[str, Any] = {"circle_id": circle_id, **asdict(selection)}
    return [table.c[name] == value for name, value in wanted.items() if value is not None]


def _rows_within(table: Table, circle_id: str, selection: Selection) -> Subquery:
    rows: FromClause = table
    if selection.evening is not None:
        # Left to itself, SQLite passes over the index of evenings, and reads the whole ledger.
        that_evening = select(table).filter_by(circle_id=circle_id, evening=selection.evening)
        rows = that_evening.cte().prefix_with("MATERIALIZED")
    return select(rows).where(*_within(rows, circle_id, selection)).subquery()


def _totals_within(circle_id: str, selection: Selection) -> Subquery:
    """The fewest rows that add up to the selection."""
    if selection.evening is not None:
        return _rows_within(ledger_totals, circle_id, selection)
    seasons = select(ledger_spans).filter_by(width=WHOLE_SEASON)
    return seasons.where(*_within(ledger_spans, circle_id, selection)).subquery()


def _points_by_round(connection: Connection, circle_id: str, selection: Selection) -> _Points:
    rounds, scores = _rows_within(ledger_rounds, circle_id, selection), ledger_scores.c
    theirs = (scores.circle_id == rounds.c.circle_id) & (scores.number == rounds.c.number)
    query = select(rounds.c.number, rounds.c.played_at, scores.user_id, scores.points)
    query = query.join_from(rounds, ledger_scores, theirs).where(rounds.c.voided_at.is_(None))
    rows = connection.execute(query.order_by(rounds.c.played_at, rounds.c.number))
    return [(number, at, user_id, points) for number, at, user_id, points in rows]


def _points_by_evening(connection: Connection, circle_id: str, selection: Selection) -> _Points:
    """Or by the widest spans of evenings that fill half of a chart, each named for its last."""
    totals, spans = ledger_totals.c, ledger_spans.c
    query: AnySelect = select(
        spans.season, spans.span, spans.last_evening, spans.last_at, spans.user_id, spans.points
    )
    query = query.where(spans.rounds > 0, *_within(ledger_spans, circle_id, selection))
    for width in reversed(CHART_WIDTHS):
        rows = connection.execute(query.where(spans.width == width)).all()
        names = {row[:2]: row.last_evening for row in sorted(rows)}
        if len(names) > ledger.MOST_CHART_POINTS // 2:
            return sorted((names[row[:2]], *row[3:]) for row in rows)
    query = select(totals.evening, totals.last_at, totals.user_id, totals.points)
    query = query.where(totals.rounds > 0, *_within(ledger_totals, circle_id, selection))
    return sorted(map(tuple, connection.execute(query)))


def _entry(connection: Connection, circle_id: str, number: int | None) -> Entry:
    if found := _entries(connection, circle_id, select(ledger_rounds).filter_by(number=number)):
        return found[0]
    raise NotFound("round_not_found", f"The ledger has no round {number}.")


def _entries(connection: Connection, circle_id: str, query: AnySelect) -> list[Entry]:
    rounds = connection.execute(query.where(ledger_rounds.c.circle_id == circle_id)).all()
    theirs = select(ledger_scores).filter_by(circle_id=circle_id).order_by("number", "position")
    rows = connection.execute(
        theirs.where(ledger_scores.c.number.in_([each.number for each in rounds]))
    ).all()
    editors = (user_id for each in rounds for user_id in (each.entered_by, each.voided_by))
    named = read_users(connection, [*editors, *(row.user_id for row in rows)])
    scores = defaultdict[int, list[Score]](list)
    for row in rows:
        scores[row.number].append(Score(named[row.user_id], row.points, row.won, row.bot_played))
    return [
        Entry(
            number=each.number,
            season=each.season,
            evening=each.evening,
            played_at=each.played_at,
            game=each.game,
            rules=each.rules,
            scores=scores[each.number],
            table_id=each.table_id,
            round_number=each.round_number,
            event_count=each.event_count,
            entered_by=named.get(each.entered_by),
            replaces=each.replaces,
            voided_by=named.get(each.voided_by),
            voided_at=each.voided_at,
        )
        for each in rounds
    ]
