import re
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from cardhall.circles import changes
from cardhall.store.circles import store
from support.circles import Family, Person, mp3, play_round
from support.client import assert_refused, received
from support.commands import succeeds
from support.stored import contents


def test_one_link_lets_anyone_join_once_and_a_person_can_be_in_several(family, server):
    preview = httpx.post(f"{server.url}/api/circles/preview", json={"invite": family.invite})
    assert preview.json() == {"id": family.id, "name": "林家", "member_count": 3, "restores": None}
    again = family.bo.post("/circles/join", invite=family.invite)
    assert (again["id"], again["invite"], again["role"]) == (family.id, family.invite, "member")
    assert family.roles() == {"Ann": "owner", "Bo": "member", "Cy": "member"}
    other = family.bo.post("/circles", name="Work")
    family.bo.post(f"{family.path}/here")
    assert [each["id"] for each in family.bo.get("/circles")] == [family.id, other["id"]]
    assert [m["is_here"] for m in family.ann.get(family.path)["members"]] == [False, True, False]
    assert_refused(
        family.bo.http.post("/circles/join", json={"invite": "x"}), 404, "invite_not_found"
    )


def test_a_circles_link_is_an_invitation_to_the_server_and_its_tables_link_is_not(family, server):
    family.ann.post("/auth/register", username=family.id, password="jasmine tea")
    succeeds("admin", "add", family.id, *server.where)
    table = family.ann.post(f"{family.path}/play")["id"]
    family.ann.post("/admin/sign-ups", sign_ups="invited")
    try:
        for invitation, status in ((family.invite, 200), (table, 403), (family.id, 403)):
            body = {"username": "Di", "invitation": invitation}
            assert httpx.post(f"{server.url}/api/auth/guest", json=body).status_code == status
    finally:
        family.ann.post("/admin/sign-ups", sign_ups="open")


USUAL = {
    "user_id": "1", "into_user_id": "1", "name": "x", "username": "x", "role": "member",
    "number": 2, "game": "four_color", "weekly": None, "is_coming": True, "text": "x",
    "id": 1, "muted": True,
    "scores": [{"user_id": "1", "points": 0}], "on": True, "seat_index": 0, "phrase": "tea",
    "level": "easy", "accept": True, "is_private": True, "turn_seconds": 0, "extra_seconds": 0,
    "call_url": None, "rounds": None, "config": {}, "pace": "brisk",
}  # fmt: skip


def test_outsiders_and_removed_members_get_nothing_from_any_route(family, server):
    ann, bo, stranger = family.ann, family.bo, Person(server, "Eve")
    table = family.table(ann, bo)
    play_round(table, ann, bo)
    for room in (table, family.path):
        assert ann.http.post(f"{room}/chat/clip", content=mp3(1)).status_code == 200
    table_id, code = (ann.get(table)[key] for key in ("id", "code"))
    with bo.socket(table_id) as at_table, bo.socket("", f"{family.path}/ws") as in_circle:
        received(at_table), received(in_circle)
        after = ann.post(f"{family.path}/remove-member", user_id=bo.id)
        for socket in (at_table, in_circle):
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                while True:
                    received(socket)
    assert after["invite"] != family.invite
    assert ann.get(table)["seats"][1]["left"]

    schema, tried = ann.get("/schema/openapi.json"), 0
    places = {
        "circle_id": family.id,
        "table_id": table_id,
        "round_number": 1,
        "number": 1,
        "message_id": 1,
    }
    for person in (bo, stranger):
        for path, operations in schema["paths"].items():
            if re.match(r"/api/((circles|tables)/\{|realtime(/poll)?$)", path):
                for method, operation in operations.items():
                    name = re.search(r"schemas/(\w+)", str(operation.get("requestBody")))
                    shape = schema["components"]["schemas"][name[1]] if name else {}
                    body = {key: USUAL[key] for key in shape.get("required", ())}
                    url, query = path[4:].format(**places), {"table_id": table_id, "link": "a"}
                    if path.endswith("/views"):
                        query["seat"] = 0
                    reply = person.http.request(method, url, json=body, params=query)
                    assert (path, reply.status_code) == (path, 403)
                    assert reply.json()["error"]["code"] == "not_member"
                    tried += 1
        for socket in (person.socket(table_id), person.socket("", f"{family.path}/ws")):
            with socket as opened:
                assert received(opened)["error"]["code"] == "not_member"
        assert_refused(person.http.get(f"/codes/{code}"), 404, "code_not_found")
        assert person.get("/lobby") == {"mine": [], "open": []}
        assert person.get("/history") == person.get("/circles") == []
        assert "Ann" not in person.http.get("/auth/export").text
        joining = person.http.post("/circles/join", json={"invite": family.invite})
        assert_refused(joining, 404, "invite_not_found")
        creating = {"game": "four_color", "circle_id": family.id}
        assert_refused(person.http.post("/tables/create", json=creating), 403, "not_member")
    assert tried > 140
    assert family.join("Di", after["invite"]).get(table)["seat"] is None, "a new member can watch"


def test_each_role_can_act_only_on_those_below_it(family):
    ann, bo, cy, path = family.ann, family.bo, family.cy, family.path

    def refused(person, route, **body):
        assert_refused(person.http.post(f"{path}/{route}", json=body), 403, "not_circle_owner")

    refused(bo, "rename", name="Ours"), refused(bo, "new-invite"), refused(bo, "seasons", number=2)
    refused(bo, "weekly", weekly=None), refused(bo, "table-setup", game="four_color")
    ann.post(f"{path}/role", user_id=bo.id, role="co_owner")
    assert bo.post(f"{path}/rename", name="Ours")["name"] == "Ours"
    for route in ("remove-member", "recovery-link"):
        refused(bo, route, user_id=ann.id), refused(cy, route, user_id=bo.id)
    refused(bo, "merge", user_id=ann.id, into_user_id=bo.id)
    refused(bo, "role", user_id=cy.id, role="co_owner"), refused(bo, "delete")
    ann.post(f"{path}/role", user_id=cy.id, role="owner")
    assert family.roles() == {"Ann": "co_owner", "Bo": "co_owner", "Cy": "owner"}


def test_a_circle_outlives_its_owners_account_and_goes_with_its_last_member(family):
    family.enter((family.ann, 5), (family.bo, -5))
    family.ann.post(f"{family.path}/role", user_id=family.cy.id, role="co_owner")
    family.ann.post(f"{family.path}/chat", text="Ann's own words")
    family.ann.post("/auth/delete")
    assert family.roles(family.bo) == {"Bo": "member", "Cy": "owner"}
    assert family.points(viewer=family.bo) == {"": 5, "Bo": -5}
    assert family.bo.get(f"{family.path}/chat") == []
    family.cy.post(f"{family.path}/leave")
    assert_refused(family.bo.http.post(f"{family.path}/leave", json={}), 409, "last_member")
    family.bo.post("/auth/delete")
    assert_refused(
        family.cy.http.post("/circles/join", json={"invite": family.invite}),
        404,
        "invite_not_found",
    )


def test_deleting_a_circle_leaves_nothing_of_it_but_its_players_tables(family, server, tmp_path):
    ann, table = family.ann, family.table(family.ann, family.bo)
    ann.post(f"{family.path}/add-relative", username="Forgettable Gran")
    ann.post(f"{family.path}/chat", text="Forgettable words")
    family.enter((ann, 1), (family.bo, -1))
    ann.post(f"{family.path}/delete")
    assert_refused(ann.http.get(family.path), 403, "not_member")
    assert_refused(family.cy.http.get(table), 403, "not_member")
    play_round(table, ann, family.bo)
    succeeds("backup", tmp_path / "copy.db", *server.where)
    stored = contents(tmp_path / "copy.db")
    assert "forgettable" not in str(stored).lower()
    assert [name for name, rows in stored.items() if family.id in str(rows)] == ["tables"]


def test_a_recovery_link_gives_the_place_and_the_scores_and_nothing_else(family, server):
    ann, bo, other = family.ann, family.bo, Family(server, ())
    bo.post("/circles/join", invite=other.invite)
    ann.post(f"{family.path}/role", user_id=bo.id, role="co_owner")
    family.enter((ann, -7), (bo, 7))
    table = family.table(ann, bo, config={"dealer_index": 0})  # Or bots might end it at once.
    code = ann.post(f"{family.path}/recovery-link", user_id=bo.id)["code"]
    assert ann.post("/circles/preview", invite=code)["restores"] == "Bo"
    assert_refused(ann.http.post("/circles/join", json={"invite": code}), 409, "same_member")
    assert_refused(ann.http.post("/auth/redeem", json={"code": code}), 404, "transfer_not_found")

    new = family.join("New Bo", code)
    assert family.roles() == {"Ann": "owner", "New Bo": "co_owner", "Cy": "member"}
    assert family.points() == {"Ann": -7, "New Bo": 7}
    assert [each["id"] for each in new.get("/circles")] == [family.id]
    assert not new.get(table)["view"]["hand"]
    assert_refused(new.http.post(f"{table}/join", json={}), 409, "wrong_status")
    assert_refused(bo.http.get(family.path), 403, "not_member")
    assert_refused(
        family.cy.http.post("/circles/join", json={"invite": code}), 404, "invite_not_found"
    )
    deltas = play_round(table, ann)["deltas"]
    assert family.points() == {"Ann": deltas[0] - 7, "New Bo": deltas[1] + 7}


def test_a_recovery_link_ends_when_its_member_rises_or_its_maker_falls(family):
    ann, bo, cy, di = family.ann, family.bo, family.cy, family.join("Di")

    def link(maker, member):
        return {"invite": maker.post(f"{family.path}/recovery-link", user_id=member.id)["code"]}

    def assert_dead(body):
        assert_refused(ann.http.post("/circles/preview", json=body), 404, "invite_not_found")

    ann.post(f"{family.path}/role", user_id=cy.id, role="co_owner")
    by_co_owner = link(cy, di)
    ann.post(f"{family.path}/role", user_id=cy.id, role="member")
    assert_dead(by_co_owner)

    ann.post(f"{family.path}/role", user_id=cy.id, role="co_owner")
    before_merging = link(cy, di)
    ann.post(f"{family.path}/merge", user_id=cy.id, into_user_id=di.id)
    assert_dead(before_merging)

    for_the_heir = link(ann, di)
    ann.post(f"{family.path}/leave")
    assert family.roles(bo) == {"Bo": "member", "Di": "owner"}
    assert_dead(for_the_heir)


def test_two_guests_and_a_relative_without_a_phone_can_be_merged(family):
    ann, bo, cy = family.ann, family.bo, family.cy
    for _ in range(2):
        [gran] = ann.post(f"{family.path}/add-relative", username="阿嬷")["members"][3:]
    assert not gran["has_phone"]
    gran = SimpleNamespace(id=gran["user"]["id"])
    (
        family.enter((bo, 3), (ann, -3)),
        family.enter((cy, 4), (gran, -4)),
        family.enter((gran, 1), (bo, -1)),
    )
    ann.post(f"{family.path}/merge", user_id=cy.id, into_user_id=bo.id)
    assert family.points() == {"Bo": 6, "Ann": -3, "阿嬷": -3}
    backwards = {"user_id": bo.id, "into_user_id": gran.id}
    assert_refused(ann.http.post(f"{family.path}/merge", json=backwards), 409, "no_phone")
    ann.post(f"{family.path}/merge", user_id=gran.id, into_user_id=ann.id)
    assert family.points("period=all") == {"Bo": 6, "Ann": -6}
    assert family.roles() == {"Ann": "owner", "Bo": "member"}


def test_members_circles_and_seasons_have_limits(family, monkeypatch):
    monkeypatch.setattr(changes, "MOST_MEMBERS", 4)
    monkeypatch.setattr(changes, "MOST_SEASONS", 2)
    monkeypatch.setattr(store, "MOST_CIRCLES_A_USER", 2)
    ann, di = family.ann, family.join("Di")
    assert_refused(
        di.http.post(f"{family.path}/add-relative", json={"username": "x"}), 409, "circle_full"
    )
    ann.post(f"{family.path}/seasons", number=2)
    assert_refused(ann.http.post(f"{family.path}/seasons", json={"number": 3}), 409, "circle_full")
    second = ann.post("/circles", name="Second")
    di.post("/circles", name="Di's")
    assert_refused(ann.http.post("/circles", json={"name": "Third"}), 409, "too_many_circles")
    assert_refused(
        di.http.post("/circles/join", json={"invite": second["invite"]}), 409, "too_many_circles"
    )


def test_a_recovery_link_expires(family, monkeypatch):
    monkeypatch.setattr(changes, "RECOVERY_SECONDS", 0)
    code = family.ann.post(f"{family.path}/recovery-link", user_id=family.bo.id)["code"]
    assert_refused(
        family.cy.http.post("/circles/join", json={"invite": code}), 404, "invite_not_found"
    )
