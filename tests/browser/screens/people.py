"""Who is signed in where, who is kept out of a table, and a seat that changes hands."""

import json

from browser.drivers import positions
from browser.drivers.chromium import HOME_NETWORK_HOST
from browser.drivers.page import carry_token, part, visit
from browser.drivers.people import (
    AWKWARD_NAMES,
    BOT_NAME,
    IPHONE,
    LAPTOP,
    LONG_HOST,
    LONG_NAMES,
    on_another_device,
)
from browser.drivers.tables import command, create_table, sit_at

from support.client import Client


def _keep_guests(page, server):
    guests = [
        {"token": Client(server, name=name).token, "name": name, "seenAt": 1_790_000_000}
        for name in (AWKWARD_NAMES[2], LONG_NAMES[0])
    ]
    page.add_init_script(f"localStorage['cardhall.guests'] ??= {json.dumps(json.dumps(guests))}")


def guests_at_home(page, server):
    _keep_guests(page, server)
    page.goto(server.url)
    part(page, "kept-guests").wait_for()


def guests_in_account(page, server):
    _keep_guests(page, server)
    visit(page, Client(server), "/account")
    part(page, "kept-guests").wait_for()


def forget_guest(page, server):
    _keep_guests(page, server)
    page.goto(f"{server.url}/lobby")
    part(page, "kept-guests").get_by_role("button").last.click()
    part(page, "kept-guests").get_by_role("alert").wait_for()


def signed_out(page, server):
    _keep_guests(page, server)
    guest = Client(server)
    visit(page, guest, "/lobby")
    part(page, "account").locator(".avatar").wait_for()
    page.wait_for_load_state("networkidle")
    on_another_device(guest, LAPTOP).post("/auth/devices/sign-out")
    part(page, "signed-out").wait_for()


def devices(page, server):
    guest = Client(server)
    on_another_device(guest, LAPTOP)
    visit(page, on_another_device(guest, IPHONE), "/account")
    part(page, "task-devices").click()
    part(page, "device").first.wait_for()


def new_address(page, server):
    site = {"public_url": f"https://{LONG_HOST}:8443", "sign_ups": "open"}
    page.route("**/api/site", lambda route: route.fulfill(json=site))
    carry_token(page, Client(server).token)
    page.goto(f"http://{HOME_NETWORK_HOST}:{server.port}")
    part(page, "new-address").wait_for()


def _table_with_removed(server):
    owner, *others = (Client(server, name=name) for name in ["阿嬷", *AWKWARD_NAMES])
    table = create_table(owner, *others, name="周末茶局", rounds=8, is_private=False)
    for index in (2, 3):
        owner.post(f"/tables/{table}/remove-player", seat_index=index)
    return owner, others[0], table


def table_access(page, server):
    owner, _, table = _table_with_removed(server)
    visit(page, owner, f"/t/{table}")
    part(page, "show-people").click()
    part(page, "removed-person").first.wait_for()


def removed(page, server):
    owner, guest, table = _table_with_removed(server)
    visit(page, guest, f"/t/{table}")
    page.locator("[data-seat].mine").wait_for()
    owner.post(f"/tables/{table}/remove-player", seat_index=1)
    part(page, "removed").wait_for()


def _approve_request(page, server, seat):
    staged = sit_at(page, server, positions.opening(), LONG_NAMES, seat=seat)
    asker = Client(server, name=AWKWARD_NAMES[2])
    asker.post(f"/tables/{staged.table_id}/request-seat", seat_index=1)
    user_id = asker.get("/auth/me")["id"]
    command(server, staged, 0, "answer-seat-request", user_id=user_id, accept=True)


def second_approval(page, server):
    _approve_request(page, server, 3)
    part(page, "seat-request").wait_for()


def seat_news(page, server):
    _approve_request(page, server, 0)
    part(page, "seat-news").wait_for()


def _bot_asks(server, table, name=BOT_NAME):
    nobody = Client(server)
    bot = Client(server, nobody.post("/auth/bot", username=name)["token"])
    return bot.post(f"/tables/{table}/request-bot-seat")["bot_requests"][-1]["user"]["id"]


def bot_request(page, server):
    owner = Client(server, name="阿嬷")
    table = create_table(owner)
    visit(page, owner, f"/t/{table}")
    _bot_asks(server, table)
    part(page, "seat-request").wait_for()


def bot_request_in_play(page, server):
    staged = sit_at(page, server, positions.opening(), LONG_NAMES)
    command(server, staged, 0, "pause")
    _bot_asks(server, staged.table_id, LONG_NAMES[0])
    part(page, "seat-request").wait_for()


def bots_seated(page, server):
    """The owner has given their own seat too."""
    owner = Client(server, name="阿嬷")
    table = create_table(owner)
    for index, name in enumerate(LONG_NAMES[:1] * 4):
        answer = {"user_id": _bot_asks(server, table, name), "accept": True, "seat_index": index}
        owner.post(f"/tables/{table}/answer-bot-request", **answer)
    visit(page, owner, f"/t/{table}")
    part(page, "waiting-room").wait_for()


SCREENS = {
    screen.__name__: screen
    for screen in (
        *(guests_at_home, guests_in_account, forget_guest, signed_out, devices, new_address),
        *(table_access, removed, second_approval, seat_news),
        *(bot_request, bot_request_in_play, bots_seated),
    )
}
