"""Puts a table with a chosen deal into a database, which no route will do."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random

import msgspec

from cardhall.accounts.permits import ByHost
from cardhall.engine.records import read_record
from cardhall.store.accounts.tokens import TokenStore
from cardhall.store.accounts.users import UserStore
from cardhall.store.tables.store import TableStore
from cardhall.tables.commands import create, play, seating
from cardhall.tables.model import Settings
from support.database import database_in


@dataclass
class Staged:
    table_id: str
    users: list
    tokens: list


async def guest(database, name, now=time.time):
    member = await UserStore(database, now).add_guest(ByHost(), name)
    return member.user, await TokenStore(database, now).issue(member, "")


async def stage(database, match, names, *, now=None, level="normal", turn_seconds=0, **settings):
    """A table at the position of `match`. `names` has a name for a person and None for a bot."""
    record = read_record(match.record())
    rules = record.config if record.game == "four_color" else {}
    rules = {k: v for k, v in rules.items() if k != "deal" and not k.endswith("_index")}
    guests = [await guest(database, name) if name else (None, None) for name in names]
    owner = next(user for user, _ in guests if user)
    settings = Settings(game=record.game, config=rules, turn_seconds=turn_seconds, **settings)
    rng = Random(owner.id)
    table_id = rng.randbytes(12).hex()
    tx = create.CreateTable(table_id, owner, settings, record.seats).build(now or time.time(), rng)
    settings = tx.table.settings
    if settings.password_hash:
        tx.note(admitted=frozenset(user.id for user, _ in guests if user))
    seating.Join(table_id, owner, [user for user, _ in guests].index(owner)).apply(tx)
    for index, (user, _) in enumerate(guests):
        if user:
            seating.Join(table_id, user, index).apply(tx)
            play.Ready(table_id, user).apply(tx)
        else:
            seating.AddBot(table_id, owner, index, level).apply(tx)
    # The fixed deal is for this round alone, and the record has its own ticks.
    tx.note(settings=msgspec.structs.replace(settings, config=record.config, pace="natural"))
    play.Start(table_id, owner).apply(tx)
    for event in record.events:
        tx.play(event)
    tx.note(settings=settings)
    store = TableStore(database)
    while tx.table.code and await store.find_code(tx.table.code):
        tx.note(code=f"{(int(tx.table.code) + 1) % 10**6:06}")
    await store.commit(tx)
    return Staged(tx.table.id, *map(list, zip(*guests, strict=True)))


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
