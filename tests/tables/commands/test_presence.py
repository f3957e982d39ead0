"""Who is told of their turn by a notification."""

import pytest

from cardhall.tables.commands.presence import SetHidden
from cardhall.tables.events import TurnBegan
from support.four_color import match_of

pytestmark = pytest.mark.anyio
TWO_PEOPLE = ("Ann", "Bo", None, None)


@pytest.mark.parametrize(
    ("bo_does", "is_told"),
    [("connect", False), ("connect hide", True), ("connect hide connect", False), ("", True)],
)
async def test_a_turn_is_announced_to_someone_hidden_or_disconnected(rig, bo_does, is_told):
    await rig.stage(match_of("J1"), TWO_PEOPLE, turn_seconds=0)
    events = []
    rig.hall.listeners.append(events.append)
    await rig.watch(0)
    for step in bo_does.split():
        await (rig.watch(1) if step == "connect" else rig.ask(1, SetHidden, True))
    await rig.act(0, "play J1")
    await rig.clock.advance(30)
    assert (await rig.view(1))["legal_actions"]
    told = [each.user_id for each in events if isinstance(each, TurnBegan)]
    assert told == [rig.users[1].id] * is_told


async def test_a_page_that_hides_does_not_wake_a_deserted_table(rig):
    await rig.stage(match_of("WC"), TWO_PEOPLE, turn_seconds=30)
    await rig.clock.advance(24 * 3600)
    assert (await rig.ask(0, SetHidden, True))["clock"] is None


async def test_a_claim_that_holds_the_table_up_is_announced(rig):
    await rig.stage(match_of("WC", "", "WC WC"), ("Ann", None, "Cy", None), turn_seconds=0)
    events = []
    rig.hall.listeners.append(events.append)
    await rig.act(0, "play WC")
    await rig.clock.advance(60)
    assert (await rig.view(2))["phase"] == "claim"
    assert [each.user_id for each in events if isinstance(each, TurnBegan)] == [rig.users[2].id]
