"""No table's bots may keep the others waiting."""

import asyncio

import pytest

import cardhall
from cardhall.api.runtime.limits import Limits
from cardhall.common.refusals import TooMany
from cardhall.games.four_color.bots.base import BaseBot
from cardhall.games.four_color.game import FourColor
from cardhall.games.memory_match.game import MemoryMatch
from cardhall.tables.commands import play
from cardhall.tables.scheduling.bots import EVENTS_AT_ONCE
from support.hall import InlineRunner

pytestmark = pytest.mark.anyio
LARGE = {"grid_cols": 20, "grid_rows": 20, "theme": "numbers"}


async def test_a_bot_catches_up_on_a_long_round_a_little_at_a_time(rig, monkeypatch):
    shown = await rig.deal("memory_match", LARGE | {"grid_rows": 2}, pace="instant")
    for _ in range(40):
        shown = await rig.act(0, shown["view"]["legal_actions"][0])
    await rig.ask(0, play.SetAutoplay, True)
    dispatch, calls = MemoryMatch.dispatch, [0]

    def counting(*arguments):
        calls[-1] += 1
        return dispatch(*arguments)

    monkeypatch.setattr(MemoryMatch, "dispatch", counting)
    moving = asyncio.create_task(rig.clock.take_next()())
    while not moving.done():
        await asyncio.sleep(0)
        calls.append(0)
    assert sum(calls) > 40
    assert max(calls) <= EVENTS_AT_ONCE + 2
    assert (await rig.snapshot(0))["step"] > shown["step"]


@pytest.mark.parametrize("has_memory", [True, False])
async def test_bots_share_the_positions_that_they_work_out_if_they_need_any(
    rig, monkeypatch, has_memory
):
    monkeypatch.setattr(BaseBot, "has_memory", has_memory)
    await rig.stage(cardhall.Match("four_color", seed=2))
    dispatch, calls = FourColor.dispatch, []
    counting = staticmethod(lambda *given: calls.append(1) or dispatch(*given))
    monkeypatch.setattr(FourColor, "dispatch", counting)
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(60)
    assert len(log := await rig.log()) > 20
    assert len(calls) < 2 * len(log)
    assert (len(calls) > len(log)) == has_memory


async def test_a_bot_is_warmed_even_if_its_turn_comes_during_a_commit(rig, monkeypatch):
    await rig.deal("memory_match", {}, pace="instant")
    await rig.ask(0, play.SetAutoplay, True)
    jobs, rig.store.gate = [], asyncio.Event()

    async def run(_, job):
        jobs.append(job)

    monkeypatch.setattr(InlineRunner, "run", run)
    tasks = [asyncio.create_task(rig.ask(0, play.Say, "hello"))]
    await asyncio.sleep(0)
    tasks.append(asyncio.create_task(rig.clock.take_next()()))
    await asyncio.sleep(0)
    rig.store.gate.set()
    await asyncio.gather(*tasks)
    assert len(jobs) == 1


async def test_a_bot_waits_to_be_warmed_while_the_queue_is_full(rig, monkeypatch):
    await rig.deal("memory_match", {}, pace="instant")
    await rig.ask(0, play.SetAutoplay, True)
    before, log_at_each_try = len(await rig.log()), []

    async def run(_, job):
        log_at_each_try.append(len(await rig.log()))
        if len(log_at_each_try) < 3:
            raise TooMany("busy", "The queue is full.")
        job()

    monkeypatch.setattr(InlineRunner, "run", run)
    await rig.clock.take_next()()
    assert log_at_each_try == [before] * 3
    assert len(await rig.log()) > before


async def test_bots_that_never_think_keep_to_their_owners_rate(rig):
    rate = Limits(rig.clock.now, enforced=True).instant_bot_moves_by_user
    rig.hall.host.instant_bot_delay = rate.delay
    await rig.deal("memory_match", LARGE | {"grid_rows": 4}, pace="instant")
    assert [rate.delay(rig.users[0].id) > 1e-6 for _ in range(500)] == [False] * 500
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(0.51)
    assert len([row for row in await rig.log() if row.action_type == "flip"]) == 25
