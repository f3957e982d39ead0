"""An open page meets a new client, or misses a script."""

import pytest
from browser.drivers import positions
from browser.drivers.page import button, part, press, visit
from browser.drivers.people import FAMILY
from browser.drivers.tables import create_table, sit_at
from playwright.sync_api import expect

from support.client import Client


@pytest.fixture
def loads(page):
    found = []
    page.on("request", lambda sent: sent.is_navigation_request() and found.append(sent.url))
    return found


def upgrade(page, server):
    """The server seems to have another client than the one that is running."""
    newer = '<title>Cardhall</title><script type="module" src="/assets/index-newer.js"></script>'
    page.route(f"{server.url}/", lambda route: route.fulfill(body=newer))


def withhold_until_a_reload(page, script, loads):
    def answer(route):
        return route.fulfill(status=404) if len(loads) == 1 else route.continue_()

    page.route(f"**/{script}*.js", answer)


def return_to(page, server):
    """Waits until the page has had time to act on what the server serves."""
    with page.expect_response(f"{server.url}/") as reply:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    reply.value.finished()
    page.wait_for_timeout(200)


def test_a_new_client_waits_for_a_sheet_to_close(page, server, loads):
    upgrade(page, server)
    visit(page, Client(server), "/lobby")
    part(page, "new-table").tap()
    return_to(page, server)
    press(page, "Close")
    assert len(loads) == 1
    with page.expect_event("load"):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.unroute(f"{server.url}/")
    part(page, "new-table").wait_for()
    return_to(page, server)
    assert loads == [f"{server.url}/lobby"] * 2


def test_a_new_client_waits_until_the_player_leaves_the_table(page, server, loads):
    upgrade(page, server)
    sit_at(page, server, positions.opening(), FAMILY)
    return_to(page, server)
    assert len(loads) == 1
    with page.expect_event("load"):
        page.evaluate("history.pushState(null, '', '/lobby'); dispatchEvent(new Event('popstate'))")
    expect(part(page, "new-table")).to_be_visible()
    assert loads[1:] == [f"{server.url}/lobby"]


def test_a_missing_script_leads_to_one_load_of_the_page_that_was_wanted(
    page, server, loads, complaints
):
    visit(page, Client(server), "/")
    withhold_until_a_reload(page, "LobbyPage", loads)
    page.locator("a[href='/lobby']").tap()
    expect(part(page, "new-table")).to_be_visible()
    assert loads[1:] == [f"{server.url}/lobby"]
    complaints.excuse_missing_scripts()


def test_a_script_that_a_sheet_lacks_is_fetched_when_the_sheet_closes(
    page, server, loads, complaints
):
    owner = Client(server)
    withhold_until_a_reload(page, "QrCode", loads)
    visit(page, owner, f"/t/{create_table(owner)}")
    press(page, "Invite friends")
    expect(page.get_by_text("Close this panel")).to_be_visible()
    with page.expect_event("load"):
        press(page, "Close")
    press(page, "Invite friends")
    expect(part(page, "qr")).to_be_visible()
    complaints.excuse_missing_scripts()


def test_neither_a_dead_network_nor_a_script_that_never_comes_makes_a_loop(
    page, server, loads, complaints
):
    visit(page, Client(server), "/")
    button(page, "Large type").wait_for()
    page.route("**/LobbyPage*.js", lambda route: route.abort())
    page.context.set_offline(True)
    page.locator("a[href='/lobby']").tap()
    expect(page.get_by_role("alert")).to_contain_text("Check your Wi-Fi")
    assert len(loads) == 1

    page.context.set_offline(False)
    page.locator("a[href='/lobby']").tap()
    expect(page.get_by_text("This page did not load")).to_be_visible()
    page.wait_for_timeout(500)
    assert len(loads) == 2
    complaints.excuse_missing_scripts()
