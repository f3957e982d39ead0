"""What an admin can do to tables, users and sign-ups, and what users can do with their data."""

import json
import re
import time
from importlib.metadata import version

import pytest
from browser.drivers import positions
from browser.drivers.page import button, part, press, visit
from browser.drivers.people import PASSWORD, admin_of, id_of, member, sign_in
from browser.drivers.tables import create_table, open_table
from browser.screens.admin import backup_failed
from playwright.sync_api import expect

from cardhall.store.backups.schedule import POLL_SECONDS
from support.client import Client
from support.commands import succeeds
from support.server import Server
from support.staging import stage_table


@pytest.fixture
def desk(new_phone, server):
    """The admin's phone, on the admin's page."""
    page = new_phone()
    visit(page, admin_of(server), "/account")
    page.get_by_role("link", name="Administration").tap()
    part(page, "server-status").wait_for()
    return page


def find_user(desk, search):
    desk.get_by_role("radio", name="Users").tap()
    desk.get_by_role("searchbox").fill(search)
    expect(part(desk, "admin-user")).to_have_count(1)
    return part(desk, "admin-user")


def test_only_an_admin_is_shown_the_page(page, server):
    member(server, "Plain Pat")
    page.goto(f"{server.url}/admin")
    sign_in(page, "Plain Pat", PASSWORD)
    expect(page.get_by_text("Only an admin of this server")).to_be_visible()
    page.goto(f"{server.url}/account")
    expect(part(page, "my-name")).to_have_text("Plain Pat")
    expect(page.get_by_role("link", name="Administration")).to_have_count(0)


def test_an_admin_ends_a_private_table_after_confirming(desk, page, server):
    owner = Client(server)
    table = create_table(owner, name="Behind the screen", is_private=True)
    visit(page, owner, f"/t/{table}")
    press(desk, "Refresh")
    card = part(desk, "admin-table").filter(has_text="Behind the screen")
    button(card, "End table").tap()
    press(desk, "Cancel")
    assert owner.get(f"/tables/{table}")["status"] == "waiting"

    button(card, "End table").tap()
    press(desk, "End it")
    expect(card).to_have_count(0)
    expect(desk.get_by_role("heading", name="Unfinished tables")).to_be_focused()
    expect(page.get_by_text("This table has ended.")).to_be_visible()


def test_users_are_paged_and_searched(desk, server):
    for number in range(52):
        Client(server, name=f"R&D #{number:02}")
    desk.get_by_role("radio", name="Users").tap()
    names = part(desk, "admin-user").get_by_role("heading")
    expect(names).to_have_count(50)
    with desk.expect_response(lambda reply: "search=r%26d" in reply.url):
        desk.get_by_role("searchbox").fill("r&d #")
    part(desk, "more").tap()
    expect(names).to_have_text([f"R&D #{number:02}" for number in reversed(range(52))])
    expect(part(desk, "more")).to_be_hidden()

    expect(find_user(desk, "Keeper").get_by_role("button")).to_have_count(0)
    desk.get_by_role("searchbox").fill("no such person")
    expect(desk.get_by_text("Nobody has a name like that")).to_be_visible()


def test_a_banned_player_is_told_stops_calling_and_returns_when_the_ban_is_lifted(
    desk, page, server, complaints
):
    staged = stage_table(server.data_dir, positions.opening(), ["Rowdy", "Calm", None, None])
    open_table(page, server, staged, 0)
    card = find_user(desk, "rowd")
    button(card, "Ban").tap()
    press(desk, "Ban them")
    expect(card).to_contain_text("Banned")
    expect(part(page, "banned")).to_contain_text("An admin has banned this account")

    calls = []
    page.on("websocket", lambda socket: calls.append(socket.url))
    page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_timeout(1000)
    press(page, "Check again")
    expect(page.get_by_text("has not been lifted")).to_be_visible()
    assert calls == [f"{server.url}/api/auth/me"]

    button(card, "Lift ban").tap()
    press(desk, "Let them back in")
    expect(card).not_to_contain_text("Banned")
    press(page, "Check again")
    page.locator("[data-phase]").wait_for(state="attached")
    complaints.excuse_refusals(403)


def test_a_reset_password_is_shown_once_and_replaces_the_old(desk, page, server, complaints):
    visit(page, member(server, "Forgetful"), "/lobby")
    part(page, "account").locator(".avatar").wait_for()
    button(find_user(desk, "Forgetful"), "Reset password").tap()
    press(desk, "Make a new password")
    password = part(desk, "new-password").input_value()
    press(desk, "Copy password")
    expect(desk.get_by_text("Copied")).to_be_visible()
    press(desk, "Done")
    expect(part(desk, "new-password")).to_have_count(0)

    expect(part(page, "signed-out")).to_contain_text("a change of password")
    sign_in(page, "Forgetful", PASSWORD)
    expect(page.get_by_text("do not match")).to_be_visible()
    sign_in(page, "Forgetful", password)
    expect(part(page, "new-table")).to_be_visible()
    complaints.excuse_refusals(401, 403)


def test_while_sign_ups_are_closed_a_newcomer_is_told_and_a_member_signs_in(
    desk, new_phone, page, server, complaints, request
):
    request.addfinalizer(lambda: admin_of(server).post("/admin/sign-ups", open=True))
    invitation = f"{server.url}/t/{create_table(member(server, 'Regular'))}"
    early = new_phone()
    with early.expect_response("**/api/site"):
        early.goto(invitation)
    desk.get_by_role("radio", name="Nobody").tap()
    expect(desk.get_by_text("Sign-ups are closed")).to_be_visible()

    # This page was opened before the door shut.
    press(early, "Come in")
    expect(part(early, "sign-ups-closed")).to_be_visible()

    page.goto(server.url)
    expect(part(page, "sign-ups-closed")).to_contain_text("not taking new players")
    expect(part(page, "quick-play")).to_have_count(0)
    press(page, "I have a password")
    sign_in(page, "Regular", PASSWORD)
    expect(part(page, "quick-play")).to_be_visible()

    invited = new_phone()
    invited.goto(invitation)
    expect(part(invited, "sign-ups-closed")).to_be_visible()
    sign_in(invited, "Regular", PASSWORD)
    expect(invited.locator("[data-seat].mine")).to_contain_text("Regular")

    desk.get_by_role("radio", name="Anyone").tap()
    expect(desk.get_by_text("Sign-ups are open")).to_be_visible()
    early.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    press(early, "Come in")
    expect(part(early, "waiting-room")).to_be_visible()
    complaints.excuse_refusals(403)


def test_by_invitation_a_newcomer_comes_in_only_on_the_link_of_an_unfinished_table(
    desk, page, server, complaints, request
):
    request.addfinalizer(lambda: admin_of(server).post("/admin/sign-ups", sign_ups="open"))
    owner = Client(server)
    ended, waiting = create_table(owner), create_table(owner)
    owner.post(f"/tables/{ended}/end")
    desk.get_by_role("radio", name="Invited").tap()
    expect(desk.get_by_text("A newcomer needs the link")).to_be_visible()

    page.goto(server.url)
    expect(part(page, "sign-ups-closed")).to_contain_text("you need a table’s link")
    expect(button(page, "I have a password")).to_be_visible()
    page.goto(f"{server.url}/t/{ended}")
    press(page, "Come in")
    expect(part(page, "sign-ups-closed")).to_contain_text("for a new link")
    page.goto(f"{server.url}/t/{waiting}")
    press(page, "Come in")
    expect(part(page, "waiting-room")).to_be_visible()
    complaints.excuse_refusals(403)


def test_a_user_exports_and_deletes_their_data_and_a_friend_keeps_the_history(
    new_phone, page, server, complaints, tmp_path
):
    staged = stage_table(
        server.data_dir, positions.big_win(), ["Leaver", "Friend", None, None], rounds=1
    )
    leaver, friend = (Client(server, token) for token in staged.tokens[:2])
    leaver.post("/auth/register", username="Leaver", password=PASSWORD)
    page.goto(f"{server.url}/account")
    press(page, "I have a password")
    sign_in(page, "Leaver", PASSWORD)
    page.evaluate("localStorage.setItem('cardhall.theme', '\"dark\"')")
    part(page, "account").tap()

    press(page, "Delete my account", "Download my data first")
    with page.expect_download() as download:
        press(page, "Download")
    download.value.save_as(tmp_path / "data.json")
    exported = json.dumps(json.loads((tmp_path / "data.json").read_text()))
    assert id_of(leaver) in exported
    assert staged.table_id in exported

    press(page, "Close", "Delete my account")
    page.get_by_label("Password", exact=True).fill("not my password")
    press(page, "Delete for good")
    expect(page.get_by_text("That password is not right")).to_be_visible()
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Delete for good")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    expect(page).to_have_url(f"{server.url}/")
    assert page.evaluate("({ ...localStorage })") == {
        "cardhall.theme": '"dark"',
        "cardhall.justErased": "false",
    }

    other = new_phone()
    visit(other, friend, "/history")
    seat = part(other, "past-table").get_by_role("listitem").first
    expect(seat).to_contain_text("Deleted player")
    expect(seat.locator(".avatar")).to_have_text("D")
    part(other, "past-table").tap()
    part(other, "past-round").tap()
    expect(part(other, "verdict")).to_have_text("Record matches")
    press(other, "To the result")
    expect(part(other, "settlement")).to_contain_text("Deleted player")
    expect(other.locator("body")).not_to_contain_text("Leaver")
    complaints.excuse_refusals(401, 403)


def test_a_guest_must_tick_a_box_to_delete_their_account(page, server, complaints):
    page.goto(f"{server.url}/account")
    press(page, "Come in")
    part(page, "account").tap()
    guest = Client(server, json.loads(page.evaluate("localStorage['cardhall.token']")))
    press(page, "Delete my account", "Delete for good")
    expect(page.get_by_role("checkbox")).to_be_focused()
    assert guest.http.get("/auth/me").status_code == 200

    page.get_by_role("checkbox").tap()
    press(page, "Delete for good")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert guest.http.get("/auth/me").status_code == 401
    complaints.excuse_refusals(401)  # A request may have been on its way.


def test_a_link_brings_back_a_guest_who_lost_their_phone(desk, page, server):
    lost = Client(server, name="Butterfingers")
    create_table(lost, name="Still mine")
    button(find_user(desk, "Butterfingers"), "Sign-in link").tap()
    press(desk, "Make the link")
    expect(part(desk, "qr")).to_be_visible()
    expect(desk.get_by_text("It works once, within 2 days.")).to_be_visible()
    page.goto(part(desk, "link").input_value())
    press(page, "Move me here")
    expect(page.get_by_role("region", name="Your tables")).to_contain_text("Still mine")
    assert lost.http.get("/auth/me").status_code == 401


def test_the_page_shows_the_version_the_last_backup_and_free_space(desk, server, tmp_path):
    succeeds("backup", tmp_path, "--data", server.data_dir)
    desk.reload()
    expect(part(desk, "server-status").get_by_role("definition")).to_have_text(
        [version("cardhall"), re.compile(r"\d:\d\d.* · [\d.]+\s[kM]B"), re.compile(r"\d\s[MGT]B")]
    )


def test_the_page_says_why_a_backup_failed_until_one_succeeds(page, server):
    backup_failed(page, server)
    alert = part(page, "server-status").get_by_role("alert")
    expect(alert).to_contain_text(re.compile("The daily backup failed.*cardhall audit"))
    page.unroute("**/admin/status")
    press(page, "Check again")
    expect(alert).to_be_hidden()


@pytest.mark.soak
class TestWhereBackupsCannotBeWritten:
    @pytest.fixture
    def server(self, tmp_path):
        with Server(tmp_path / "data") as running:
            (running.data_dir / "backups").write_text("A file is where the folder should be.")
            yield running

    def test_the_page_says_that_a_backup_failed(self, page, server):
        visit(page, admin := admin_of(server), "/admin")
        deadline = time.monotonic() + 4 * POLL_SECONDS
        while not admin.get("/admin/status")["backup_failure"]:
            assert time.monotonic() < deadline, "no backup was tried"
            page.wait_for_timeout(1000)
        page.reload()
        alert = part(page, "server-status").get_by_role("alert")
        expect(alert).to_contain_text("The daily backup failed")
        expect(alert).to_contain_text("can write to its backups folder")


@pytest.mark.parametrize("way_in", ["guest", "token", "password"])
def test_a_banned_user_downloads_and_deletes_their_data(page, server, complaints, way_in):
    name = f"Outcast by {way_in}"
    outcast = Client(server, name=name) if way_in == "guest" else member(server, name)
    user_id = id_of(outcast)
    admin_of(server).post(f"/admin/users/{user_id}/ban", banned=True)
    if way_in == "password":
        page.goto(f"{server.url}/admin")
        sign_in(page, name, PASSWORD)
    else:
        visit(page, outcast, "/account")
    expect(part(page, "banned")).to_be_visible()
    press(page, "Download my data")
    with page.expect_download() as download:
        press(page, "Download")
    assert json.loads(download.value.path().read_text())["account"]["id"] == user_id

    press(page, "Close", "Delete my account")
    if way_in != "password":
        page.get_by_role("checkbox").tap()
        press(page, "Delete for good")
    if way_in == "token":
        expect(page.get_by_text("This account has a password")).to_be_visible()
    if way_in != "guest":
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        press(page, "Delete for good")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert outcast.http.get("/auth/export").status_code == 401
    complaints.excuse_refusals(401, 403)
