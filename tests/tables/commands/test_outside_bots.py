"""Bots that play through the API: how they get a seat, what they see, and what they are not."""

import pytest

from cardhall.accounts.permits import ByHost
from cardhall.arena import duplicate_deal
from cardhall.store.accounts.users import UserStore
from cardhall.store.tables.bests import BestStore
from cardhall.tables.commands import pace, play, seating, settings
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.commands.outside_bots import AnswerBotRequest, RequestBotSeat
from cardhall.tables.commands.queries import GetSeatViews
from cardhall.tables.commands.queue import Queue
from cardhall.tables.model import Settings
from cardhall.tables.rematch import join_rematch
from cardhall.tables.scheduling.due import BOT_ABSENCE_SECONDS, UNATTENDED_SECONDS
from support.hall import refusal

pytestmark = pytest.mark.anyio

OWNER, BOT, FRIEND = range(3)
MEMORY = {"game": "memory_match", "config": {"grid_rows": 2, "grid_cols": 4}}


async def open_table(rig, seats=2, **fields):
    bot = await UserStore(rig.database, rig.clock.now).add_guest(ByHost(), "Deep", is_bot=True)
    rig.users = [await rig.guest("Ann"), bot.user, await rig.guest("Bo")]
    rig.spectator, rig.table_id = await rig.guest(), rig.hall.new_table_id()
    await rig.ask(OWNER, CreateTable, Settings(**(fields or MEMORY)), seats)
    await rig.ask(BOT, RequestBotSeat)


async def accept(rig, *seat_index):
    return await rig.ask(OWNER, AnswerBotRequest, rig.users[BOT].id, True, *seat_index)


async def started(rig, seats=2, **fields):
    await open_table(rig, seats, **fields)
    await accept(rig)
    for index in range(2, seats):
        await rig.ask(OWNER, seating.AddBot, index, "easy")
    await rig.ask(OWNER, play.Start)
    return await rig.watch(BOT)


async def finish_round(rig):
    users = rig.users
    rig.users = users[:FRIEND]
    await rig.play_round()
    rig.users = users


def names(snapshot):
    return [seat["user"] and seat["user"]["username"] for seat in snapshot["seats"]]


async def test_only_the_owner_seats_a_bot_and_a_request_outlasts_a_restart(rig):
    await open_table(rig, 3)
    await rig.ask(FRIEND, seating.Join)
    await rig.restart()
    asked = await rig.ask(BOT, RequestBotSeat)
    assert (asked["seat"], len(asked["bot_requests"])) == (None, 1)
    for other in (FRIEND, BOT):  # Even though the owner is not connected.
        answer = rig.ask(other, AnswerBotRequest, rig.users[BOT].id, True)
        assert await refusal(answer) == "not_owner"
    assert await refusal(accept(rig, 1)) == "seat_taken"
    assert not (await rig.ask(OWNER, AnswerBotRequest, rig.users[BOT].id, False))["bot_requests"]
    assert await refusal(accept(rig)) == "request_not_found"
    await rig.ask(BOT, RequestBotSeat)
    assert not (await rig.ask(BOT, seating.Leave))["bot_requests"]
    await rig.ask(BOT, RequestBotSeat)
    seat = (await accept(rig))["seats"][2]
    assert (seat["user"]["is_bot"], seat["user"]["bot_level"], seat["ready"]) == (True, None, True)
    assert (await rig.ask(BOT, play.Ready, False))["seats"][2]["ready"]


async def test_a_table_of_people_has_no_room(rig):
    await open_table(rig)
    await rig.ask(FRIEND, seating.Join)
    assert await refusal(accept(rig)) == "table_full"
    assert (await rig.snapshot(None))["bot_requests"]


async def test_a_bot_moves_when_its_seat_goes(rig):
    await open_table(rig, 4)
    await accept(rig, 3)
    assert names(await rig.ask(OWNER, settings.SetRules, None, None, 2)) == ["Ann", "Deep"]


async def test_it_is_not_a_person(rig):
    await started(rig)
    assert (await rig.ask(OWNER, pace.SetPace, "instant"))["turn_seconds"] == 0
    assert await refusal(rig.ask(OWNER, settings.SetOwner, 1)) == "not_a_person"
    assert await refusal(rig.ask(BOT, play.Pause)) == "not_owner"
    await finish_round(rig)
    assert (await rig.ask(BOT, play.Ready))["round_number"] == 1
    assert (await rig.ask(OWNER, play.Ready))["round_number"] == 2
    await rig.ask(OWNER, seating.Leave)
    await rig.play_round()
    left = await rig.ask(BOT, play.Ready)
    assert (left["owner_id"], left["round_number"]) == (rig.users[OWNER].id, 2)
    await rig.ask(OWNER, seating.Join)
    await rig.ask(OWNER, play.End)
    rematch = await join_rematch(rig.hall, rig.store, rig.table_id, rig.users[OWNER])
    assert rematch.seats[1].user is None


async def test_the_servers_bot_plays_its_seat_only_while_it_is_away(rig):
    link = await started(rig, turn_seconds=5, **MEMORY)
    await rig.ask(OWNER, play.SetAutoplay, True)
    await rig.clock.advance(60)
    assert not (await rig.snapshot(None))["seats"][1]["autoplay"]
    assert 1 not in (await rig.hall.table(rig.table_id, rig.spectator)).bot_helped
    await rig.ask(OWNER, settings.SetClock, 0)
    link.close()
    await rig.clock.advance(BOT_ABSENCE_SECONDS - 1)
    assert not (await rig.snapshot(None))["seats"][1]["autoplay"]
    await rig.clock.advance(2)
    assert (await rig.snapshot(None))["seats"][1]["autoplay"]
    await rig.watch(BOT)
    assert not (await rig.snapshot(None))["seats"][1]["autoplay"]


async def test_in_play_it_sits_at_the_next_deal_and_the_owner_can_remove_it(rig):
    await open_table(rig)
    await rig.ask(OWNER, seating.AddBot, 1, "hard")
    await rig.ask(OWNER, play.Start)
    await rig.watch(BOT)
    assert (await accept(rig))["bot_requests"][0]["seat_index"] == 1
    assert await refusal(rig.ask(BOT, GetSeatViews, 1, 1, 0)) == "forbidden"
    await finish_round(rig)
    assert names(await rig.ask(OWNER, play.Ready)) == ["Ann", "Deep"]
    await finish_round(rig)
    await rig.ask(OWNER, play.Ready)
    assert await refusal(rig.ask(FRIEND, seating.RemoveBot, 1)) == "not_owner"
    await rig.ask(OWNER, seating.RemoveBot, 1)
    assert (await rig.snapshot(BOT))["seat"] is None
    assert await refusal(rig.ask(BOT, GetSeatViews, 3, 1, 0)) == "forbidden"
    await finish_round(rig)
    assert names(await rig.ask(OWNER, play.Ready)) == ["Ann", "Hard bot 2"]
    table = await rig.hall.table(rig.table_id, rig.spectator)
    rounds = await rig.store.round_results(table, 9, 9)
    assert [each.players[1].username for each in rounds] == ["Deep", "Deep", "Hard bot 2"]


async def test_a_person_who_waits_takes_the_servers_bots_seat_first(rig):
    await started(rig, 3)
    await rig.ask(FRIEND, Queue)
    await finish_round(rig)
    assert names(await rig.ask(OWNER, play.Ready)) == ["Ann", "Deep", "Bo"]


async def test_a_ban_takes_its_seat(rig):
    await started(rig)
    await rig.hall.remove_from_all_tables(rig.users[BOT])
    assert (await rig.snapshot(None))["seats"][1]["left"]


async def test_in_the_owners_seat_it_plays_on_while_the_owner_is_there_and_sets_no_best(rig):
    await open_table(rig, 1, game="tray_match", config={"difficulty": "easy"})
    assert await refusal(accept(rig)) == "table_full"
    await accept(rig, 0)
    await rig.restart()
    await rig.watch(BOT)
    assert (await rig.ask(OWNER, play.Start))["variant"] is None
    assert [each.id for each in (await rig.hall.lobby.listing(rig.users[OWNER].id)).mine]
    await finish_round(rig)
    assert (await rig.ask(BOT, play.Ready))["round_number"] == 2
    await finish_round(rig)
    await rig.clock.advance(UNATTENDED_SECONDS + 1)
    assert (await rig.ask(BOT, play.Ready))["round_number"] == 2
    await rig.watch(OWNER)
    assert (await rig.snapshot(None))["round_number"] == 3
    assert [await BestStore(rig.database).of_user(user.id) for user in rig.users] == [[]] * 3


async def test_an_owner_who_watches_keeps_the_table_and_a_newcomer_gets_a_deal(rig):
    await open_table(rig)
    await accept(rig, 0)
    await rig.ask(OWNER, seating.AddBot, 1, "hard")
    await rig.ask(OWNER, play.Start)
    await rig.ask(BOT, seating.Leave)
    await finish_round(rig)
    await rig.ask(FRIEND, Queue)
    await rig.clock.advance(4)
    snapshot = await rig.snapshot(None)
    assert (names(snapshot)[0], snapshot["owner_id"]) == ("Bo", rig.users[OWNER].id)


async def test_a_person_cannot_look_back_and_a_bot_cannot_look_sideways(rig):
    await started(rig)
    for user, seat in ((OWNER, 0), (OWNER, 1), (None, 1), (BOT, 0)):
        assert await refusal(rig.ask(user, GetSeatViews, 1, seat, 0)) == "forbidden"


class Rerun:
    """In the arena, it makes a seat's recorded moves, and notes what it is shown."""

    def __init__(self, events):
        self.events, self.moves, self.seen = events, None, []

    def observe(self, view):
        self.seen.append(view.copy())
        view.clear()

    def choose(self, view):
        self.moves = self.moves or (e for e in self.events if e["seat"] == view["seat"])
        move = next(self.moves)
        return {"action_type": move["action_type"], "action_data": move["action_data"]}


@pytest.mark.slow
async def test_its_views_are_the_arenas_and_neither_has_repeats_that_would_count_secret_answers(
    rig, monkeypatch
):
    await started(rig, 4, game="four_color")
    shown, turns = [], 0
    while not shown or shown[-1]["result"] is None:
        for user in (OWNER, BOT):
            if actions := (await rig.view(user))["legal_actions"]:
                await rig.act(user, actions[0])
                break
        else:
            await rig.clock.take_next()()
        if (turns := turns + 1) == 30:
            await rig.restart()
            await rig.watch(BOT)
        if turns % 7 == 0 or (await rig.view(None))["result"]:
            shown += (await rig.ask(BOT, GetSeatViews, 1, 1, len(shown)))["views"]
    record, reruns = await rig.record(1), []

    def rerun(_seed):
        reruns.append(Rerun(record["events"]))
        return reruns[-1]

    monkeypatch.setattr(duplicate_deal, "factory_of", lambda *_: rerun)
    contest = duplicate_deal.Contest("four_color", record["config"], 4, ("rerun",) * 4, "0")
    duplicate_deal.play_deal(contest, 0)
    in_arena = reruns[1].seen
    assert turns > 30
    assert len(in_arena) < len(record["events"])
    assert shown[:-1] == in_arena
    first = await rig.ask(BOT, GetSeatViews, 1, 1, 0)
    assert first["views"] == shown[:100]
    assert (first["step"] is None) == (len(shown) > 100)
