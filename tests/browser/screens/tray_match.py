"""Tray match's screens, each at its fullest."""

from browser.drivers.page import part, store, visit
from browser.drivers.solo import click_all, dealt_config, save_table
from browser.drivers.tables import sit_at
from browser.drivers.tray_match import GAME_NAME, filled

from support.client import Client


def tray_levels(page, server):
    bests = {"easy": {"cost": 0, "seconds": 41}, "medium": {"cost": 2, "seconds": 754}}
    store(page, "tray.bests", bests)
    visit(page, Client(server), "/tray")
    part(page, "deal-tray").wait_for()


def tray_rules(page, server):
    page.goto(f"{server.url}/rules/{GAME_NAME}")
    page.get_by_role("article").wait_for()


def tray_expert(page, server):
    asked = {"difficulty": "expert"}
    page.goto(server.url + save_table(page, filled(7, **asked), asked))
    part(page, "pile").wait_for(state="attached")


def tray_won(page, server):
    visit(page, Client(server), "/tray")
    part(page, "deal-tray").click()
    click_all(page, dealt_config(page)["deal"]["line"])
    part(page, "best").wait_for()


def tray_replay(page, server):
    match = filled(6, difficulty="medium", mode="color_shape")
    match.act(0, {"action_type": "give_up", "action_data": {}})
    staged = sit_at(page, server, match, ["阿嬷"])
    page.goto(f"{server.url}/t/{staged.table_id}/rounds/1")
    page.get_by_role("slider").fill("6")


GAME = {screen.__name__: screen for screen in (tray_expert, tray_won, tray_replay)}
SCREENS = GAME | {screen.__name__: screen for screen in (tray_levels, tray_rules)}
