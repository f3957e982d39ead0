"""The whole promise of offline play, with a server and a browser that really stop."""

from contextlib import contextmanager

from browser.drivers.chromium import launch_on_disk
from browser.drivers.decks import picture_side, win
from browser.drivers.offline import await_copy, cached, excuse_outage, forget_downloads, listed
from browser.drivers.page import part, press
from browser.drivers.profiles import LIFT_TAP_GUARD
from browser.drivers.solo import click_all, dealt_config, token_of, unsent
from playwright.sync_api import expect

from support.client import Client
from support.server import Server
from support.waiting import eventually


def test_both_games_are_won_with_the_server_stopped_and_are_stored_once(page, tmp_path, complaints):
    @contextmanager
    def phone():
        with launch_on_disk(page.context.browser, tmp_path / "phone") as context:
            context.add_init_script(LIFT_TAP_GUARD)
            context.on("weberror", lambda fault: complaints.append(fault.error.stack))
            yield context.new_page()

    with Server(tmp_path / "data") as server:
        maker = Client(server, name="Ms Wu")
        pairs = [["猫", "cat"], [picture_side(maker, 0, "Gran"), "Gran"]]
        deck = maker.post("/decks", name="Home", pairs=pairs)["id"]
        with phone() as tab:
            tab.goto(f"{server.url}/d/{deck}")
            expect(part(tab, "photo").locator("img").last).to_have_js_property("naturalWidth", 300)
            await_copy(tab)
            forget_downloads(tab)

    with phone() as tab:
        tab.goto(f"{server.url}/d/{deck}")
        part(tab, "play-deck").tap()
        win(tab)
        shown = tab.locator("[data-id] [data-test=photo] img").last
        expect(shown).to_have_js_property("naturalWidth", 300)
        tab.goto(server.url)
        tab.locator("a[href='/tray']").tap()
        part(tab, "deal-tray").tap()
        press(tab, "Hint", "Show the hint")
        expect(part(tab, "prompt")).to_contain_text("leads to a win")
        click_all(tab, dealt_config(tab)["deal"]["line"])
        expect(part(tab, "sending")).to_contain_text("Not sent yet")
        assert len(unsent(tab)) == 2

    with server, phone() as tab:
        for each in (tab, tab.context.new_page()):
            each.goto(server.url, wait_until="commit")
        eventually(lambda: not unsent(tab))
        history = Client(server, token_of(tab)).get("/history")
        assert sorted(table["game"] for table in history) == ["memory_match", "tray_match"]
        assert len(maker.get(f"/decks/{deck}/plays")) == 1
        assert cached(tab) == listed()
    excuse_outage(complaints)
