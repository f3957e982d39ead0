import asyncio
import gc
from functools import partial
from random import Random

import pytest
from sqlalchemy import select

import cardhall
from cardhall.accounts.permits import ByHost
from cardhall.common.subscription import Subscription
from cardhall.store.accounts.tokens import TokenStore
from cardhall.store.accounts.users import UserStore
from cardhall.store.db import schema
from cardhall.store.maintenance.retention import DAY, delete_unused
from cardhall.store.tables.saved_configs import SavedConfigStore
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.live_table import LiveTable
from cardhall.tables.model import Settings
from cardhall.tables.scheduling.due import UNATTENDED_SECONDS
from cardhall.tables.state import TableState
from support.four_color import Greedy, match_of, play_out
from support.hall import Rig
from support.inline_database import InlineDatabase
from support.staging import guest

pytestmark = pytest.mark.anyio
TWO = ("Ann", "Bo", None, None)


async def waiting(rig, **chosen):
    rig.users, settings = [await rig.guest()], Settings(game="four_color", **chosen)
    rig.table_id = (
        await rig.hall.execute(CreateTable(rig.hall.new_table_id(), rig.users[0], settings))
    ).id


async def in_a_claim_window(rig):
    await rig.stage(match_of("WC", "WC WC"), TWO)
    await rig.act(0, "play WC")


async def on_the_clock(rig):
    await rig.stage(match_of("WC"), TWO, turn_seconds=600)


async def paused(rig):
    await on_the_clock(rig)
    await rig.ask(0, play.Pause)


async def between_rounds(rig):
    await rig.stage(play_out(cardhall.Match("four_color", seed=1), [Greedy()] * 4), TWO)


async def finished(rig):
    await rig.stage(match_of("WC"))
    await rig.ask(0, play.End)


STAGES = [waiting, in_a_claim_window, on_the_clock, paused, between_rounds, finished]


def footprint():
    gc.collect()
    kept = [
        each for each in gc.get_objects() if type(each) in (LiveTable, TableState, Subscription)
    ]
    return len(kept), len(asyncio.all_tasks())


@pytest.mark.parametrize("count", [60, pytest.param(1000, marks=pytest.mark.soak)])
async def test_tables_abandoned_at_every_stage_leave_no_task_timer_or_object(count):
    rig = Rig(InlineDatabase(Random(0)))
    before = footprint()
    for number in range(count):
        await STAGES[number % len(STAGES)](rig)
        (await rig.watch(0)).close()
    assert rig.hall.tables_in_memory == count
    await rig.clock.advance(DAY)
    assert (rig.hall.tables_in_memory, rig.clock.pending, footprint()) == (0, [], before)


async def after(rig, days):
    """The statuses of the tables, and the names of the people, that are left."""
    await rig.clock.advance(days * DAY)
    await rig.hall.end_abandoned_tables()
    await rig.database.write(partial(delete_unused, now=rig.clock.now()))
    statuses = select(schema.tables.c.status).order_by(schema.tables.c.current_round)
    people = select(schema.users.c.username).where(~schema.users.c.is_bot).order_by("username")
    return await rig.database.read(lambda c: [list(c.scalars(q)) for q in (statuses, people)])


async def test_a_game_waits_for_a_year_and_an_unstarted_table_for_a_month(rig):
    await waiting(rig)
    await between_rounds(rig)
    assert (await after(rig, 29.9))[0] == ["waiting", "playing"]
    assert (await after(rig, 335.2))[0] == ["playing"]
    assert (await after(rig, 1))[0] == ["finished"]
    assert cardhall.replay(await rig.record(1)).result


async def test_only_a_guest_who_has_nothing_is_deleted(rig):
    await between_rounds(rig)
    users = UserStore(rig.database, rig.clock.now)
    account, painter, teacher = [await rig.guest(n) for n in ("account", "painter", "teacher")]
    await users.register(ByHost(), account.id, "account", "a hash")
    await users.set_avatar(ByHost(), painter.id, b"a picture")
    await SavedConfigStore(rig.database).save(ByHost(), teacher.id, "memory_match", "Verbs", {})
    _, token = await guest(rig.database, "visitor", rig.clock.now)
    kept = ["Ann", "Bo", "account", "painter", "teacher"]

    await after(rig, 8)
    await TokenStore(rig.database, rig.clock.now).member(token)
    assert (await after(rig, 23))[1] == [*kept, "visitor"]
    assert (await after(rig, 999))[1] == kept


async def test_the_lobby_lists_a_table_again_when_someone_comes_back_days_later(rig):
    await waiting(rig, is_private=False)
    stranger = await rig.guest("stranger")

    async def listed():
        return [each.id for each in (await rig.hall.lobby.listing(stranger.id)).open]

    for seat in (1, 2):
        await rig.clock.advance(0.99 * DAY)
        assert await listed() == [rig.table_id]
        await rig.clock.advance(3 * DAY)
        assert await listed() == []
        await rig.hall.execute(seating.AddBot(rig.table_id, rig.users[0], seat, "easy"))


async def test_bots_do_not_play_out_the_game_of_a_family_that_shut_their_phones(rig):
    await rig.stage(cardhall.Match("four_color", seed=2), TWO, turn_seconds=5, pace="instant")
    phones = [await rig.watch(seat) for seat in (0, 1)]
    await rig.clock.advance(1)
    for phone in phones:
        phone.close()
    await rig.clock.advance(DAY)
    snapshot = await rig.snapshot(0)
    assert (snapshot["round_number"], snapshot["status"]) == (1, "playing")


async def test_a_game_that_was_paused_or_left_does_not_count_against_the_limit(rig):
    async def counts():
        return rig.table_id in await rig.hall.table_ids_in_use(rig.users[0])

    await rig.stage(match_of("WC"))
    for command, arguments, expected in [
        (play.Pause, (), False),
        (play.Resume, (), True),
        (seating.Leave, (), False),
        (seating.Join, (None,), True),
    ]:
        await rig.ask(0, command, *arguments)
        assert await counts() is expected
    await rig.clock.advance(UNATTENDED_SECONDS)
    assert not await counts()
