"""A lost seat changes hands, and nobody gets to see a rival's hand by it."""

import pytest

import cardhall
from cardhall.tables.commands import lost_seats, play, seating
from support.hall import refusal, unread

pytestmark = pytest.mark.anyio
TWO, THREE, FOUR = ("Ann", "Bo", None, None), ("Ann", "Bo", "Cy", None), ("Ann", "Bo", "Cy", "Di")
ASKER = 4


async def stage(rig, names):
    """The owner is to move. Users 4 and 5 are newcomers."""
    await rig.stage(cardhall.Match("four_color", {"dealer_index": 0}, seed=1), names)
    rig.users += [await rig.guest("Eve"), await rig.guest("Fay")]


async def answer(rig, seat, accept=True, asker=ASKER):
    return await rig.ask(seat, lost_seats.AnswerSeatRequest, rig.users[asker].id, accept)


async def seat_of(rig, user):
    return (await rig.snapshot(user))["seat"]


async def next_deal(rig):
    """Those who are not on autoplay play the round out, and say that they are ready."""
    snapshot, everyone = await rig.snapshot(None), rig.users
    number = snapshot["round_number"]
    active = {seat["user"]["id"] for seat in snapshot["seats"] if not seat["autoplay"]}
    rig.users = [user for user in everyone if user and user.id in active]
    await rig.play_round()
    for user in range(len(rig.users)):
        await rig.ask(user, play.Ready)
    rig.users = everyone
    assert (await rig.snapshot(None))["round_number"] == number + 1


async def test_only_the_seat_of_a_person_who_is_away_can_be_asked_for(rig):
    await stage(rig, TWO)
    await rig.watch(0)
    phone = await rig.watch(1)
    for seat in (1, 2):
        assert await refusal(rig.ask(ASKER, lost_seats.RequestSeat, seat)) == "seat_not_lost"
    phone.close()
    await rig.clock.advance(0)
    assert await refusal(rig.ask(0, lost_seats.RequestSeat, 1)) == "already_seated"
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    assert await refusal(answer(rig, ASKER)) == "not_owner"
    assert (await answer(rig, 0, False))["seat_requests"] == []


async def test_with_one_approval_a_bot_finishes_the_round_and_everyone_is_told(rig):
    await stage(rig, TWO)
    second_browser, spectator = await rig.watch(ASKER), await rig.watch(None)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    await answer(rig, 0)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    assert await refusal(rig.ask(ASKER, seating.Join, 1)) == "wrong_status"
    told = (await unread(spectator))[-1]
    assert (told["seat_requests"][0]["at_next_deal"], told["seats"][1]["autoplay"]) == (True, True)
    assert not any(each["view"]["hand"] for each in await unread(second_browser))
    await rig.restart()
    await next_deal(rig)
    seated = await rig.snapshot(ASKER)
    assert (seated["seat"], len(seated["view"]["hand"]) >= 20) == (1, True)
    assert [seat["handed_over"] for seat in seated["seats"]] == [False, True, False, False]
    assert (seated["seat_requests"], seated["seats"][1]["autoplay"]) == ([], False)


async def test_two_players_can_hand_a_seat_over_at_once(rig):
    await stage(rig, THREE)
    hand = (await rig.view(1))["hand"]
    await rig.watch(0), await rig.watch(2)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    assert await refusal(answer(rig, 2)) == "not_owner"
    [waiting] = (await answer(rig, 0))["seat_requests"]
    assert (waiting["approved_by"], waiting["at_next_deal"]) == ([rig.users[0].id], False)
    await answer(rig, 2)
    assert ((await rig.view(ASKER))["hand"], (await rig.view(1))["hand"]) == (hand, [])
    assert (await rig.ask(1, seating.Join, None))["view"]["hand"] == hand


async def test_the_second_player_may_refuse_and_is_not_waited_for_once_gone(rig):
    await stage(rig, THREE)
    phone = await rig.watch(2)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    assert (await answer(rig, 2, False))["seat_requests"] == []
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    phone.close()
    await rig.clock.advance(0)
    assert (await rig.snapshot(None))["seat_requests"][0]["at_next_deal"]


@pytest.mark.parametrize("sign_of_life", ["connects", "plays"])
async def test_a_holder_who_comes_back_keeps_the_seat(rig, sign_of_life):
    await stage(rig, TWO)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    await (rig.watch(1) if sign_of_life == "connects" else rig.ask(1, play.SetAutoplay, False))
    back = await rig.snapshot(1)
    assert (back["seat_requests"], back["seats"][1]["autoplay"]) == ([], False)
    await next_deal(rig)
    assert await seat_of(rig, 1) == 1


async def test_an_owner_who_left_their_seat_cannot_approve_alone_either(rig):
    await stage(rig, TWO)
    await rig.ask(1, seating.Leave)
    await rig.ask(0, seating.Leave)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    assert await seat_of(rig, ASKER) is None


async def test_someone_who_was_handed_a_seat_is_no_second_witness(rig):
    await stage(rig, THREE)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    await next_deal(rig)
    await rig.ask(5, lost_seats.RequestSeat, 2)
    for accomplice in (0, ASKER):
        await answer(rig, accomplice, asker=5)
    assert await seat_of(rig, 5) is None


async def test_someone_who_has_seen_one_hand_gets_no_other_in_that_round(rig):
    await stage(rig, FOUR)
    for seat in (1, 2):
        await rig.ask(ASKER, lost_seats.RequestSeat, seat)
        await answer(rig, 0), await answer(rig, 3)
        assert await seat_of(rig, ASKER) == (1 if seat == 1 else None)
        await rig.ask(1, seating.Join, None)


@pytest.mark.parametrize("is_connected", [True, False])
async def test_a_first_holder_returns_without_seeing_a_hand_that_was_dealt_to_another(
    rig, is_connected
):
    await stage(rig, TWO)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    await next_deal(rig)
    if is_connected:
        await rig.watch(ASKER)
    waiting = await rig.ask(1, seating.Join, None)
    assert (waiting["seat"], waiting["kept_seat"], waiting["view"]["hand"]) == (None, 1, [])
    assert await refusal(answer(rig, 0, False, asker=1)) == "request_not_found"
    await next_deal(rig)
    assert await seat_of(rig, 1) == 1
    assert (await rig.snapshot(ASKER))["kept_seat"] is None


async def test_only_an_owner_long_gone_can_be_replaced_and_the_table_goes_with_the_seat(rig):
    await stage(rig, THREE)
    (await rig.watch(0)).close()
    await rig.clock.advance(170)
    await rig.ask(ASKER, lost_seats.RequestSeat, 0)
    assert await refusal(answer(rig, 1)) == "owner_just_left"
    await rig.clock.advance(10)
    await answer(rig, 1)
    assert (await answer(rig, 2))["owner_id"] == rig.users[ASKER].id
    back = await rig.ask(0, seating.Join, None)
    assert (back["seat"], back["owner_id"]) == (0, rig.users[0].id)


async def test_a_crowd_of_requests_does_not_push_out_one_that_was_granted(rig):
    await stage(rig, TWO)
    await rig.ask(ASKER, lost_seats.RequestSeat, 1)
    await answer(rig, 0)
    for _ in range(lost_seats.MOST_UNANSWERED_REQUESTS + 2):
        last = await rig.hall.execute(lost_seats.RequestSeat(rig.table_id, await rig.guest(), 1))
    assert len(last.seat_requests) == lost_seats.MOST_UNANSWERED_REQUESTS + 1
    await next_deal(rig)
    assert await seat_of(rig, ASKER) == 1


async def test_a_sign_in_that_an_admin_has_handled_sees_no_hand_even_after_a_ban(rig):
    await stage(rig, TWO)
    await rig.hall.withhold_hands(rig.users[1])
    for _ in range(2):
        assert (await rig.ask(1, seating.Join, None))["view"]["hand"] == []
        await rig.hall.remove_from_all_tables(rig.users[1])
    await rig.ask(1, seating.Join, None)
    await next_deal(rig)
    assert await seat_of(rig, 1) == 1


async def test_a_hand_among_bots_is_not_withheld(rig):
    await stage(rig, ("Ann", None, None, None))
    await rig.hall.withhold_hands(rig.users[0])
    assert await seat_of(rig, 0) == 0
