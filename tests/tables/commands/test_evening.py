"""An evening as it really goes: people come late, go early and take turns."""

import pytest

from cardhall.engine.errors import InvalidConfig
from cardhall.tables.commands import play, queue, seating, settings
from cardhall.tables.commands.create import CreateTable
from cardhall.tables.model import Settings
from support.four_color import match_of
from support.hall import refusal

pytestmark = pytest.mark.anyio
FOUR = ("Ann", "Bo", "Cy", "Di")


async def next_deal(rig):
    """Gives the finished round's score changes. `rig.users` then has those who sit."""
    await rig.play_round()
    deltas = (await rig.view(None))["result"]["deltas"]
    for seat, user in enumerate(rig.users):
        if user:
            await rig.ask(seat, play.Ready)
    table = await rig.hall.table(rig.table_id, rig.spectator)
    rig.users = [seat.person for seat in table.seats]
    return deltas


def names(snapshot):
    return [seat["user"]["username"] for seat in snapshot["seats"]]


async def test_a_latecomer_takes_a_bots_seat_at_the_next_deal_with_no_points_of_its(rig):
    await rig.stage(match_of("WC"), pace="instant")
    waiting = await rig.ask(None, queue.Queue, True, 2)
    assert (waiting["seat"], waiting["view"]["hand"]) == (None, [])
    await rig.restart()
    deltas = await next_deal(rig)
    seated = await rig.snapshot(None)
    assert (seated["seat"], seated["queue"], seated["seats"][2]["score"]) == (2, [], 0)
    await rig.restart()
    [bot] = (await rig.snapshot(None))["former_players"]
    assert (bot["score"], bot["seat_index"], bot["last_round"]) == (deltas[2], 2, 1)
    table = await rig.hall.table(rig.table_id, rig.spectator)
    [first] = await rig.store.round_results(table, 2, 1)
    assert [user.id for user in first.players[::2]] == [rig.users[0].id, bot["user"]["id"]]


async def test_with_five_people_each_rests_in_turn_and_keeps_their_own_points(rig):
    await rig.stage(match_of("WC"), FOUR, pace="instant", rotates=True)
    scores = dict.fromkeys([*FOUR, "spectator"], 0)
    await rig.ask(None, queue.Queue), await rig.ask(0, settings.SetExtraTime, 0, 60)
    for seat in (*range(4), None):
        await rig.watch(seat)
    for resting in ("Ann", "Bo", "Cy"):
        playing = names(await rig.snapshot(None))
        for name, delta in zip(playing, await next_deal(rig), strict=True):
            scores[name] += delta
        shown = await rig.snapshot(None)
        assert [each["user"]["username"] for each in shown["queue"]] == [resting]
        listing = await rig.hall.lobby.listing(shown["queue"][0]["user"]["id"])
        assert [table.id for table in listing.mine] == [rig.table_id], "they can find it again"
        everyone = [*shown["seats"], *shown["former_players"]]
        assert {each["user"]["username"]: each["score"] for each in everyone} == scores
    assert shown["owner_id"] == rig.users[1].id, "Ann sits at Bo's place, and is still the owner"
    assert [seat["extra_seconds"] for seat in shown["seats"]] == [0, 60, 0, 0]
    table = await rig.hall.table(rig.table_id, rig.spectator)
    played = await rig.store.round_results(table, 9, 9)
    assert [each.players[0].username for each in played] == ["spectator", "spectator", "Ann"]


async def test_nobody_is_put_out_for_someone_who_is_away_or_whom_the_owner_has_removed(rig):
    await rig.stage(match_of("WC"), FOUR, pace="instant", rotates=True)
    await rig.ask(None, queue.Queue)
    await next_deal(rig)
    assert names(await rig.snapshot(0)) == list(FOUR)
    assert (await rig.ask(0, seating.RemoveWatcher, rig.spectator))["queue"] == []
    assert await refusal(rig.ask(None, queue.Queue)) == "removed"
    assert await refusal(rig.ask(0, seating.RemoveWatcher, rig.users[1])) == "already_seated"


async def test_eight_people_can_wait(rig):
    await rig.stage(match_of("WC"))
    for _ in range(queue.MOST_WAITING):
        await rig.hall.execute(queue.Queue(rig.table_id, await rig.guest()))
    assert await refusal(rig.ask(None, queue.Queue)) == "table_full"


async def test_a_slow_player_gets_longer_and_a_claim_window_does_not_show_who_is_asked(rig):
    await rig.stage(match_of("WC", "WC WC"), FOUR, turn_seconds=30)
    assert (await rig.ask(0, settings.SetExtraTime, 2, 60))["clock"] == {"seconds_left": 30}
    assert (await rig.act(0, "play WC"))["clock"] == {"seconds_left": 90}
    await rig.ask(0, settings.SetExtraTime, 1, 15)
    await rig.act(1, "peng")
    await rig.clock.advance(3)
    assert 42 <= (await rig.snapshot(0))["clock"]["seconds_left"] <= 45


async def test_any_player_pauses_while_the_owner_is_away_and_the_owner_can_hand_over(rig):
    await rig.stage(match_of("WC"), FOUR)
    assert (await rig.ask(1, play.Pause))["paused"]
    await rig.watch(0), await rig.ask(0, play.Resume)
    assert await refusal(rig.ask(1, play.Pause)) == "not_owner"
    handed = await rig.ask(0, settings.SetOwner, 1)
    assert (handed["owner_id"], handed["seat"]) == (rig.users[1].id, 0)


async def waiting_table(rig):
    """The owner, a bot, an empty seat, and a friend who is ready."""
    rig.users, rig.table_id = [await rig.guest("Ann"), await rig.guest("Bo")], "waiting"
    rig.spectator = await rig.guest("spectator")
    table = Settings(game="four_color", rounds=4)
    await rig.hall.execute(CreateTable(rig.table_id, rig.users[0], table))
    await rig.ask(0, seating.AddBot, 1, "easy")
    await rig.ask(1, seating.Join, 3), await rig.ask(1, play.Ready)


async def test_a_change_of_rules_or_rounds_before_the_start_asks_again_who_is_ready(rig):
    await waiting_table(rig)
    with pytest.raises(InvalidConfig):
        await rig.ask(0, settings.SetRules, {"seed": 1})
    for command, value in ((settings.SetRules, {"rules": "putian"}), (settings.SetRounds, None)):
        assert not (await rig.ask(0, command, value))["seats"][3]["ready"]
        await rig.ask(1, play.Ready)
        assert (await rig.ask(0, command, value))["seats"][3]["ready"], "nothing has changed"
    await rig.restart()
    shown = await rig.snapshot(1)
    assert (shown["rules"], shown["rounds"]) == ("putian", None)
    assert shown["house_rules"]["name"] == "putian"


async def test_the_number_of_seats_can_change_but_no_person_loses_theirs(rig):
    await waiting_table(rig)
    with pytest.raises(InvalidConfig):
        await rig.ask(0, settings.SetRules, None, None, 3)
    shihu = await rig.ask(0, settings.SetRules, {"rules": "shihu"}, None, 3)
    assert names(shihu) == ["Ann", "Easy bot 2", "Bo"]
    assert names(await rig.ask(0, settings.SetRules, None, None, 2)) == ["Ann", "Bo"]
    await rig.restart()
    await rig.ask(0, settings.SetRules, None, None, 3), await rig.ask(None, seating.Join)
    with pytest.raises(InvalidConfig, match="More than 2 people"):
        await rig.ask(0, settings.SetRules, None, None, 2)


async def test_someone_who_waits_before_the_start_has_a_bots_seat_at_the_first_deal(rig):
    await waiting_table(rig)
    await rig.ask(0, seating.AddBot, 2, "easy"), await rig.ask(None, queue.Queue)
    dealt = await rig.ask(0, play.Start)
    assert (names(dealt)[1], dealt["queue"], dealt["former_players"]) == ("spectator", [], [])
