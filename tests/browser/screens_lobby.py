"""The screens on the way to a table, each at its fullest."""

import json

from browser.driver import part

from support.client import Client

AWKWARD_NAMES = ["<img src=x onerror=alert(1)>", "مريم بنت عمران!", "🀄 住在台南的三姨婆和她的猫"]


def visit(page, person, path):
    """Opens `path` signed in as `person`, a `Client`, who stays free to sign out."""
    page.add_init_script(
        f"""if (localStorage.getItem('cardhall.token') === null)
            localStorage.setItem('cardhall.token', {json.dumps(person.token)!r})"""
    )
    page.goto(person.server.url + path)


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def open_table(owner, *guests, **settings):
    table = owner.post("/tables/create", game="four_color", **settings)["id"]
    for guest in guests:
        guest.post(f"/tables/{table}/join", password=settings.get("password"))
    return table


def sign_in(page, server):
    page.goto(f"{server.url}/account")
    part(page, "other-way-in").click()


def account(page, server):
    visit(page, Client(server, name=AWKWARD_NAMES[2]), "/account")
    part(page, "my-name").wait_for()


def lobby(page, server):
    me, *others = (Client(server, name=name) for name in ["阿嬷", *AWKWARD_NAMES])
    me.quick_play(is_private=True, rounds=4)
    open_table(*others, name="Sunday evening with the cousins from Tainan", password="tea")
    open_table(others[1], name="周末茶局", rounds=8)
    visit(page, me, "/lobby")
    part(page, "locked").first.wait_for()


def new_table(page, server):
    visit(page, Client(server, name="阿嬷"), "/lobby")
    part(page, "new-table").click()
    part(page, "edit-rules").click()


def waiting_room(page, server):
    owner, guest = (Client(server, name=name) for name in AWKWARD_NAMES[1:])
    table = open_table(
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
