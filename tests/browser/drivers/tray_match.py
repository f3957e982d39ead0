"""Lays out small levels of tray match, and reads the board as a player would."""

import json

from browser.drivers.page import await_tap_guard, keep_to_the_socket, middle_of, part, visit
from playwright.sync_api import expect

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


COLUMNS = 7


def side_by_side(faces):
    """Tiles in reading order, with none on another."""
    return [
        {"x": n % COLUMNS * 2, "y": n // COLUMNS * 2, "layer": 0, "face": face}
        for n, face in enumerate(faces)
    ]


def blind_stack(faces):
    """The first face is on top."""
    return [
        {"x": 0, "y": 5, "layer": len(faces) - 1 - n, "blind": True, "face": face}
        for n, face in enumerate(faces)
    ]


def open_level(page, server, tiles, **config):
    """A level that is won by picking `tiles` in their order."""
    player = Client(server)
    snapshot = deal(player, deal={"tiles": tiles}, **config)
    visit(page, player, f"/t/{snapshot['id']}")
    tile(page, 0).wait_for()
    return player, snapshot["id"]


def tile(page, tile_id):
    return page.locator(f"[data-id='{tile_id}']")


def take(page, *tile_ids):
    """Taps where the tiles lie now, without waiting for one to settle before the next."""
    await_tap_guard(page)
    for point in [middle_of(tile(page, tile_id)) for tile_id in tile_ids]:
        page.touchscreen.tap(**point)


def free_tiles(page):
    buttons = part(page, "pile").get_by_role("button")
    buttons.first.wait_for()
    return buttons.evaluate_all("all => all.map(button => button.ariaLabel)")


def expect_tray(page, faces):
    expect(part(page, "tray").get_by_role("listitem")).to_have_text(list(faces))


class SlowLine:
    """Lets the page's socket sign in, and keeps back what else it sends until `release`."""

    def __init__(self, page):
        self._held = []
        keep_to_the_socket(page)
        page.route_web_socket("**/api/ws*", self._connect)

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, message):
        if self._held is None or json.loads(message)["type"] == "auth":
            self._server.send(message)
        else:
            self._held.append(message)

    def release(self):
        held, self._held = self._held, None
        for message in held:
            self._server.send(message)
