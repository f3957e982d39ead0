"""Rounds that differ only in a hidden hand take the same time, as far as the server has a say."""

from random import Random

import pytest

from cardhall.games.four_color.bots.normal import NormalBot
from cardhall.tables.commands import play
from support.four_color import action, legal, match_of
from support.hall import Rig, unread

pytestmark = pytest.mark.anyio
NOTHING = "YA YA YA YR YR YR RA RA RA RR RR RR GA GA GA WA WA WA YH RH"
CHI, PENG = "WR WH GR GH", "WC WC GC GC WR WH GR GH"
NAMES = {"bot": ("Ann", None, "Cy", "Di"), "autoplay": ("Ann", "Bo", "Cy", "Di")}


class EvenRandom(Random):
    """Real chance would differ between two runs, and hide a difference that is not chance."""

    def uniform(self, least, most):
        return (least + most) / 2


@pytest.fixture(autouse=True)
def _bots_decline(monkeypatch):
    def decline(_, view):
        return next(each for each in map(action, ("pass", "draw")) if each in view["legal_actions"])

    monkeypatch.setattr(NormalBot, "choose", decline)


async def table_after_discard(database, hand, names, pace="natural"):
    """Seat 0 has discarded WC to seat 1, which will then flip GC."""
    rig = Rig(database)
    rig.rng = EvenRandom(0)
    await rig.restart()
    await rig.stage(match_of("WC", hand, deck="GC"), names, pace=pace, turn_seconds=30)
    await rig.act(0, "play WC")
    return rig


async def heard_until_next_seat(rig):
    subscription, heard = await rig.watch(None), []
    await unread(subscription)
    while (view := await rig.view(None))["current_player_index"] != 2:
        await rig.clock.take_next()()
        for snapshot in await unread(subscription):
            shown = map(snapshot.get, ("step", "revision", "clock", "view", "recent_moves"))
            heard.append((round(rig.clock.now(), 6), *shown))
    assert view["offered"]["card"] == "GC"
    return heard


def test_the_hands_differ_in_what_they_could_take():
    def choices(hand):
        match, found = match_of("WC", hand, deck="GC"), set()
        match.act(0, action("play WC"))
        for move in ("draw", "pass"):
            if claims := legal(match, 1):
                match.act(1, action("pass"))
            match.tick()
            found |= {each.split()[0] for each in (*claims, *legal(match, 1))}
            match.act(1, action(move))
        return found - {"pass", "draw"}

    assert choices(NOTHING) == set()
    assert choices(CHI) == {"chi"}
    assert "peng" in choices(PENG)


@pytest.mark.parametrize("pace", ["natural", "brisk"])
@pytest.mark.parametrize("player", NAMES)
async def test_a_bot_takes_as_long_to_decline_as_to_have_no_choice(database, player, pace):
    stories = []
    for hand in (NOTHING, CHI, PENG):
        rig = await table_after_discard(database, hand, NAMES[player], pace)
        if player == "autoplay":
            await rig.ask(1, play.SetAutoplay, True)
        stories.append(await heard_until_next_seat(rig))
    assert len(stories[0]) == 4
    assert stories[0] == stories[1] == stories[2]


async def test_autoplay_that_begins_late_in_a_window_does_not_lengthen_it(database):
    stories = []
    for hand in (NOTHING, PENG):
        rig = await table_after_discard(database, hand, NAMES["autoplay"])
        await rig.clock.advance(2.9)
        await rig.ask(1, play.SetAutoplay, True)
        stories.append(await heard_until_next_seat(rig))
    assert stories[0] == stories[1]
