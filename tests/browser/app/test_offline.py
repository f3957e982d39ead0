"""The service worker, behind a real proxy that is stopped, broken and upgraded."""

import io
import shutil

import pytest
from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.offline import (
    RUNNING_CLIENT,
    Site,
    allow_worker,
    await_copy,
    cached,
    excuse_outage,
    forget_downloads,
    listed,
    next_release,
)
from browser.drivers.page import part, press, store
from browser.drivers.talk import field, send_clip
from PIL import Image
from playwright.sync_api import expect

from cardhall.api.http.static_files import STATIC
from support.circles import Family, mp3
from support.client import Client
from support.waiting import eventually

PORTAL = '<title>Hotel</title><script type="module" src="/assets/index-portal.js"></script>Pay here'
START_UPDATE = """async () => {
    self.registration = await navigator.serviceWorker.ready
    self.isAsking = true
    registration.update().then(() => (self.isAsking = false))
}"""
UPDATE_STATE = "isAsking ? 'asking' : (registration.installing ?? registration.waiting)?.state"
COME_ONLINE = "dispatchEvent(new Event('online'))"


@pytest.fixture
def site(page, server, tmp_path, own_origins, complaints):
    allow_worker(page)
    with Site(server, tmp_path) as site:
        own_origins.add(site.url)
        site.work()
        yield site
    excuse_outage(complaints)


def open_memory(page):
    page.locator("a[href='/memory']").tap()
    expect(page.get_by_role("heading", level=1)).to_have_text("Memory")


def test_the_copy_leaves_out_what_solo_games_do_not_need():
    names = " ".join(listed())
    for needed in ("/index.html", "MemoryBoard", "TrayBoard", "/zh-Hant-", "/vi-", "cardhall-kai"):
        assert needed in names
    for spare in ("api-docs", "encoder.worker", "four_color", "AdminPage", "cardhall-serif"):
        assert spare not in names


def test_nothing_private_is_kept_and_a_member_starts_through_any_outage(page, server, site):
    family = Family(server, others=())
    ann, circle = family.ann, f"/c/{family.id}"
    Image.new("RGB", (64, 48), "red").save(photo := io.BytesIO(), "JPEG")
    ann.http.post("/auth/avatar", content=photo.getvalue()).raise_for_status()
    send_clip(ann, family.path, mp3(1))
    page.goto(f"{site.url}/api/health")
    page.evaluate("token => localStorage['cardhall.token'] = JSON.stringify(token)", ann.token)
    page.goto(site.url)
    expect(page).to_have_url(site.url + circle)
    await_copy(page)
    page.goto(f"{site.url}{circle}/talk")
    field(page).wait_for()
    with page.expect_response("**/api/avatars/*"):
        page.goto(f"{site.url}/t/{ann.quick_play()['id']}")
    part(page, "hand").wait_for()
    assert cached(page) == listed()
    page.goto(f"{site.url}/history")
    page.get_by_role("heading", level=1).wait_for()

    # A page that is open says what is wrong, and reads its list when the server is back.
    site.answer(502, "Bad gateway")
    page.reload()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    site.work()
    page.evaluate(COME_ONLINE)
    expect(page.get_by_text("The server cannot be reached")).to_be_hidden()

    forget_downloads(page)
    for outage in (site.close, lambda: site.answer(200, PORTAL), lambda: site.answer(530, "Down")):
        outage()
        reply = page.goto(site.url)
        assert "default-src 'self'" in reply.headers["content-security-policy"]
        expect(page.get_by_text("You can still play Memory")).to_be_visible()
        open_memory(page)
    site.hang()
    page.goto(site.url, wait_until="commit")
    open_memory(page)

    site.close()
    page.goto(f"{site.url}/lobby")
    press(page, "Back to the front page")
    part(page, "quick-play").wait_for()
    page.locator("a[href='/lobby']").tap()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    page.goto(site.url + circle)
    expect(page.get_by_text("This page needs the server")).to_be_visible()
    site.work()
    page.evaluate(COME_ONLINE)
    expect(page.get_by_role("heading", level=1)).to_have_text("林家")
    assert cached(page) == listed()

    # A proxy's own sign-in, and a move to another address, are not hidden.
    site.answer(403, "Who are you?")
    assert page.goto(site.url).status == 403
    site.answer(301, f"{server.url}/api/health")
    page.goto(f"{site.url}/moved")
    assert page.url == f"{server.url}/api/health"


def test_an_upgrade_and_a_rollback_reach_the_next_load_and_spare_an_open_tab(
    page, server, site, tmp_path
):
    newer = next_release(tmp_path / "newer", "N")
    partial = shutil.copytree(newer, tmp_path / "partial")
    next(partial.glob("assets/TrayBoard*.js")).write_text(PORTAL)
    store(page, "token", Client(server).token)
    page.goto(site.url)
    await_copy(page)
    first = page.evaluate(RUNNING_CLIENT)
    tab = page.context.new_page()
    allow_worker(tab)

    def load():
        tab.goto(site.url)
        part(tab, "quick-play").wait_for()
        return tab.evaluate(RUNNING_CLIENT)

    def load_offline():
        site.close()
        forget_downloads(tab)
        client = load()
        open_memory(tab)
        return client

    def await_update():
        tab.evaluate(START_UPDATE)
        eventually(lambda: tab.evaluate(UPDATE_STATE) is None)

    site.serve(partial)
    second = load()
    assert second != first
    await_update()
    assert load_offline() == first

    site.serve(newer)
    assert load() == second
    await_update()
    assert load() == second
    tab.wait_for_timeout(1500)  # Until the page has had its chance to prune the copy.
    assert load_offline() == second
    open_memory(page)
    assert page.evaluate(RUNNING_CLIENT) == first

    page.close()
    site.serve(newer)
    load()
    eventually(lambda: cached(tab) == listed(newer))

    site.work()
    assert load() == first
    await_update()
    load()
    eventually(lambda: cached(tab) == listed(STATIC))


def test_plain_http_has_no_worker_and_needs_none(page, server):
    allow_worker(page)
    page.goto(f"http://{HOME_NETWORK_HOST}:{server.port}")
    open_memory(page)
    page.evaluate(COME_ONLINE)
    assert page.evaluate("navigator.serviceWorker") is None
