"""A game on a device belongs to whoever played it, whoever is signed in later."""

from browser.drivers.memory_match import places_by_group
from browser.drivers.page import button, part, press, visit
from browser.drivers.people import PASSWORD, id_of, member, sign_in
from browser.drivers.solo import (
    click_all,
    dealt_config,
    save_table,
    saved_tables,
    token_of,
    unsent,
)
from playwright.sync_api import expect

import cardhall
from support.client import Client

RECORDS = "**/api/records"


def win_and_begin_another(page, server):
    """Leaves one game unsent, and one unfinished. Gives the address of that one."""
    page.route(RECORDS, lambda route: route.abort())
    page.goto(f"{server.url}/memory")
    part(page, "deal-memory").tap()
    click_all(page, [place for group in places_by_group(dealt_config(page)) for place in group])
    press(page, "Play again")
    expect(page.locator("main")).to_have_attribute("data-round", "2")
    return page.url


def open_task(page, server, name):
    page.goto(f"{server.url}/account")
    press(page, name)
    return page.get_by_role("dialog")


def test_a_guests_games_stay_theirs_and_a_members_go_at_sign_out(page, server, complaints):
    granny, bo = Client(server, name="Granny"), member(server, "Bo of the solo games")
    visit(page, granny, "/account")
    part(page, "my-name").wait_for()
    grannys_game = win_and_begin_another(page, server)
    sign_in(open_task(page, server, "Sign in to another account"), "Bo of the solo games", PASSWORD)
    expect(part(page, "my-name")).to_have_text("Bo of the solo games")
    page.goto(grannys_game)
    expect(page.get_by_role("status")).to_contain_text("Someone else started it")

    win_and_begin_another(page, server)
    sheet = open_task(page, server, "Sign out")
    expect(part(sheet, "games-at-stake")).to_contain_text("2 games on this device")
    page.unroute(RECORDS)
    sheet = open_task(page, server, "Sign out")
    expect(part(sheet, "games-at-stake")).to_contain_text("1 game on this device")
    button(sheet, "Sign out").tap()
    part(page, "name-gate").wait_for()
    assert (len(granny.get("/history")), len(bo.get("/history"))) == (1, 1)
    assert [table["player"]["token"] for table in saved_tables(page)] == [granny.token]
    assert unsent(page) == []
    complaints.excuse_lost_requests()
    complaints.excuse_refusals(401)  # A request may have been on its way.


def test_games_wait_for_a_member_who_was_signed_out_and_a_refusal_is_final(
    page, server, complaints
):
    cai = member(server, name := "Cai of the solo games")
    page.goto(f"{server.url}/account")
    part(page, "other-way-in").tap()
    sign_in(page, name, PASSWORD)
    page.wait_for_function("() => localStorage['cardhall.userId']")
    unfinished = win_and_begin_another(page, server)
    page.evaluate(
        """() => {
            const key = Object.keys(localStorage).find(key => key.includes('outbox'))
            const entry = JSON.parse(localStorage[key])
            entry.id = entry.body.id = 'a-record-that-skips-a-flip'
            entry.body.record.events.shift()
            localStorage[`cardhall.solo-outbox.${entry.id}`] = JSON.stringify(entry)
        }"""
    )
    Client(server, token_of(page)).post("/auth/logout")
    page.unroute(RECORDS)
    page.goto(f"{server.url}/account")
    part(page, "signed-out").wait_for()
    assert len(unsent(page)) == 2

    sign_in(page, name, PASSWORD)
    expect(page.get_by_role("alert").last).to_contain_text("did not accept a game")
    page.wait_for_function(
        "() => Object.keys(localStorage).filter(key => key.includes('outbox')).length === 1"
    )
    sent = []
    page.on("request", lambda request: request.url.endswith("/records") and sent.append(request))
    page.goto(unfinished)
    part(page, "cards").wait_for()
    page.goto(f"{server.url}/history")
    expect(part(page, "unsent")).to_contain_text("did not accept it")
    press(page, "Remove")
    assert (unsent(page), sent, len(cai.get("/history"))) == ([], [], 1)

    save_table(page, cardhall.Match("memory_match", seed=1), {}, token="someone else's")
    sheet = open_task(page, server, "Delete my account")
    expect(part(sheet, "games-at-stake")).to_contain_text("1 game on this device")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Delete for good")
    page.get_by_text("Your account has been deleted.").wait_for()
    assert [table["player"]["token"] for table in saved_tables(page)] == ["someone else's"]
    complaints.excuse_lost_requests()
    complaints.excuse_refusals(401, 422)


def test_a_game_begun_by_a_guest_whose_sign_in_has_ended_goes_to_a_new_guest(
    page, server, complaints
):
    visit(page, gone := Client(server, name="Gone"), "/account")
    part(page, "my-name").wait_for()
    # With no network, the page cannot know that the token is no longer good.
    page.route("**/api/**", lambda route: route.abort())
    gone.post("/auth/logout")
    unfinished = win_and_begin_another(page, server)
    assert [entry["player"]["token"] for entry in unsent(page)] == [gone.token]

    page.unroute_all()
    page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_for_function("() => !Object.keys(localStorage).some(key => key.includes('outbox'))")
    assert len(Client(server, token_of(page)).get("/history")) == 1
    page.goto(unfinished)
    expect(part(page, "cards")).to_be_visible()
    page.goto(f"{server.url}/tray")
    expect(part(page, "devices-word")).to_contain_text("measured by the device")
    complaints.excuse_lost_requests()
    complaints.excuse_refusals(401)


def test_games_stay_with_their_player_while_another_tab_is_half_way_through_a_sign_in(
    page, server, complaints
):
    granny, bo = Client(server, name="Granny"), Client(server, name="Bo")
    visit(page, granny, "/account")
    part(page, "my-name").wait_for()
    win_and_begin_another(page, server)
    for key, value in (("userId", id_of(bo)), ("token", bo.token)):
        page.evaluate(
            """([key, value]) => {
                localStorage[`cardhall.${key}`] = JSON.stringify(value)
                dispatchEvent(new Event('storage'))
            }""",
            [key, value],
        )
    owners = [each["player"] for each in saved_tables(page) + unsent(page)]
    assert owners == [{"token": granny.token, "userId": id_of(granny)}] * 2
    page.close()
    complaints.excuse_lost_requests()
