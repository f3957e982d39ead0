"""Whether rows agree with one another, at any revision, and with no game's rules needed.

No loop or query here grows with a stored number, which may be absurd.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
from sqlalchemy import (
    Connection,
    Integer,
    Table,
    Text,
    bindparam,
    cast,
    exists,
    func,
    inspect,
    or_,
    select,
)

from cardhall.store.db.schema import avatars, game_actions, game_states, metadata, tables, users
from cardhall.store.db.sqlite import opened
from cardhall.store.db.upgrade import Damaged
from cardhall.store.tables.load import AnyRow

LARGEST_NUMBER = 2**31 - 1
"""What PostgreSQL's integers hold."""

_EVENT = game_actions.c.sequence_number
_LOGS = (
    select(game_actions.c.round_number, func.count(), func.min(_EVENT), func.max(_EVENT))
    .where(game_actions.c.table_id == bindparam("id"))
    .group_by(game_actions.c.round_number)
)
_SNAPSHOTS = select(
    game_states.c.round_number,
    game_states.c.first_sequence_number,
    game_states.c.sequence_number,
    game_states.c.result.is_(None).label("is_unfinished"),
).where(game_states.c.table_id == bindparam("id"))

Columns = dict[str, set[str]]
"""The names of the columns that each table has at the database's revision."""


class Fault(NamedTuple):
    text: str
    table_id: str | None = None
    round_number: int | None = None

    def __str__(self) -> str:
        if self.table_id is None:
            return self.text
        place = "" if self.round_number is None else f", round {self.round_number}"
        return f"Table {self.table_id}{place}: {self.text}"


class _Log(NamedTuple):
    events: int
    first: int
    last: int


class _Seat(msgspec.Struct):
    user: str | None = None


def require_consistent(file: Path) -> None:
    with opened(file, read_only=True) as engine, engine.connect() as connection:
        if fault := next(inconsistencies(connection), None):
            raise Damaged(fault)


def inconsistencies(connection: Connection) -> Iterator[Fault]:
    found = inspect(connection).get_multi_columns()
    present = {name: {each["name"] for each in columns} for (_, name), columns in found.items()}
    yield from _dangling_references(connection, present)
    yield from _unknown_players(connection)
    absurd = [
        fault
        for each in (tables, game_states, game_actions)
        for fault in _absurd_numbers(connection, each, present)
    ]
    yield from absurd
    skipped = {fault.table_id for fault in absurd}
    counters = select(tables.c.id, tables.c.current_round, tables.c.sequence_number)
    for table in connection.execute(counters.order_by(tables.c.created_at)).all():
        if table.id not in skipped:
            yield from _faults_in_rounds(connection, table)


def _dangling_references(connection: Connection, present: Columns) -> Iterator[Fault]:
    keys = [
        [(part.parent, part.column) for part in key.elements]
        for each in metadata.sorted_tables
        for key in each.foreign_key_constraints
    ]
    for pairs in sorted([*keys, [(users.c.avatar, avatars.c.id)]], key=lambda k: str(k[-1][0])):
        source, target = pairs[-1]
        if all(each.name in present.get(each.table.name, ()) for each in (source, target)):
            alias = target.table.alias()
            found = exists().where(*(alias.c[theirs.name] == ours for ours, theirs in pairs))
            query = select(func.count(source.distinct()), func.min(source))
            missing, example = connection.execute(query.where(source.is_not(None), ~found)).one()
            if missing:
                yield _missing_rows(connection, target.table, str(source), missing, example)


def _unknown_players(connection: Connection) -> Iterator[Fault]:
    """Seats are JSON, so no foreign key guards them."""
    known, missing = set(connection.scalars(select(users.c.id))), set[str]()
    for table_id, text in connection.execute(select(tables.c.id, cast(tables.c.seats, Text))):
        try:
            seats = msgspec.json.decode(text or "", type=list[_Seat])
        except (msgspec.DecodeError, RecursionError):
            yield Fault("its seats cannot be read", table_id)
        else:
            missing |= {seat.user for seat in seats if seat.user and seat.user not in known}
    if missing:
        yield _missing_rows(connection, users, "tables.seats", len(missing), min(missing))


def _missing_rows(
    connection: Connection, table: Table, source: str, count: int, example: object
) -> Fault:
    state = "lacks rows" if connection.scalar(select(exists().select_from(table))) else "is empty"
    return Fault(
        f"`{table.name}` {state}: `{source}` refers to {count:,} that it does not have, "
        f"such as {example!r:.80}"
    )


def _absurd_numbers(connection: Connection, table: Table, present: Columns) -> Iterator[Fault]:
    """The first in each column at each table."""
    counters = [
        column
        for column in table.columns
        if isinstance(column.type, Integer)
        and not column.nullable
        and column.name in present.get(table.name, ())
    ]
    owner = table.c.id if table is tables else table.c.table_id
    number = table.c.get("round_number", owner)
    wrong = [~each.between(0, LARGEST_NUMBER) | (each != cast(each, Integer)) for each in counters]
    query = select(owner, number.label("number"), *counters).where(or_(*wrong))
    named = defaultdict[str, set[str]](set)
    for table_id, round_number, *values in connection.execute(query):
        for column, value in zip(counters, values, strict=True):
            if not _is_plausible(value) and column.name not in named[table_id]:
                named[table_id].add(column.name)
                place = round_number if _is_plausible(round_number) else None
                yield Fault(f"`{column}` cannot be {value!r:.40}", table_id, place)


def _is_plausible(value: object) -> bool:
    return isinstance(value, int) and 0 <= value <= LARGEST_NUMBER


def _faults_in_rounds(connection: Connection, table: AnyRow) -> Iterator[Fault]:
    own = {"id": table.id}
    logs = {number: _Log(*rest) for number, *rest in connection.execute(_LOGS, own)}
    snapshots = {row.round_number: row for row in connection.execute(_SNAPSHOTS, own)}
    numbers = sorted(logs.keys() | snapshots.keys())
    for number in numbers:
        if fault := _round_fault(connection, table, logs.get(number), snapshots.get(number)):
            yield Fault(fault, table.id, number)
    if numbers != list(range(1, len(numbers) + 1)) or len(numbers) != table.current_round:
        stored = f"{len(numbers)}, from {numbers[0]} to {numbers[-1]}" if numbers else "none"
        text = f"its `current_round` is {table.current_round}, but its stored rounds are {stored}"
        yield Fault(text, table.id)
    elif not numbers and table.sequence_number:
        yield Fault(
            f"its `sequence_number` is {table.sequence_number}, but it has no log", table.id
        )


def _round_fault(
    connection: Connection, table: AnyRow, log: _Log | None, snapshot: AnyRow | None
) -> str | None:
    if snapshot is None:
        return "it has no snapshot"
    if log is None or log.first > snapshot.first_sequence_number:
        return f"its log lacks event {snapshot.first_sequence_number}"
    if log.events != log.last - log.first + 1:
        own = select(_EVENT).filter_by(table_id=table.id, round_number=snapshot.round_number)
        events = enumerate(connection.scalars(own.order_by(_EVENT)).all(), log.first)
        return f"its log lacks event {next(due for due, found in events if due != found)}"
    if log.first != snapshot.first_sequence_number:
        return _difference("its snapshot begin", log.first, snapshot.first_sequence_number)
    is_current = snapshot.round_number == table.current_round
    earliest_end = log.first if is_current and snapshot.is_unfinished else log.last
    if not earliest_end <= snapshot.sequence_number <= log.last:
        return _difference("its snapshot end", log.last, snapshot.sequence_number)
    if is_current and log.last != table.sequence_number:
        return _difference("its table end", log.last, table.sequence_number)
    return None


def _difference(what: str, logged: int, stored: int) -> str:
    return f"its log and {what} at different events (`sequence_number` {logged} and {stored})"
