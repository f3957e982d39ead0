"""Lays out small levels of tray match, and reads the board as a player would."""

from browser.driver import part
from browser.screens_lobby import visit
from browser.screens_tray import deal
from playwright.sync_api import expect

from support.client import Client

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
    for point in [middle_of(tile(page, tile_id)) for tile_id in tile_ids]:
        page.touchscreen.tap(**point)


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def free_tiles(page):
    buttons = part(page, "pile").get_by_role("button")
    buttons.first.wait_for()
    return buttons.evaluate_all("all => all.map(button => button.ariaLabel)")


def expect_tray(page, faces):
    expect(part(page, "tray").get_by_role("listitem")).to_have_text(list(faces))


class SlowLine:
    """Keeps back what the page sends on its socket, until `release`."""

    def __init__(self, page):
        self._held = []
        page.route_web_socket("**/api/ws*", self._connect)

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, message):
        if self._held is None:
            self._server.send(message)
        else:
            self._held.append(message)

    def release(self):
        held, self._held = self._held, None
        for message in held:
            self._server.send(message)
