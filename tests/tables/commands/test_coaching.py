import pytest

from cardhall.tables.commands import settings
from cardhall.tables.commands.queries import GetAdvice
from cardhall.tables.views import history
from support.four_color import match_of
from support.hall import refusal

pytestmark = pytest.mark.anyio
WAITING = "YK YA YE YR YH YC RK RA RE RR RH RC GK GA GE WR WH WP WP J1"


async def test_only_the_owner_turns_hints_and_aids_off_and_it_outlasts_a_restart(rig):
    await rig.stage(match_of("GH", WAITING), ("Ann", "Bo", None, None))
    assert (await rig.snapshot(1))["aids"]["waits"] == [{"card": "WC", "unseen": 4}]
    assert (await rig.snapshot(None))["aids"] is None
    assert await refusal(rig.ask(1, settings.SetHints, False)) == "not_owner"
    await rig.ask(0, settings.SetHints, False)
    await rig.restart()
    shown = await rig.snapshot(1)
    assert (shown["hints"], shown["aids"]) == (False, None)
    assert await refusal(rig.hall.execute(GetAdvice(rig.table_id, rig.users[0]))) == "hints_off"
    await rig.ask(0, settings.SetHints, True)
    assert (
        await rig.hall.execute(GetAdvice(rig.table_id, rig.users[0]))
    ).action.action_type == "play"


async def test_a_lesson_leads_to_the_frame_in_which_the_choice_was_made(rig):
    await rig.stage(match_of(WAITING + " GH"), pace="instant")
    await rig.act(0, "play YH")
    await rig.play_round()
    table = await rig.hall.table(rig.table_id, rig.users[0])
    record = await history.record_of(rig.store, table, 1)
    [lesson] = history.review_of(record, 0)
    frames = [frame for frame in history._frames(record) if frame.event_count <= lesson.event_index]
    assert "YH" in frames[-1].private[0]["hand"]
    assert len(frames[-1].private[0]["hand"]) == 21
