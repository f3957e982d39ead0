"""Puts a table with a chosen deal into a database, which no route will do."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import msgspec

from cardhall.engine.records import read_record
from cardhall.store.tables import TableStore
from cardhall.store.tokens import TokenStore
from cardhall.store.users import UserStore
from cardhall.tables import flow, opening, seating
from cardhall.tables.model import Settings
from support.database import database_in


@dataclass
class Staged:
    table_id: str
    users: list
    tokens: list


async def guest(database, name, now=time.time):
    user = (await UserStore(database, now).add_guest(name)).user
    return user, await TokenStore(database, now).issue(user.id)


async def stage(database, match, names, *, now=None, level="normal", turn_seconds=0, **settings):
    """A table at the position of `match`. `names` has a name for a person and None for a bot."""
    record = read_record(match.record())
    rules = record.config if record.game == "four_color" else {}
    rules = {k: v for k, v in rules.items() if k != "deal" and not k.endswith("_index")}
    guests = [await guest(database, name) if name else (None, None) for name in names]
    owner = next(user for user, _ in guests if user)
    settings = Settings(game=record.game, config=rules, turn_seconds=turn_seconds, **settings)
    change = opening.open_table(owner, settings, record.seats, now or time.time(), Random(owner.id))
    settings = change.table.settings
    if settings.password_hash:
        change.note(admitted=frozenset(user.id for user, _ in guests if user))
    seating.join(change, owner, [user for user, _ in guests].index(owner))
    for index, (user, _) in enumerate(guests):
        if user:
            seating.join(change, user, index)
            flow.ready(change, user)
        else:
            seating.add_bot(change, owner, index, level)
    # The fixed deal is for this round alone, and the record has its own ticks.
    change.note(settings=msgspec.structs.replace(settings, config=record.config, pace="natural"))
    flow.start(change, owner)
    for event in record.events:
        change.play(event)
    change.note(settings=settings)
    store = TableStore(database)
    while change.table.code and await store.find_code(change.table.code):
        change.note(code=f"{(int(change.table.code) + 1) % 10**6:06}")
    await store.commit(change)
    return Staged(change.table.id, *map(list, zip(*guests, strict=True)))


def stage_table(data_dir, match, names, pace="instant", **settings):
    """`stage`, for the data folder of a server, running or not."""

    async def run():
        database = database_in(data_dir)
        try:
            return await stage(database, match, names, pace=pace, **settings)
        finally:
            await database.close()

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps an event loop in this one.
        return thread.submit(asyncio.run, run()).result()
