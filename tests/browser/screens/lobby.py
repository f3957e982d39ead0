"""The screens on the way to a table, each at its fullest."""

from browser.drivers.page import part, visit
from browser.drivers.people import AWKWARD_NAMES
from browser.drivers.tables import create_table

from support.client import Client


def sign_in(page, server):
    page.goto(f"{server.url}/account")
    part(page, "other-way-in").click()


def account(page, server):
    visit(page, Client(server, name=AWKWARD_NAMES[2]), "/account")
    part(page, "my-name").wait_for()


def lobby(page, server):
    me, *others = (Client(server, name=name) for name in ["阿嬷", *AWKWARD_NAMES])
    me.quick_play(is_private=True, rounds=4)
    create_table(
        *others,
        name="Sunday evening with the cousins from Tainan",
        password="tea",
        is_private=False,
    )
    create_table(others[1], name="周末茶局", rounds=8, is_private=False)
    visit(page, me, "/lobby")
    part(page, "locked").first.wait_for()


def new_table(page, server):
    visit(page, Client(server, name="阿嬷"), "/lobby")
    part(page, "new-table").click()
    part(page, "edit-rules").click()


def waiting_room(page, server):
    owner, guest = (Client(server, name=name) for name in AWKWARD_NAMES[1:])
    table = create_table(
        owner, guest, name="周末茶局 Sunday tea", rounds=8, password="tea", is_private=True
    )
    owner.post(f"/tables/{table}/add-bot", seat_index=2, level="hard")
    visit(page, owner, f"/t/{table}")
    part(page, "waiting-room").wait_for()


def invitation(page, server):
    waiting_room(page, server)
    part(page, "next-step").click()
    part(page, "qr").wait_for()


SCREENS = {
    screen.__name__: screen
    for screen in (sign_in, account, lobby, new_table, waiting_room, invitation)
}
