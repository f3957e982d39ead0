"""Tray match's screens, each at its fullest, and the ways to its boards."""

from browser.driver import part, sit_at
from browser.screens_lobby import visit
from browser.screens_memory import store

import cardhall
from support.client import Client

GAME_NAME = "tray_match"


def pick(tile_id):
    return {"action_type": "pick", "action_data": {"tile_id": tile_id}}


def filled(slots, **config):
    """A level in which so many slots have been filled, with no match made."""
    match = cardhall.Match(GAME_NAME, config, seed=1)
    while len((view := match.view(0))["tray"]) < slots:
        held = [tile["face"] for tile in view["tray"]]
        free = (tile for tile in view["tiles"] if tile["free"])
        match.act(0, pick(min(free, key=lambda tile: held.count(tile["face"]))["id"]))
    return match


def deal(player, **config):
    table = player.post("/tables/create", game=GAME_NAME, config=config)["id"]
    return player.post(f"/tables/{table}/start")


def surest_pick(view):
    held = [tile["face"] for tile in view["tray"]]
    free = {tile["id"]: tile["face"] for tile in view["tiles"] if tile["free"]}
    in_reach = [*held, *free.values()]
    return pick(max(free, key=lambda n: (held.count(free[n]), in_reach.count(free[n]))))


def win_ranked(player):
    """Plays easy levels by sight until one is won, since a hint would cost the round its rank."""
    snapshot = deal(player, difficulty="easy")
    while not (view := snapshot["view"])["result"]:
        if len(view["tray"]) == view["capacity"]:
            snapshot = player.post(f"/tables/{snapshot['id']}/restart")
        else:
            snapshot = player.act(snapshot, surest_pick(view))
    return snapshot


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
