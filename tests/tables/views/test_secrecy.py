from random import Random

import pytest

import cardhall
from cardhall.engine.values import to_json
from cardhall.tables.commands.queries import GetAdvice
from support.four_color import action
from support.hall import Rig, unread
from support.inline_database import InlineDatabase
from support.patches import Reader

pytestmark = pytest.mark.anyio


async def story(config, seat, monkeypatch):
    """All that a viewer is told in a round, and when. It misses its turns, so a bot steps in."""
    ids = iter(range(99))
    monkeypatch.setattr("secrets.token_hex", lambda _: f"user {next(ids)}")
    rig = Rig(InlineDatabase(Random(0)))
    await rig.stage(cardhall.Match("four_color", config), ("Ann", "Bo", "Cy", "Di"), turn_seconds=9)
    user, heard = rig.user(seat), []
    subscriptions = [await rig.watch(seat), await rig.hall.lobby.subscribe(user.id)]
    patches = Reader(await rig.watch(seat))
    while not (snapshot := await rig.snapshot(seat))["view"]["result"]:
        replies = [snapshot]
        for asking in (
            rig.act(seat, "play XX"),
            rig.hall.execute(GetAdvice(rig.table_id, user)),
            rig.record(1),
        ):
            try:
                replies.append(to_json(await asking))
            except Exception as error:
                replies.append(repr(error))
        pushes = [push for subscription in subscriptions for push in await unread(subscription)]
        await patches.read()
        # As they are sent, so their sizes count too. The first is a snapshot, with the deal's hash.
        pushes += [message for message, _ in patches.sent if message.startswith('{"type":"patch"')]
        patches.sent.clear()
        heard += [(rig.clock.now(), reply) for reply in (*replies, *pushes)]
        await others_decline(rig, seat)
        await rig.clock.advance(3)
    for _, reply in heard:
        if isinstance(reply, dict) and "deal" in reply:
            reply["deal"]["hash"] = None
    return heard


async def others_decline(rig, watched):
    """The other seats do the same in both rounds: claim nothing, and discard the revealed card."""
    for seat in set(range(4)) - {watched}:
        view = await rig.view(seat)
        for choice in map(action, ("pass", "draw", f"play {view['revealed_card']}")):
            if choice in view["legal_actions"]:
                await rig.act(seat, choice)
                return await others_decline(rig, watched)
    return None


@pytest.mark.parametrize("seat", [0, None])
async def test_rounds_that_differ_only_in_unseen_cards_tell_a_viewer_the_same(seat, monkeypatch):
    config = cardhall.Match("four_color", {"dealer_index": 0}, seed=5).record()["config"]
    first = await story(config, seat, monkeypatch)
    hands, deck = config["deal"]["hands"], config["deal"]["deck"]
    hands[1:] = hands[2], hands[3], hands[1]
    hands[1][0], deck[-1] = deck[-1], hands[1][0]
    second = await story(config, seat, monkeypatch)
    assert len(first) > 100
    assert sum("base_revision" in reply for _, reply in first) > 20
    assert first == second
