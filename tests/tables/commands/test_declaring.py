import pytest

from support.four_color import match_under
from support.hall import unread

pytestmark = pytest.mark.anyio
PEOPLE = ("Ann", "Bo", "Cy", "Di")


async def test_declarations_share_a_step_and_show_to_nobody_until_the_last(rig):
    await rig.stage(match_under("putian", "WC WC WC"), PEOPLE)
    requests = [await rig.request(seat, f"declare {int(seat == 0)}") for seat in range(4)]
    subscription = await rig.watch(None)
    await unread(subscription)
    for seat in (2, 0, 1):
        await rig.send(seat, requests[seat])
    await rig.restart()
    assert await unread(subscription) == []
    shown = await rig.send(3, requests[3])
    assert (shown["step"], shown["view"]["declared"]) == (requests[0].step + 1, [1, 0, 0, 0])


async def test_when_the_clock_runs_out_a_seat_declares_all_and_nothing_more_is_played(rig):
    await rig.stage(match_under("putian", "WC WC WC", "GR GR GR"), PEOPLE, turn_seconds=5)
    await rig.act(1, "declare 0")
    await rig.clock.advance(5)
    view = await rig.view(None)
    assert (view["phase"], view["declared"]) == ("discard", [1, 0, 0, 0])
