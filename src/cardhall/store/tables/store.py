"""The tables' `Store`, in SQL."""

from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, Select, exists, select

from cardhall.common.refusals import Unplayable
from cardhall.common.user import User
from cardhall.engine.deal_commitment import NO_SALT
from cardhall.engine.decks import Draw
from cardhall.engine.values import Json
from cardhall.store.db.schema import (
    executed_commands,
    game_actions,
    game_states,
    metadata,
    round_seats,
    table_people,
    tables,
    users,
)
from cardhall.store.decks.results import draw_pairs
from cardhall.store.tables import lists
from cardhall.store.tables.load import (
    LAST_EVENT,
    TABLES,
    USERS_BY_ID,
    AnySelect,
    entry_from,
    may_play,
    read_members,
    read_round,
    read_table,
    read_tables,
    refusing_damage,
    user_from,
)
from cardhall.store.tables.save import TableWriter
from cardhall.store.tables.saved_configs import delete_unused_rules
from cardhall.tables.dealing import DrawRequest
from cardhall.tables.model import (
    CircleMembers,
    DeviceResult,
    LogEntry,
    RoundResult,
    Status,
    StoredRound,
    Table,
)

_RESULT = game_states.c.result, game_states.c.elapsed_seconds
_ON_DEVICE = game_states.c.deal_salt == NO_SALT


class TableStore(TableWriter):
    async def has_executed(self, command_id: str) -> bool:
        query = select(executed_commands.c.id).filter_by(id=command_id)
        return await self._database.read(lambda c: c.scalar(query)) is not None

    async def load_users(self, user_ids: set[str]) -> list[tuple[User, bool]]:
        """Each as they are now, and whether they may still play."""
        asked = {"ids": list(user_ids)}
        return await self._database.read(
            lambda c: [(user_from(row), may_play(row)) for row in c.execute(USERS_BY_ID, asked)]
        )

    async def finish_unplayable(self, table_id: str, *, by_admin: bool = False) -> Table:
        finish = tables.update().where(tables.c.id == table_id, lists.UNFINISHED)
        finish = finish.values(
            status="finished", code=None, paused=False, revision=tables.c.revision + 1
        )

        def work(connection: Connection) -> None:
            connection.execute(finish.values(ended_by_admin=by_admin))
            lists.mark_finished(connection, table_id, is_finished=True)

        await self._database.write(work)
        finished = await self.load_table(table_id)
        assert finished
        return finished

    async def draw_pairs(
        self, request: DrawRequest, user_ids: list[str], seed: bytes
    ) -> Draw | None:
        return await self._database.read(
            lambda c: draw_pairs(c, request.deck_id, user_ids, request.size, seed)
        )

    async def circle_members(self, circle_id: str) -> CircleMembers | None:
        return await self._database.read(partial(read_members, circle_id=circle_id))

    async def circle_table_ids(self, circle_id: str, limit: int | None = None) -> list[str]:
        query = select(tables.c.id).filter_by(circle_id=circle_id).order_by(lists.NEWEST_FIRST)
        return await self._database.read(lambda c: list(c.scalars(query.limit(limit))))

    async def circle_tables(self, circle_id: str) -> list[Table]:
        # Asked for the order, SQLite would walk through the circle's finished tables to get it.
        found = await self._tables(TABLES.where(tables.c.circle_id == circle_id, lists.UNFINISHED))
        return sorted(found, key=lambda table: -table.created_at)

    async def solo_table_ids(self, user_id: str) -> list[str]:
        others = table_people.c.table_id == tables.c.id, table_people.c.user_id != user_id
        people = users.c.id == table_people.c.user_id, ~users.c.is_bot
        return await self._ids(tables.c.owner_id == user_id, ~exists().where(*others, *people))

    async def delete_table(self, table_id: str) -> None:
        def work(connection: Connection) -> None:
            rules_ids = connection.scalars(select(tables.c.rules_id).filter_by(id=table_id)).all()
            delete_tables(connection, [table_id])
            delete_unused_rules(connection, rules_ids)

        await self._database.write(work)

    async def round_seats_of(self, user_id: str, table_id: str) -> list[Json]:
        shown = (column for column in round_seats.c if column.name not in ("user_id", "table_id"))
        query = (
            select(*shown).filter_by(user_id=user_id, table_id=table_id).order_by("round_number")
        )
        return await self._database.read(lambda c: list(map(dict, c.execute(query).mappings())))

    async def load_table(self, table_id: str) -> Table | None:
        await self._database.earlier_writes()
        return await self._database.read(partial(read_table, table_id=table_id))

    async def load_round(self, table_id: str, round_number: int) -> StoredRound | None:
        return await self._database.read(
            partial(read_round, table_id=table_id, number=round_number)
        )

    async def round_players(self, table_id: str, round_number: int) -> dict[int, User]:
        """Who last acted for each seat in the round: a seat may have changed hands since."""
        span = game_actions.c.sequence_number.between(
            game_states.c.first_sequence_number, LAST_EVENT
        )
        query = (
            select(game_actions.c.seat_index, users)
            .join_from(game_states, tables)
            .join(game_actions, (game_states.c.table_id == game_actions.c.table_id) & span)
            .join(users, users.c.id == game_actions.c.player_id)
            .where(game_states.c.table_id == table_id, game_states.c.round_number == round_number)
            .order_by(game_actions.c.sequence_number)
        )
        return await self._database.read(
            lambda c: {row.seat_index: user_from(row) for row in c.execute(query)}
        )

    async def round_results(self, table: Table, before: int, limit: int) -> list[RoundResult]:
        query = (
            select(game_states.c.round_number, *_RESULT, _ON_DEVICE)
            .filter_by(table_id=table.id)
            .where(game_states.c.round_number < before, game_states.c.result.is_not(None))
            .order_by(game_states.c.round_number.desc())
            .limit(limit)
        )

        def read(connection: Connection) -> list[RoundResult]:
            with refusing_damage(table.id):
                rows = connection.execute(query).all()
                people = _people_by_round(connection, table.id, [row.round_number for row in rows])
                return [
                    RoundResult(n, result, seconds, table.players_with(people[n]), on_device)
                    for n, result, seconds, on_device in rows
                ]

        return await self._database.read(read)

    async def device_rounds(self, table_ids: list[str]) -> dict[str, DeviceResult]:
        """For those of the tables whose only round was played on a device."""
        query = (
            select(game_states.c.table_id, *_RESULT)
            .join_from(game_states, tables)
            .where(tables.c.id.in_(table_ids), tables.c.current_round == 1, _ON_DEVICE)
        )

        def read(connection: Connection) -> dict[str, DeviceResult]:
            with suppress(Unplayable), refusing_damage(None):
                return {each: DeviceResult(*rest) for each, *rest in connection.execute(query)}
            return {}  # The tables can still be listed.

        return await self._database.read(read)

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

    async def listed_tables(self, since: float, now: float, limit: int) -> list[Table]:
        return await self._tables(lists.listed(since, now, limit))

    async def unfinished_tables(self, before: float, limit: int) -> list[Table]:
        return await self._tables(lists.unfinished(before, limit))

    async def table_ids_of(self, user_id: str) -> list[str]:
        return await self._database.read(
            lambda c: list(c.scalars(lists.EVER_KNOWN_IDS, {"user": user_id}))
        )

    async def visited_table_ids(self, user_id: str) -> list[str]:
        return await self._database.read(
            lambda c: list(c.scalars(lists.VISITED_IDS, {"user": user_id}))
        )

    async def unfinished_tables_of(self, user_id: str, limit: int | None = None) -> list[Table]:
        """Those at which the user has a seat, or waits for one."""
        known = lists.SEATED_AT_OR_VISITED.order_by(tables.c.attended_at.desc())
        found = await self._tables(known.limit(limit), user=user_id)
        own = (
            table
            for table in found
            if table.seat_kept_for(user_id) is not None
            or table.is_queued(user_id)
            or table.is_watching_owner(user_id)
        )
        return sorted(own, key=lambda table: -table.created_at)

    async def owned_tables(self, user_id: str, since: float) -> list[Table]:
        in_use = lists.SEATED_AT.where(~tables.c.paused, tables.c.attended_at > since)
        # Asked for the owner, SQLite would walk through all the tables that they ever made.
        return [t for t in await self._tables(in_use, user=user_id) if t.owner_id == user_id]

    async def played_tables_of(
        self, user_id: str, before: float, limit: int, *, even_if_shut_out: bool = False
    ) -> list[Table]:
        played = lists.PLAYED if even_if_shut_out else lists.PLAYED_AND_OPEN
        return await self._tables(played, user=user_id, before=before, most=limit)

    async def _tables(self, query: AnySelect, **parameters: object) -> list[Table]:
        return await self._database.read(lambda c: read_tables(c, query, **parameters))

    async def _ids(self, *conditions: Any) -> list[str]:
        query = select(tables.c.id).where(*conditions)
        return await self._database.read(lambda c: list(c.scalars(query)))


def delete_tables(connection: Connection, table_ids: list[str] | Select[str]) -> None:
    """With every row that refers to them."""
    for part in metadata.sorted_tables:
        for key in part.foreign_keys:
            if key.references(tables) and not key.ondelete:
                connection.execute(part.delete().where(key.parent.in_(table_ids)))
    connection.execute(tables.delete().where(tables.c.id.in_(table_ids)))


def _people_by_round(
    connection: Connection, table_id: str, numbers: list[int]
) -> dict[int, dict[int, User]]:
    query = select(round_seats.c.round_number, round_seats.c.seat_index, users)
    query = query.join_from(round_seats, users)
    query = query.where(round_seats.c.table_id == table_id, round_seats.c.round_number.in_(numbers))
    people: dict[int, dict[int, User]] = {number: {} for number in numbers}
    for row in connection.execute(query):
        people[row.round_number][row.seat_index] = user_from(row)
    return people
