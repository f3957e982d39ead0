import httpx
import pytest

from support.client import Client, assert_refused
from support.commands import succeeds
from support.stored import contents


@pytest.fixture
def admin(server):
    admin = Client(server)
    admin.post("/auth/register", username="Mei", password="jasmine tea")
    succeeds("admin", "add", "Mei", "--data", server.data_dir)
    site = admin.post("/admin/sign-ups", sign_ups="invited")
    assert (site["sign_ups"], site["sign_ups_open"]) == ("invited", False)
    return admin


def arrive(server, **invitation):
    return httpx.post(f"{server.url}/api/auth/guest", json={"username": "Bo", **invitation})


def test_the_link_of_an_unfinished_table_is_an_invitation(server, admin):
    table = admin.post("/tables/create", game="four_color")
    for refused in ({}, {"invitation": "0" * 24}, {"invitation": table["code"]}):
        assert_refused(arrive(server, **refused), 403, "invitation_required")
    bo = Client(server, arrive(server, invitation=table["id"]).json()["token"])
    assert bo.post(f"/tables/{table['id']}/join")["seat"] == 1

    own = bo.post("/tables/create", game="four_color")["id"]
    admin.post(f"/tables/{table['id']}/end")
    assert_refused(arrive(server, invitation=table["id"]), 403, "invitation_required")
    admin.post("/admin/sign-ups", sign_ups="closed")
    assert_refused(arrive(server, invitation=own), 403, "sign_ups_closed")
    for unclear in ({}, {"sign_ups": "open", "open": False}):
        assert_refused(admin.http.post("/admin/sign-ups", json=unclear), 400, "invalid_request")


def test_a_stranger_sees_nothing_of_the_family_and_stores_nothing(server, admin):
    table = admin.post("/tables/create", game="four_color", name="Sunday tea", is_private=False)
    before = contents(server.data_dir / "cardhall.db")
    bodies = ({}, {"username": "Eve"}, {"username": "Mei", "password": "guess"}, {"code": "x"})
    with httpx.Client(base_url=server.url, headers={"X-Cardhall": "1"}) as stranger:
        for path, methods in admin.get("/schema/openapi.json")["paths"].items():
            path = path.replace("{game}", "four_color").replace("{code}", table["code"])
            for method in methods if "diagnostics" not in path else ():
                for body in bodies if method == "post" else [None]:
                    text = stranger.request(method, path, json=body).text
                    assert not [s for s in ("Mei", "Sunday", table["id"]) if s in text], path
    assert contents(server.data_dir / "cardhall.db") == before


def test_a_banned_user_cannot_invite_themselves_back(server, admin):
    table = admin.post("/tables/create", game="four_color")["id"]
    session = arrive(server, invitation=table).json()
    own = Client(server, session["token"]).quick_play()["id"]
    admin.post(f"/admin/users/{session['user']['id']}/ban", banned=True)
    assert_refused(arrive(server, invitation=own), 403, "invitation_required")
