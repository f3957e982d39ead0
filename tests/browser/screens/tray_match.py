"""Tray match's screens, each at its fullest."""

from browser.drivers.page import part, store, visit
from browser.drivers.tables import sit_at
from browser.drivers.tray_match import GAME_NAME, filled, win_ranked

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
    sit_at(page, server, filled(7, difficulty="expert"), ["阿嬷"])
    part(page, "pile").wait_for(state="attached")


def tray_won(page, server):
    player = Client(server)
    visit(page, player, f"/t/{win_ranked(player)['id']}")
    part(page, "best").wait_for()


def tray_replay(page, server):
    match = filled(6, difficulty="medium", mode="color_shape")
    match.act(0, {"action_type": "give_up", "action_data": {}})
    staged = sit_at(page, server, match, ["阿嬷"])
    page.goto(f"{server.url}/t/{staged.table_id}/rounds/1")
    page.get_by_role("slider").fill("6")


GAME = {screen.__name__: screen for screen in (tray_expert, tray_won, tray_replay)}
SCREENS = GAME | {screen.__name__: screen for screen in (tray_levels, tray_rules)}
