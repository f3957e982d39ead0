"""Commands are values that happen once, and their events are heard only after the commit."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardhall.common.store_errors import StoreUnavailable
from cardhall.common.user import User
from cardhall.engine.events import Action
from cardhall.engine.values import Json
from cardhall.tables.commands import play, seating, wire
from cardhall.tables.events import Logged, TableChanged
from support.four_color import match_of
from support.hall import refusal

pytestmark = pytest.mark.anyio
TWO = ("Ann", "Bo", None, None)
EXAMPLES = {
    User: st.just(User("1", "阿明", False, None, None)),
    Action: st.just(Action("play", {"card": "WC"})),
    Json: st.just({"rules": "putian"}),
    Json | None: st.sampled_from([None, {"rules": "putian"}]),
    str: st.text(),
    int: st.integers(0, 1000),
}


@pytest.mark.parametrize("kind", wire.forwarded_kinds(), ids=lambda kind: kind.__name__)
@settings(max_examples=3)
@given(data=st.data())
def test_every_command_reaches_another_node_as_it_was(kind, data):
    types = [field.type for field in msgspec.structs.fields(kind)]
    command = kind(*(data.draw(EXAMPLES[t] if t in EXAMPLES else st.from_type(t)) for t in types))
    assert wire.decode_command(wire.encode_command(command)) == command
    assert msgspec.json.Decoder(wire.reply_type(kind))


async def test_a_command_that_comes_again_with_its_id_happens_once(rig):
    await rig.stage(match_of("WC"), TWO)
    say, leave = (
        play.Say(rig.table_id, rig.users[1], "tea"),
        seating.Leave(rig.table_id, rig.users[1]),
    )
    first = await rig.hall.execute(say, "one")
    await rig.restart()
    assert await rig.hall.execute(say, "one") == first
    assert (await rig.hall.execute(say, "two")).seats[1].said.number == 2
    left = await rig.hall.execute(leave, "three")
    assert await rig.hall.execute(leave, "three") == left
    assert await refusal(rig.hall.execute(leave, "four")) == "not_seated"
    await rig.ask(1, seating.Join)
    assert (await rig.hall.execute(leave, "three")).seat == 1


async def test_people_bots_and_timers_all_enter_by_execute(rig, monkeypatch):
    kinds, execute = set(), type(rig.hall).execute

    async def noting(hall, command, *rest):
        kinds.add(type(command).__name__)
        return await execute(hall, command, *rest)

    monkeypatch.setattr(type(rig.hall), "execute", noting)
    await rig.restart()
    await rig.stage(match_of("WC"), turn_seconds=30)
    await rig.act(0, "play WC")
    await rig.clock.advance(120)
    assert {"Act", "BotMove", "Tick", "RunOutClock"} <= kinds


async def test_listeners_hear_only_what_is_on_disk(rig):
    await rig.stage(match_of("WC"), TWO)
    rig.hall.listeners.append((heard := []).append)
    request, rig.store.failure = await rig.request(0, "play WC"), "before"
    with pytest.raises(StoreUnavailable):
        await rig.send(0, request)
    assert heard == []
    rig.store.failure = None
    await rig.send(0, request)
    assert list(map(type, heard)) == [Logged, TableChanged]
