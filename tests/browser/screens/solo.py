"""What is said about games that are played in the browser."""

from browser.drivers.memory_match import GAME_NAME, places_by_group
from browser.drivers.page import part, store, visit
from browser.drivers.solo import click_all, dealt_config, open_solo, unsent

from support.client import Client


def solo_menu(page, server):
    open_solo(page, server, GAME_NAME)
    page.locator(".menu-button button").click()
    page.get_by_role("dialog").wait_for()


def solo_not_here(page, server):
    page.goto(f"{server.url}/solo/elsewhere")
    page.locator("main.message:not(:has(.van-loading))").wait_for()


def solo_outbox_full(page, server):
    body = {"record": {"game": GAME_NAME}, "name": "x" * 2_000_000}
    store(page, "solo-outbox.a", {"id": "a", "player": {"token": "gone"}, "body": body})
    page.goto(f"{server.url}/memory")
    part(page, "deal-memory").click()
    click_all(page, [place for group in places_by_group(dealt_config(page)) for place in group])
    part(page, "sending").wait_for()
    assert len(unsent(page)) == 1


def solo_unsent(page, server):
    player = Client(server)
    body = {"record": {"game": GAME_NAME}, "finished_at": 1_700_000_000}
    refused = {"player": {"token": player.token}, "body": body, "isRefused": True}
    store(page, "solo-outbox.a", {"id": "a", **refused})
    store(page, "solo-outbox.b", {"id": "b", "player": None, "body": body | {"name": "第三课"}})
    visit(page, player, "/history")
    part(page, "unsent").wait_for()


GAME = {"solo_outbox_full": solo_outbox_full}
SCREENS = GAME | {screen.__name__: screen for screen in (solo_menu, solo_not_here, solo_unsent)}
