"""Changing the pace, skipping a wait, and reading the last moves back."""

import pytest

import cardhall
from cardhall.api.runtime.limits import Rate
from cardhall.tables.commands import play, seating
from cardhall.tables.commands.pace import SetPace, SkipWait
from support.four_color import match_of
from support.hall import refusal, unread

pytestmark = pytest.mark.anyio
TWO = ("Ann", "Bo", None, None)
SMALL = {"grid_cols": 4, "grid_rows": 2}


async def seconds_until_asked(rig):
    began = rig.clock.now()
    while not (view := await rig.view(0))["legal_actions"] and not view["result"]:
        await rig.clock.take_next()()
    return rig.clock.now() - began


async def test_whoever_is_in_charge_sets_the_pace_and_everyone_hears(rig):
    await rig.stage(match_of("WC"), TWO)
    owner, other = await rig.watch(0), await rig.watch(1)
    assert await refusal(rig.ask(1, SetPace, "brisk")) == "not_owner"
    assert await refusal(rig.ask(0, SetPace, "instant")) == "invalid_request"
    await rig.ask(0, SetPace, "brisk")
    assert (await unread(other))[-1]["pace"] == "brisk"
    owner.close()
    await rig.restart()
    assert (await rig.ask(1, play.Say, "tea"))["pace"] == "brisk"
    assert (await rig.ask(1, SetPace, "natural"))["pace"] == "natural"


async def test_a_new_pace_takes_effect_in_the_wait_that_is_running(rig):
    await rig.stage(match_of("", "WC", dealer=1))
    await rig.ask(0, SetPace, "brisk")
    await rig.clock.advance(1)
    assert (await rig.view(0))["phase"] == "claim"
    await rig.ask(0, play.Pause)
    assert (await rig.ask(0, SetPace, "instant"))["view"]["phase"] == "claim"
    await rig.ask(0, play.Resume)
    assert await seconds_until_asked(rig) == 0


async def test_a_solo_round_that_gains_or_loses_its_pauses_is_no_best_result(rig):
    variant = (await rig.deal("memory_match", SMALL))["variant"]
    assert variant
    assert (await rig.ask(0, SetPace, "brisk"))["variant"] == variant
    assert await refusal(rig.ask(0, SkipWait)) == "not_alone_with_bots"
    assert (await rig.ask(0, SetPace, "instant"))["variant"] is None
    assert (await rig.ask(0, SetPace, "natural"))["variant"] is None


async def test_a_skip_lasts_through_a_restart_and_until_the_player_is_asked(rig):
    await rig.stage(match_of("WC"))
    await rig.ask(0, SkipWait)  # On one's own turn there is nothing to skip.
    before = (await rig.act(0, "play WC"))["step"]
    await rig.clock.advance(0.9)
    assert (await rig.ask(0, SkipWait))["step"] == before
    await rig.restart()
    seconds = await seconds_until_asked(rig)
    asked = await rig.snapshot(0)
    assert asked["step"] >= before + 2
    assert seconds == pytest.approx(0.1 * (asked["step"] - before))
    await rig.ask(0, SkipWait)
    await rig.clock.advance(60)
    assert (await rig.snapshot(0))["step"] == asked["step"]
    assert not (await rig.hall.table(rig.table_id, rig.users[0])).seats[0].skips_waits


async def test_skipping_again_and_again_delays_nothing_and_keeps_to_a_rate(rig):
    await rig.stage(match_of("WC"))
    before = (await rig.act(0, "play WC"))["step"]
    rig.hall.host.instant_bot_delay = Rate("moves", 2, 20, rig.clock.now).delay
    for _ in range(100):
        await rig.ask(0, SkipWait)
        await rig.clock.advance(0.05)
    assert before < (await rig.snapshot(0))["step"] <= before + 2


async def test_nobody_skips_another_persons_time(rig):
    await rig.stage(match_of("WC"), TWO)
    await rig.act(0, "play WC")
    assert await refusal(rig.ask(0, SkipWait)) == "not_alone_with_bots"
    await rig.ask(1, seating.Leave)
    await rig.ask(0, SkipWait)
    await rig.ask(1, seating.Join)
    await rig.clock.advance(2.9)
    assert (await rig.view(0))["phase"] == "claim"


async def mismatch_against_a_bot(rig):
    match = cardhall.Match("memory_match", SMALL | {"first_player_index": 0}, 2, seed=1)
    faces = match.record()["config"]["layout"]
    await rig.stage(match, ("Ann", None))
    for card_id in (0, next(n for n, face in enumerate(faces) if face != faces[0])):
        shown = await rig.act(0, {"action_type": "flip", "action_data": {"card_id": card_id}})
    return shown


async def test_memorys_bots_are_brisk_at_the_natural_pace(rig):
    await mismatch_against_a_bot(rig)
    shown = await rig.snapshot(0)
    await rig.clock.take_next()()
    await rig.clock.advance(0.8)
    assert (await rig.snapshot(0))["step"] == shown["step"] + 2


async def test_memorys_cards_are_neither_skipped_nor_read_back(rig):
    shown = await mismatch_against_a_bot(rig)
    assert shown["recent_moves"] is None
    await rig.ask(0, SkipWait)
    await rig.clock.advance(0.5)
    assert (await rig.snapshot(0))["step"] == shown["step"]


async def test_the_last_moves_are_the_public_ones_and_the_same_after_a_restart(rig):
    await rig.stage(match_of("WC", "WC WC"), ("Ann", "Bo", "Cy", "Di"))
    assert (await rig.snapshot(None))["recent_moves"] == []
    await rig.act(0, "play WC")
    discard = {"action_type": "play", "action_data": {"cards": ["WC"]}, "seat": 0}
    assert (await rig.act(1, "peng"))["recent_moves"] == [discard]
    await rig.clock.advance(3)
    peng = {"action_type": "peng", "action_data": {"cards": ["WC"] * 3}, "seat": 1}
    assert (await rig.snapshot(None))["recent_moves"] == [discard, peng]

    await rig.stage(cardhall.Match("four_color", seed=1))
    await rig.play_round()
    moves = (await rig.snapshot(0))["recent_moves"]
    assert len(moves) == 12
    await rig.restart()
    assert (await rig.snapshot(None))["recent_moves"] == moves
    assert (await rig.ask(0, play.Ready))["recent_moves"] == []
