import base64

import pytest

from cardhall.store.chat import quota
from support.circles import mp3
from support.client import Client, assert_refused, next_notice, received


def texts(person, room, query=""):
    return [message["text"] for message in person.get(f"{room}/chat?{query}")]


@pytest.fixture(params=["circle", "table"])
def room(request, family):
    return (
        family.path if request.param == "circle" else family.table(family.ann, family.bo, family.cy)
    )


def test_talk_is_kept_paged_counted_once_and_marked_unread(family, room):
    ann, bo, said = family.ann, family.bo, [f"<b>{n}</b> 吃饭了\n'; --" for n in range(52)]
    ids = [
        ann.post(f"{room}/chat", text=text, request_id=f"{n}")["id"] for n, text in enumerate(said)
    ]
    assert ann.post(f"{room}/chat", text=said[0], request_id="0")["id"] == ids[0]
    assert_refused(
        ann.http.post(f"{room}/chat", json={"text": "x", "request_id": "0"}),
        409,
        "request_id_reused",
    )
    assert texts(bo, room) == said[2:]
    assert ann.get(f"{room}/chat")[-1]["request_id"] == "51"
    assert texts(bo, room, "after=0") == said[:50]
    assert texts(bo, room, f"after={ids[-2]}") == said[-1:]
    assert texts(bo, room, f"before={ids[2]}") == said[:2]
    assert [person.get(f"{room}/chat/state")["unread"] for person in (ann, bo)] == [0, 52]
    assert [bo.post(f"{room}/chat/read", id=each)["unread"] for each in (ids[-3], ids[0], 999)] == [
        2,
        2,
        0,
    ]
    bo.post(f"{room}/chat", text="x" * 1000)
    for wrong in ("x" * 1001, " \n", "\x00"):
        assert_refused(bo.http.post(f"{room}/chat", json={"text": wrong}), 400, "invalid_request")


def test_an_author_or_an_owner_deletes_and_an_owner_mutes(family, room):
    ann, bo, cy = family.ann, family.bo, family.cy
    first, second = (bo.post(f"{room}/chat", text=text)["id"] for text in ("one", "two"))
    assert_refused(cy.http.post(f"{room}/chat/delete", json={"id": first}), 403, "forbidden")
    bo.post(f"{room}/chat/delete", id=first), ann.post(f"{room}/chat/delete", id=second)
    assert [(m["text"], m["is_deleted"]) for m in cy.get(f"{room}/chat")] == [("", True)] * 2
    assert_refused(
        cy.http.post(f"{room}/chat/mute", json={"user_id": bo.id, "muted": True}), 403, "forbidden"
    )
    for where in {room, family.path}:
        assert ann.post(f"{where}/chat/mute", user_id=bo.id, muted=True)["muted_ids"] == [bo.id]
        assert_refused(bo.http.post(f"{room}/chat", json={"text": "x"}), 403, "muted")
        ann.post(f"{where}/chat/mute", user_id=bo.id, muted=False)
    assert bo.post(f"{room}/chat", text="three")["id"] == second + 1


def test_a_spectators_words_reach_the_players_only_if_the_owner_allows_it(family):
    ann, bo, cy, di = family.ann, family.bo, family.cy, family.join("Di")
    table = family.table(ann, bo)
    cy.post(f"{table}/chat", text="Bo has three red kings")
    clip = cy.http.post(f"{table}/chat/clip", content=mp3(1)).json()["id"]
    bo.post(f"{table}/leave")
    assert texts(ann, table) == texts(bo, table) == []
    assert ann.get(f"{table}/chat/state")["unread"] == 0
    assert_refused(ann.http.get(f"{table}/chat/{clip}/clip"), 404, "not_found")
    assert len(texts(di, table)) == 2
    ann.post(f"{table}/spectator-talk", on=True)
    cy.post(f"{table}/chat", text="Well played")
    assert texts(ann, table) == ["Well played"]
    ann.post(f"{table}/end")
    assert len(texts(ann, table)) == 3


def test_a_stream_has_notices_only_if_it_asks(family):
    ann, table = family.ann, family.table(family.ann, family.bo)
    table_id = table.removeprefix("/tables/")
    with (
        family.bo.socket(f"{table_id}&notices=true") as asking,
        family.cy.socket(table_id) as plain,
        family.cy.socket("", f"{family.path}/ws") as in_circle,
    ):
        received(plain), next_notice(asking, "everything"), next_notice(in_circle, "everything")
        assert [user["username"] for user in ann.get(f"{table}/watchers")] == ["Cy"]
        sent = ann.post(f"{table}/chat", text="hello")
        ann.post(f"{table}/chat/delete", id=sent["id"])
        posted, deleted = (next_notice(asking, "chat") for _ in range(2))
        assert (posted["is_new_message"], posted["deleted_id"]) == (True, None)
        assert (deleted["is_new_message"], deleted["deleted_id"]) == (False, sent["id"])
        (
            ann.post(f"{family.path}/chat", text="hello"),
            family.enter((ann, 0)),
            ann.post(f"{table}/end"),
        )
        for about in ("chat", "ledger", "circle"):
            assert next_notice(in_circle, about)["topic"] == family.id
        while (message := received(plain))["snapshot"]["status"] != "finished":
            assert message["type"] == "snapshot"


def test_a_notice_carries_a_message_to_those_who_may_read_it_and_nobody_else(family):
    ann, bo, cy = family.ann, family.bo, family.cy
    table = family.table(ann, bo)
    address = f"{table.removeprefix('/tables/')}&notices=true"
    bo.post(f"{table}/leave")
    with ann.socket(address) as player, bo.socket(address) as former, cy.socket(address) as watcher:
        for socket in (player, former, watcher):
            next_notice(socket, "everything")
        aside = cy.post(f"{table}/chat", text="Ann has three red kings")
        aloud = ann.post(f"{table}/chat", text="Tea?")
        assert [next_notice(watcher, "chat")["message"] for _ in range(2)] == [aside, aloud]
        assert [next_notice(each, "chat")["message"] for each in (player, former)] == [aloud] * 2
    assert cy.get(f"{table}/chat") == [aside, aloud]


def test_an_outside_bot_hears_no_talk(server):
    ann = Client(server)
    bot = Client(server, ann.post("/auth/bot", username="Deep")["token"])
    table_id = ann.post("/tables/create", game="four_color")["id"]
    with bot.socket(f"{table_id}&notices=true") as socket:
        assert received(socket)["type"] == "snapshot"
        ann.post(f"/tables/{table_id}/chat", text="Our door code is 1234")
        ann.post(f"/tables/{table_id}/say", phrase="tea")
        assert received(socket)["type"] == "snapshot"


def test_a_clip_is_an_mp3_of_up_to_30_seconds_and_is_served_by_ranges(family):
    ann, path, clip = family.ann, f"{family.path}/chat", mp3(30)
    sent = ann.http.post(f"{path}/clip", content=clip).json()
    assert (sent["kind"], sent["seconds"]) == ("clip", pytest.approx(30, abs=0.3))
    for wrong in (mp3(31), b"", b"<script>" * 99, b"\xff" * 9999):
        assert_refused(ann.http.post(f"{path}/clip", content=wrong), 400, "invalid_clip")
    assert_refused(
        ann.http.post(f"{path}/clip", content=bytes(256 * 1024 + 1)), 413, "body_too_large"
    )
    for asked, status, part in [
        ("", 200, clip),
        ("bytes=0-1", 206, clip[:2]),
        ("bytes=100-", 206, clip[100:]),
        ("bytes=-9", 206, clip[-9:]),
        ("bytes=5-999999", 206, clip[5:]),
        ("bytes=999999-", 416, b""),
        ("bytes=0-1,4-5", 200, clip),
    ]:
        reply = family.bo.http.get(f"{path}/{sent['id']}/clip", headers={"Range": asked})
        assert (reply.status_code, reply.content, reply.headers["content-type"]) == (
            status,
            part,
            "audio/mpeg",
        )
    [room] = ann.get("/auth/export")["talk"]
    assert base64.b64decode(room["messages"][0]["clip"]) == clip


def test_beyond_a_users_storage_their_oldest_goes(family, monkeypatch):
    monkeypatch.setattr(quota, "MOST_MESSAGES_A_USER", 4)
    monkeypatch.setattr(quota, "MOST_CLIP_BYTES_A_USER", 2 * len(mp3(1)))
    ann, path = family.ann, f"{family.path}/chat"
    family.bo.post(path, text="Bo's"), ann.post(path, text="first")
    for _ in range(3):
        ann.http.post(f"{path}/clip", content=mp3(1))
    assert [message["id"] for message in ann.get(path)] == [1, 2, 4, 5]
    ann.post(path, text="second"), ann.post(path, text="third")
    assert [message["id"] for message in ann.get(path)] == [1, 4, 5, 6, 7]
    ann.post(f"{path}/delete", id=5)  # Its bytes are free again, so the other clip may stay.
    monkeypatch.setattr(quota, "MOST_MESSAGES_A_USER", 5)
    ann.http.post(f"{path}/clip", content=mp3(1))
    assert [message["id"] for message in ann.get(path)] == [1, 4, 5, 6, 7, 8]
