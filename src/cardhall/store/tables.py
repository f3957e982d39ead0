"""The tables' `Store`, in SQL."""

from functools import partial
from typing import Any

from sqlalchemy import Select, func, select

from cardhall.store.database import Database, Together
from cardhall.store.reading import TABLES, entry_from, read_round, read_tables, user_from
from cardhall.store.schema import game_actions, game_states, table_people, tables, users
from cardhall.store.writing import write_changes
from cardhall.tables.change import Change
from cardhall.tables.model import LogEntry, RoundResult, Status, StoredRound, Table, User

_UNFINISHED = tables.c.status.in_(["waiting", "playing"])
_NEWEST_FIRST = tables.c.created_at.desc()


class TableStore:
    _epoch: int | None = None

    def __init__(self, database: Database) -> None:
        self._database = database

    async def commit(self, change: Change) -> None:
        await self._database.write(Together(write_changes, (change, self._epoch)))

    async def finish_unplayable(self, table_id: str) -> Table:
        finish = tables.update().where(tables.c.id == table_id, _UNFINISHED)
        finish = finish.values(
            status="finished", code=None, paused=False, revision=tables.c.revision + 1
        )
        await self._database.write(lambda c: c.execute(finish))
        return (await self._tables(TABLES.where(tables.c.id == table_id)))[0]

    async def load_table(self, table_id: str) -> Table | None:
        await self._database.earlier_writes()
        found = await self._tables(TABLES.where(tables.c.id == table_id))
        return found[0] if found else None

    async def load_round(self, table_id: str, round_number: int) -> StoredRound | None:
        return await self._database.read(
            partial(read_round, table_id=table_id, number=round_number)
        )

    async def round_players(self, table_id: str, round_number: int) -> dict[int, User]:
        """Who last acted for each seat in the round: a seat may have changed hands since."""
        span = game_actions.c.sequence_number.between(
            game_states.c.first_sequence_number, game_states.c.sequence_number
        )
        query = (
            select(game_actions.c.seat_index, users)
            .join_from(game_actions, users)
            .join(game_states, (game_states.c.table_id == game_actions.c.table_id) & span)
            .where(game_states.c.table_id == table_id, game_states.c.round_number == round_number)
            .order_by(game_actions.c.sequence_number)
        )
        return await self._database.read(
            lambda c: {row.seat_index: user_from(row) for row in c.execute(query)}
        )

    async def round_results(self, table_id: str, before: int, limit: int) -> list[RoundResult]:
        query = (
            select(game_states.c.round_number, game_states.c.result, game_states.c.elapsed_seconds)
            .filter_by(table_id=table_id)
            .where(game_states.c.round_number < before, game_states.c.result.is_not(None))
            .order_by(game_states.c.round_number.desc())
            .limit(limit)
        )
        return await self._database.read(lambda c: [RoundResult(*row) for row in c.execute(query)])

    async def find_request(self, table_id: str, user_id: str, request_id: str) -> LogEntry | None:
        query = select(game_actions).filter_by(
            table_id=table_id, player_id=user_id, request_id=request_id
        )
        row = await self._database.read(lambda c: c.execute(query).first())
        return entry_from(row) if row else None

    async def find_code(self, code: str) -> str | None:
        return next(iter(await self._ids(tables.c.code == code)), None)

    async def playing_table_ids(self, since: float) -> list[str]:
        return await self._ids(tables.c.status == "playing", tables.c.attended_at >= since)

    async def unattended_table_ids(self, status: Status, since: float) -> list[str]:
        return await self._ids(tables.c.status == status, tables.c.attended_at <= since)

    async def listed_tables(self, limit: int) -> list[Table]:
        listed = TABLES.where(_UNFINISHED, ~tables.c.is_private)
        waiting_first = tables.c.status != "waiting"
        return await self._tables(listed.order_by(waiting_first, _NEWEST_FIRST).limit(limit))

    async def unfinished_tables(self, before: float, limit: int) -> list[Table]:
        older = TABLES.where(_UNFINISHED, tables.c.created_at < before)
        return await self._tables(older.order_by(_NEWEST_FIRST).limit(limit))

    async def table_ids_of(self, user_id: str) -> list[str]:
        own = select(table_people.c.table_id).filter_by(user_id=user_id)
        return await self._ids(tables.c.id.in_(own))

    async def unfinished_tables_of(self, user_id: str) -> list[Table]:
        found = await self._tables(_tables_of(user_id).where(_UNFINISHED))
        return [table for table in found if table.seat_kept_for(user_id) is not None]

    async def count_unfinished_owned_by(self, user_id: str) -> int:
        query = (
            select(func.count())
            .select_from(tables.join(table_people))
            .where(table_people.c.user_id == user_id, tables.c.owner_id == user_id, _UNFINISHED)
        )
        return await self._database.read(lambda c: c.execute(query).scalar_one())

    async def played_tables_of(self, user_id: str, before: float, limit: int) -> list[Table]:
        played = _tables_of(user_id).where(tables.c.current_round > 0, tables.c.created_at < before)
        return await self._tables(played.limit(limit))

    async def _tables(self, query: Select[*tuple[Any, ...]]) -> list[Table]:
        return await self._database.read(partial(read_tables, query=query))

    async def _ids(self, *conditions: Any) -> list[str]:
        query = select(tables.c.id).where(*conditions)
        return await self._database.read(lambda c: list(c.scalars(query)))


def _tables_of(user_id: str) -> Select[*tuple[Any, ...]]:
    own = TABLES.join_from(tables, table_people).where(table_people.c.user_id == user_id)
    return own.order_by(_NEWEST_FIRST)
