import asyncio
from itertools import permutations

import pytest
from msgspec.structs import replace

import cardhall
from cardhall.common.refusals import Conflict
from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.subscription import MOST_UNREAD
from cardhall.tables.commands import play
from support.four_color import match_of
from support.hall import unread

pytestmark = pytest.mark.anyio
PEOPLE = ("Ann", "Bo", "Cy", "Di")


async def test_nobody_hears_of_an_action_until_it_is_stored(rig):
    await rig.stage(match_of("WC"))
    subscription = await rig.watch(None)
    await unread(subscription)
    request, rig.store.gate = await rig.request(0, "play WC"), asyncio.Event()
    sending = asyncio.create_task(rig.send(0, request))
    reading = asyncio.create_task(rig.snapshot(None))
    assert len(await rig.log()) == 1
    assert (await unread(subscription), sending.done(), reading.done()) == ([], False, False)
    rig.store.gate.set()
    await asyncio.gather(sending, reading)
    assert (len(await rig.log()), len(await unread(subscription))) == (2, 1)


async def test_the_log_numbers_every_event_of_every_round_from_the_deal(rig):
    await rig.stage(cardhall.Match("four_color", seed=3), pace="instant")
    await rig.play_round()
    await rig.ask(0, play.Ready)
    log = await rig.log()
    record = await rig.record(1)
    assert [row.sequence_number for row in log] == list(range(1, len(log) + 1))
    assert [row.action_type for row in log] == [
        "deal",
        *(event["action_type"] for event in record["events"]),
        "deal",
    ]


@pytest.mark.parametrize("order", [*permutations([(1, "peng"), (2, "hu"), (3, "pass")])])
async def test_three_answers_at_one_step_are_all_accepted_with_one_outcome(rig, order):
    waits = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE GR GH GC WR WH"
    await rig.stage(match_of("WC", "WC WC", waits, waits), PEOPLE)
    step = (await rig.act(0, "play WC"))["step"]
    requests = [(seat, await rig.request(seat, move)) for seat, move in order]
    replies = await asyncio.gather(*(rig.send(seat, request) for seat, request in requests))
    assert [(r["step"], r["view"]["legal_actions"]) for r in replies] == [(step, [])] * 3
    await rig.clock.advance(3)
    assert (await rig.view(None))["result"]["winner"] == 2


async def test_a_secret_answer_raises_only_its_own_seats_revision(rig):
    await rig.stage(match_of("WC", "WC WC"), PEOPLE)
    await rig.act(0, "play WC")
    before = [(await rig.snapshot(seat))["revision"] for seat in range(4)]
    await rig.act(1, "pass")
    after = [(await rig.snapshot(seat))["revision"] for seat in range(4)]
    assert [now - then for then, now in zip(before, after, strict=True)] == [0, 1, 0, 0]


async def test_a_request_sent_again_does_nothing_twice_even_after_a_restart(rig):
    await rig.stage(match_of("WC", "WC WC"), PEOPLE)
    play = await rig.request(0, "play WC")
    await asyncio.gather(rig.send(0, play), rig.send(0, play))
    answer = await rig.request(1, "peng")
    await rig.send(1, answer)
    await rig.restart()
    assert await rig.send(0, play) == await rig.snapshot(0)
    assert await rig.send(1, answer) == await rig.snapshot(1)
    assert [row.action_type for row in await rig.log()] == ["deal", "play", "peng"]


async def test_a_request_id_is_each_users_own_and_cannot_carry_another_action(rig):
    await rig.stage(match_of("WC", "WC WC WH"), PEOPLE, pace="instant")
    first = await rig.request(0, "play WC")
    await rig.send(0, first)
    await rig.send(1, replace(await rig.request(1, "peng"), request_id=first.request_id))
    before = await rig.snapshot(1)
    with pytest.raises(Conflict, match="another action"):
        await rig.send(1, replace(await rig.request(1, "play WH"), request_id=first.request_id))
    assert await rig.snapshot(1) == before


async def test_a_restart_at_every_event_shows_the_same_and_the_round_ends(rig):
    await rig.stage(cardhall.Match("four_color", seed=6), level="hard")
    while not (before := await rig.snapshot(0))["view"]["result"]:
        await rig.restart()
        assert await rig.snapshot(0) == before
        if before["view"]["legal_actions"]:
            await rig.act(0, before["view"]["legal_actions"][0])
        else:
            await rig.clock.take_next()()
    await rig.restart()
    assert await rig.snapshot(0) == before


@pytest.mark.parametrize("failure", ["before", "after"])
async def test_a_failed_write_pushes_nothing_and_sending_again_gives_one_event(rig, failure):
    await rig.stage(match_of("WC"), PEOPLE)
    subscription, request = await rig.watch(None), await rig.request(0, "play WC")
    await unread(subscription)
    rig.store.failure = failure
    with pytest.raises(StoreUnavailable):
        await rig.send(0, request)
    assert await unread(subscription) == []
    rig.store.failure = None
    await rig.send(0, request)
    assert [row.action_type for row in await rig.log()] == ["deal", "play"]
    assert [snapshot["view"]["phase"] for snapshot in await unread(subscription)] == ["claim"]


async def test_bots_carry_on_when_the_store_is_back(rig):
    await rig.stage(match_of("", "WC", dealer=1), pace="instant")
    rig.store.failure = "before"
    await rig.clock.advance(30)
    assert len(await rig.log()) == 1
    rig.store.failure = None
    await rig.clock.advance(2)
    assert len(await rig.log()) > 1


async def test_a_caller_that_goes_away_in_mid_write_leaves_the_table_true_to_the_log(rig):
    await rig.stage(match_of("WC"), PEOPLE)
    sending = asyncio.create_task(rig.send(0, await rig.request(0, "play WC")))
    await asyncio.sleep(0)
    sending.cancel()
    assert (await rig.view(0))["phase"] == "claim"
    assert len(await rig.log()) == 2


async def test_a_reader_that_never_reads_is_dropped_and_the_table_goes_on(rig):
    await rig.stage(match_of("WC"), pace="instant")
    subscription = await rig.watch(None)
    while len(await rig.log()) < 3 * MOST_UNREAD:
        await rig.play_round()
        await rig.ask(0, play.Ready)
    assert await subscription.get() is None
