"""The same person after Safari clears storage, in a home-screen icon, and at a new address."""

import json
from urllib.parse import unquote, urljoin

from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.page import button, part, press, store, visit
from playwright.sync_api import expect

from support.client import Client
from support.proxies import free_ports
from support.server import Server

COOKIE, RESTORE = "**/api/auth/cookie", "**/api/auth/cookie/restore"


def come_back_next_week(page, url):
    """In a new tab, which has none of the test's scripts."""
    tab = page.context.new_page()
    page.goto(urljoin(page.url, "/api/health"))  # Safari clears no storage under an open page.
    page.evaluate("localStorage.clear()")
    page.close()
    tab.goto(url)
    return tab


def test_a_guest_their_settings_and_their_signing_out_outlast_storage(page, server):
    kept = {"token": Client(server, name="Bo").token, "name": "Bo", "seenAt": 1}
    store(page, "guests", [kept])
    store(page, "largeType", True)
    with page.expect_response(COOKIE):
        visit(page, Client(server, name="Granny"), "/account")

    page = come_back_next_week(page, f"{server.url}/account")
    expect(part(page, "my-name")).to_have_text("Granny")
    expect(part(page, "kept-guests")).to_contain_text("Bo")
    expect(page.locator("html.large-type")).to_be_attached()

    press(page, "Sign out")
    with page.expect_response(lambda reply: '"token":null' in (reply.request.post_data or "")):
        button(page.get_by_role("dialog"), "Sign out").tap()
    page = come_back_next_week(page, f"{server.url}/account")
    expect(part(page, "name-gate")).to_be_visible()
    expect(part(page, "kept-guests")).to_contain_text("Granny")


def test_no_new_guest_replaces_one_whom_the_network_failed_to_bring_back(page, server, complaints):
    granny = Client(server, name="Granny")
    with page.expect_response(COOKIE):
        visit(page, granny, "/account")
    page.context.route(RESTORE, lambda route: route.fulfill(status=502))
    try:
        page = come_back_next_week(page, server.url)
        part(page, "quick-play").tap()
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    finally:
        page.context.unroute(RESTORE)
    part(page, "quick-play").tap()
    page.locator("[data-phase]").wait_for(state="attached")
    assert len(granny.get("/lobby")["mine"]) == 1
    assert granny.get("/auth/me")["username"] == "Granny"
    complaints.excuse_refusals(502)


def on_ios(page, *, is_icon):
    page.add_init_script(f"navigator.standalone = {json.dumps(is_icon)}")
    return page


def start_url(page):
    """As the browser itself reads it, under the page's security policy."""
    href = page.locator("link[rel=manifest]").get_attribute("href")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["data"]) == ([], unquote(href.partition(",")[2]))
    return manifest["manifest"]["startUrl"]


def test_an_icon_on_ios_opens_as_the_person_who_added_it(new_phone, server, complaints):
    safari, asked = on_ios(new_phone(), is_icon=False), []
    safari.on("request", lambda request: asked.append(request.url))
    store(safari, "largeType", True)
    visit(safari, Client(server, name="Granny"), "/account")
    address = start_url(safari)
    safari.reload()
    assert start_url(safari) == address
    code = address.partition("#")[2].partition("~")[0]
    assert not any(code in url for url in [safari.url, *asked] if url.startswith("http"))

    icon = on_ios(new_phone(), is_icon=True)
    icon.goto(address)
    expect(icon.get_by_role("textbox")).to_have_value("Granny")
    expect(icon.locator("html.large-type")).to_be_attached()
    expect(icon).to_have_url(f"{server.url}/")

    spent = on_ios(new_phone(), is_icon=True)
    with spent.expect_response("**/api/auth/redeem") as reply:
        spent.goto(address)
    assert reply.value.status == 404
    expect(part(spent, "account")).to_have_text("Sign in")
    expect(spent.get_by_role("alert")).to_be_empty()
    complaints.excuse_refusals(404)


def test_an_icon_added_after_a_guest_signs_out_is_not_that_guest(page, server):
    guest = Client(server)
    visit(on_ios(page, is_icon=False), guest, "/account")
    code = start_url(page).partition("#")[2].partition("~")[0]
    press(page, "Sign out")
    with page.expect_response("**/api/auth/transfer"):
        button(page.get_by_role("dialog"), "Sign out").tap()
    assert guest.http.post("/auth/redeem", json={"code": code}).status_code == 404


def test_one_link_carries_a_guest_to_the_servers_address(page, own_origins, tmp_path):
    [port] = free_ports(1)
    old, new = f"http://{HOME_NETWORK_HOST}:{port}", f"http://localhost:{port}"
    server = Server(tmp_path / "data", "--public-url", new)
    server.port = port
    own_origins |= {old, new, server.url}
    with server:
        granny = Client(server, name="Granny")
        visit(page, granny, "/lobby")
        expect(part(page, "new-table")).to_be_visible()
        expect(part(page, "new-address")).to_have_count(0)

        page = page.context.new_page()
        page.goto(f"{old}/api/health")
        page.evaluate("token => localStorage['cardhall.token'] = token", json.dumps(granny.token))
        page.goto(old)
        press(page, "Large type", "Take me there", "Move me here")
        expect(page).to_have_url(f"{new}/lobby")
        expect(page.locator("html.large-type")).to_be_attached()
        part(page, "account").tap()
        expect(part(page, "my-name")).to_have_text("Granny")

        page.goto(f"{old}/lobby")
        press(page, "Stay here")
        with page.expect_response("**/api/site"):
            page.goto(old)
        expect(part(page, "quick-play")).to_be_visible()
        expect(part(page, "new-address")).to_have_count(0)
        for tab in page.context.pages[1:]:
            tab.close()
