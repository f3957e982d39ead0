import asyncio
from itertools import pairwise

import pytest
from structlog.testing import capture_logs

import cardhall
from cardhall.common.refusals import Conflict
from cardhall.games.four_color.bots.hard import HardBot
from cardhall.games.four_color.bots.normal import NormalBot
from cardhall.tables.commands import play
from support.four_color import action, match_of
from support.hall import Rig, unread

pytestmark = pytest.mark.anyio
TWO_PEOPLE = ("Ann", "Bo", None, None)


async def test_bots_ponder_only_their_discards_and_windows_last_exactly_one_second(rig):
    await rig.stage(cardhall.Match("four_color", seed=1))
    await rig.play_round()
    log = await rig.log()
    step_began = {b.step: a.created_at for a, b in pairwise(log) if a.step != b.step}
    windows = {row.step for row in log if row.action_type == "tick"}

    def waits(rows):
        return [row.created_at - step_began[row.step] for row in rows]

    by_bots = [row for row in log if (row.player_id or "").startswith("bot-")]
    in_turn = [row for row in by_bots if row.step not in windows and row.action_type != "hu"]
    discards = waits(row for row in in_turn if row.action_type == "play")
    answers = waits(row for row in in_turn if row.action_type != "play")
    assert 2 <= min(discards) < max(discards) <= 2.3
    assert 0.15 <= min(answers) < max(answers) <= 0.8
    assert max(waits(row for row in by_bots if row.step in windows)) < 1
    assert {round(wait, 6) for wait in waits(r for r in log if r.action_type == "tick")} == {1}


async def test_a_table_that_waits_for_a_person_sets_no_timer(rig):
    await rig.stage(match_of("WC"))
    await rig.watch(0)
    assert rig.clock.pending == []


@pytest.mark.parametrize("pace", ["natural", "brisk"])
@pytest.mark.parametrize(("names", "seconds"), [(("Ann", None, None, None), 1), (TWO_PEOPLE, 3)])
async def test_a_window_lasts_one_second_with_bots_and_three_with_people(rig, names, seconds, pace):
    await rig.stage(match_of("WC", "", "WC WC"), names, pace=pace)
    await rig.act(0, "play WC")
    await rig.clock.advance(seconds - 0.01)
    assert (await rig.view(0))["phase"] == "claim"
    await rig.clock.advance(0.01)
    assert (await rig.view(0))["melds"][2] == [{"kind": "peng", "cards": ["WC"] * 3}]


@pytest.mark.parametrize("pace", ["natural", "brisk"])
async def test_bystanders_cannot_tell_a_quick_pass_from_no_claim(database, pace):
    async def heard_by_bystanders(could_claim):
        rig = Rig(database)
        match = match_of("WC", "WC WC" if could_claim else "WC WH")
        await rig.stage(match, TWO_PEOPLE, pace=pace, turn_seconds=30)
        subscription, heard = await rig.watch(None), []
        await rig.act(0, "play WC")
        for tenth in range(31):
            if could_claim and tenth == 5:
                await rig.act(1, "pass")
            await rig.clock.advance(0.1)
            for snapshot in [*await unread(subscription), await rig.snapshot(None)]:
                heard.append((tenth, *map(snapshot.get, ("step", "revision", "clock", "view"))))
        return heard

    heard = await heard_by_bystanders(could_claim=True)
    assert heard[-1][-1]["phase"] == "offer"
    assert heard == await heard_by_bystanders(could_claim=False)


async def test_at_instant_pace_an_action_and_its_pause_share_a_commit_and_a_push(rig):
    await rig.stage(match_of("WC"), TWO_PEOPLE, pace="instant")
    subscription = await rig.watch(1)
    await rig.act(0, "play WC")
    assert [s["view"]["phase"] for s in await unread(subscription)] == ["discard", "offer"]
    assert [row.action_type for row in await rig.log()] == ["deal", "play", "tick"]


def crash(*_):
    raise ZeroDivisionError


@pytest.mark.parametrize(
    ("method", "fault"),
    [
        ("choose", crash),
        ("observe", crash),
        ("decide", crash),
        ("choose", lambda *_: action("play XX")),
        ("choose", lambda *_: None),
    ],
)
async def test_a_failing_bot_is_logged_and_the_table_goes_on(rig, monkeypatch, method, fault):
    monkeypatch.setattr(NormalBot, method, fault)
    monkeypatch.setattr(NormalBot, "has_memory", True)
    await rig.stage(cardhall.Match("four_color", seed=2))
    await rig.ask(0, play.SetAutoplay, True)
    with capture_logs() as logs:
        await rig.clock.advance(3600)
    assert (await rig.view(0))["result"]
    assert {entry["event"] for entry in logs} == {"bot_failed"}
    assert "action_data" not in str(logs)
    assert "'card'" not in str(logs)


async def test_a_bot_is_shown_its_own_views_only_and_all_again_after_a_restart(rig, monkeypatch):
    shown = []
    monkeypatch.setattr(HardBot, "observe", lambda _, view: shown.append(view))
    await rig.stage(match_of("WC", deck="WH"), ("Ann", None, "Cy", "Di"), level="hard")
    await rig.act(0, "play WC")
    while (await rig.view(0))["phase"] != "own":
        await rig.clock.take_next()()
    before, shown[:] = shown[1:], []  # The first look only warms the bot up.
    await rig.restart()
    await rig.clock.advance(5)
    assert shown.pop(0)["seat"] == 1
    assert [view["phase"] for view in shown] == ["discard", "claim", "offer", "claim", "own"]
    assert shown[: len(before)] == before
    assert {view["seat"] for view in shown} == {1}


async def test_the_clock_takes_the_default_action_and_later_deals_the_next_round(rig):
    await rig.stage(match_of("WC"), TWO_PEOPLE, turn_seconds=20)
    await rig.clock.advance(19)
    assert (await rig.snapshot(1))["clock"] == {"seconds_left": 1}
    await rig.clock.advance(1)
    assert (await rig.view(0))["hand_counts"][0] == 20
    await rig.play_round()
    assert (await rig.ask(0, play.Ready))["round_number"] == 1
    await rig.clock.advance(20)
    assert (await rig.snapshot(0))["round_number"] == 2


async def test_a_deserted_table_stops_and_leaves_memory_until_someone_returns(rig):
    await rig.stage(match_of("WC"), TWO_PEOPLE, turn_seconds=30)
    await rig.clock.advance(24 * 3600)
    assert (rig.clock.pending, rig.hall.tables_in_memory) == ([], 0)
    await rig.ask(0, play.Say, "hello")
    assert (await rig.snapshot(0))["clock"]


@pytest.mark.parametrize("move_first", [True, False])
async def test_of_a_move_and_its_timer_exactly_one_happens(rig, move_first):
    await rig.stage(match_of("J1"), TWO_PEOPLE, turn_seconds=20)
    request = await rig.request(0, "play J1")
    both = [rig.send(0, request), rig.clock.take_next()()]
    outcomes = await asyncio.gather(*both[:: 1 if move_first else -1], return_exceptions=True)
    _, played = await rig.log()
    assert (played.action_data["card"] == "J1") == move_first
    assert any(isinstance(outcome, Conflict) for outcome in outcomes) != move_first
