"""The real table service on a real database, with time and failures in a test's hands."""

import json
from itertools import count
from random import Random

import msgspec
import pytest
from msgspec.structs import replace
from sqlalchemy import select

from cardhall.api.realtime.encoding import encoded
from cardhall.common.refusals import Refusal
from cardhall.common.store_errors import StoreUnavailable
from cardhall.engine.events import Action
from cardhall.engine.values import to_json
from cardhall.store.db.schema import game_actions
from cardhall.store.tables.store import TableStore
from cardhall.tables.commands import play
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.play import Act
from cardhall.tables.commands.queries import GetAdvice, GetSnapshot
from cardhall.tables.hall import Hall
from cardhall.tables.model import Settings
from cardhall.tables.views import history
from support.clock import FakeClock
from support.four_color import action
from support.staging import guest, stage


class FaultyStore(TableStore):
    failure = None
    """`before` loses a write, and `after` loses its confirmation."""
    gate = None
    """An event that writes wait for."""

    async def commit(self, change):
        if self.gate:
            await self.gate.wait()
        if self.failure == "before":
            raise StoreUnavailable("lost write")
        await super().commit(change)
        if self.failure == "after":
            raise StoreUnavailable("lost confirmation")


class InlineRunner:
    async def run(self, job):
        return job()


class Rig:
    def __init__(self, database, seed=0):
        self.database = database
        self.clock = FakeClock()
        self.store = FaultyStore(database)
        self.rng = Random(seed)
        self.hall = Hall(self.store, self.clock, self.rng, InlineRunner())
        self.request_ids = count()

    async def guest(self, name="guest"):
        return (await guest(self.database, name, self.clock.now))[0]

    async def stage(self, match, names=("Ann", None, None, None), **settings):
        staged = await stage(self.database, match, names, now=self.clock.now(), **settings)
        self.table_id, self.users = staged.table_id, staged.users
        self.spectator = await self.guest("spectator")
        await self.snapshot(None)

    async def deal(self, game, config, **settings):
        """A new table for one, who is the same person each time."""
        self.users = getattr(self, "users", None) or [await self.guest()]
        self.spectator = await self.guest()
        settings = Settings(game=game, config=config, **settings)
        self.table_id = (
            await self.hall.execute(CreateTable(self.hall.new_table_id(), self.users[0], settings))
        ).id
        return await self.ask(0, play.Start)

    async def restart(self):
        """As after a crash: nothing is closed, and only the database is left."""
        self.clock.pending.clear()
        self.hall = Hall(self.store, self.clock, self.rng, InlineRunner())
        await self.hall.resume()

    def user(self, seat):
        return self.spectator if seat is None else self.users[seat]

    async def snapshot(self, seat):
        return to_json(await self.hall.execute(GetSnapshot(self.table_id, self.user(seat))))

    async def view(self, seat):
        return (await self.snapshot(seat))["view"]

    async def watch(self, seat):
        return await self.hall.subscribe(self.table_id, self.user(seat))

    async def ask(self, seat, command, *arguments):
        return to_json(await self.hall.execute(command(self.table_id, self.user(seat), *arguments)))

    async def request(self, seat, move):
        chosen = msgspec.convert(action(move) if isinstance(move, str) else move, Action)
        step = (await self.snapshot(seat))["step"]
        return Act(
            self.table_id, self.user(seat), step, f"request {next(self.request_ids)}", chosen
        )

    async def send(self, seat, request):
        return to_json(await self.hall.execute(replace(request, user=self.user(seat))))

    async def act(self, seat, move):
        return await self.send(seat, await self.request(seat, move))

    async def play_round(self):
        """People follow their hints, and time passes whenever none of them can act."""
        while (await self.view(None))["result"] is None:
            for seat, user in enumerate(self.users):
                if user and (await self.view(seat))["legal_actions"]:
                    advice = await self.hall.execute(GetAdvice(self.table_id, user))
                    await self.act(seat, to_json(advice.action))
                    break
            else:
                await self.clock.take_next()()

    async def record(self, number):
        table = await self.hall.table(self.table_id, self.spectator)
        return to_json(await history.record_of(self.store, table, number))

    async def log(self):
        query = select(game_actions).filter_by(table_id=self.table_id).order_by("sequence_number")
        return await self.database.read(lambda connection: connection.execute(query).all())


async def unread(subscription):
    """What has been pushed since the last call."""
    return [json.loads(encoded(await subscription.get())) for _ in range(subscription.unread)]


async def refusal(request):
    with pytest.raises(Refusal) as refused:
        await request
    return refused.value.code
