"""A move writes its event and its table's counters. The audit still vouches for every event."""

from types import SimpleNamespace

import pytest
from sqlalchemy import event, select

from cardhall.engine import referee
from cardhall.engine.events import Event
from cardhall.store.db.schema import game_actions, game_states
from cardhall.store.maintenance.audit import replay_rounds
from cardhall.store.maintenance.consistency import inconsistencies
from cardhall.store.tables.checksum import checksum
from cardhall.tables.commands import play
from support.four_color import match_of

pytestmark = pytest.mark.anyio
SECOND_EVENT = game_actions.update().filter_by(sequence_number=2)


async def faults(rig):
    def audit(connection):
        known = list(inconsistencies(connection))
        return [each.text for each in known + replay_rounds(connection, known, lambda *_: None)[1]]

    return await rig.database.read(audit)


async def stored_at(rig):
    query = select(game_states.c.sequence_number).order_by("round_number")
    return await rig.database.read(lambda c: list(c.scalars(query)))


async def move(rig):
    await rig.act(0, (await rig.view(0))["legal_actions"][0])


async def test_a_connected_players_move_writes_its_event_and_four_numbers(rig):
    await rig.stage(match_of("WC"))
    await rig.watch(0)
    written = []

    @event.listens_for(rig.database.engine, "before_cursor_execute")
    def note(_connection, _cursor, statement, *_):
        if statement.startswith(("INSERT", "UPDATE", "DELETE")):
            written.append(statement.replace("%s", "?").partition(" (")[0])

    await rig.act(0, "play WC")
    event.remove(rig.database.engine, "before_cursor_execute", note)
    assert written == [
        "UPDATE tables SET sequence_number = ?, step = ?, revision = ?, attended_at = ?"
        " WHERE id = ?",
        "INSERT INTO game_actions",
    ]


async def test_a_state_is_stored_at_the_deal_and_however_its_round_stops(rig):
    await rig.deal("memory_match", {"grid_cols": 2, "grid_rows": 2})
    await move(rig)
    assert (await stored_at(rig), await faults(rig)) == ([1], [])
    await rig.ask(0, play.Restart)
    await move(rig)
    assert (await stored_at(rig), await faults(rig)) == ([2, 3], [])
    await rig.ask(0, play.End)
    assert (await stored_at(rig), await faults(rig)) == ([2, 4], [])
    await rig.ask(0, play.Restart)
    await rig.play_round()
    assert (await stored_at(rig), await faults(rig)) == ([2, 4, len(await rig.log())], [])


@pytest.mark.parametrize("loses_checksum", [False, True])
async def test_the_audit_finds_a_move_changed_to_another_legal_one_in_mid_round(
    rig, loses_checksum
):
    await rig.stage(match_of("WC WH"))
    other = (await rig.request(0, "play WH")).action.action_data
    await rig.act(0, "play WC")
    assert await faults(rig) == []
    edit = {"action_data": other} | ({"checksum": None} if loses_checksum else {})
    await rig.database.write(lambda c: c.execute(SECOND_EVENT.values(edit)))
    assert await faults(rig) == ["event 2 does not match its checksum"]


async def test_the_audit_finds_a_lost_last_move_in_mid_round(rig):
    await rig.stage(match_of("WC"))
    await rig.act(0, "play WC")
    await rig.database.write(
        lambda c: c.execute(game_actions.delete().filter_by(sequence_number=2))
    )
    [fault] = await faults(rig)
    assert "its log and its table end at different events" in fault


@pytest.mark.parametrize("outcome", [2.0, 2.5, 2, [2.0]])
async def test_an_outcome_has_the_same_checksum_once_it_has_been_stored(rig, outcome):
    await rig.stage(match_of())
    await rig.database.write(lambda c: c.execute(game_actions.update().values(outcome=outcome)))
    [row] = await rig.log()
    drawn, stored = (Event("roll", {}, 0, each) for each in (outcome, row.outcome))
    assert checksum(1, stored) == checksum(1, drawn)


def drawn_with(outcome):
    game = SimpleNamespace(name="dice", draw_outcome=lambda *_: outcome)
    return referee.with_outcome(game, None, Event("roll", {}, 0))


async def test_an_outcome_is_played_exactly_as_the_log_gives_it_back(rig):
    played = drawn_with({"numbers": (2.0, 0.1 + 0.2, 2**70 + 1), "by_seat": {0: 6}}).outcome
    await rig.stage(match_of())
    await rig.database.write(lambda c: c.execute(game_actions.update().values(outcome=played)))
    [row] = await rig.log()
    assert repr(row.outcome) == repr(played)
    assert repr(played["numbers"]) == repr([2.0, 0.1 + 0.2, 2**70 + 1])


@pytest.mark.parametrize("outcome", [2.0, 2**70 + 1, 0, [6]])
def test_an_outcome_that_the_log_or_a_record_cannot_hold_is_never_played(outcome):
    with pytest.raises(TypeError, match="must return a JSON object"):
        drawn_with(outcome)
