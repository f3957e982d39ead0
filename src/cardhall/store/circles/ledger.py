"""A circle's ledger, in SQL."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace
from sqlalchemy import ColumnElement, Connection, Table, case, func, select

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
from cardhall.store.circles.ledger_writes import enter_round, void_round
from cardhall.store.circles.rows import lock_circle, read_circle
from cardhall.store.db.database import Database
from cardhall.store.db.schema import ledger_rounds, ledger_scores, ledger_totals
from cardhall.store.tables.load import AnySelect, read_users

_COUNTED_SCORES = (
    select(ledger_rounds.c.number).join(ledger_scores).where(ledger_rounds.c.voided_at.is_(None))
)


class LedgerStore:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now

    async def standings(self, circle_id: str, selection: Selection) -> list[ledger.Standing]:
        totals = ledger_totals.c
        sums = [func.sum(totals[name]) for name in ("rounds", "wins", "points", "bot_rounds")]
        query = select(totals.user_id, totals.rules, *sums).where(
            *_within(ledger_totals, circle_id, selection)
        )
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
        keys = ledger_totals.c.game, ledger_totals.c.rules
        query = select(*keys).where(*_within(ledger_totals, circle_id, period)).group_by(*keys)
        query = query.order_by(func.max(ledger_totals.c.last_at).desc())
        return await self._database.scan(lambda c: [Played(*row) for row in c.execute(query)])

    async def chart(self, circle_id: str, selection: Selection) -> list[ledger.ChartPoint]:
        totals, scores = ledger_totals.c, ledger_scores.c
        query: AnySelect
        if selection.evening is None:
            query = select(totals.evening, totals.last_at, totals.user_id, totals.points)
            query = query.where(
                totals.rounds > 0, *_within(ledger_totals, circle_id, selection)
            ).order_by("evening")
        else:
            query = _COUNTED_SCORES.add_columns(
                ledger_rounds.c.played_at, scores.user_id, scores.points
            )
            query = query.where(*_rounds_within(circle_id, selection))
            query = query.order_by(ledger_rounds.c.played_at, ledger_rounds.c.number)
        return await self._database.scan(
            lambda c: ledger.running_totals([(a, b, u, p) for a, b, u, p in c.execute(query)])
        )

    async def records(self, circle_id: str, selection: Selection) -> Records:
        """Unlike standings, these read every round that is selected. A tie goes to the earliest."""
        within = _COUNTED_SCORES.where(
            ~ledger_scores.c.bot_played, *_rounds_within(circle_id, selection)
        )
        points = ledger_scores.c.points
        length = case((ledger_scores.c.won, ledger_rounds.c.event_count))
        extremes = within.with_only_columns(func.max(points), func.min(points), func.min(length))

        def read(connection: Connection) -> Records:
            def first(condition: ColumnElement[bool]) -> Entry | None:
                number = connection.scalar(within.where(condition).order_by("number").limit(1))
                return _entry(connection, circle_id, number) if number else None

            most, least, shortest = connection.execute(extremes).one()
            return Records(
                biggest_win=first(points == most) if most and most > 0 else None,
                biggest_loss=first(points == least) if least and least < 0 else None,
                quickest_win=first(length == shortest) if shortest else None,
            )

        return await self._database.scan(read)

    async def entries_before(
        self, circle_id: str, selection: Selection, number: int, limit: int
    ) -> list[Entry]:
        query = select(ledger_rounds).where(
            ledger_rounds.c.number < number, *_rounds_within(circle_id, selection)
        )
        query = query.order_by(ledger_rounds.c.number.desc()).limit(limit)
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


def _within(table: Table, circle_id: str, selection: Selection) -> list[ColumnElement[bool]]:
    wanted: dict[str, Any] = {"circle_id": circle_id, **asdict(selection)}
    return [table.c[name] == value for name, value in wanted.items() if value is not None]


def _rounds_within(circle_id: str, selection: Selection) -> list[ColumnElement[bool]]:
    """Left to itself, SQLite passes over the index of evenings, and reads the whole ledger."""
    conditions = _within(ledger_rounds, circle_id, selection)
    if selection.evening is None:
        return conditions
    that_evening = select(ledger_rounds.alias().c.number).filter_by(
        circle_id=circle_id, evening=selection.evening
    )
    return [*conditions, ledger_rounds.c.number.in_(that_evening)]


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
