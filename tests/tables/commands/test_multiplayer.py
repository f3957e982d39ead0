"""What a table does for several people: clocks, autoplay, presence and pauses."""

import asyncio
import hashlib
import json

import pytest

import cardhall
from cardhall.engine.values import to_json
from cardhall.tables.commands import play, seating, settings
from cardhall.tables.commands.queries import GetSnapshot
from cardhall.tables.rematch import join_rematch
from support.four_color import match_of
from support.hall import refusal, unread

pytestmark = pytest.mark.anyio
TWO = ("Ann", "Bo", None, None)


async def column(rig, field):
    return [seat[field] for seat in (await rig.snapshot(None))["seats"]]


async def next_turn_of(rig, seat):
    while not (view := await rig.view(seat))["legal_actions"] or view["phase"] == "claim":
        await rig.clock.take_next()()


async def test_two_missed_turns_in_a_row_hand_the_seat_to_a_bot_until_it_is_taken_back(rig):
    await rig.stage(cardhall.Match("four_color", {"dealer_index": 0}, seed=1), turn_seconds=30)
    await rig.clock.advance(30)
    await next_turn_of(rig, 0)
    await rig.act(0, (await rig.view(0))["legal_actions"][-1])
    for expected in (False, True):
        await next_turn_of(rig, 0)
        await rig.clock.advance(30)
        assert (await column(rig, "autoplay"))[0] is expected
    await next_turn_of(rig, 0)
    events = len(await rig.log())
    await rig.ask(0, play.SetAutoplay, False)
    await rig.clock.advance(6)
    assert len(await rig.log()) == events
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(5)
    assert len(await rig.log()) > events


async def test_a_missed_claim_does_not_show_who_had_it(rig):
    await rig.stage(match_of("WC", "WC WC"), TWO, turn_seconds=30)
    before = await rig.act(0, "play WC")
    await rig.clock.advance(30)
    after = await rig.snapshot(0)
    assert (after["view"]["phase"], after["revision"]) == ("offer", before["revision"] + 1)


async def test_the_next_round_does_not_wait_for_a_seat_on_autoplay(rig):
    await rig.stage(match_of("WC"), TWO, pace="instant")
    await rig.ask(1, play.SetAutoplay, True)
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(1)
    assert (await rig.view(0))["result"]
    assert (await rig.ask(0, play.Ready))["round_number"] == 2


async def test_a_pause_stops_bots_clocks_and_actions_and_outlasts_a_restart(rig):
    await rig.stage(match_of("WC"), TWO, turn_seconds=30)
    await rig.watch(0)
    await rig.clock.advance(25)
    assert (await rig.ask(0, play.Pause))["clock"] is None
    assert await refusal(rig.ask(1, play.Resume)) == "not_owner"
    await rig.restart()
    await rig.clock.advance(600)
    assert await refusal(rig.act(0, "play WC")) == "paused"
    assert await refusal(rig.ask(None, play.Resume)) == "not_owner"
    resumed = await rig.ask(1, play.Resume)  # The owner has not come back.
    assert (resumed["clock"], len(await rig.log())) == ({"seconds_left": 30}, 1)


async def test_the_owner_can_take_the_clock_away(rig):
    await rig.stage(match_of("WC"), TWO, turn_seconds=30)
    assert (await rig.ask(0, settings.SetClock, 0))["clock"] is None
    await rig.clock.advance(600)
    assert len(await rig.log()) == 1


async def test_a_seat_is_connected_while_any_of_its_tabs_is_and_tabs_agree(rig):
    await rig.stage(match_of("WC"), TWO)
    first, second = await rig.watch(0), await rig.watch(0)
    step = (await rig.ask(1, play.Say, "tea"))["step"]
    assert await unread(first) == await unread(second)
    for subscription, connected in ((first, True), (second, False)):
        subscription.close()
        await rig.clock.advance(0)
        assert await column(rig, "connected") == [connected, False, False, False]
    assert (await rig.snapshot(0))["step"] == step


async def test_a_link_cut_at_any_event_comes_back_to_what_a_fresh_page_shows(rig):
    await rig.stage(cardhall.Match("four_color", seed=2), TWO, turn_seconds=30)
    revision = -1
    while (await rig.view(None))["result"] is None:
        subscription = await rig.watch(1)
        [first] = await unread(subscription)
        assert first == await rig.snapshot(1)
        assert first["revision"] > revision
        revision = first["revision"]
        subscription.close()
        await rig.clock.advance(0)
        await rig.clock.take_next()()


async def test_when_everyone_has_gone_bots_play_on_and_one_who_returns_sees_the_present(rig):
    await rig.stage(cardhall.Match("four_color", seed=2), TWO)
    for seat in (0, 1):
        await rig.ask(seat, seating.Leave)
    await rig.clock.advance(40)
    assert (await rig.snapshot(1))["kept_seat"] == 1
    back = await rig.ask(1, seating.Join, None)
    assert back["step"] > 10
    assert back["owner_id"] == rig.users[1].id
    await rig.restart()
    assert await rig.snapshot(1) == back


async def test_a_player_can_start_a_clock_on_an_owner_who_is_away(rig):
    await rig.stage(match_of("WC"), TWO)
    await rig.ask(1, settings.SetClock, 20)
    await rig.clock.advance(20)
    assert len(await rig.log()) == 2


async def test_a_rematch_that_was_walked_out_of_can_be_asked_for_again(rig):
    await rig.stage(match_of("WC"), TWO)
    await rig.ask(0, play.End)
    first = await join_rematch(rig.hall, rig.store, rig.table_id, rig.users[0])
    await rig.hall.execute(seating.Leave(first.id, rig.users[0]))
    second = await join_rematch(rig.hall, rig.store, rig.table_id, rig.users[1])
    assert (second.status, second.seat, second.is_private) == ("waiting", 1, True)


async def test_a_rematch_asked_for_by_two_at_once_is_one_table_with_the_same_seats(rig):
    await rig.stage(match_of("WC"), ("Ann", None, "Cy", None), level="hard", rounds=3, name="Ours")
    assert (
        await refusal(join_rematch(rig.hall, rig.store, rig.table_id, rig.users[0]))
        == "wrong_status"
    )
    old = await rig.ask(0, play.End)
    asking = [join_rematch(rig.hall, rig.store, rig.table_id, rig.users[seat]) for seat in (2, 0)]
    [new_id] = {snapshot.id for snapshot in await asyncio.gather(*asking)}
    assert (await rig.snapshot(0))["rematch_id"] == new_id
    new = to_json(await rig.hall.execute(GetSnapshot(new_id, rig.users[0])))
    assert [seat["user"] for seat in new["seats"]] == [seat["user"] for seat in old["seats"]]
    assert (new["status"], new["rounds"], new["name"]) == ("waiting", 3, "Ours")


async def test_the_hash_comes_before_the_first_move_and_the_salt_only_after_the_last(rig):
    await rig.stage(cardhall.Match("four_color", {"dealer_index": 0}, seed=4), pace="instant")
    subscription = await rig.watch(0)
    await rig.play_round()
    *during, after = [snapshot["deal"] for snapshot in await unread(subscription)]
    record = await rig.record(1)
    config = json.dumps(record["config"], sort_keys=True, separators=(",", ":"))
    digest = hashlib.sha256((after["salt"] + config).encode()).hexdigest()
    assert during == [{"hash": digest, "salt": None}] * len(during)
    assert cardhall.replay(record).record()["proof"] == after
    deck = record["config"]["deal"]["deck"]
    deck[-8:] = deck[-8:][::-1]  # Cards that the round never reached.
    with pytest.raises(cardhall.InvalidRecord, match=r"proof\.hash"):
        cardhall.replay(record)
