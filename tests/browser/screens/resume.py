"""The offers to go back to a game, and to undo."""

from browser.drivers.page import part, visit
from browser.drivers.people import AWKWARD_NAMES
from browser.drivers.tables import create_table, start_alone

from support.client import Client


def unfinished(page, server):
    me = Client(server, name="阿嬷")
    start_alone(me, "tray_match", difficulty="easy")
    start_alone(me, "memory_match")
    me.quick_play(rounds=4)
    friend = Client(server, name=AWKWARD_NAMES[2])
    create_table(friend, me, name="Sunday evening with the cousins from Tainan")
    visit(page, me, "/")
    part(page, "unfinished").wait_for()


def resume(page, server):
    unfinished(page, server)
    part(page, "quick-play").click()
    part(page, "resume-sheet").wait_for()


def undo(page, server):
    page.goto(f"{server.url}/memory/decks")
    part(page, "add-pair").click()
    part(page, "pair-list").get_by_role("textbox").first.fill("猫")
    part(page, "pair-list").get_by_role("button").click()
    page.get_by_role("alert").get_by_role("button").wait_for()


SCREENS = {screen.__name__: screen for screen in (unfinished, resume, undo)}
