import json
from contextlib import ExitStack

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from cardhall.api.realtime.encoding import StreamEncoder
from cardhall.api.realtime.express import ExpressProtocol
from cardhall.engine.registry import built_in_names
from cardhall.tables.commands import play
from cardhall.tables.views.snapshot import EncodedSnapshot
from support.client import Client, received
from support.four_color import action, match_of
from support.patches import patched, readers_of_a_table

VALUES = st.sampled_from([None, 0, False, 1, True, 1.0, "", "1", [], [1], [True], {"a": None}])
VIEWS = st.none() | st.dictionaries(st.sampled_from(["a", "b", 'é"']), VALUES)
MOVES = st.none() | st.lists(st.sampled_from([1, True, {"seat": 0}]), max_size=4)


def exactly(value):
    """`==` would take 1 for True, and miss a change in the order of fields."""
    return json.dumps(value)


@pytest.mark.anyio
@pytest.mark.parametrize("game", built_in_names())
@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in (1, 2, 3))])
async def test_a_patched_snapshot_always_equals_the_whole_one(game, seed):
    for reader in await readers_of_a_table(game, seed, moves=1000 if seed else 120):
        messages, shown = [json.loads(message) for message, _ in reader.sent], None
        assert [each["type"] for each in messages] == ["snapshot"] + ["patch"] * len(messages[1:])
        assert len(messages) > 20
        for message, (_, whole) in zip(messages, reader.sent, strict=True):
            shown = patched(shown, message)
            assert exactly(shown) == exactly(json.loads(whole))


@given(st.lists(st.tuples(VIEWS, MOVES), min_size=2, max_size=8))
def test_a_plug_ins_view_and_moves_may_change_in_any_way(positions):
    encoder, shown = StreamEncoder(sends_patches=True), None
    for number, (view, moves) in enumerate(positions):
        shared, own = {"recent_moves": moves}, {"revision": number}
        pieces = (exactly(each).encode() for each in (shared, own, view))
        snapshot = EncodedSnapshot(number, *pieces)
        shown = patched(shown, json.loads(encoder.bare(snapshot)))
        assert exactly(shown) == exactly(shared | own | {"view": view})


@pytest.mark.anyio
async def test_spectators_share_one_message_and_players_what_is_not_their_own(rig):
    await rig.stage(match_of("WC"), ("Ann", "Bo", None, None))
    viewers = [*rig.users[:2], rig.spectator, await rig.guest()]
    subscriptions = [await rig.hall.subscribe(rig.table_id, each) for each in viewers]
    await rig.ask(0, play.Say, "tea")
    await rig.act(0, "play WC")
    pushed, messages = [], []
    for subscription in subscriptions:
        encoder = StreamEncoder(sends_patches=True)
        items = [await subscription.get() for _ in range(subscription.unread)]
        pushed.append(items[-1])
        messages.append([encoder.for_socket(item) for item in items][-1])
    assert all(each.shared is pushed[0].shared for each in pushed)
    assert pushed[2] is pushed[3]
    assert messages[2] is messages[3]
    assert [b'"hand"' in each for each in messages] == [True, False, False, False]


def test_a_socket_and_a_stream_get_only_what_changed_and_a_reply_stays_whole(dealer):
    table, path = dealer.table["id"], f"/tables/{dealer.table['id']}"
    with dealer.socket(table, patches=True) as socket, ExitStack() as stack:
        first = received(socket)["snapshot"]
        stream = stack.enter_context(dealer.events(table, patches=True))
        assert next(stream) == first
        said = dealer.post(f"{path}/say", phrase="tea")
        fields = {"seats": said["seats"], "revision": said["revision"]}
        patch = {"base_revision": first["revision"], "fields": fields, "view_fields": {}}
        assert received(socket) == next(stream) == {"type": "patch", **patch}

        socket.send(json.dumps({"type": "action", **dealer.fields(said, action("play WC"))}))
        played = received(socket)
        assert played == next(stream)
        assert len(patched(said, played)["view"]["hand"]) == len(said["view"]["hand"]) - 1
        assert "house_rules" not in played["view_fields"]
        assert "recent_moves" not in played["fields"]
        assert played["moves"]["added"][0]["action_data"] == {"cards": ["WC"]}


def test_patches_that_wait_for_a_slow_reader_still_follow_one_another(ann, monkeypatch):
    send, tries = ExpressProtocol.send_at_once, []

    def to_a_full_buffer_at_times(protocol, *arguments):
        tries.append(len(tries) % 3 == 1)
        if tries[-1]:
            protocol.pause_writing()
            protocol.loop.call_soon(protocol.resume_writing)
        return send(protocol, *arguments)

    monkeypatch.setattr(ExpressProtocol, "send_at_once", to_a_full_buffer_at_times)
    table = ann.post("/tables/create", game="four_color")["id"]
    with ann.socket(table, patches=True) as socket:
        shown = received(socket)["snapshot"]
        for said in [ann.post(f"/tables/{table}/say", phrase="tea") for _ in range(9)]:
            assert (shown := patched(shown, received(socket))) == said
    assert any(tries)


def test_patches_take_a_hand_away_with_its_seat_and_stop_with_the_right_to_watch(dealer):
    bo, path = dealer.neighbour, f"/tables/{dealer.table['id']}"
    with bo.socket(dealer.table["id"], patches=True) as socket:
        shown = received(socket)["snapshot"]
        for command, seat in (("leave", None), ("join", 1)):
            bo.post(f"{path}/{command}")
            current = bo.get(path)
            while shown["revision"] < current["revision"]:
                shown = patched(shown, received(socket))
            assert shown == current
            assert (shown["seat"], bool(shown["view"]["hand"])) == (seat, seat is not None)
    cy = Client(dealer.server, name="Cy")
    with cy.socket(dealer.table["id"], patches=True) as socket:
        received(socket)
        dealer.post(f"{path}/remove-watcher", user_id=cy.get("/auth/me")["id"])
        with pytest.raises(ConnectionClosed):
            received(socket)
