import pytest
from websockets import ConnectionClosed

from support.client import Client, assert_refused, received
from support.commands import cardhall, complaint, succeeds
from support.in_process import InProcessServer

PASSWORD = "oolong tea"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("admin") / "data"
    succeeds("admin", "add", "Host", "--data", data, typed=f"{PASSWORD}\n" * 2)
    with InProcessServer(data) as running:
        yield running
    assert running.log == ""


def login(client, name, password=PASSWORD):
    return client.http.post("/auth/login", json={"username": name, "password": password})


@pytest.fixture(scope="module")
def admin(server):
    return Client(server, login(Client(server), "host").json()["token"])


def account(server, name):
    client = Client(server)
    client.id = client.post("/auth/register", username=name, password=PASSWORD)["id"]
    return client


def test_only_the_command_line_makes_an_admin_and_it_takes_effect_at_once(server):
    bo, where = account(server, "admin"), ("--data", server.data_dir)
    assert_refused(bo.http.get("/admin/users"), 403, "not_admin")
    assert "keeps its password" in succeeds("admin", "add", "ADMIN", *where)
    assert bo.get("/auth/me")["is_admin"]
    assert succeeds("admin", "list", *where).split() == ["admin", "Host"]
    succeeds("admin", "remove", "admin", *where)
    assert_refused(bo.http.get("/admin/users"), 403, "not_admin")
    assert "no account is named" in complaint("admin", "remove", "Nobody", *where)
    assert "8 to 200" in complaint("admin", "add", "Cy", *where, typed="tea\n" * 2)
    succeeds("admin", "password", "admin", *where, typed="jasmine tea\n" * 2)
    assert_refused(bo.http.get("/auth/me"), 401, "unauthorized")
    assert login(bo, "admin", "jasmine tea").status_code == 200


def test_an_admin_sees_and_ends_a_private_locked_table_but_sees_no_hand(server, admin):
    ann = Client(server)
    table = ann.quick_play(is_private=True, password="tea")["id"]
    assert admin.get("/admin/tables")[0]["id"] == table
    assert_refused(admin.http.get(f"/tables/{table}"), 403, "password_required")
    with ann.events(table) as stream:
        assert admin.post(f"/admin/tables/{table}/end")["status"] == "finished"
        assert any(snapshot["status"] == "finished" for snapshot in stream)
    assert table not in [each["id"] for each in admin.get("/admin/tables")]


def test_users_are_found_by_part_of_a_name_and_come_in_pages(server, admin):
    guest = Client(server, name="100% 阿婆")
    for number in range(52):
        guest.post("/auth/guest", username=f"Pupil {number}")
    assert [each["user"]["username"] for each in admin.get("/admin/users?search=%25")] == [
        "100% 阿婆"
    ]
    first = admin.get("/admin/users?search=PUPIL")
    rest = admin.get(f"/admin/users?search=pupil&before={first[-1]['created_at']}")
    assert [each["user"]["username"] for each in first + rest][::-1] == [
        f"Pupil {n}" for n in range(52)
    ]
    assert "argon2" not in str(admin.get("/admin/users?search=host"))


def test_a_ban_cuts_a_user_off_and_unseats_them_until_it_is_lifted(server, admin):
    bo = account(server, "Bo")
    table, code = bo.quick_play()["id"], bo.post("/auth/transfer")["code"]
    with bo.socket(table) as link:
        received(link)
        assert admin.post(f"/admin/users/{bo.id}/ban", banned=True)["banned"]
        list(link)
    assert admin.get(f"/tables/{table}")["seats"][0]["left"]
    for reply in (
        bo.http.get("/lobby"),
        login(bo, "Bo"),
        bo.http.post("/auth/redeem", json={"code": code}),
    ):
        assert_refused(reply, 403, "banned")
    admin.post(f"/admin/users/{bo.id}/ban", banned=False)
    assert bo.post(f"/tables/{table}/join")["seat"] == 0


def test_a_banned_user_can_still_download_and_delete_their_data(server, admin):
    eve = account(server, "Eve")
    admin.post(f"/admin/users/{eve.id}/ban", banned=True)
    assert eve.get("/auth/export")["account"]["username"] == "Eve"
    again = eve.post("/auth/login", username="Eve", password=PASSWORD, even_if_banned=True)
    eve = Client(server, again["token"])
    assert_refused(eve.http.get("/lobby"), 403, "banned")
    eve.post("/auth/delete", password=PASSWORD)
    assert admin.get("/admin/users?search=eve") == []


def test_a_guest_who_lost_their_phone_gets_a_link_that_works_once(server, admin):
    lost = Client(server, name="Grandma")
    user, table = lost.get("/auth/me"), lost.quick_play()["id"]
    code = admin.post(f"/admin/users/{user['id']}/sign-in-link")["code"]
    assert lost.get("/auth/me") == user
    found = Client(server, admin.post("/auth/redeem", code=code)["token"])
    assert (found.get("/auth/me"), found.get(f"/tables/{table}")["seat"]) == (user, 0)
    assert_refused(lost.http.get("/auth/me"), 401, "unauthorized")
    assert_refused(admin.http.post("/auth/redeem", json={"code": code}), 404, "transfer_not_found")
    path = f"/admin/users/{account(server, 'Flo').id}/sign-in-link"
    assert_refused(admin.http.post(path, json={}), 409, "already_registered")


@pytest.mark.parametrize("act", ["sign-in-link", "reset-password"])
def test_an_admin_who_signs_in_as_a_rival_does_not_see_their_hand(server, admin, act):
    rival = Client(server) if act == "sign-in-link" else account(server, "Gus")
    path = "/tables/" + admin.post("/tables/create", game="four_color")["id"]
    rival.post(f"{path}/join"), rival.post(f"{path}/ready")
    for seat in (2, 3):
        admin.post(f"{path}/add-bot", seat_index=seat, level="easy")
    admin.post(f"{path}/start")
    given = admin.post(f"/admin/users/{rival.get('/auth/me')['id']}/{act}")
    if act == "sign-in-link":
        token = admin.post("/auth/redeem", code=given["code"])["token"]
    else:
        token = login(admin, "Gus", given["password"]).json()["token"]
    shown = Client(server, token).post(f"{path}/join")
    assert (shown["view"]["hand"], shown["seat_requests"][0]["at_next_deal"]) == ([], True)


def test_making_an_admin_offers_the_guest_who_has_that_name(server):
    mei, where = Client(server, name="Mei"), ("--data", server.data_dir)
    said = succeeds("admin", "add", "mei", *where, typed="y\n" + f"{PASSWORD}\n" * 2)
    assert "A guest named 'Mei'" in said
    assert login(mei, "Mei").json()["user"] == mei.get("/auth/me")
    assert mei.get("/auth/me")["is_admin"]
    stranger = Client(server, name="Lan")
    succeeds("admin", "add", "Lan", *where, typed="n\n" + f"{PASSWORD}\n" * 2)
    assert (login(mei, "Lan").json()["user"]["is_admin"], stranger.get("/auth/me")["is_admin"]) == (
        True,
        False,
    )


def test_a_reset_signs_every_device_out_and_only_the_new_password_works(server, admin):
    di = account(server, "Di")
    password = admin.post(f"/admin/users/{di.id}/reset-password")["password"]
    assert_refused(di.http.get("/auth/me"), 401, "unauthorized")
    assert_refused(login(di, "Di"), 403, "wrong_password")
    assert login(di, "Di", password).json()["user"]["id"] == di.id


def test_an_admin_a_guest_and_a_bot_are_not_for_every_act(server, admin):
    own, guest = admin.get("/auth/me")["id"], Client(server).get("/auth/me")["id"]
    for path, body, status, code in [
        (f"/admin/users/{own}/ban", {"banned": True}, 409, "is_admin"),
        (f"/admin/users/{own}/reset-password", {}, 409, "is_admin"),
        ("/auth/delete", {"password": PASSWORD}, 409, "is_admin"),
        (f"/admin/users/{guest}/reset-password", {}, 409, "no_password"),
        ("/admin/users/bot-easy-1/ban", {"banned": True}, 404, "not_found"),
        ("/admin/tables/nowhere/end", {}, 404, "table_not_found"),
    ]:
        assert_refused(admin.http.post(path, json=body), status, code)


def test_closed_sign_ups_stop_only_newcomers_and_outlast_a_restart(server, admin):
    guest = Client(server)
    assert admin.post("/admin/sign-ups", open=False)["sign_ups_open"] is False
    server.stop(), server.start()
    assert_refused(guest.http.post("/auth/guest", json={"username": "Eve"}), 403, "sign_ups_closed")
    assert guest.get("/site")["sign_ups_open"] is False
    assert login(guest, "Host").status_code == 200
    admin.post("/admin/sign-ups", open=True)
    assert Client(server).token


def test_a_password_given_on_the_command_line_closes_open_connections(server):
    eve = account(server, "Eve")
    with eve.socket(eve.post("/tables/create", game="four_color")["id"]) as link:
        received(link)
        succeeds("admin", "password", "Eve", "--data", server.data_dir, typed="green tea\n" * 2)
        with pytest.raises(ConnectionClosed):
            link.recv(timeout=30)


def test_a_first_admin_is_told_of_a_new_database_which_only_its_owner_can_read(tmp_path):
    run = cardhall("admin", "add", "Host", "--data", tmp_path, typed=f"{PASSWORD}\n" * 2)
    assert f"making a new database in {tmp_path}" in run.stderr
    assert (tmp_path / "cardhall.db").stat().st_mode & 0o777 == 0o600
