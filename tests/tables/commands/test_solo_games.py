"""What a table does for a timed game, which Memory is."""

import pytest
from msgspec.structs import replace

import cardhall
from cardhall.common.refusals import Conflict
from cardhall.engine.values import to_json
from cardhall.store.tables.bests import BestStore
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.queries import GetAdvice
from cardhall.tables.scheduling import due
from cardhall.tables.views import history
from support.hall import refusal, unread
from support.memory import board, flip

pytestmark = pytest.mark.anyio
ABAB = {"layout": list("ABAB")}


async def deal(rig, config, **settings):
    return await rig.deal("memory_match", config, **settings)


async def flips(rig, *card_ids):
    return [await rig.act(0, flip(card_id)) for card_id in card_ids][-1]


def states(snapshot):
    return [card["state"] for card in snapshot["view"]["cards"]]


async def test_a_mismatch_shows_for_its_delay_and_takes_no_flip_meanwhile(rig):
    await deal(rig, ABAB | {"flip_back_delay_ms": 2500})
    await flips(rig, 0, 1)
    await rig.clock.advance(2.4)
    with pytest.raises(cardhall.OutOfTurn):
        await flips(rig, 2)
    await rig.clock.advance(0.11)
    assert states(await rig.snapshot(0)) == ["face_down"] * 4


async def test_at_instant_pace_a_mismatch_is_still_pushed(rig):
    await deal(rig, ABAB, pace="instant")
    await flips(rig, 0)
    subscription = await rig.watch(0)
    await flips(rig, 1)
    pushed = await unread(subscription)
    assert [states(snapshot).count("face_up") for snapshot in pushed] == [1, 2, 0]
    assert len({snapshot["revision"] for snapshot in pushed}) == 3


async def test_the_old_rounds_timers_do_nothing_to_a_restarted_one(rig):
    await deal(rig, ABAB | {"time_limit_seconds": 10})
    await flips(rig, 0, 2)
    await rig.clock.advance(9.5)
    fresh = await rig.ask(0, play.Restart)
    assert [
        fresh["view"]["moves_count"],
        fresh["view"]["matched_pairs"],
        fresh["elapsed_seconds"],
    ] == [0] * 3
    await flips(rig, 0, 1)
    await rig.ask(0, play.Restart)
    await flips(rig, 3)
    await rig.clock.advance(5)
    shown = await rig.snapshot(0)
    assert (states(shown), shown["view"]["result"]) == (["face_down"] * 3 + ["face_up"], None)


async def test_restart_shuffles_again_and_a_round_given_up_does_not_count(rig):
    await deal(rig, {"difficulty": "easy"}, rounds=2, pace="instant")
    await rig.ask(0, play.Restart)
    await rig.play_round()
    assert (await rig.ask(0, play.Ready))["status"] == "playing"
    await rig.play_round()
    assert (await rig.snapshot(0))["status"] == "finished"
    deals = [row.action_data["layout"] for row in await rig.log() if row.action_type == "deal"]
    assert len(set(map(tuple, deals))) == 3


async def test_time_runs_from_the_first_flip_and_neither_a_restart_nor_a_pause_renews_it(rig):
    await deal(rig, ABAB | {"time_limit_seconds": 30})
    await rig.clock.advance(50)
    await flips(rig, 0)
    await rig.clock.advance(10)
    await rig.restart()
    await rig.clock.advance(10)
    await rig.ask(0, play.Pause)
    await rig.clock.advance(500)
    assert (await rig.ask(0, play.Resume))["elapsed_seconds"] == 20
    await rig.clock.advance(9.9)
    assert (await rig.view(0))["result"] is None
    await rig.clock.advance(100)
    over = await rig.snapshot(0)
    assert (over["view"]["result"]["won"], over["elapsed_seconds"]) == (False, 30)
    record = await rig.record(1)
    assert record["elapsed_seconds"] == 30
    assert cardhall.replay(record).record() == record


@pytest.mark.parametrize("limit", [{"time_limit_seconds": 30}, {}])
async def test_the_time_for_which_the_server_was_down_does_not_count(rig, limit):
    await deal(rig, ABAB | limit)
    await rig.watch(0)
    await flips(rig, 0)
    await rig.clock.advance(12)
    for downtime in (100, 86_400):
        rig.clock.pending.clear()
        await rig.clock.advance(downtime)
        await rig.restart()
        back = await rig.snapshot(0)
        assert back["view"]["result"] is None
        assert 12 - due.STOPWATCH_SAVE_SECONDS <= back["elapsed_seconds"] <= 12


async def test_the_time_for_which_the_disk_failed_does_not_count(rig):
    await deal(rig, ABAB | {"time_limit_seconds": 30})
    await flips(rig, 0)
    rig.store.failure = "before"
    await rig.clock.advance(300)
    rig.store.failure = None
    assert (await flips(rig, 2))["view"]["matched_pairs"] == 1


async def test_neither_staying_away_nor_repeating_a_request_stops_the_stopwatch(rig):
    await deal(rig, ABAB)
    first = await rig.request(0, flip(0))
    await rig.send(0, first)
    await rig.clock.advance(600)
    assert rig.hall.tables_in_memory == 0
    await rig.watch(0)
    await rig.clock.advance(3)
    second = await rig.request(0, flip(1))
    assert await refusal(rig.send(0, replace(second, request_id=first.request_id)))
    assert (await rig.snapshot(0))["elapsed_seconds"] == 603


async def test_downtime_stays_left_out_after_a_request_that_is_no_move(rig):
    await deal(rig, ABAB)
    await flips(rig, 0)
    for _ in range(2):
        await rig.clock.advance(100)
        await rig.restart()
        assert (await rig.ask(0, play.Say, "hello"))["elapsed_seconds"] == 0


async def test_restart_does_not_revive_a_table_that_an_admin_ended(rig):
    await deal(rig, ABAB)
    await rig.ask(0, play.End)
    await rig.ask(0, play.Restart)
    await rig.hall.end_by_admin(rig.table_id)
    await rig.restart()
    assert await refusal(rig.ask(0, play.Restart)) == "wrong_status"


async def test_the_best_is_the_fewest_moves_then_the_least_time_on_a_fair_deal_alone(rig):
    async def bests_after(config, seconds, help_asked=None):
        await deal(rig, config, pace="instant")
        await flips(rig, 0)
        await rig.clock.advance(seconds)
        if help_asked:
            await help_asked()
        await flips(rig, 1)
        return [
            tuple(best.values())
            for best in to_json(await BestStore(rig.database).of_user(rig.users[0].id))
        ]

    one_pair = {"grid_cols": 2, "grid_rows": 1}
    assert await bests_after(one_pair | {"seed": 1}, 1) == []
    assert await bests_after({"layout": ["A", "A"]}, 1) == []
    assert (
        await bests_after(
            one_pair, 1, lambda: rig.hall.execute(GetAdvice(rig.table_id, rig.users[0]))
        )
        == []
    )
    for seconds, best in ((5, 5), (7, 5), (3, 3)):
        assert await bests_after(one_pair, seconds) == [
            ("memory_match", "2x1, groups of 2, 0 ms", 1, best)
        ]
    assert len(await bests_after(one_pair | {"time_limit_seconds": 60}, 1)) == 2


async def test_several_seats_take_turns_with_bots_and_cannot_restart(rig):
    await rig.stage(board("ABCDEFABCDEF", seats=3), ("Ann", None, "Cy"), level="hard")
    assert await refusal(rig.ask(0, play.Restart)) == "several_seats"
    await rig.play_round()
    over = await rig.snapshot(0)
    assert [seat["score"] for seat in over["seats"]] == over["view"]["result"]["scores"]
    assert over["variant"] is None


async def test_a_table_where_nobody_moves_still_finishes_its_round(rig):
    await rig.stage(board("ABCABC", seats=2), ("Ann", "Bo"), turn_seconds=5, rounds=1)
    await rig.clock.advance(600)
    assert (await rig.view(0))["result"]["won"]


async def test_a_round_that_a_bot_played_part_of_is_not_ranked(rig):
    assert (await deal(rig, {}))["variant"]
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(5)
    assert (await rig.ask(0, play.SetAutoplay, False))["variant"] is None
    assert (await rig.ask(0, play.Restart))["variant"]


async def test_one_idle_move_is_one_missed_turn(rig):
    await rig.stage(board("ABCABC", seats=2), ("Ann", "Bo"), turn_seconds=5)
    await rig.clock.advance(5)
    shown = await rig.snapshot(0)
    assert (shown["view"]["moves_count"], shown["seats"][0]["autoplay"]) == (1, False)


async def test_leaving_a_table_for_one_ends_it(rig):
    await deal(rig, {})
    assert (await rig.ask(0, seating.Leave))["status"] == "finished"


async def test_bots_give_up_on_a_round_that_they_cannot_finish(rig, monkeypatch):
    monkeypatch.setattr(due, "MOST_EVENTS", 60)
    await deal(rig, {"difficulty": "expert", "max_face_up_count": 16}, pace="instant")
    await rig.ask(0, play.SetAutoplay, True)
    await rig.clock.advance(1)
    assert len(await rig.log()) == 61


async def test_a_replay_that_would_be_huge_is_refused(rig, monkeypatch):
    monkeypatch.setattr(history, "MOST_REPLAY_BYTES", 1000)
    await deal(rig, ABAB)
    await flips(rig, 0, 2, 1, 3)
    table = await rig.hall.table(rig.table_id, rig.users[0])
    with pytest.raises(Conflict, match="Download its record"):
        history.replay_of(await history.record_of(rig.store, table, 1), [])
