import pytest

import cardhall
from cardhall.common.refusals import NotFound
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.queries import GetSnapshot
from cardhall.tables.model import Settings
from support.four_color import match_of
from support.hall import refusal

pytestmark = pytest.mark.anyio


@pytest.fixture
async def waiting(rig):
    """A table that user 0 has just made. Users 1 and 2 have not sat down."""
    rig.users = [await rig.guest(name) for name in ("Ann", "Bo", "Cy")]
    rig.table_id = (
        await rig.hall.execute(
            CreateTable(rig.hall.new_table_id(), rig.users[0], Settings(game="four_color"))
        )
    ).id
    return rig


def names(snapshot):
    return [seat["user"] and seat["user"]["username"] for seat in snapshot["seats"]]


async def test_a_table_starts_when_it_is_full_and_everyone_is_ready(waiting):
    assert await refusal(waiting.ask(0, play.Start)) == "seats_empty"
    assert (await waiting.snapshot(0))["turn_seconds"] == 0
    await waiting.ask(1, seating.Join, 2)
    for seat in (1, 3):
        await waiting.ask(0, seating.AddBot, seat, "easy")
    assert await refusal(waiting.ask(2, seating.Join, None)) == "table_full"
    assert await refusal(waiting.ask(0, play.Start)) == "not_ready"
    await waiting.ask(1, play.Ready)
    assert await refusal(waiting.ask(1, play.Start)) == "not_owner"
    started = await waiting.ask(0, play.Start)
    assert (started["status"], started["round_number"], started["turn_seconds"]) == (
        "playing",
        1,
        30,
    )
    assert await refusal(waiting.ask(0, play.Start)) == "wrong_status"
    assert await refusal(waiting.ask(0, seating.RemoveBot, 1)) == "wrong_status"


async def test_seats_change_hands_before_the_start(waiting):
    await waiting.ask(0, seating.AddBot, 1, "hard")
    assert await refusal(waiting.ask(1, seating.Join, 1)) == "seat_taken"
    assert await refusal(waiting.ask(1, seating.Join, -1)) == "invalid_request"
    assert await refusal(waiting.ask(0, seating.RemoveBot, 0)) == "not_a_bot"
    await waiting.ask(1, seating.Join, None)
    await waiting.ask(0, seating.RemoveBot, 1)
    assert names(await waiting.ask(1, seating.Join, 3)) == ["Ann", None, None, "Bo"]
    assert (await waiting.ask(0, seating.Leave))["owner_id"] == waiting.users[1].id
    assert (await waiting.ask(1, seating.Leave))["status"] == "finished"


async def test_rounds_follow_one_another_with_running_totals_until_the_last(rig):
    await rig.stage(cardhall.Match("four_color", seed=8), pace="instant", rounds=5)
    totals = [0] * 4
    for number in range(1, 6):
        await rig.play_round()
        await rig.clock.advance(3600)
        shown = await rig.snapshot(0)
        result = shown["view"]["result"]
        totals = [total + delta for total, delta in zip(totals, result["deltas"], strict=True)]
        assert (shown["round_number"], [s["score"] for s in shown["seats"]]) == (number, totals)
        record = await rig.record(number)
        assert cardhall.replay(record).result == result
        following = await rig.ask(0, play.Ready)
        if number < 5:
            assert following["view"]["dealer_index"] == result["next_dealer_index"]
            assert following["step"] > shown["step"]
    assert following == shown
    assert shown["status"] == "finished"


async def test_the_next_round_waits_for_each_person(rig):
    await rig.stage(match_of("WC"), ("Ann", "Bo", None, None), pace="instant")
    await rig.ask(1, play.Ready)  # Too early to count.
    await rig.play_round()
    assert (await rig.ask(0, play.Ready))["round_number"] == 1
    assert (await rig.ask(1, play.Ready))["round_number"] == 2


async def test_a_bot_plays_for_someone_who_left_until_they_return(rig):
    await rig.stage(match_of("WC"))
    assert (await rig.ask(0, seating.Leave))["view"]["hand"] == []
    await rig.clock.advance(5)
    back = await rig.ask(0, seating.Join, None)
    assert (back["seat"], back["seats"][0]["autoplay"], len(back["view"]["hand"])) == (0, False, 20)


async def test_ending_a_table_stops_its_bots_and_keeps_its_unfinished_round_secret(rig):
    await rig.stage(match_of("", "WC", dealer=1))
    assert (await rig.ask(0, play.End))["status"] == "finished"
    await rig.clock.advance(600)
    assert len(await rig.log()) == 1
    assert await refusal(rig.record(1)) == "round_not_over"


async def test_an_ended_table_offers_no_action(rig):
    await rig.stage(match_of("WC"))
    assert (await rig.ask(0, play.End))["view"]["legal_actions"] == []
    assert await refusal(rig.act(0, "play WC")) == "wrong_status"


async def test_asking_for_tables_that_do_not_exist_keeps_nothing_in_memory(rig):
    with pytest.raises(NotFound):
        await rig.hall.execute(GetSnapshot("nowhere", await rig.guest()))
    assert (rig.hall.tables_in_memory, rig.clock.pending) == (0, [])
