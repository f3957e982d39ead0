"""A guest stays on their browser to switch back to, however they make way for someone else."""

import pytest
from browser.drivers.page import button, part, press
from browser.drivers.people import (
    LAPTOP,
    PASSWORD,
    admin_of,
    id_of,
    member,
    on_another_device,
    sign_in,
)
from browser.drivers.tables import create_table
from playwright.sync_api import expect

from support.client import Client


def arrive(page, person, path):
    """With only what the first release stored, and only once."""
    page.goto(f"{person.server.url}/api/health")
    page.evaluate(
        """([token, name]) => {
            localStorage['cardhall.token'] = JSON.stringify(token)
            localStorage['cardhall.name'] = JSON.stringify(name)
        }""",
        [person.token, person.get("/auth/me")["username"]],
    )
    page.goto(person.server.url + path)


def offer(within, name):
    return within.get_by_role("button", name=f"Carry on as \u2068{name}\u2069")


def offered(page):
    return part(page, "kept-guests").locator("bdi")


def sign_out(page):
    press(page, "Sign out")
    button(page.get_by_role("dialog"), "Sign out").tap()
    expect(part(page, "name-gate")).to_be_visible()


@pytest.fixture
def granny(server):
    guest = Client(server, name="Granny")
    create_table(guest, name="Kept for me")
    return guest


def test_guests_who_signed_out_are_offered_in_every_tab_and_on_the_front_page(page, server, granny):
    arrive(page, granny, "/account")
    other_tab = page.context.new_page()
    other_tab.goto(f"{server.url}/lobby")
    sign_out(page)
    expect(offered(other_tab)).to_have_text(["Granny"])

    page.goto(server.url)
    expect(offered(page)).to_have_text(["Granny"])
    page.get_by_role("textbox").fill("Grandson")
    part(page, "quick-play").tap()
    page.locator("[data-phase]").wait_for(state="attached")
    page.goto(f"{server.url}/account")
    sign_out(page)
    expect(offered(page)).to_have_text(["Grandson", "Granny"])

    offer(other_tab, "Granny").tap()
    expect(other_tab.get_by_role("region", name="Your tables")).to_contain_text("Kept for me")
    expect(part(page, "my-name")).to_have_text("Granny")
    expect(offered(page)).to_have_text(["Grandson"])


def test_a_guest_outlasts_an_account_that_signs_in_and_is_deleted(page, server, granny, complaints):
    visitor = member(server, "Visitor")
    arrive(page, granny, "/account")
    for ending in ("switch back", "delete"):
        press(page, "Sign in to another account")
        sign_in(page, "Visitor", PASSWORD)
        expect(part(page, "my-name")).to_have_text("Visitor")
        if ending == "switch back":
            with page.expect_response("**/auth/logout"):
                offer(page.locator(".spaced").first, "Granny").tap()
            expect(part(page, "my-name")).to_have_text("Granny")
            assert len(visitor.get("/auth/devices")) == 1
            expect(offered(page)).to_have_count(0)

    press(page, "Delete my account")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    press(page, "Delete for good")
    expect(page.get_by_text("Your account has been deleted.")).to_be_visible()
    assert "Visitor" not in page.evaluate("JSON.stringify(localStorage)")
    offer(page, "Granny").tap()
    expect(page.get_by_role("textbox")).to_have_value("Granny")
    complaints.excuse_refusals(401)  # A request may have been on its way.


def test_a_link_keeps_a_guest_whom_the_server_has_not_described(page, server, granny, complaints):
    page.route("**/auth/me", lambda route: route.abort())
    arrive(page, granny, f"/move#{Client(server).post('/auth/transfer')['code']}")
    press(page, "Move me here")
    part(page, "new-table").wait_for()
    page.unroute("**/auth/me")
    part(page, "account").tap()
    offer(page, "Granny").tap()
    expect(part(page, "my-name")).to_have_text("Granny")
    expect(offered(page)).to_have_text(["Ann"])
    complaints.excuse_lost_requests()


def test_a_banned_guest_makes_way_and_is_still_there_afterwards(page, server, granny, complaints):
    member(server, "Daughter")
    ban = f"/admin/users/{id_of(granny)}/ban"
    arrive(page, granny, "/api/health")
    admin_of(server).post(ban, banned=True)
    page.goto(f"{server.url}/account")
    expect(part(page, "banned")).to_be_visible()
    press(page, "Sign in to another account")
    sign_in(page, "Daughter", PASSWORD)
    offer(page, "Granny").tap()
    expect(part(page, "banned")).to_contain_text("Granny")
    admin_of(server).post(ban, banned=False)
    press(page, "Check again")
    expect(part(page, "my-name")).to_have_text("Granny")
    complaints.excuse_refusals(401, 403)


def test_a_guest_is_forgotten_only_once_that_is_confirmed(page, granny):
    arrive(page, granny, "/account")
    sign_out(page)
    press(page, "Forget \u2068Granny\u2069", "Keep them")
    page.reload()
    with page.expect_response("**/auth/logout"):
        press(page, "Forget \u2068Granny\u2069", "Forget for good")
    expect(page.get_by_text("This browser has forgotten")).to_be_visible()
    assert "Granny" not in page.evaluate("JSON.stringify(localStorage)")
    assert granny.http.get("/auth/me").status_code == 401


@pytest.mark.parametrize(
    ("path", "body", "sentence"),
    [
        ("/auth/devices/sign-out", {}, "was signed out of this browser from elsewhere"),
        ("/auth/register", {"username": "Granny", "password": PASSWORD}, "has a password"),
    ],
)
def test_a_guest_who_cannot_be_switched_to_is_dropped_with_the_reason(
    page, granny, complaints, path, body, sentence
):
    arrive(page, granny, "/account")
    sign_out(page)
    on_another_device(granny, LAPTOP).post(path, **body)
    offer(page, "Granny").tap()
    expect(part(page, "kept-guests")).to_contain_text(sentence)
    expect(offered(page)).to_have_count(0)
    expect(part(page, "name-gate")).to_be_visible()
    complaints.excuse_refusals(401)
