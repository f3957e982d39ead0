"""A data folder in the middle of an evening: each circle's table is somewhere in its round."""

import asyncio
from pathlib import Path
from random import Random

from msgspec import Struct

from cardhall.accounts.model import Identity
from cardhall.accounts.permits import ByNewcomer
from cardhall.api.routes.lobby import in_circle
from cardhall.api.services import Options, Services
from cardhall.cli.data.storage import for_sole_use
from cardhall.common.clock import Handle, Job, SystemClock
from cardhall.engine import referee
from cardhall.engine.events import Event, due_timer
from cardhall.engine.game import BotLevel
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.base import SystemCommand
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Settings
from cardhall.tables.scheduling.due import UNATTENDED_SECONDS
from cardhall.tables.transaction import TableTransaction

PLAYERS = 3
LEVELS: tuple[BotLevel, ...] = ("easy", "normal", "hard")


class Party(Struct):
    table_id: str
    tokens: list[str]
    """The players', and last the spectator's."""


class _StoppedClock(SystemClock):
    """No bot moves, and no pause ends, until the real server has the tables.

    It is also slow, so that each table is deserted, and waits for its people to connect.
    """

    def now(self) -> float:
        return super().now() - UNATTENDED_SECONDS

    def call_later(self, seconds: float, job: Job) -> Handle:
        (never := super().call_later(seconds, job)).cancel()
        return never


class _PlayPartOfRound(SystemCommand, frozen=True):
    seed: int

    def apply(self, tx: TableTransaction) -> None:
        game, state, rng, events = tx.state.game, tx.state.game_state, Random(self.seed), []
        while game.result(state) is None:
            if seats := game.waiting_for(state):
                legal = tx.state.capabilities.plain_view(state, seats[0])["legal_actions"]
                events.append(Event(**rng.choice(legal), seat=seats[0]))
            elif timer := due_timer(game.timers(state)):
                events.append(timer.tick())
            state = referee.advance(game, state, events[-1])
        for event in events[: rng.randrange(len(events))]:
            tx.play(event)


async def _guest(services: Services, name: str) -> Identity:
    member = await services.users.add_guest(ByNewcomer(None), name)
    return Identity(member, await services.tokens.issue(member, ""), "")


async def _party(services: Services, number: int) -> Party:
    members = [await _guest(services, f"Member {n}") for n in range(PLAYERS + 1)]
    circle = await services.circles.create(members[0], f"Family {number}")
    for member in members[1:]:
        await services.circles.join(member, circle.invite)
    owner, *others = (member.user for member in members[:PLAYERS])
    table_id, execute = services.hall.new_table_id(), services.hall.execute
    await execute(CreateTable(table_id, owner, in_circle(Settings(game="four_color"), circle)))
    for user in others:
        await execute(seating.Join(table_id, user))
        await execute(play.Ready(table_id, user))
    await execute(seating.AddBot(table_id, owner, PLAYERS, LEVELS[number % len(LEVELS)]))
    await execute(play.Start(table_id, owner))
    await execute(_PlayPartOfRound(table_id, number))
    return Party(table_id, [member.token for member in members])


async def fill(folder: Path, tables: int) -> list[Party]:
    with for_sole_use(folder, None) as database:
        services = Services(database, _StoppedClock(), Options(folder))
        parties = await asyncio.gather(*(_party(services, number) for number in range(tables)))
        await database.close()
    return parties
